"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.hexes import each
from game.core.language import _, listed
from game.match.setup import Setup
from game.rules.flag.state import State
from game.ui.games.flag.words import KINDS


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
