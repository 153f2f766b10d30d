"""Measurements of speed, memory and strength. See docs/figures.md."""
