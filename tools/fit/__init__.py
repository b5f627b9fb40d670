"""Scripts that fit the computer players' weights: `python -m tools.fit.GAME`."""
