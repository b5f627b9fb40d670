import json
import os
import shutil
from dataclasses import replace
from itertools import count

import pytest

from game.match.match import Match
from game.match.setup import Player
from game.storage import record
from game.storage.home import Home
from game.storage.logbook import Logbook
from tests.support import DATA, setup_for

SAMPLE = DATA / "formats" / "logbook-1.json"
SEEDS = count()


def finished(won=True, levels=None, hints=0, take_backs=0, names=("Anne", "Ching")):
    """A game that the first player wins or loses by a resignation."""
    players = tuple(map(Player, names, ("red", "purple")))
    setup = replace(setup_for("flag", seed=next(SEEDS)), players=players)
    match = Match(setup, take_backs=take_backs, levels=levels)
    match.hints = hints
    match.play(*(["move e3 e4"] if won else []), "resign")
    return match


def enter(*matches, stars=None):
    for match in matches:
        Logbook(Home.find()).enter(match, stars)


def page(name="Anne", game="flag"):
    return Logbook(Home.find()).page(name, game)


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "logbook.json"


def test_format_1_opens_whole(path):
    shutil.copy(SAMPLE, path)
    assert [each.name for each in Logbook(Home.find()).people()] == ["Björn", "李雷"]
    assert page("Björn", "pirates").score(False, "mate") == (1, 1)
    assert page("李雷", "pirates").score(False, "") == (1, 0)
    assert page("Björn", "robinson").best_stars("The Redoubt", True) == 2
    enter(finished())
    kept = json.loads(path.read_bytes())["games"]
    assert json.loads(SAMPLE.read_bytes())["games"].items() < kept.items()


def test_a_game_is_entered_once_however_it_comes_back():
    match = finished()
    enter(match, match)
    match.undo()
    enter(match)
    match.play("resign")
    match.title = "Renamed"
    enter(match, record.parse(record.write(match), "save").match)
    assert (page().score(False), page().score(True)) == ((1, 1), (0, 0))
    assert page("Ching").score(False) == (1, 0)


def test_a_changed_ending_stands_and_is_assisted():
    match = finished(won=False)
    enter(match)
    match.undo()
    match.play("move e3 e4", "resign")
    enter(match, match)
    assert (page().score(False), page().score(True)) == ((0, 0), (1, 1))


def test_results_by_level_with_assisted_games_apart():
    mate = {2: "mate"}
    enter(finished(levels=mate), finished(False, mate), finished(levels={2: "captain"}, hints=1))
    enter(finished(take_backs=2))
    assert page().score(False, "mate") == (2, 1)
    assert (page().score(False, "captain"), page().score(True, "captain")) == ((0, 0), (1, 1))
    assert (page().score(False, ""), page().score(True, "")) == ((0, 0), (1, 1))


def test_only_unaided_wins_lengthen_a_streak_and_any_loss_ends_it():
    enter(finished(), finished(hints=1), finished())
    assert page().streaks() == (2, 2)
    enter(finished(False, hints=1), finished())
    assert page().streaks() == (1, 2)


def test_the_best_stars_are_kept():
    for stars, hints in ((1, 0), (2, 0), (0, 0), (3, 1)):
        enter(finished(hints=hints), stars=stars)
    assert [page().best_stars("Two Flags", each) for each in (False, True)] == [2, 3]
    assert page().best_stars("Quick Raid", False) is None


def test_computers_and_unfinished_games_get_no_page(path):
    enter(finished(levels={1: "mate", 2: "mate"}), Match(setup_for("flag")))
    assert not path.exists()
    enter(finished(levels={2: "mate"}))
    assert [each.name for each in Logbook(Home.find()).people()] == ["Anne"]
    assert not page("Ching").entries


def test_a_name_is_one_person_however_it_is_capitalised():
    enter(finished(), finished(names=("ANNE", "Ching")))
    assert page().score(False) == (2, 2)
    assert len(Logbook(Home.find()).people()) == 2


def test_two_copies_of_the_app_keep_each_others_entries():
    first, second = Logbook(Home.find()), Logbook(Home.find())
    for book in (first, second, first):
        book.enter(finished(), None)
    assert page().score(False) == (3, 3)


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.read_bytes()[:200],
        b"\xff\xfe\xfd",
        b'{"format": 1}',
        b'{"format": 1, "games": []}',
        b'{"format": 1, "games": {"a": 7}}',
        SAMPLE.read_bytes().replace(b'"stars": 2', b'"stars": "two"'),
        SAMPLE.read_bytes().replace(b'"Sinbad"', b"null"),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_set_aside_with_a_notice(path, content):
    path.write_bytes(content)
    home = Home.find()
    Logbook(home).enter(finished(), None)
    (notice,) = home.notices
    assert "logbook-damaged.json" in notice
    assert path.with_name("logbook-damaged.json").read_bytes() == content
    assert page().score(False) == (1, 1)


def test_a_newer_file_is_left_alone(path):
    path.write_text('{"format": 2}')
    home = Home.find()
    for _ in range(2):
        Logbook(home).enter(finished(), None)
    (notice,) = home.notices
    assert "newer Sandbar" in notice and path.read_text() == '{"format": 2}'


def test_a_folder_that_cannot_be_written_gives_a_notice(home):
    home.write_text("a file where the folder should be")
    found = Home.find()
    Logbook(found).enter(finished(), None)
    assert "logbook.json" in found.notices[0]


def test_what_a_killed_write_left_is_swept_up(path):
    part = path.with_name(".logbook.json.abc.part")
    part.touch()
    os.utime(part, (0, 0))
    Home.find().sweep()
    assert not part.exists()
