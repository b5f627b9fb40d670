"""What the logbook holds, and what follows from it. Nothing here reads a file."""
