"""Pirates Backgammon in words."""

from collections.abc import Iterator

from game.core.language import _
from game.core.machine import Event
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import State
from game.ui.games.pirates import descriptions, log, marks, odds, prompts, result, spoken
from game.ui.games.pirates.helm import Helm
from game.ui.table.narration import Coup, Line, Narration, Prompt, Result
from game.ui.table.offers import Spot
from game.ui.table.view import View

RICH_HOLD = 8


class PiratesNarration(Narration[State]):
    def __init__(self, setup: Setup, helm: Helm) -> None:
        super().__init__(setup)
        self._helm = helm

    def subtitle(self, moment: Moment[State]) -> str:
        state = moment.state
        return _("Round {round} · First to {goal} gold").format(
            round=max(1, state.round), goal=state.goal
        )

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view, self._helm)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return log.tell(self.setup, moment)

    def coup(self, event: Event) -> Coup | None:
        match event:
            case on.PirateSunk(seat, hold=hold, by=by) if hold:
                return Coup(by if isinstance(by, int) else 0, seat)
            case on.BoreOff(seat, gold=gold) if gold >= RICH_HOLD:
                return Coup(seat)
        return None

    def describe(self, view: View[State], spot: Spot) -> str:
        return descriptions.describe(self.setup, view, spot)

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        return spoken.name_of(moment.state, spot)

    def shown_with(self, view: View[State], spot: Spot) -> str:
        """The prompt gives the odds too, but the name of the focus cuts it short."""
        if odds.ODDS not in view.switches:
            return ""
        passages = (buoy.passage for buoy in marks.pointed_at(view, self._helm))
        return " ".join(odds.in_full(self.setup, each) for each in passages if each.ends_turn)

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        return spoken.read_out(self.setup, moment.state)

    def result(self, moment: Moment[State]) -> Result:
        return result.of_game(self.setup, moment)
