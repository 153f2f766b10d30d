"""Learning the weights in solitaire/solver/weights.json: `python -m benchmarks.tuning --help`."""
