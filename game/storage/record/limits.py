"""What the writer and the reader agree on."""

FORMAT = 4
SUFFIX = ".sandbar"
MAX_BYTES, MAX_ACTIONS = 4_000_000, 100_000
MOST_HEAD_CHARACTERS, MOST_HEAD_VALUES = 256_000, 20_000
"""For all but the actions: the largest board, a position on it, and the most help."""
LARGEST_COUNT = 999_999
LONGEST_SEED = 400
