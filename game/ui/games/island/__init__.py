"""The table for Treasure Island."""

from game.core.language import Phrase
from game.match.setup import Setup
from game.rules.island import RULES
from game.rules.island.state import State
from game.ui.games.island.animation import IslandAnimation
from game.ui.games.island.interaction import IslandInteraction
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.narration import IslandNarration
from game.ui.games.island.themes import THEMES
from game.ui.games.island.view import IslandPainter
from game.ui.table.table import Table


class IslandTable(Table[State]):
    rules = RULES
    summary = (
        Phrase(
            "Throw two dice and put a counter on either number: at an anchor, or beside one of "
            "yours."
        ),
        Phrase(
            "Reach a chest, or wall it in, to win its treasure. Cannons steal and protect piles."
        ),
        Phrase("When the island is full, only the largest pile of each treasure scores."),
    )
    panel_tip = Phrase(
        "The points that this player’s gold crowns would score now. The hollow part of the bar "
        "is tied with a rival. The small figure is their counters."
    )
    themes = THEMES
    log_title = Phrase("Captain’s log")
    tallest_panel = 44

    layout_class = IslandLayout
    animation_class = IslandAnimation

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.painter = IslandPainter(setup)
        self.interaction = IslandInteraction(setup)
        self.narration = IslandNarration(setup)


TABLE = IslandTable
