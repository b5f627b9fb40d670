"""Measures how hard each siege of Swiss Family Robinson is: `python -m tools.sieges`.

The player looks one move ahead, and never sees a die or a card before it is due.
"""

import argparse
import random

from game.bots.arena import interval
from game.bots.robinson.one_move import PLAYER
from game.core import boards, document
from game.core.machine import Position
from game.rules.robinson import RULES
from game.rules.robinson.board import Board
from game.rules.robinson.state import State, opening
from tools import simulation
from tools.stats import percentile


def read(text: str) -> Board:
    board = boards.read(RULES, document.parse(text, "siege"))
    assert isinstance(board, Board)
    return board


def play(board: Board, seed: int) -> Position[State]:
    """A whole siege under the published rules."""
    rng = random.Random(seed)
    defaults = {option.name: option.default for option in RULES.options}
    position = Position(RULES, "camp", opening(board, 1, defaults))
    while not position.over:
        if weights := position.weights():
            action = rng.choices(list(weights), list(weights.values()))[0]
        else:
            action = PLAYER[position.phase](position.state)
        position = position.after(action)
    return position


def report(board: Board, seeds: range) -> str:
    ends = (play(board, seed) for seed in seeds)
    turns = [end.state.turn for end in ends if end.winners]
    low, high = interval(len(turns), len(seeds))
    rate = f"{board.name}: won {len(turns)} of {len(seeds)}, {len(turns) / len(seeds):.1%}"
    lines = [f"{rate} (95% interval {low:.1%} to {high:.1%})"]
    if turns:
        spread = ", ".join(f"{n}% by {percentile(turns, n)}" for n in (20, 40, 60, 80, 100))
        lines.append(f"turns to win: fewest {min(turns)}, {spread}")
        lines.append(star_shares([board.stars(each) for each in turns]))
    return "\n  ".join(lines)


def star_shares(stars: list[int]) -> str:
    shares = ", ".join(f"{stars.count(n) / len(stars):.0%}" for n in (3, 2, 1))
    return f"wins with three, two and one stars: {shares}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sieges", description=__doc__)
    sieges, seeds, _arguments = simulation.parse(parser, RULES, games=400)
    for board in sieges:
        assert isinstance(board, Board)
        print(report(board, seeds), flush=True)


if __name__ == "__main__":
    main()
