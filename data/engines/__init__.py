"""The two database engines, and what works on a database as a whole."""
