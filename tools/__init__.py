"""Benchmarks and generators. Run one with `python -m tools.NAME`."""
