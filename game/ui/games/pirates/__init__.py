"""The table for Pirates Backgammon."""

from game.core.language import Phrase
from game.match.setup import Setup
from game.rules.pirates import RULES
from game.rules.pirates.state import State
from game.ui.games.pirates.animation import PiratesAnimation
from game.ui.games.pirates.helm import Helm
from game.ui.games.pirates.interaction import PiratesInteraction
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.narration import PiratesNarration
from game.ui.games.pirates.odds import ODDS
from game.ui.games.pirates.themes import THEMES
from game.ui.games.pirates.view import PiratesPainter
from game.ui.table.table import Switch, Table


class PiratesTable(Table[State]):
    rules = RULES
    summary = (
        Phrase("Throw two dice and sail your ship twice, once for each die, in either direction."),
        Phrase(
            "Stop on a merchant to take its gold, or on a rival outside the first sea to sink them "
            "and take theirs. A man-o’-war that lands on you sinks you."
        ),
        Phrase("Sail off either end to bank your gold. The first to fill their chest wins."),
    )
    panel_tip = Phrase(
        "Gold in the hold is at risk until it is banked. The leader wears the crown."
    )
    themes = THEMES
    log_title = Phrase("Ship’s log")
    switches = (
        Switch(
            ODDS,
            # Translators: a switch that shows the chances of being sunk. One short word.
            Phrase("Odds"),
            Phrase(
                "Shows the most that you risk being sunk before your next turn, "
                "by a ship or by a rival, wherever you can end this one."
            ),
        ),
    )

    layout_class = PiratesLayout
    animation_class = PiratesAnimation

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        helm = Helm()
        self.painter = PiratesPainter(setup, helm)
        self.interaction = PiratesInteraction(setup, helm)
        self.narration = PiratesNarration(setup, helm)


TABLE = PiratesTable
