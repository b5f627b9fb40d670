"""What the puzzles are about."""

from game.core.language import Phrase

THEMES = {
    "broadside": Phrase("Broadside"),
    "bank it": Phrase("Bank it"),
    "stay out": Phrase("Stay at sea"),
    "let it go": Phrase("Let it go"),
    "right prize": Phrase("The right prize"),
    "safe water": Phrase("Choose your water"),
}
