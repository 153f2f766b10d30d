"""Slash commands and presses: read the input, call one use case, show the result."""
