"""The program is killed while it saves a game or enters a result."""

import random
from itertools import count

import pytest

from game.match.match import Match
from game.rules import GAMES
from tests.kills import FORKING, killed
from tests.play.evening import OPENING, flag, launch, listed, reopen
from tests.storage.test_record import decide
from tests.support import saved, setup_for

MOVES = 40
pytestmark = FORKING


@pytest.mark.parametrize("name", GAMES)
def test_a_kill_loses_at_most_the_last_action(name, tmp_path):
    """Fifty kills for each of the four games."""
    setup, rng = setup_for(name), random.Random(name)
    match = Match(setup)
    history = [decide(match, move).now.actions() for move in range(MOVES)]
    saved(match)  # so that each child finds the board already written

    def play(folder):
        sitting = launch(folder).begin(Match(setup))
        for move in range(MOVES):
            decide(sitting.match, move)
            assert sitting.keeper.secure()
            yield

    for kill in range(50):
        moves = killed(play(tmp_path / str(kill)), rng.uniform(0, 0.02))
        host = launch(tmp_path / str(kill))
        [game] = listed(host)
        save, fault = host.library.open(game.path)
        assert fault is None
        assert save.match.now.actions() in history[moves - 1 : moves + 1]


def test_200_kills_lose_no_result_and_count_none_twice(tmp_path):
    """Each kill comes while games are being finished. The next start finishes what was left."""

    def finish_games(folder):
        host = launch(folder)
        sitting = host.begin(flag())
        for _ in count():
            assert sitting.keeper.secure()
            yield
            sitting.play(OPENING, "resign")
            sitting = host.begin(flag())

    rng, between = random.Random(1), 0
    for kill in range(200):
        folder = tmp_path / str(kill // 10)  # so that some kills meet a logbook being made
        killed(finish_games(folder), rng.uniform(0, 0.03))
        host = launch(folder)
        entered = {game.id for game in host.logbook.games()}
        saves = [host.library.open(game.path)[0] for game in listed(host)]
        for save in saves:
            if save.match.position.over:
                assert save.label.id in entered
            else:
                between += save.label.id in entered
                reopen(host, save.path).play("resign")
        ids = [game.id for game in host.logbook.games()]
        assert sorted(ids) == sorted(save.label.id for save in saves) and host.home.notices == []
    assert between, "no kill came between an entry and its save"
