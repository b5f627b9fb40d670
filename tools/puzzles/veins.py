"""What every kind of puzzle goes through: a game, the tests of a find, and its label."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from random import Random
from typing import Any, NamedTuple

from game.bots import choose, engine_for, referee
from game.bots.arena import play_out
from game.bots.engine import Budget
from game.bots.tasks import Effort
from game.core import boards, document, positions
from game.core.levels import CAPTAIN, DECKHAND, LEVELS
from game.core.machine import Position
from game.match.puzzle import Line, Puzzle
from game.rules import GAMES

TRIES = 4
"""By each level, for the label."""
ALIKE = 0.5
"""Two positions are near twins if they share more than this of their facts."""

Game = Sequence[Position[Any]]


class Find(NamedTuple):
    position: Position[Any]
    lines: Sequence[Line]
    theme: str
    turns: int | None = None
    lead: float | None = None
    """Of the worst answer over the best of the rest, by the first estimate."""
    confirm: Callable[[], float | None] | None = None
    """The lead by the second estimate, if that bears it out. It is slow, so it is asked last."""
    hidden: bool = False
    """Whether it is hard for a person to see, though the computer never misses it."""


class Vein(NamedTuple):
    """One kind of puzzle, which has a file of its own."""

    name: str
    quota: int
    prospect: Callable[[Game], Iterator[Find]]
    tables: Sequence[tuple[str, int]]
    """Bundled boards, each with a number of players."""
    levels: Sequence[str]


def mine(game: str, vein: Vein, seed: int) -> dict[str, Any] | None:
    """One game gives one puzzle at most, since its positions are much alike."""
    rng, rules = Random(f"{game} {vein.name} {seed}"), GAMES[game]
    board, players = rng.choice(vein.tables)
    opening = rules.start(boards.choose(rules, board, players), players, None)
    seats = [engine_for(opening).levels[rng.choice(vein.levels)] for _seat in range(players)]
    for find in vein.prospect([*play_out(opening, seats, rng.getrandbits(40), Budget)]):
        text = document.write(positions.write(find.position) | {"board": board})
        puzzle = Puzzle(game, text, tuple(find.lines), find.turns)
        if not (find.hidden or success(puzzle, DECKHAND) <= 0.25):
            continue
        second = find.confirm() if find.confirm else None
        if find.confirm and second is None:
            continue
        leads = [round(100 * each) for each in (find.lead, second) if each is not None]
        return {
            "seed": seed,
            "theme": find.theme,
            "difficulty": difficulty(puzzle),
            "turns": find.turns,
            "leads": leads,
            "lines": [list(line) for line in find.lines],
            "position": text,
        }
    return None


def success(puzzle: Puzzle, level: str) -> float:
    return sum(_solves(puzzle, level, Random(seed)) for seed in range(TRIES)) / TRIES


def difficulty(puzzle: Puzzle) -> float:
    """From 1, if every level below the captain always solves it, to 9 if none ever does."""
    return 1 + sum(1 - success(puzzle, level) for level in LEVELS if level != CAPTAIN)


def _solves(puzzle: Puzzle, level: str, rng: Random) -> bool:
    """Nobody misses a win that is there for the taking, so a forced win stops short of that."""
    position, played = puzzle.position, list[str]()
    seat, last = position.to_act, referee.last_turn(position, max(1, (puzzle.turns or 1) - 1))
    while position.to_act == seat and position.state.turn <= last:
        action = choose(position, level, rng, Budget())
        if not referee.is_right(Effort(1, 0), puzzle, played, action):
            return False
        played.append(action)
        if not puzzle.turns and tuple(played) in puzzle.lines:
            break
        position = position.after(action)
        if position.to_act and position.to_act != seat and position.state.turn < last:
            played += (reply := referee.defence(puzzle, position))
            position = reduce(Position.after, reply, position)
    return True


@lru_cache(maxsize=200_000)
def wins_by_the_rules(position: Position[Any], seat: int, last_turn: int) -> bool:
    """As an engine's `forces_win`, but with no short cut: it tries every legal action."""
    if position.over or position.state.turn > last_turn:
        return seat in position.winners
    wins = (wins_by_the_rules(position.after(each), seat, last_turn) for each in position.legal())
    return any(wins) if position.to_act == seat else all(wins)


def is_proved(puzzle: Puzzle) -> bool:
    assert puzzle.turns
    start = puzzle.position
    seat, last = start.state.seat, referee.last_turn(start, puzzle.turns)
    winning = {each for each in start.legal() if wins_by_the_rules(start.after(each), seat, last)}
    return winning == set(puzzle.answers)


def winning_actions(position: Position[Any], turns: int) -> list[str]:
    proof, last = engine_for(position).forces_win, referee.last_turn(position, turns)
    assert proof
    return [a for a in position.legal() if proof(position.after(a), position.state.seat, last)]


def with_state(position: Position[Any], **changes: object) -> Position[Any]:
    return replace(position, state=position.state._replace(**changes))


def are_twins(one: Puzzle, other: Puzzle) -> bool:
    facts, others = _facts_of(one), _facts_of(other)
    return len(facts & others) > ALIKE * len(facts | others)


@lru_cache(maxsize=1024)
def _facts_of(puzzle: Puzzle) -> frozenset[str]:
    return frozenset(_facts(puzzle.position.snapshot()))


def _facts(data: object, path: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _facts(value, f"{path}/{key}")
    elif isinstance(data, list) and not all(isinstance(each, int) for each in data):
        for index, each in enumerate(data):
            yield from _facts(each, path if isinstance(each, str) else f"{path}/{index}")
    elif data:
        yield f"{path}={data}"
