"""What developers use and users do not install. Tests and benchmarks both build on it."""
