"""Swiss Family Robinson in words."""

from collections.abc import Iterator

from game.core.language import _
from game.core.machine import Event
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson import events as on
from game.rules.robinson.state import State
from game.ui.games.robinson import descriptions, log, prompts, result, spoken
from game.ui.games.robinson.camp import CampDraft
from game.ui.paint.fonts import Text
from game.ui.table.narration import Coup, Line, Narration, Prompt, Result
from game.ui.table.offers import Spot
from game.ui.table.view import View


class RobinsonNarration(Narration[State]):
    def __init__(self, setup: Setup, camp: CampDraft) -> None:
        super().__init__(setup)
        self.camp = camp

    def subtitle(self, moment: Moment[State]) -> str:
        turn, siege = moment.state.turn, super().subtitle(moment)
        return _("Turn {turn} · {siege}").format(turn=turn, siege=siege) if turn else siege

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view, self.camp)

    def coaching(self, moment: Moment[State]) -> Prompt | None:
        camping = moment.position.phase == "camp"
        return prompts.camp_advice(moment.state, self.camp) if camping else None

    def puzzle_task(self, moment: Moment[State], forced: bool) -> Text:
        return prompts.puzzle_task(self.setup, moment, forced)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return log.tell(moment)

    def coup(self, event: Event) -> Coup | None:
        match event:
            case on.MemberCaptured():
                return Coup(0, 1)
            case on.ClimbPlayed():
                return Coup(1)
        return None

    def describe(self, view: View[State], spot: Spot) -> str:
        return descriptions.describe(view, self.camp, spot)

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        return spoken.name_of(moment.state, spot)

    def shown_with(self, view: View[State], spot: Spot) -> str:
        return " ".join(spoken.shown_with(view, spot))

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        camping = moment.position.phase == "camp"
        return spoken.read_out(moment.position, self.camp if camping else None)

    def result(self, moment: Moment[State]) -> Result:
        return result.of_game(moment)
