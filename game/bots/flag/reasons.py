"""One line on what an action does."""

from game.bots.engine import Budget
from game.bots.flag import tactics
from game.bots.flag.ground import attackers, goals, raiders
from game.core.hexes import each
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.flag import turns
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State


def reason(position: Position[State], action: str) -> str:
    state = position.state
    verb, spaces = turns.parse(state.board.grid, action)
    choices = [turn for turn in tactics.whole_turns(position) if turn.action == action]
    choices = tactics.homeward(state, tactics.safest(choices, Budget()))
    after = choices[0].state
    if urgent := _of_homes(state, choices):
        return urgent
    if verb == "promote":
        return _("Gives you a medium pyramid again, on {space}.").format(
            space=_name(state, spaces[0])
        )
    if verb == "remove":
        return _of_removal(state, after, *spaces)
    if spaces[1] & state.occupied:
        return _of_capture(state, choices, spaces[1])
    return _of_move(state, after, *spaces)


def _name(state: State, spaces: int) -> str:
    return state.board.grid.names[next(each(spaces))]


def _foes(state: State) -> int:
    return state.occupied ^ state.sides[state.seat - 1]


def _exposed(state: State, spaces: int) -> int:
    return sum(space for space in each(spaces) if attackers(state, space, _foes(state)))


def _of_homes(state: State, choices: list[tactics.Turn]) -> str:
    seat, after = state.seat, choices[0].state
    if after.winners:
        return _("Takes the home on {space} and wins.").format(
            space=_name(state, after.sides[seat - 1] & goals(state, seat))
        )
    if tactics.win_in_one(state, choices):
        return _("Leaves no opponent anything to do, and wins.")
    if tactics.is_over(after):
        return _("Draws the game, as the hundredth turn without a capture.")
    if tactics.win_in_two(state, choices, Budget()):
        return _("Wins on your next turn, whatever is played in between.")
    if (threats := state.threats_to(seat)) and not after.threats_to(seat):
        return _("Stops the pyramid on {space} from taking your home.").format(
            space=_name(state, threats)
        )
    for rival in tactics.rivals_of(state, seat):
        if (threats := state.threats_to(rival) & _foes(state)) and not (
            after.threats_to(rival) & _foes(after)
        ):
            return _("Stops the pyramid on {space} from winning at another home.").format(
                space=_name(state, threats)
            )
    for home in each(goals(state, seat)):
        if raiders(after, seat, home) and not raiders(state, seat, home):
            return _("Threatens to take the home on {space}.").format(space=_name(state, home))
    return ""


def _of_capture(state: State, choices: list[tactics.Turn], to: int) -> str:
    victim = state.pyramid_on(to)
    assert victim
    if all(_exposed(turn.state, to) for turn in choices):
        messages = {
            SMALL: _("Captures the small pyramid on {space}, though yours can be taken back."),
            MEDIUM: _("Captures the medium pyramid on {space}, though yours can be taken back."),
            LARGE: _("Captures the large pyramid on {space}, though yours can be taken back."),
        }
    else:
        messages = {
            SMALL: _("Wins the small pyramid on {space}, and yours can be kept safe."),
            MEDIUM: _("Wins the medium pyramid on {space}, and yours can be kept safe."),
            LARGE: _("Wins the large pyramid on {space}, and yours can be kept safe."),
        }
    return messages[victim.size].format(space=_name(state, to))


def _of_removal(state: State, after: State, space: int) -> str:
    own = state.sides[state.seat - 1]
    if saved := _exposed(state, own) & ~_exposed(after, own):
        return _("Cuts the way to your pyramid on {space}.").format(space=_name(state, saved))
    steps = state.board.grid.distance(space, state.board.home(state.seat))
    return ngettext(
        "Leaves a gap {steps} step from your home, which only medium pyramids can cross.",
        "Leaves a gap {steps} steps from your home, which only medium pyramids can cross.",
        steps,
    ).format(steps=steps)


def _of_move(state: State, after: State, origin: int, to: int) -> str:
    grid, seat = state.board.grid, state.seat
    safe, friends = not _exposed(after, to), after.sides[seat - 1] ^ to
    if safe and _exposed(state, origin):
        return _("Takes your pyramid on {space} out of danger.").format(space=_name(state, origin))
    for prey in each(_foes(state)):
        if attackers(after, prey, to) and not attackers(state, prey, origin):
            return _("Attacks the pyramid on {space}.").format(space=_name(state, prey))
    for friend in each(_exposed(after, friends)):
        if attackers(after, friend, to) and not attackers(state, friend, origin):
            return _("Backs up your pyramid on {space}.").format(space=_name(state, friend))
    home = min(each(goals(state, seat)), key=lambda home: grid.distance(to, home))
    if (steps := grid.distance(to, home)) < grid.distance(origin, home):
        return ngettext(
            "Advances to {steps} step from the home on {space}.",
            "Advances to {steps} steps from the home on {space}.",
            steps,
        ).format(steps=steps, space=_name(state, home))
    if safe:
        return _("Regroups on {space}, where nothing attacks it.").format(space=_name(state, to))
    return _("Offers your pyramid on {space}.").format(space=_name(state, to))
