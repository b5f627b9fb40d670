"""What the puzzles are about."""

from game.core.language import Phrase

THEMES = {
    "line up": Phrase("Line up the shot"),
    "teamwork": Phrase("Teamwork"),
    "any draw": Phrase("Ready for any card"),
    "right card": Phrase("A card for each"),
    "stand firm": Phrase("Stand firm"),
    "escape": Phrase("The way out"),
    "counter-attack": Phrase("Counter-attack"),
}
