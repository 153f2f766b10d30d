"""Help that saves taps. Each assist sees only what the player has seen, and yields single legal moves."""
