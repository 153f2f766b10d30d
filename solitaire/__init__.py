"""The games, with no I/O: cards, rules, dealing, moves, notation and assists."""
