"""Measures of speed, memory and size: `python -m benchmarks`."""
