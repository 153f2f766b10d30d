"""Watching a race, an event or a co-op game, on a page that can do nothing else."""
