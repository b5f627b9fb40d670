"""The computer players' levels, weakest first. Saved games name them too."""

LEVELS = ("deckhand", "mate", "captain")
PERSON = ""
"""In place of a level: a person plays."""
