"""Search and coaching. Importing this package does not import numba; its modules may."""
