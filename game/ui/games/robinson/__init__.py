"""The table for Swiss Family Robinson."""

from game.core.language import Phrase
from game.match.setup import Setup
from game.rules.robinson import RULES
from game.rules.robinson.state import State
from game.ui.games.robinson.animation import RobinsonAnimation
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.interaction import RobinsonInteraction
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.narration import RobinsonNarration
from game.ui.games.robinson.themes import THEMES
from game.ui.games.robinson.view import RobinsonPainter
from game.ui.table.table import Table


class RobinsonTable(Table[State]):
    rules = RULES
    summary = (
        Phrase("Place the six of the family by their stockade. The pirates start from the beach."),
        Phrase(
            "Each turn every pirate throws a die, and some march towards the nearest of the family."
        ),
        Phrase(
            "You move each of the family one square, or the child two, and then draw two cards."
        ),
        Phrase(
            "A card drives off a pirate who stands at just the right range from someone who may "
            "play it."
        ),
        Phrase(
            "Drive off every pirate to win. If a pirate steps onto any of the family, you lose."
        ),
    )
    panel_tip = Phrase(
        "The sooner you drive off the last pirate, the more stars you earn. "
        "Hover over a pile to look through it."
    )
    themes = THEMES
    # Translators: the title of the log, as a castaway’s diary.
    log_title = Phrase("Journal")
    cover_focus = 0.7
    tallest_panel = 166

    layout_class = RobinsonLayout
    animation_class = RobinsonAnimation

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.camp = CampDraft()
        self.painter = RobinsonPainter(setup, self.camp)
        self.interaction = RobinsonInteraction(setup, self.camp)
        self.narration = RobinsonNarration(setup, self.camp)


TABLE = RobinsonTable
