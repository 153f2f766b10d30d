"""Arenas of puzzles: scheduled events and puzzle races. Their lobbies, clocks and standings are those of races."""
