"""Tiny positions that teach a game, and offering them to newcomers."""
