"""What the puzzles are about."""

from game.core.language import Phrase

THEMES = {
    "long jump": Phrase("The long jump"),
    "long walk": Phrase("The long walk"),
    "double threat": Phrase("Double threat"),
    "clear the way": Phrase("Clear the way"),
    "bait": Phrase("The bait"),
    "raid": Phrase("The raid"),
    "quiet move": Phrase("The quiet move"),
    "only defence": Phrase("The only defence"),
}
