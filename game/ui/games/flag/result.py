"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.state import State
from game.ui.games.flag.words import why_drawn
from game.ui.paint.fonts import Text, say
from game.ui.table.narration import Result, inked


def of_game(setup: Setup, moment: Moment[State]) -> Result:
    state = moment.state
    title = _("A draw")
    if state.winners:
        title = _("{name} wins!").format(name=setup.player(state.winners[0]).name)
    figures = {
        seat: (len(state.captured_by(seat)), state.sides[seat - 1].bit_count())
        for seat in setup.seats
    }

    def standing(seat: int) -> tuple[int, ...]:
        return seat in state.winners, seat in state.playing, *figures[seat]

    ranked = sorted(figures, key=standing, reverse=True)
    rows = [(seat, [str(figure) for figure in figures[seat]]) for seat in ranked]
    return Result(title, _ending(setup, moment), (_("Captures"), _("Pyramids left")), rows)


def _ending(setup: Setup, moment: Moment[State]) -> Text:
    state = moment.state
    for event in moment.events:
        match event:
            case on.HomeTaken(seat, owner):
                sentence = _("{name} takes {owner}’s flag on turn {turn}.")
                return say(
                    sentence, name=inked(setup, seat), owner=inked(setup, owner), turn=state.turn
                )
            case on.GameDrawn(agreed):
                return why_drawn(agreed)
            case on.WentOut(seat, resigned=True):
                return say(_("{name} resigns."), name=inked(setup, seat))
    sentence = _("{loser} cannot move, so {name} is the last one left.")
    return say(sentence, loser=inked(setup, state.seat), name=inked(setup, state.winners[0]))
