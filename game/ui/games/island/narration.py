"""Treasure Island in words."""

from collections.abc import Iterator

from game.core.boards import translated
from game.core.language import _
from game.core.machine import Event
from game.match.moment import Moment
from game.rules.island import events as on
from game.rules.island.state import State
from game.ui.games.island import descriptions, log, prompts, reckoning, result, spoken
from game.ui.table.narration import Coup, Line, Narration, Prompt, Result
from game.ui.table.offers import Spot
from game.ui.table.view import View

RICH_CHEST = 5


class IslandNarration(Narration[State]):
    def subtitle(self, moment: Moment[State]) -> str:
        return _("{island} · Squares left: {count}").format(
            island=translated(moment.state.board.name), count=moment.state.empty.bit_count()
        )

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return log.tell(self.setup, moment)

    def coup(self, event: Event) -> Coup | None:
        match event:
            case on.CardsTaken(seat, victim):
                return Coup(seat, victim)
            case on.ChestOpened(seat, cards=cards) if cards >= RICH_CHEST:
                return Coup(seat)
        return None

    def describe(self, view: View[State], spot: Spot) -> str:
        if reckoning.has_begun(view.moment):  # the stage covers whatever is pointed at
            return ""
        return descriptions.describe(self.setup, view.state, spot)

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        return spoken.name_of(self.setup, moment.state, spot)

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        yield from reckoning.read_out(self.setup, moment)
        yield from spoken.read_out(self.setup, moment.state)

    def result(self, moment: Moment[State]) -> Result:
        return result.of_game(self.setup, moment)
