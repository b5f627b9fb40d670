"""Events as lines of the log."""

from collections.abc import Iterator

from game.core.language import Phrase, _
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State
from game.ui.games.flag.words import why_drawn
from game.ui.paint import theme
from game.ui.paint.fonts import Run, rich, say
from game.ui.table.narration import Line, named

_CAPTURES = {
    SMALL: Phrase("{name} captures {owner}’s small pyramid."),
    MEDIUM: Phrase("{name} captures {owner}’s medium pyramid."),
    LARGE: Phrase("{name} captures {owner}’s large pyramid."),
}


def tell(setup: Setup, moment: Moment[State]) -> Iterator[Line]:
    return filter(None, (_line(setup, moment.state, event) for event in moment.events))


def _line(setup: Setup, state: State, event: Event) -> Line | None:
    names = state.board.grid.names

    def of(seat: int, sentence: str, **values: object) -> Line:
        name = named(setup, seat)
        return Line(say(sentence, name=name, **values), name.colour)

    def numbered(line: Line) -> Line:
        """For the line with which a turn begins."""
        return line._replace(text=(Run(f"{state.turn}. ", theme.MUTED), *rich(line.text)))

    match event:
        case on.Moved(pyramid, origin, to):
            sentence = _("{name} moves from {origin} to {to}.")
            return numbered(of(pyramid.seat, sentence, origin=names[origin], to=names[to]))
        case on.Captured(seat, victim):
            return of(seat, str(_CAPTURES[victim.size]), owner=named(setup, victim.seat))
        case on.NothingToRemove():
            return Line(_("There is no empty space to remove."))
        case on.SpaceRemoved(seat, space):
            return of(seat, _("{name} removes {space}."), space=names[space])
        case on.Promoted(pyramid, space):
            # Translators: makes the pyramid on that space a medium one.
            sentence = _("{name} promotes on {space}.")
            return numbered(of(pyramid.seat, sentence, space=names[space]))
        case on.HomeTaken(seat, owner):
            return of(seat, _("{name} takes {owner}’s flag."), owner=named(setup, owner))
        case on.WentOut(seat, resigned=True):
            return numbered(of(seat, _("{name} resigns.")))
        case on.WentOut(seat):
            return numbered(of(seat, _("{name} cannot move, and is out.")))
        case on.GameDrawn(agreed):
            return Line(why_drawn(agreed))
        case GameWon(seat):
            return of(seat, _("{name} wins!"))
    return None
