"""Learning the weights in solitaire/solver/weights.json: `python -m tools.tuning --help`."""
