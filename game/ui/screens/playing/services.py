"""What every screen with a table on it uses."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.rulebook import Rulebook
from game.match.setup import Player, Setup
from game.storage.settings import Settings
from game.ui.games import table_of
from game.ui.paint.canvas import Canvas
from game.ui.screens.stack import ScreenStack
from game.ui.system.preferences import CALM
from game.ui.system.sound import Speaker
from game.ui.system.speech import Speech
from game.ui.table.layout import zoom_for
from game.ui.widgets.controls import Action, Controls

if TYPE_CHECKING:
    from game.ui.motion.timeline import Timeline
    from game.ui.table.table import Table


class TableServices(NamedTuple):
    stack: ScreenStack
    controls: Controls
    canvas: Callable[[], Canvas]
    """An empty one. A table is laid out before it is first drawn, to begin its motions."""
    fade: Action
    """Lets the picture give way gradually to the next."""
    settings: Settings
    speaker: Speaker
    speech: Speech
    show_rules: Callable[[Rulebook[Any], str], object]
    show_settings: Action
    show_keys: Action
    is_guest: Callable[[Player], bool]
    """Whether a player is none of the crew."""

    def table_for(self, setup: Setup) -> "Table[Any]":
        table, canvas = table_of(setup.rules.name)(setup), self.canvas()
        table.arrange(
            table.layout_for(canvas.zoomed(zoom_for(canvas.rect, canvas.text_scale)).rect)
        )
        return table

    def accompany(self, timeline: "Timeline") -> None:
        """Plays the sounds that are due, and keeps the motion as calm as the settings ask."""
        timeline.calm = self.settings.get(CALM, False)
        for sound in timeline.due_sounds():
            self.speaker.play(sound)
