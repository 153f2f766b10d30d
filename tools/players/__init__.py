"""Scripted players, which both the tests and the benchmarks put to work."""
