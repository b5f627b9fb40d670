"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.state import State
from game.ui.games.island.pieces import icon
from game.ui.paint.fonts import say
from game.ui.table.narration import Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    scored = {
        (each.seat, each.kind): each.points
        for each in moment.events_back()
        if isinstance(each, on.KindScored)
    }
    kinds = state.board.cards.ranking()
    ranked = sorted(state.seats, key=lambda seat: (-state.pirate(seat).score, seat != winner))
    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(
            _("{name} has the richest haul, worth {points} points."),
            name=inked(setup, winner),
            points=state.pirate(winner).score,
        ),
        (*map(icon, kinds), _("Score")),
        [
            (
                seat,
                [
                    *(str(scored.get((seat, kind), "")) for kind in kinds),
                    str(state.pirate(seat).score),
                ],
            )
            for seat in ranked
        ],
    )
