"""Every step of many games has a clip that can be played, and words that can be said."""

import pytest

from game.match.match import Match
from game.rules import GAMES
from tests.support import DATA, play_on, setup_for
from tests.ui.games.support import arranged_table, check_steps

CHOICES = {
    "pirates": {"players": 6, "options": {"typhoon": True, "goal": 15}},
    "robinson": {"options": {"defeat": "all"}},
    "island": {"players": 4, "board": DATA / "conformance" / "cay-6.yaml"},
    "flag": {"board": DATA / "conformance" / "reef-3.yaml"},
}


def replay(name, seed):
    """Returns the kinds of event that it met."""
    match = play_on(Match(setup_for(name, **CHOICES[name], seed=seed)), 400, seed)
    check_steps(arranged_table(match.setup), match.now)
    return set(map(type, match.now.events_back()))


@pytest.mark.parametrize("name", GAMES)
def test_every_step_plays_out_to_its_scene(name):
    assert len(set().union(*(replay(name, seed) for seed in range(6)))) >= 8
