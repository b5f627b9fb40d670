"""Changes to the boards and positions of Treasure Island."""
