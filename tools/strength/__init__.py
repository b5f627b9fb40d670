"""Measures the computer players: `python -m tools.strength`."""
