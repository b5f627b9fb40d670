"""One sitting at a game: its seats, its dice and its history."""
