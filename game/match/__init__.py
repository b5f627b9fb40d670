"""A game as values: its set-up, its dice, its history and the help taken. No disk, no clock."""
