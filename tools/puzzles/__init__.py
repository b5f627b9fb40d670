"""Mines the bundled puzzles from games between computer players."""
