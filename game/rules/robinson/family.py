"""Making camp, and the family's moves."""

from game.core.grid import Square, square_in
from game.core.language import _, pgettext
from game.core.machine import Event, Outcome
from game.rules.robinson import events as on
from game.rules.robinson.cards import CHILD, MEMBERS, NAMES, WOMEN
from game.rules.robinson.state import State, put


def _unplaced(state: State) -> str:
    return MEMBERS[state.family.index(None)]


def placings(state: State) -> list[str]:
    member = _unplaced(state)
    free = (square for square in state.board.camp if square not in state.family)
    return [f"place {member} {square!s}" for square in free]


def place(state: State, action: str) -> Outcome[State]:
    member, square = _unplaced(state), square_in(action)
    state = state._replace(family=put(state.family, MEMBERS.index(member), square))
    events: list[Event] = [on.MemberPlaced(member, square)]
    return state, events if None in state.family else [*events, on.CampMade()]


def place_refusal(state: State, action: str) -> str:
    member = _unplaced(state)
    if not action.startswith(f"place {member} "):
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        return _("The family makes camp first, and {name} is next.").format(name=NAMES[member])
    square = state.board.grid.find(action.split(" ", 2)[2])
    if square and square in state.family:
        return _occupied(state, square)
    return _("The family must start inside its camp, on one of the squares by the stockade.")


def paths(state: State, origin: Square) -> dict[Square, tuple[Square, ...]]:
    """Where the member on a square can move, and by which way."""
    taken, around = {*state.family, *state.pirates}, state.board.grid.around
    found: dict[Square, tuple[Square, ...]]
    found = {to: (origin, to) for to in around(origin) if to not in taken}
    if MEMBERS[state.family.index(origin)] in CHILD:
        for first in list(found):
            for to in around(first):
                if to not in taken and to not in found:
                    found[to] = origin, first, to
    return found


def moves(state: State) -> list[str]:
    actions = []
    for origin, member in state.members().items():
        if member not in state.moved:
            start = f"move {origin!s} "
            actions += [start + str(to) for to in paths(state, origin)]
    return [*actions, "done"]


def move(state: State, action: str) -> Outcome[State]:
    if action == "done":
        return state._replace(moved=frozenset()), [on.MovesEnded()]
    origin, to = square_in(action, 1), square_in(action)
    index = state.family.index(origin)
    member, family = MEMBERS[index], put(state.family, index, to)
    moved = on.MemberMoved(member, paths(state, origin)[to])
    return state._replace(family=family, moved=state.moved | {member}), [moved]


def move_refusal(state: State, action: str) -> str:
    verb, *names = action.split() or [""]
    origin, to = map(state.board.grid.find, [*names, "", ""][:2])
    if verb == "attack":
        return _("Attacks come after the family has moved and you have drawn two cards.")
    if verb != "move" or origin is None or origin not in state.members():
        return _("Pick a member of the family to move, or end your moves.")
    member = state.members()[origin]
    if member in state.moved:
        # Translators: {name} is a man or a woman, so nothing may agree with it.
        return _("{name} has already moved in this turn.").format(name=NAMES[member])
    if not paths(state, origin):
        if member in WOMEN:
            reason = pgettext("female", "{name} is hemmed in, with no empty square to step to.")
        else:
            reason = pgettext("male", "{name} is hemmed in, with no empty square to step to.")
        return reason.format(name=NAMES[member])
    if to and to != origin and to in (*state.family, *state.pirates):
        return _occupied(state, to)
    if member in CHILD:
        reason = _("{name} takes one or two steps, through an empty square, to a new place.")
    else:
        reason = _("{name} moves one square, in any direction.")
    return reason.format(name=NAMES[member])


def _occupied(state: State, square: Square) -> str:
    if square in state.pirates:
        return _("A pirate stands on {square}. Only cards drive pirates off.").format(square=square)
    return _("{name} stands on {square}, and a square holds only one.").format(
        name=NAMES[state.members()[square]], square=square
    )
