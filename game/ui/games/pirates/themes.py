"""What the puzzles are about."""

from game.core.language import Phrase

THEMES = {
    "broadside": Phrase("Broadside"),
    # Translators: “it” is the gold aboard.
    "bank it": Phrase("Bank it"),
    "stay out": Phrase("Stay at sea"),
    # Translators: “it” is a prize that is not worth taking.
    "let it go": Phrase("Let it go"),
    "right prize": Phrase("The right prize"),
    "safe water": Phrase("Choose your water"),
}
