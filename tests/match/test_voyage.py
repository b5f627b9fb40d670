import pytest

from game.core import document
from game.core.levels import CAPTAIN, number_of
from game.match import voyage
from game.match.match import Match
from game.match.setup import Player
from game.match.voyage import stops
from game.progress.attempts import figures_of
from game.progress.voyage import stars_for
from game.rules import GAMES
from tests.play.alone import records, replay
from tests.support import ROOT

MAYA = Player("Maya", "green", "0123456789abcdef")
PLAYED = [name for name, stop in stops().items() if stop.start]
SHARED = {"won", "lost", "turns", "score", "lead"}


@pytest.mark.parametrize("name", PLAYED)
def test_every_star_has_a_recorded_game_that_earns_it(name):
    stop, earned = stops()[name], set()
    for record in records(name):
        match = replay(Match(stop.setup(MAYA, record["seed"])), record["moves"])
        assert match.over
        earned |= stars_for(stop, figures_of(match))
    assert earned == set(range(len(stop.aims)))


@pytest.mark.parametrize("name", PLAYED)
def test_a_stop_is_whole(name):
    stop = stops()[name]
    setup = stop.setup(MAYA, 1)
    assert len(setup.players) == setup.rules.terms_of(setup.start).players
    assert len({each.colour for each in setup.players}) == len(setup.players)
    assert len(stop.story) == 2 and (ROOT / f"assets/sprites/voyage/{name}.svg").is_file()
    # A figure that is misspelt would count as 0, and so meet any upper bound.
    folder = ROOT / "game" / "rules" / stop.rules.name
    known = "".join((folder / each).read_text("utf-8") for each in ("scoring.py", "feats.py"))
    for figure in {each for aim in stop.aims for each in (*aim.at_least, *aim.at_most)} - SHARED:
        assert f'"{figure}"' in known


def test_the_route_begins_with_the_lessons_branches_and_ends_against_the_captain():
    every = stops()
    assert [each.rules.name for each in every.values() if not each.after] == list(GAMES)
    assert all(bool(each.after) == bool(each.start) for each in every.values())
    for stop in (each for each in every.values() if each.after):
        before = [every[name] for name in stop.after]
        assert {each.leg for each in before} == {stop.leg - 1}
        assert {each.rules for each in before} > {stop.rules}
    for rules in GAMES.values():
        line = [each for each in every.values() if each.rules is rules and each.opponents]
        strongest = [max(map(number_of, each.opponents)) for each in line]
        assert strongest == sorted(strongest) and (not line or CAPTAIN in line[-1].opponents)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lesson: pirates", "", "either a “lesson” or a “start”"),
        ("lesson: pirates", "lesson: pirate", "Did you mean “pirates”"),
        ("- say: Finish the lesson.", "- {say: a, at-least: {score: many}}", "whole number"),
        ("- say: Finish the lesson.", "- say: a\n" * 4, "one, two or three stars"),
    ],
)
def test_a_mistake_in_a_stop_is_named(old, new, cause):
    text = (voyage.STOPS / "jetty.yaml").read_text("utf-8").replace(old, new)
    with pytest.raises(document.FileError, match=cause):
        voyage.read("jetty", document.parse(text, "jetty.yaml"))
