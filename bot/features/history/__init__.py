"""Every game that a player has played, a page for each deal, and what other members made of it."""
