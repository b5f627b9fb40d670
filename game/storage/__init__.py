"""Everything in the player's folders: saves, the library, the logbook, settings and boards."""
