"""The compiled inner loops. They allocate nothing: every buffer comes from the Python side."""
