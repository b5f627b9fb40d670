"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.skirmish import leaders
from game.rules.island.state import State
from game.ui.games.island import awards, highlight
from game.ui.paint.fonts import say
from game.ui.table.narration import Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    scored, best = awards.so_far(moment), state.pirate(winner).score
    ranked = sorted(state.seats, key=lambda seat: (-state.pirate(seat).score, seat != winner))
    heirs = _heirs(moment)

    def kinds_won(seat: int) -> str:
        unknown = (kind for kind, award in scored.items() if not award.seat)
        if any(seat in ending.prospects(state, kind) for kind in unknown):
            return "?"
        return str(sum(award.seat == seat for award in scored.values()))

    def chests(seat: int) -> str:
        """The Legacy is one of them."""
        if seat in heirs and heirs[1:]:
            return "?"
        buried = state.pirate(seat).counters & state.board.terrain.chests
        return str(buried.bit_count() + (seat in heirs))

    def figures(seat: int) -> list[str]:
        pirate = state.pirate(seat)
        return [str(pirate.counters.bit_count()), chests(seat), kinds_won(seat), str(pirate.score)]

    haul = ngettext(
        "{name} has the richest haul, worth {points} point.",
        "{name} has the richest haul, worth {points} points.",
        best,
    )
    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(haul, name=inked(setup, winner), points=best),
        # Translators: the heads of narrow columns.
        (_("Squares"), _("Chests"), _("Kinds won"), _("Score")),
        [(seat, figures(seat)) for seat in ranked],
        highlight=highlight.of_game(setup, moment),
    )


def _heirs(moment: Moment[State]) -> tuple[int, ...]:
    """Who won the Legacy, or all who may have, if they fought before the first position."""
    won = (event.seat for event in moment.events_back() if isinstance(event, on.LegacyWon))
    return (seat,) if (seat := next(won, 0)) else leaders(ending.counters(moment.state))
