"""A game night: planning it, and its score."""
