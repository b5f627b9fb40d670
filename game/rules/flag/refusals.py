"""The rule that forbids an action, in a player's words."""

from game.core.language import _
from game.rules.flag.board import MEDIUM, SMALL
from game.rules.flag.state import State
from game.rules.flag.turns import parse


def of_turn(state: State, action: str) -> str:
    verb, spaces = parse(state.board.grid, action)
    if verb == "remove":
        return _("A space is removed only after a capture.")
    if verb != "promote" and not state.may_move(state.seat):
        return _("You have no medium pyramid, so you must use this turn to promote one of yours.")
    if verb == "promote" and not state.may_promote(state.seat):
        return _("You may promote only when you have no medium pyramid.")
    if len(spaces) != {"move": 2, "promote": 1}.get(verb) or not all(spaces):
        if verb == "promote":
            return _("Choose one of your own pyramids to promote.")
        return _("Choose one of your own pyramids, and then a space of the board to move it to.")
    return of_pyramid(state, spaces[0]) or _of_move(state, *spaces)


def of_pyramid(state: State, space: int) -> str:
    """Why the player in turn can do nothing with what is on a space. Empty if they can."""
    name, pyramid = state.board.grid.names[space], state.pyramid_on(space)
    if not pyramid:
        return _("You have no pyramid on {space}. Choose one of your own.").format(space=name)
    if pyramid.seat != state.seat:
        return _("The pyramid on {space} is an opponent’s. Choose one of your own.").format(
            space=name
        )
    return ""


def of_stuck(state: State, space: int) -> str:
    """Why a player cannot pick up what is on a space, given that they cannot."""
    return of_pyramid(state, space) or _(
        "The pyramid on {space} is hemmed in. A move never ends on your own pyramid or a "
        "removed space, and only a medium pyramid jumps."
    ).format(space=state.board.grid.names[space])


def _of_move(state: State, origin: int, to: int) -> str:
    grid, mover = state.board.grid, state.seat
    if to == origin:
        message = _("A move cannot end where it started.")
    elif not to & state.spaces:
        message = _("Space {space} has been removed, and a move must end on one that exists.")
    elif to & state.sides[mover - 1]:
        message = _("Your own pyramid is on {space}, and a move never ends on one of your own.")
    elif origin & state.pyramids(mover, SMALL):
        # Translators: {steps} is a number of steps, at least 2.
        message = _("A small pyramid moves one step, and {space} is {steps} away.")
    elif origin & state.pyramids(mover, MEDIUM):
        message = _of_jump(state, origin, to)
    elif grid.distance(origin, to) > 3:
        # Translators: {steps} is a number of steps, at least 4.
        message = _("A large pyramid moves up to three steps, and {space} is {steps} away.")
    else:
        message = _(
            "A large pyramid never jumps, and no path of up to three steps through empty spaces "
            "leads to {space}."
        )
    return message.format(space=grid.names[to], steps=grid.distance(origin, to))


def _of_jump(state: State, origin: int, to: int) -> str:
    ray = next((ray for ray in state.board.grid.rays[origin] if to in ray), None)
    if not ray:
        return _("A medium pyramid moves in a straight line, and {space} is not in line with it.")
    if not ray[0] & state.spaces:
        return _("A jump over removed spaces ends on the first space beyond them.")
    if sum(ray[: ray.index(to)]) & ~state.spaces:
        return _("A medium pyramid jumps removed spaces only when they start next to it.")
    # Translators: {steps} is a number of spaces, at least 3.
    return _("A medium pyramid moves one or two spaces, and {space} is {steps} away.")


def of_removal(state: State, action: str) -> str:
    verb, spaces = parse(state.board.grid, action)
    if verb != "remove" or len(spaces) != 1 or not spaces[0]:
        return _("After a capture you must remove one empty space from the board.")
    if not spaces[0] & state.spaces:
        message = _("Space {space} has already been removed.")
    elif spaces[0] & state.board.homes:
        message = _("Space {space} is a home, and a home cannot be removed.")
    else:
        message = _("A pyramid stands on {space}, and only an empty space can be removed.")
    return message.format(space=state.board.grid.names[spaces[0]])
