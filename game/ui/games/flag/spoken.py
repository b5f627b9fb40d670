"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.hexes import each
from game.core.language import _, listed
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag.board import names_of
from game.rules.flag.state import State
from game.ui.games.flag import dangers
from game.ui.games.flag.words import KINDS, who_is_ahead


def name_of(setup: Setup, moment: Moment[State], space: int) -> str:
    """With a pyramid's reach, which the eye gets from the marks on the board."""
    state = moment.state
    name, pyramid = state.board.grid.names[space], state.pyramid_on(space)
    if not pyramid:
        return name if space & state.spaces else _("{space}, removed").format(space=name)
    ends = dangers.reach(moment, space)
    if moment.position.over:
        words = _("{space}, {name}’s {kind}")
    elif ends:
        words = _("{space}, {name}’s {kind}, which can reach {ends}")
    elif state.may_move(pyramid.seat):
        words = _("{space}, {name}’s {kind}, which is hemmed in")
    else:
        words = _("{space}, {name}’s {kind}, which cannot move until {name} has promoted")
    return words.format(
        space=name,
        name=setup.player(pyramid.seat).name,
        kind=KINDS[pyramid.size],
        ends=listed(names_of(state.board, ends)) if ends else "",
    )


def read_out(setup: Setup, state: State) -> Iterator[str]:
    names = state.board.grid.names
    if lead := who_is_ahead(setup, state):
        yield lead
    for seat in state.playing:
        yield _("{name}’s home is {space}.").format(
            name=setup.player(seat).name, space=names[state.board.home(seat)]
        )
        for size, kind in KINDS.items():
            if spaces := [names[space] for space in each(state.pyramids(seat, size))]:
                yield _("A {kind} is on {spaces}.").format(kind=kind, spaces=listed(spaces))
    if removed := [names[space] for space in each(state.board.grid.whole & ~state.spaces)]:
        yield _("Removed: {spaces}.").format(spaces=listed(removed))
