"""Fitting how likely a win is after a search that gave no verdict."""
