"""Measures how fair each island of Treasure Island is: `python -m tools.islands`.

A sensible beginner sits in every seat, and breaks ties at random.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.bots.arena import interval
from game.core.machine import OVER, Automatic, Chance
from game.rules.island import PHASES, RULES, locker, placing
from game.rules.island.board import Board
from game.rules.island.cards import INDEX, SEATS
from game.rules.island.state import State, opening
from tools import simulation


class Result(NamedTuple):
    place: int
    """The winner's place in the turn order: 1 for the player who started."""
    stranded: int
    """How many players never got ashore."""


def place(state: State) -> Sequence[str]:
    """Takes a chest if it can, by enclosing too, or else the square with fewest steps to one."""
    terrain, playable = state.board.terrain, placing.playable(state)
    near = chests = terrain.chests & state.empty
    if chests and playable.bit_count() > 1:
        for bit in map(terrain.bit, terrain.squares(playable & ~chests)):
            if placing.enclosed(state, bit) & chests:
                near |= bit
    while not near & playable and (further := terrain.neighbours(chests) & state.empty & ~chests):
        near = chests = chests | further
    return [f"place {square}" for square in terrain.squares(near & playable or playable)]


def points(state: State, action: str) -> int:
    """The points of the kind that an action names. A Jolly Roger has none."""
    return state.board.cards.points[INDEX[action.split()[-1]]]


def plunder(state: State) -> Sequence[str]:
    """Salvages all it can, then uses every cannon on the most valuable kind."""
    actions = locker.actions(state)
    salvages = [action for action in actions if action.startswith("salvage")]
    return salvages or _best(actions, lambda action: points(state, action))


def discard(state: State) -> Sequence[str]:
    """Gives up the pile with the least points times cards."""
    return _best(
        locker.discards(state),
        lambda action: -points(state, action) * state.mover.held(action.split()[-1]),
    )


def _best(actions: Sequence[str], worth: Callable[[str], int]) -> list[str]:
    most = max(map(worth, actions), default=0)
    return [action for action in actions if worth(action) == most]


PLAYER: Mapping[str, Callable[[State], Sequence[str]]] = {
    "throw": lambda state: plunder(state) or ["roll"],
    "place": place,
    "open": lambda state: plunder(state) or [f"open {chest}" for chest in state.won],
    "plunder": plunder,
    "discard": discard,
}
"""For each decision, the actions that the player likes best."""


def play(board: Board, players: int, seed: int) -> Result:
    """Walks the phase table itself, to save the time that `Position` spends checking actions."""
    rng = random.Random(seed)
    phase, state, starter = "start", opening(board, players, {}), 0
    while phase != OVER:
        row = PHASES[phase]
        if isinstance(row, Automatic):
            state, events = row.rule(state)
        elif isinstance(row, Chance):
            weights = row.weights(state)
            state, events = row.rule(state, rng.choices([*weights], [*weights.values()])[0])
        else:
            starter = starter or state.seat
            state, events = row.rule(state, rng.choice(PLAYER[phase](state)))
        phase = next(row.leads[kind] for kind in map(type, reversed(events)) if kind in row.leads)
    stranded = sum(not pirate.counters for pirate in state.pirates)
    return Result((state.winners[0] - starter) % players + 1, stranded)


def report(results: Sequence[Result], players: int) -> str:
    games, wins = len(results), Counter(result.place for result in results)
    lines = [f"{players} players, {games} games; wins as a multiple of the fair share"]
    for nth in range(1, players + 1):
        low, high = (end * players for end in interval(wins[nth], games))
        share = wins[nth] / games * players
        lines.append(f"place {nth}: {share:.2f} (95% interval {low:.2f} to {high:.2f})")
    stranded, seated = sum(result.stranded for result in results), games * players
    lines.append(f"never ashore: {stranded} of {seated} players, {stranded / seated:.2%}")
    return "\n  ".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.islands", description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=SEATS, default=SEATS)
    islands, seeds, arguments = simulation.parse(parser, RULES, games=1000)
    for board in islands:
        assert isinstance(board, Board)
        for players in arguments.players:
            results = [play(board, players, seed) for seed in seeds]
            print(f"{board.name}, {report(results, players)}", flush=True)


if __name__ == "__main__":
    main()
