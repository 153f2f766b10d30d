"""Fitting the curves that turn a position's promise into the chance of winning."""
