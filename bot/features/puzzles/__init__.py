"""Short puzzles: three a day, and as many more as a player likes."""
