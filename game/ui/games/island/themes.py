"""What the puzzles are about."""

from game.core.language import Phrase

THEMES = {
    "wall in": Phrase("Wall it in"),
    "first there": Phrase("Get there first"),
    "block": Phrase("Bar the way"),
    "race": Phrase("The race"),
    "right shot": Phrase("The right shot"),
    "batten down": Phrase("Batten down"),
    "overboard": Phrase("Overboard"),
    "last word": Phrase("Hold your fire"),
}
