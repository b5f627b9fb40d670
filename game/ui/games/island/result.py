"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island.state import State
from game.ui.games.island import awards, highlight
from game.ui.paint.fonts import say
from game.ui.table.narration import Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    scored, best = awards.so_far(moment), state.pirate(winner).score
    ranked = sorted(state.seats, key=lambda seat: (-state.pirate(seat).score, seat != winner))

    def kinds_won(seat: int) -> str:
        unknown = (kind for kind, award in scored.items() if not award.seat)
        if any(seat in ending.prospects(state, kind) for kind in unknown):
            return "?"
        return str(sum(award.seat == seat for award in scored.values()))

    def figures(seat: int) -> list[str]:
        pirate = state.pirate(seat)
        chests = (pirate.counters & state.board.terrain.chests).bit_count()
        return [str(pirate.counters.bit_count()), str(chests), kinds_won(seat), str(pirate.score)]

    haul = ngettext(
        "{name} has the richest haul, worth {points} point.",
        "{name} has the richest haul, worth {points} points.",
        best,
    )
    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(haul, name=inked(setup, winner), points=best),
        (_("Squares"), _("Chests"), _("Kinds won"), _("Score")),
        [(seat, figures(seat)) for seat in ranked],
        highlight=highlight.of_game(setup, moment),
    )
