"""Who has played, and how it went."""
