"""Puzzles and recorded stops, for the tests of what one person does alone."""

import json

from game.match.match import Match
from game.match.puzzle import bundled
from game.match.voyage import stops
from tests.support import DATA

OPEN_HOME = """
position: 1
game: flag
seats:
  1: {medium: [d5], large: [d1], small: [a1]}
  2: {small: [a4], medium: [c2], large: [d3]}
board: quick-raid
end: of position
"""


def puzzle_in(game, turns=None, theme=None):
    return next(p for p in bundled(game) if p.turns == turns and theme in (None, p.theme))


def wrong_action(puzzle):
    return next(each for each in puzzle.position.legal() if each not in puzzle.answers)


def try_move(solving, *actions):
    solving.play(*actions)
    solving.advance(10)


def solve(solving):
    """By following the hints."""
    for _move in range(20):
        if solving.solved:
            return solving
        solving.ask_for_help(at_once=True)
        solving.advance(0)
        try_move(solving, solving.advice.action)
    raise AssertionError("the hints lead nowhere")


def records(name):
    text = (DATA / "voyage" / f"{name}.jsonl").read_text("utf-8")
    return [*map(json.loads, text.splitlines())]


def recorded_start(name, player, star=1):
    """A match with a recorded game's dice, and that game's moves."""
    record = next(each for each in records(name) if star in each["stars"])
    return Match(stops()[name].setup(player, record["seed"])), record["moves"]


def replay(table, moves):
    """On a match or a sitting."""
    table.resume()
    for move in moves:
        table.play(move)
        table.resume()
    return table
