"""Judges tries at a puzzle, and plays the other side. These are tasks for the worker."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple, Protocol

from game.bots import engine_for, tasks
from game.bots.engine import Budget
from game.bots.futures import chance_of, future
from game.bots.tasks import Advice, Effort
from game.core.language import _
from game.core.levels import CAPTAIN
from game.core.machine import Position

WORK = 0.01
"""For the moves that answer a try. They are only to be watched."""
SAMPLES, SAMPLING_SECONDS = 16, 0.6


class Puzzle(Protocol):
    """As in `game.match.puzzle`."""

    @property
    def position(self) -> Position[Any]: ...

    @property
    def lines(self) -> Sequence[Sequence[str]]: ...

    @property
    def turns(self) -> int | None: ...

    @property
    def slip(self) -> str: ...


class Ruling(NamedTuple):
    right: bool
    solved: bool = False
    sequel: Sequence[str] = ()
    """What the table then plays: the defence to a right try, or how a wrong one goes wrong."""
    sentence: str = ""


def rule_on(
    effort: Effort, puzzle: Puzzle, so_far: Sequence[str], move: Sequence[str]
) -> Iterator[Ruling]:
    """`so_far` is all that has been played since the puzzle's position, by either side."""
    played = list(so_far)
    for action in move:
        if not is_right(effort, puzzle, played, action):
            yield _refutation(effort, puzzle, played, move[len(played) - len(so_far) :])
            return
        played.append(action)
    sequel = defence(puzzle, _after(puzzle, played)) if puzzle.turns else []
    if not _is_solved(puzzle, [*played, *sequel]):
        yield Ruling(True, sequel=sequel)
        return
    yield Ruling(True, True, sequel, _explanation(puzzle, played))


def reveal(effort: Effort, puzzle: Puzzle, so_far: Sequence[str]) -> Iterator[Advice]:
    advice = tasks.advice_on(_after(puzzle, so_far), _best(effort, puzzle, so_far), None)
    yield advice if so_far else advice._replace(reason=_first_reason(puzzle, advice.action))


def is_right(effort: Effort, puzzle: Puzzle, so_far: Sequence[str], action: str) -> bool:
    position, line = _after(puzzle, so_far), [*so_far, action]
    if puzzle.turns and so_far:
        return _is_won(puzzle, position.after(action))
    if any(list(each[: len(line)]) == line for each in puzzle.lines):
        return True
    if not puzzle.slip or line == [puzzle.slip]:
        return False
    return not tasks.verdict_on(effort, position, action)[1]


def last_turn(start: Position[Any], turns: int) -> int:
    """The `turn` by which the seat to act has had so many, where seats go strictly in order."""
    return int(start.state.turn + (turns - 1) * start.rules.terms_of(start).players)


def _is_won(puzzle: Puzzle, position: Position[Any], spare_turns: int = 0) -> bool:
    start, proof = puzzle.position, engine_for(position).forces_win
    assert proof and puzzle.turns
    return proof(position, start.state.seat, last_turn(start, puzzle.turns - spare_turns))


def _after(puzzle: Puzzle, actions: Sequence[str]) -> Position[Any]:
    return reduce(Position.after, actions, puzzle.position)


def _is_solved(puzzle: Puzzle, played: list[str]) -> bool:
    start, now = puzzle.position, _after(puzzle, played)
    if puzzle.turns:
        return now.over
    if any(list(each) == played for each in puzzle.lines):
        return True
    # In one's own puzzle, a harmless move may only put the question off.
    put_off = (now.phase, now.state.turn) == (start.phase, start.state.turn) and now.legal()[1:]
    return bool(puzzle.slip) and not put_off


def _explanation(puzzle: Puzzle, played: list[str]) -> str:
    """The coach tells of a first action with its best sequel, which may not be the one played."""
    start, reason = puzzle.position, engine_for(puzzle.position).coach.reason
    usual = next((list(each) for each in puzzle.lines if each[0] == played[0]), None)
    if usual is None:
        words = _("That is no mistake. The captain had another idea: {reason}")
        return words.format(reason=reason(start, puzzle.lines[0][0]))
    before_last = _after(puzzle, played[:-1])
    if usual[1:] and usual != played and before_last.phase == start.phase:
        return reason(before_last, played[-1])
    return _first_reason(puzzle, played[0])


def _first_reason(puzzle: Puzzle, action: str) -> str:
    coach = engine_for(puzzle.position).coach
    reason = coach.winning if puzzle.turns and coach.winning else coach.reason
    return reason(puzzle.position, action)


def _best(effort: Effort, puzzle: Puzzle, so_far: Sequence[str]) -> str:
    count, position = len(so_far), _after(puzzle, so_far)
    for line in puzzle.lines:
        if list(line[:count]) == list(so_far) and line[count:]:
            return line[count]
    if not puzzle.turns:
        return next(tasks.advise(effort, position)).action
    return next(
        action
        for spare in reversed(range(puzzle.turns))
        for action in position.legal()[::-1]  # so that `done` comes before an idle move
        if _is_won(puzzle, position.after(action), spare)
    )


def defence(puzzle: Puzzle, position: Position[Any]) -> list[str]:
    """Up to the solver's next choice. It holds out for as long as it can."""
    seat, actions = puzzle.position.state.seat, list[str]()
    ahead = future(position, CAPTAIN, WORK, 0, lambda after: not _is_won(puzzle, after, 1))
    while not (position.over or (position.to_act == seat and position.legal()[1:])):
        action, position = next(ahead)
        actions.append(action)
    return actions


def _refutation(
    effort: Effort, puzzle: Puzzle, so_far: Sequence[str], wrong: Sequence[str]
) -> Ruling:
    position, best = _after(puzzle, so_far), _best(effort, puzzle, so_far)
    tried, seat = _after(puzzle, [*so_far, *wrong]), position.state.seat
    sentence = engine_for(position).coach.drawback(position, wrong[0], best)
    if puzzle.turns:
        ahead = future(tried, CAPTAIN, WORK, 0, lambda after: not _is_won(puzzle, after))
        # The coach sees no further than a win in two.
        plain = sentence if puzzle.turns < 3 else ""
        sentence = plain or _("After that, the win can be stopped.")
        return Ruling(False, False, _episode(position, tried, ahead)[0], sentence)
    worst, clock = list[tuple[float, list[str]]](), Budget(seconds=SAMPLING_SECONDS)
    for seed in range(SAMPLES if position.rules.calls_for_chance else 1):
        (actions, bad), (_actions, good) = (
            _episode(position, each, future(each, CAPTAIN, WORK, seed))
            for each in (tried, position.after(best))
        )
        worst.append((chance_of(seat, bad) - chance_of(seat, good), actions))
        if clock.late:
            break
    return Ruling(False, False, min(worst)[1], sentence or _("That lets a better move go by."))


def _episode(
    before: Position[Any], start: Position[Any], ahead: Iterator[tuple[str, Position[Any]]]
) -> tuple[list[str], Position[Any]]:
    """Up to the solver's next turn; or to the end, if the game is lost before the one after."""
    seat, turns, actions = before.state.seat, [before.state.turn], list[str]()
    short, position = None, start
    while not position.over:
        if position.to_act == seat and position.state.turn not in turns:
            if short:
                return short
            turns.append(position.state.turn)
            short = [*actions], position
        action, position = next(ahead)
        actions.append(action)
    return short if short and seat in position.winners else (actions, position)
