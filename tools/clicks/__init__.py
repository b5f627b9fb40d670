"""Counts the clicks and the waiting in whole games, played through mouse events."""
