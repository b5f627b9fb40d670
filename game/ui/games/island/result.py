"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.state import State
from game.ui.games.island.pieces import icon
from game.ui.paint.fonts import say
from game.ui.table.narration import Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    points = _points(moment)
    kinds = state.board.cards.ranking()
    ranked = sorted(state.seats, key=lambda seat: (-state.pirate(seat).score, seat != winner))

    def figures(seat: int) -> list[str]:
        return [*(points[kind].get(seat, "") for kind in kinds), str(state.pirate(seat).score)]

    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(
            _("{name} has the richest haul, worth {points} points."),
            name=inked(setup, winner),
            points=state.pirate(winner).score,
        ),
        (*map(icon, kinds), _("Score")),
        [(seat, figures(seat)) for seat in ranked],
    )


def _points(moment: Moment[State]) -> dict[str, dict[int, str]]:
    """Who scored what for each kind. If a tie was fought out before the start, nobody knows."""
    points = {}
    for kind in moment.state.board.cards.ranking():
        leaders = ending.prospects(moment.state, kind)
        points[kind] = {
            seat: str(round(share)) if len(leaders) == 1 else "?" for seat, share in leaders.items()
        }
    for event in moment.events_back():
        if isinstance(event, on.KindScored):
            points[event.kind] = {event.seat: str(event.points)}
    return points
