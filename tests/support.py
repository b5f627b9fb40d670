"""Scripting positions and matches."""

import os
import random
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

import game
from game.core import boards
from game.match.match import Match
from game.match.setup import Setup, default_players
from game.rules import GAMES
from game.storage import record
from game.storage.label import SaveLabel

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"

EVERY_BOARD = [(name, board) for name, rules in GAMES.items() for board in boards.bundled(rules)]


# For each game, a set-up that is soon over.
SHORT = {
    "pirates": {"options": {"goal": 5}},
    "robinson": {"board": "storming-party"},
    "island": {"board": DATA / "formats" / "board-1-island.yaml"},
    "flag": {"board": "quick-raid"},
}


def play(position, *actions):
    """A number stands for that die."""
    for action in actions:
        position = position.after(f"die {action}" if isinstance(action, int) else action)
    return position


def staged(position, phase, **state):
    """The position moved to a phase, with parts of its state replaced."""
    return replace(position, phase=phase, state=position.state._replace(**state)).settled()


def failing(code):
    def fail(*args, **keywords):
        raise OSError(code, os.strerror(code))

    return fail


def copy_folder(source, target):
    """Without the files' times, which Python copies by a call that Wine 8 lacks."""
    shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)


def refusal(position, action):
    with pytest.raises(game.IllegalAction) as raised:
        position.after(action)
    return str(raised.value)


def random_action(position, rng):
    if odds := position.odds():
        return rng.choices(list(odds), list(odds.values()))[0]
    return rng.choice(position.legal())


def setup_for(name, players=None, board=None, options=None, seed=1):
    chosen = boards.choose(GAMES[name], board, players)
    seats = default_players(players or chosen.seats[0])
    return Setup(GAMES[name], chosen, seats, options or {}, seed)


def match_at(name, position, players=None, seed=1, **manners):
    """A match that starts from a scripted position."""
    setup = replace(setup_for(name, players, seed=seed), board=position.state.board, **manners)
    return Match(replace(setup, start=position))


def saved(match, title=""):
    """The text of a match's save, with the same id and dates every time."""
    when = datetime(2027, 1, 31, 18, 30)
    return record.write(match, SaveLabel("0123456789abcdef", when, when, title))


def play_on(match, moves, seed=0):
    """Makes random moves, and stops at a decision or at the end."""
    rng = random.Random(seed)
    match.resume()
    for _ in range(moves):
        if match.position.over:
            break
        match.play(rng.choice(match.position.legal()))
        match.resume()
    return match
