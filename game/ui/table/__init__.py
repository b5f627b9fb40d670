"""The parts of the table that every game shares."""
