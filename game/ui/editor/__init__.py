"""What all the workshop's editors share, and the classes that each game fills in."""
