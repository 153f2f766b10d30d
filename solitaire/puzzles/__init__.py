"""Short puzzles cut from real games. Only `making` imports numba."""
