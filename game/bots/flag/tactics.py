"""Whole turns, and the short tactics that are proved by the rules instead of left to a search."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.flag.ground import attackers, free_pyramids, goals, ground_of, raiders
from game.core.hexes import each
from game.core.machine import Position
from game.rules.flag import RULES, turns
from game.rules.flag.board import LARGE, MEDIUM
from game.rules.flag.state import QUIET_TURNS, State

SAFE, EXPOSED, LOST = range(3)
# With more free pyramids than this, a player is taken to have a harmless move in hand.
FEW = 4


class Turn(NamedTuple):
    action: str
    """The first action. A capture begins one turn for each removal that can follow it."""
    state: State
    """As the turn leaves it, before play passes on."""


def whole_turns(position: Position[State]) -> Iterator[Turn]:
    state = position.state
    return _removals(state) if position.phase == "remove" else _turns(state)


def _removals(state: State) -> Iterator[Turn]:
    for action in turns.removals(state):
        yield Turn(action, turns.remove(state, action)[0])


def _turns(state: State, captures_only: bool = False) -> Iterator[Turn]:
    """Captures come first, because they refute most things."""
    named, rivals = state.board.grid.named, state.occupied ^ state.sides[state.seat - 1]
    quiet = []
    for action in turns.actions(state):
        if not named[action.rpartition(" ")[2]] & rivals:
            quiet.append(action)
            continue
        after, _events = turns.act(state, action)
        if after.winners or not after.removable:
            yield Turn(action, after)
        else:
            yield from (Turn(action, removal.state) for removal in _removals(after))
    if not captures_only:
        yield from (Turn(action, turns.act(state, action)[0]) for action in quiet)


def is_over(state: State) -> bool:
    return bool(state.winners) or state.quiet >= QUIET_TURNS


def passed_on(state: State) -> State:
    """The state once the next player is in turn, or the game has ended."""
    return state if is_over(state) else Position(RULES, "next turn", state).settled().state


def rivals_of(state: State, seat: int) -> list[int]:
    return [rival for rival in state.playing if rival != seat]


def _could_strand(state: State, seat: int) -> bool:
    """Whether one capture and one removal might leave a seat's rivals with nothing to do."""
    return all(free_pyramids(state, rival) < 2 for rival in rivals_of(state, seat))


def can_win_now(state: State) -> bool:
    seat = state.seat
    if raiders(state, seat, goals(state, seat)):
        return True
    return _could_strand(state, seat) and any(
        seat in passed_on(turn.state).winners for turn in _turns(state, captures_only=True)
    )


def win_in_one(state: State, choices: list[Turn]) -> Turn | None:
    stranding = _could_strand(state, state.seat)
    for turn in choices:
        if state.seat in (passed_on(turn.state) if stranding else turn.state).winners:
            return turn
    return None


def win_in_two(state: State, choices: list[Turn], budget: Budget) -> Turn | None:
    seat = state.seat
    # A turn that threatens nothing can still win, if every reply to it does harm.
    squeeze = any(free_pyramids(state, rival) <= FEW for rival in rivals_of(state, seat))
    for turn in choices:
        if budget.late:
            break
        forcing = squeeze or _threatens(turn.state, seat)
        if forcing and wins_next_turn(passed_on(turn.state), seat, budget):
            return turn
    return None


def wins_next_turn(state: State, seat: int, budget: Budget) -> bool:
    """Whether a seat wins by its next turn, whatever the others do first."""
    if is_over(state):
        return seat in state.winners
    if state.seat == seat:
        return can_win_now(state)
    if budget.late or can_win_now(state):
        return False
    if _in_order(state)[0] == seat and _cannot_be_stopped(state, seat):
        return True
    return all(wins_next_turn(passed_on(turn.state), seat, budget) for turn in _turns(state))


def _cannot_be_stopped(state: State, seat: int) -> bool:
    """Whether the player in turn plainly has no answer to a raid, which saves trying each."""
    own, mediums = state.sides[state.seat - 1], state.pyramids(seat, MEDIUM)
    if state.turns_to_draw == 1 or (mediums.bit_count() == 1 and attackers(state, mediums, own)):
        return False
    ground, empty = ground_of(state.board.grid, state.spaces), state.spaces & ~state.occupied
    can_remove = attackers(state, state.occupied ^ own, own)
    unblockable = 0
    for home in each(goals(state, seat)):
        for raider in each(raiders(state, seat, home)):
            gates = raider & state.pyramids(seat, LARGE) and ground.gates(raider, home, empty)
            if not (gates and (can_remove or attackers(state, gates, own))):
                unblockable |= raider
    lone = unblockable.bit_count() == 1
    return bool(unblockable) and not (lone and attackers(state, unblockable, own))


def _in_order(state: State) -> list[int]:
    """The rivals of the player in turn, as they will play."""
    return sorted(rivals_of(state, state.seat), key=lambda rival: rival < state.seat)


def _threatens(state: State, seat: int) -> bool:
    return bool(raiders(state, seat, goals(state, seat)))


def peril(state: State, budget: Budget) -> int:
    """How near a rival is to winning, in the state that a player's turn leaves."""
    seat = state.seat
    if is_over(state):
        return SAFE
    first, *others = _in_order(state)
    if _threatens(state, first):
        return LOST
    if _could_strand(state, first) and wins_next_turn(passed_on(state), first, budget):
        return LOST
    for last in others:
        if raiders(state, last, state.board.home(seat)):
            return EXPOSED
        # Whoever takes any home wins, so a neighbour who cannot defend theirs needs help.
        if _threatens(state, last) and wins_next_turn(passed_on(state), last, budget):
            return EXPOSED
    return SAFE


def safest(choices: list[Turn], budget: Budget) -> list[Turn]:
    perils = [peril(turn.state, budget) for turn in choices]
    least = min(perils)
    return [turn for turn, each in zip(choices, perils, strict=True) if each == least]


def shortlist(state: State, choices: list[Turn]) -> list[Turn]:
    """The turns, keeping one of each capture's removals for each tactical effect that they have."""
    seat, own = state.seat, state.sides[state.seat - 1]
    kept: dict[tuple[str, int, int], Turn] = {}
    for turn in homeward(state, choices):
        after = turn.state
        side = after.sides[seat - 1]
        threats = raiders(after, seat, goals(after, seat))
        recaptors = attackers(after, side & ~own, after.occupied ^ side)
        kept.setdefault((turn.action, threats, recaptors), turn)
    return list(kept.values())


def homeward(state: State, choices: list[Turn]) -> list[Turn]:
    """Removals first, nearest to home first: there they hinder a rival and not one's own attack."""
    grid, home = state.board.grid, state.board.home(state.seat)

    def distance(turn: Turn) -> int:
        removed = state.spaces ^ turn.state.spaces
        return grid.distance(removed, home) if removed else 2 * grid.radius + 1

    return sorted(choices, key=distance)
