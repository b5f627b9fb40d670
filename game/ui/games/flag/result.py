"""The card that ends the game: who won, and everyone's figures."""

from game.core.language import _, pgettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import turns
from game.rules.flag.state import State
from game.ui.games.flag import highlight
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
    columns = (
        pgettext("flag", "Captures"),
        # Translators: a column's heading. Room for about 16 letters.
        _("Pyramids left"),
    )
    best = highlight.of_game(setup, moment)
    return Result(title, _ending(setup, state), columns, rows, highlight=best)


def _ending(setup: Setup, state: State) -> Text:
    if not state.winners:
        return why_drawn(agreed=state.turns_to_draw > 0)
    winner = state.winners[0]
    name, mover = inked(setup, winner), inked(setup, state.seat)
    for owner in state.playing:
        if owner != winner and state.board.home(owner) & state.sides[winner - 1]:
            sentence = _("{name} takes {owner}’s flag on turn {turn}.")
            return say(sentence, name=name, owner=inked(setup, owner), turn=state.turn)
    # The last to go out leaves their pyramids standing, so it shows whether they had a move.
    if turns.actions(state):
        return say(_("{name} resigns."), name=mover)
    return say(_("{loser} cannot move, so {name} is the last one left."), loser=mover, name=name)
