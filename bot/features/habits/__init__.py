"""What a player's reviews add up to, and practice at it."""
