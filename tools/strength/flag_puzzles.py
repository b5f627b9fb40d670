"""Short tactics in Capture the Flag, found and checked by trying every legal action."""

from collections.abc import Iterator
from random import Random

from game.bots.engine import Budget, Chooser
from game.bots.flag import tactics
from game.core.machine import Position
from game.rules.flag.state import State


def can_win(position: Position[State], seat: int, within: int) -> bool:
    """Whether a seat can force a win within so many of its turns, by trying every legal action."""
    if position.over:
        return seat in position.winners
    if position.to_act != seat:
        if within == 0:
            return False
        return all(can_win(position.after(action), seat, within) for action in position.legal())
    within -= position.phase == "move"
    return within >= 0 and any(
        can_win(position.after(action), seat, within) for action in position.legal()
    )


def can_survive(position: Position[State], seat: int) -> bool:
    """Whether a seat can end its turn so that the next player has no win in one."""
    if position.over:
        return not position.winners or seat in position.winners
    if position.to_act == seat:
        return any(can_survive(position.after(action), seat) for action in position.legal())
    return not can_win(position, position.state.seat, 1)


def whole_turn(
    position: Position[State], level: Chooser[State], work: float, seed: int = 0
) -> Position[State]:
    position = position.after(level(position, Random(seed), Budget(work)))
    return whole_turn(position, level, work, seed) if position.phase == "remove" else position


def puzzles(game: list[Position[State]]) -> Iterator[tuple[str, Position[State]]]:
    """A game's positions with a "win" in two, or with a threat and a "defence"."""
    for back, position in enumerate(each for each in game[::-1] if each.phase == "move"):
        seat = position.state.seat
        if tactics.can_win_now(position.state):
            continue
        # Trying everything is slow, so wins are sought only where they are likely.
        if back < 3 and can_win(position, seat, 2):
            yield "win", position
        elif position.state.threats_to(seat) and can_survive(position, seat):
            yield "defence", position


def solves(
    level: Chooser[State], kind: str, position: Position[State], work: float, seed: int = 0
) -> bool:
    after, seat = whole_turn(position, level, work, seed), position.state.seat
    return can_win(after, seat, 1) if kind == "win" else can_survive(after, seat)
