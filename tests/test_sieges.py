"""The simulation that rates the sieges, and its statistics."""

import pytest

from game.bots.arena import interval
from game.bots.robinson import one_move
from game.core import boards
from game.rules.robinson import RULES
from tests.rules.robinson_scripts import siege
from tests.support import play
from tools import sieges
from tools.stats import percentile


@pytest.mark.parametrize(
    ("wins", "games", "ends"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, ends):
    assert interval(wins, games) == pytest.approx(ends, abs=1e-4)


def test_a_percentile_is_one_of_the_values():
    assert [percentile([9, 1, 7, 3, 5], share) for share in (0, 20, 21, 100)] == [1, 1, 3, 9]


def test_the_player_saves_a_steep_climb_for_a_capture():
    position = siege("pace", {"father": "d2"}, ["d4", "h8"], {"steep-climb": 1})
    assert one_move.climb(play(position, 6, 6).state) == "climb d4"
    assert one_move.climb(play(position, 4, 6).state) == "done"


def test_the_player_steps_out_of_danger_to_where_a_held_card_hits():
    position = siege("move", {"mother": "d3"}, ["d5"], {"tiger-pit": 1, "gunpowder-trap": 2})
    assert one_move.move(position.state) == "move d3 d2"


@pytest.mark.parametrize("name", boards.bundled(RULES))
def test_a_seed_gives_the_same_siege_again(name):
    board = boards.choose(RULES, name, None)
    assert sieges.play(board, 1) == sieges.play(board, 1) != sieges.play(board, 2)
