"""The program is killed while it saves."""

import os
import random
import signal
import time

import pytest

from game.match.match import Match
from game.rules import GAMES
from game.storage import record
from game.storage.home import Home
from game.storage.library import Library, SaveFile
from tests.storage.test_record import decide
from tests.support import setup_for

MOVES = 40


def play_until_killed(home, setup, pipe):
    """Sends a byte for each move that has been saved. Never returns into the test."""
    try:
        save = SaveFile(home, Match(setup))
        for move in range(MOVES):
            decide(save.match, move)
            save.keep()
            os.write(pipe, b".")
        time.sleep(5)
    finally:
        os._exit(1)


def moves_before_kill(home, setup, delay):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        play_until_killed(home, setup, writing)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        first = pipe.read(1)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return len(first + pipe.readall())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("name", GAMES)
def test_a_kill_loses_at_most_the_last_action(name, tmp_path):
    """Fifty kills for each of the four games."""
    setup, rng = setup_for(name), random.Random(name)
    match = Match(setup)
    history = [decide(match, move).now.actions() for move in range(MOVES)]
    record.write(match)  # so that each child finds the board already written
    for kill in range(50):
        home = Home.at(tmp_path / str(kill))
        saved = moves_before_kill(home, setup, rng.uniform(0, 0.01))
        [path] = home.games.glob("*.sandbar")
        save, fault = Library(home).open(path)
        assert fault is None
        assert save.match.now.actions() in history[saved - 1 : saved + 1]
