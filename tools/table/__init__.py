"""Ways to play at the table, for tests, benchmarks and pictures."""
