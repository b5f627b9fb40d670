"""Changes to the boards and positions of Capture the Flag."""
