"""The table for Capture the Flag."""

from game.core.language import Phrase
from game.match.setup import Setup
from game.rules.flag import RULES
from game.rules.flag.state import State
from game.ui.games.flag.animation import FlagAnimation
from game.ui.games.flag.dangers import RISKS, WARNINGS
from game.ui.games.flag.interaction import FlagInteraction
from game.ui.games.flag.layout import FlagLayout
from game.ui.games.flag.narration import FlagNarration
from game.ui.games.flag.themes import THEMES
from game.ui.games.flag.view import FlagPainter
from game.ui.table.table import Switch, Table


class FlagTable(Table[State]):
    rules = RULES
    summary = (
        Phrase(
            "Move one pyramid a turn. Small ones step, medium ones jump in a line, and large ones "
            "walk up to three spaces."
        ),
        Phrase("Land on any rival pyramid to capture it, and then remove one empty space."),
        Phrase("The first to land on an opponent’s home, by their flag, wins."),
    )
    panel_tip = Phrase("This player’s pyramids. Whoever has the most wears the crown.")
    themes = THEMES
    log_title = Phrase("Moves", "log title")
    switches = (
        Switch(
            RISKS,
            Phrase("Risks"),
            Phrase("Marks each pyramid that can be captured: in gold, if you can take it now."),
            default=True,
        ),
    )
    menu_switches = (
        Switch(
            WARNINGS,
            Phrase("Alerts for homes in danger"),
            Phrase("Marks a home that can be taken next turn."),
            default=True,
        ),
    )
    turning = Switch(
        "flag.turning",
        Phrase("Turn the board to the player"),
        Phrase("Puts the home of the person who is to play at the bottom."),
    )
    tallest_panel = 116

    layout_class = FlagLayout
    animation_class = FlagAnimation

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.painter = FlagPainter(setup)
        self.interaction = FlagInteraction(setup)
        self.narration = FlagNarration(setup)


TABLE = FlagTable
