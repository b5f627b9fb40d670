"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.hexes import each
from game.core.language import Phrase, _, listed, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag.board import LARGE, MEDIUM, SIZES, SMALL, names_of
from game.rules.flag.state import State
from game.ui.games.flag import dangers
from game.ui.games.flag.words import who_is_ahead

_AT_REST = {
    SMALL: Phrase("{space}, {name}’s small pyramid"),
    MEDIUM: Phrase("{space}, {name}’s medium pyramid"),
    LARGE: Phrase("{space}, {name}’s large pyramid"),
}
_FREE = {
    SMALL: Phrase("{space}, {name}’s small pyramid, which can reach {ends}"),
    MEDIUM: Phrase("{space}, {name}’s medium pyramid, which can reach {ends}"),
    LARGE: Phrase("{space}, {name}’s large pyramid, which can reach {ends}"),
}
_HEMMED_IN = {
    SMALL: Phrase("{space}, {name}’s small pyramid, which is hemmed in"),
    MEDIUM: Phrase("{space}, {name}’s medium pyramid, which is hemmed in"),
    LARGE: Phrase("{space}, {name}’s large pyramid, which is hemmed in"),
}
_WAITING = {
    SMALL: Phrase("{space}, {name}’s small pyramid, which cannot move until {name} has promoted"),
    LARGE: Phrase("{space}, {name}’s large pyramid, which cannot move until {name} has promoted"),
}


def name_of(setup: Setup, moment: Moment[State], space: int) -> str:
    """With a pyramid's reach, which the eye gets from the marks on the board."""
    state = moment.state
    name, pyramid = state.board.grid.names[space], state.pyramid_on(space)
    if not pyramid:
        return name if space & state.spaces else _("{space}, removed").format(space=name)
    ends = dangers.reach(moment, space)
    if moment.position.over:
        words = _AT_REST
    elif ends:
        words = _FREE
    elif state.may_move(pyramid.seat):
        words = _HEMMED_IN
    else:
        words = _WAITING
    return str(words[pyramid.size]).format(
        space=name,
        name=setup.player(pyramid.seat).name,
        ends=listed(names_of(state.board, ends)) if ends else "",
    )


def read_out(setup: Setup, moment: Moment[State]) -> Iterator[str]:
    state, names = moment.state, moment.state.board.grid.names
    exposed = 0 if moment.position.over else sum(dangers.open_to_capture(moment))
    if lead := who_is_ahead(setup, state):
        yield lead
    for seat in state.playing:
        yield _("{name}’s home is {space}.").format(
            name=setup.player(seat).name, space=names[state.board.home(seat)]
        )
        for size in SIZES.values():
            if spaces := [names[space] for space in each(state.pyramids(seat, size))]:
                yield _standing(size, len(spaces)).format(spaces=listed(spaces))
        if theirs := exposed & state.sides[seat - 1]:
            # Translators: spoken. The spaces of those of a player's pyramids that can be captured.
            text = _("Open to capture: {spaces}.")
            yield text.format(spaces=listed(names_of(state.board, theirs)))
    if removed := [names[space] for space in each(state.board.grid.whole & ~state.spaces)]:
        # Translators: the spaces that have been removed from the board.
        yield _("Removed: {spaces}.").format(spaces=listed(removed))


def _standing(size: int, count: int) -> str:
    return {
        SMALL: ngettext(
            "A small pyramid is on {spaces}.", "Small pyramids are on {spaces}.", count
        ),
        MEDIUM: ngettext(
            "A medium pyramid is on {spaces}.", "Medium pyramids are on {spaces}.", count
        ),
        LARGE: ngettext(
            "A large pyramid is on {spaces}.", "Large pyramids are on {spaces}.", count
        ),
    }[size]
