"""The catalogues, one file a language, and the translator for Discord's commands."""
