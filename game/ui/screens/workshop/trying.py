"""A game from the workshop, which is not saved and leads back there."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.core.language import _
from game.core.rulebook import Board
from game.match.characters import is_a_character
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import new_seed
from game.play.crew import Earned
from game.play.host import Host
from game.play.review import Review
from game.play.sitting import Sitting
from game.ui import widgets
from game.ui.editor.plan import colour_name
from game.ui.screens.playing.menu import MenuItem
from game.ui.screens.playing.play import PlayScreen, TableRoutes
from game.ui.screens.playing.result import Occasion
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen
from game.ui.widgets import Ui

CARD, HINTS_STEPS = 52, 2


class TryRoutes:
    """In place of the navigator's."""

    def __init__(
        self, services: TableServices, outer: TableRoutes, host: Host, editor: Screen
    ) -> None:
        self._services, self._host, self.editor = services, host, editor
        self.leave_table, self.show_wall, self.share = (
            outer.leave_table,
            outer.show_wall,
            outer.share,
        )

    def begin(self, match: Match, hint: bool = False) -> None:
        self._services.stack.open(TryScreen(self._services, self, self._host.try_out(match), hint))

    def back(self) -> None:
        self._services.stack.open(self.editor)

    def sit(self, sitting: Sitting) -> None:
        self._services.stack.open(TryScreen(self._services, self, sitting))

    def rematch(self, match: Match, board: Board | None = None) -> None:
        self.begin(Match(replace(match.setup, seed=new_seed())))

    def play_on(self, sitting: Sitting, moment: Moment[Any]) -> None:
        self.begin(sitting.match.branch(moment))

    def review(self, match: Match) -> Review:
        return Review(match, self._host.worker, lambda player, puzzle: None)

    def earned(self, sitting: Sitting) -> list[Earned]:
        return []

    def occasion(self, sitting: Sitting) -> Occasion:
        label = _("Back to the workshop")
        return Occasion("workshop", label, label, self.back)


class TryScreen(PlayScreen):
    def __init__(
        self, services: TableServices, routes: TryRoutes, sitting: Sitting, hint: bool = False
    ) -> None:
        """A `hint` is asked for, and shown, at once."""
        super().__init__(services, routes, sitting)
        self._back, self._steps_due = routes.back, HINTS_STEPS * hint
        self._editor, self.unsaved = routes.editor, routes.editor.unsaved
        self._again = lambda: routes.rematch(self.match)

    def update(self, seconds: float) -> bool:
        changed, hints = super().update(seconds), self.sitting.hints
        if (
            not (self._steps_due and hints.possible)
            or hints.thinking
            or self.director.timeline.busy
        ):
            return changed
        self._steps_due -= 1
        self._ask_for_hint()
        return True

    def reword(self) -> None:
        super().reword()
        self._editor.reword()
        self.sitting.rename(
            each if is_a_character(each.name) else each._replace(name=colour_name(each.colour))
            for each in self.match.setup.players
        )

    def secure(self) -> bool:
        """It is the draft that could be lost."""
        return self._editor.secure()

    @property
    def _occasion(self) -> str:
        return _("A try, not saved")

    def _draw_log(self, ui: Ui, rect: FRect) -> None:
        card = self._draw_card_over_log(ui, rect, CARD)
        button = FRect(card.topleft, (card.width, min(card.height, CARD))).inflate(-8, -8)
        widgets.button(ui, "workshop", button, _("Back to the workshop"), self._back, icon="pencil")

    def _exits(self) -> list[MenuItem]:
        return [
            MenuItem("restart", _("Restart the game"), "restart", self._again),
            MenuItem("leave", _("Back to the workshop"), "pencil", self._back),
        ]
