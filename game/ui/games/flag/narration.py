"""Capture the Flag in words."""

from collections.abc import Iterator

from game.core.language import _
from game.core.machine import Event
from game.match.moment import Moment
from game.rules.flag import events as on
from game.rules.flag.board import LARGE
from game.rules.flag.state import State
from game.ui.games.flag import descriptions, log, prompts, result, spoken
from game.ui.paint.fonts import Text, say
from game.ui.table.narration import Coup, Line, Narration, Prompt, Result, inked
from game.ui.table.offers import Spot
from game.ui.table.view import View


class FlagNarration(Narration[State]):
    def subtitle(self, moment: Moment[State]) -> str:
        state = moment.state
        # Translators: {count} is how many spaces the board still has: at least 2.
        return _("Turn {turn} · {count} spaces").format(
            turn=state.turn, count=state.spaces.bit_count()
        )

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view)

    def puzzle_task(self, moment: Moment[State], forced: bool) -> Text:
        if forced:
            text = _("{name}, find the way to the other flag that nothing can stop.")
        else:
            text = _("{name}, your flag is in danger, and nearly every move loses it.")
        return say(text, name=inked(self.setup, moment.state.seat))

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return log.tell(self.setup, moment)

    def coup(self, event: Event) -> Coup | None:
        match event:
            case on.Captured(seat, victim) if victim.size == LARGE:
                return Coup(seat, victim.seat)
        return None

    def describe(self, view: View[State], spot: Spot) -> str:
        return descriptions.describe(self.setup, view, spot)

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        assert isinstance(spot, int)
        return spoken.name_of(self.setup, moment, spot)

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        return spoken.read_out(self.setup, moment)

    def result(self, moment: Moment[State]) -> Result:
        return result.of_game(self.setup, moment)
