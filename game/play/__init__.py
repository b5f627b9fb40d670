"""A game being played, with no window."""
