"""Changes to the boards and positions of Pirates Backgammon."""
