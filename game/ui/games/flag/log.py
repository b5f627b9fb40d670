"""The game in words: the log, previews, descriptions and the result."""

from collections.abc import Iterator, Sequence

from game.core.hexes import each
from game.core.language import Phrase, _, listed
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import QUIET_TURNS, State
from game.ui.paint.fonts import Text, say
from game.ui.table.table import Line, Result, inked, named

KINDS = {
    SMALL: Phrase("small pyramid"),
    MEDIUM: Phrase("medium pyramid"),
    LARGE: Phrase("large pyramid"),
}
MOVES = {
    SMALL: Phrase("A small pyramid moves one step."),
    MEDIUM: Phrase(
        "A medium pyramid goes one or two in a line, over any pyramid, or jumps a gap beside it."
    ),
    LARGE: Phrase("A large pyramid walks up to three steps through empty spaces, turning freely."),
}


def tell(setup: Setup, state: State, event: Event) -> Line | None:
    names = state.board.grid.names

    def of(seat: int, sentence: str, **values: object) -> Line:
        name = named(setup, seat)
        return Line(say(sentence, name=name, **values), name.colour)

    match event:
        case on.Moved(pyramid, origin, to):
            sentence = _("{name} moves from {origin} to {to}.")
            return of(pyramid.seat, sentence, origin=names[origin], to=names[to])
        case on.Captured(seat, victim):
            sentence = _("{name} captures {owner}’s {pyramid}.")
            return of(seat, sentence, owner=named(setup, victim.seat), pyramid=KINDS[victim.size])
        case on.NothingToRemove():
            return Line(_("There is no empty space to remove."))
        case on.SpaceRemoved(seat, space):
            return of(seat, _("{name} removes {space}."), space=names[space])
        case on.Promoted(pyramid, space):
            sentence = _("{name} promotes on {space}.")
            return of(pyramid.seat, sentence, space=names[space])
        case on.HomeTaken(seat, owner):
            return of(seat, _("{name} takes {owner}’s flag."), owner=named(setup, owner))
        case on.WentOut(seat, resigned=True):
            return of(seat, _("{name} resigns."))
        case on.WentOut(seat):
            return of(seat, _("{name} cannot move, and is out."))
        case on.GameDrawn(agreed):
            return Line(_why_drawn(agreed))
        case GameWon(seat):
            return of(seat, _("{name} wins!"))
    return None


def preview(setup: Setup, events: Sequence[Event]) -> str:
    """What an action would do, where the lit space does not say it all."""
    for event in reversed(events):
        match event:
            case on.HomeTaken():
                return _("Take the flag and win.")
            case on.GameDrawn():
                return _("This ends the game in a draw.")
            case on.Captured(victim=victim):
                return _("Capture {owner}’s {pyramid}.").format(
                    owner=setup.player(victim.seat).name, pyramid=KINDS[victim.size]
                )
            case on.Promoted(pyramid):
                return _("Make this {pyramid} a medium one.").format(pyramid=KINDS[pyramid.size])
    return ""


def describe_home(setup: Setup, state: State, owner: int, attackers: int) -> str:
    if attackers:
        sentence = _("{owner}’s home can be taken next turn, from {spaces}.")
        spaces = listed(state.board.grid.names[space] for space in each(attackers))
        return sentence.format(owner=setup.player(owner).name, spaces=spaces)
    return _("An opponent who lands on {owner}’s home wins.").format(owner=setup.player(owner).name)


def result(setup: Setup, moment: Moment[State]) -> Result:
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
                return _why_drawn(agreed)
            case on.WentOut(seat, resigned=True):
                return say(_("{name} resigns."), name=inked(setup, seat))
    sentence = _("{loser} cannot move, so {name} is the last one left.")
    return say(sentence, loser=inked(setup, state.seat), name=inked(setup, state.winners[0]))


def _why_drawn(agreed: bool) -> str:
    if agreed:
        return _("The players agree to a draw.")
    return _("{count} turns in a row have had no capture.").format(count=QUIET_TURNS)


def name_of(setup: Setup, state: State, space: int) -> str:
    name, pyramid = state.board.grid.names[space], state.pyramid_on(space)
    if pyramid:
        owner = setup.player(pyramid.seat).name
        return _("{space}, {name}’s {kind}").format(
            space=name, name=owner, kind=KINDS[pyramid.size]
        )
    return name if space & state.spaces else _("{space}, removed").format(space=name)


def read_out(setup: Setup, state: State) -> Iterator[str]:
    names = state.board.grid.names
    for seat in state.playing:
        yield _("{name}’s home is {space}.").format(
            name=setup.player(seat).name, space=names[state.board.home(seat)]
        )
        for size, kind in KINDS.items():
            if spaces := [names[space] for space in each(state.pyramids(seat, size))]:
                yield _("A {kind} is on {spaces}.").format(kind=kind, spaces=listed(spaces))
    if removed := [names[space] for space in each(state.board.grid.whole & ~state.spaces)]:
        yield _("Removed: {spaces}.").format(spaces=listed(removed))
