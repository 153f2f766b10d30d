"""Coverage-guided fuzzing with atheris. Each harness runs as `python -m fuzz.NAME` and stops by itself."""
