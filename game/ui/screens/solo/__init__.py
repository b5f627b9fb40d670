"""The chart room, for one person alone: the voyage, puzzles and the daily challenge."""
