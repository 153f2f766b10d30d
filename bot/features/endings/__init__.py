"""What decided a game, told at its ending."""
