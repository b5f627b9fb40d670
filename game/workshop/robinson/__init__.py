"""Changes to the boards and positions of Swiss Family Robinson."""
