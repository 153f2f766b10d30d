"""Wording that the chat and the table share. `**` marks emphasis, and no phrase holds a player's name."""
