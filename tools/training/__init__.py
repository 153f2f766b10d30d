"""Learning the networks in solitaire/solver/networks: `python -m tools.training --help`."""
