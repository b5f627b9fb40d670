"""Every step of many games has a clip that can be played, and words that can be said."""

import pytest
from pygame import FRect

from game.match.match import Match
from game.rules import GAMES
from game.ui.games import TABLES
from game.ui.motion.timeline import Timeline
from game.ui.table.table import View
from tests.support import DATA, play_on, setup_for

CHOICES = {
    "pirates": {"players": 6, "options": {"typhoon": True, "goal": 15}},
    "robinson": {"options": {"defeat": "all"}},
    "island": {"players": 4, "board": DATA / "conformance" / "cay-6.yaml"},
    "flag": {"board": DATA / "conformance" / "reef-3.yaml"},
}


def replay(name, seed):
    """Returns the kinds of event that it met."""
    match = play_on(Match(setup_for(name, **CHOICES[name], seed=seed)), 400, seed)
    table, (first, *later) = TABLES[name](match.setup), match.now.since(None)
    table.arrange(table.layout_for(FRect(0, 0, 1280, 720)))
    timeline = Timeline(first, table.painter.scene, table.animate)
    timeline.finish()
    for moment in later:
        timeline.play_to(moment)
        while timeline.busy:
            assert timeline.sprites(timeline.scene)
            timeline.advance(0.3)
        assert timeline.scene == table.painter.scene(moment)
        assert all(line.text for line in table.narration.tell(moment))
        assert moment.position.over or table.narration.prompt(View(moment)).text
    return {type(event) for moment in later for event in moment.events}


@pytest.mark.parametrize("name", GAMES)
def test_every_step_plays_out_to_its_scene(name):
    assert len(set().union(*(replay(name, seed) for seed in range(6)))) >= 8
