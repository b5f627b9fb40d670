"""`home-1` was made by playing 087a55a, and `home-1.json` is what that release said of it."""

import json

import pytest

from game.cli.check import summary_of
from game.rules import GAMES
from tests.play.evening import launch, listed, play_out, reopen, standing
from tests.support import DATA, copy_folder

OLD = DATA / "formats" / "home-1"
SAID = json.loads(OLD.with_suffix(".json").read_bytes())


@pytest.fixture
def host(home):
    copy_folder(OLD, home)
    yield (host := launch())
    host.close()


def test_it_opens_whole_and_is_left_as_it_was(host, home):
    saves = listed(host)
    assert {each.path.name: summary_of(each.path).splitlines() for each in saves} == SAID["check"]
    for each in saves:
        assert reopen(host, each.path).keeper.secure()
    assert host.library.latest_unfinished.summary.title == "Før maten: 1–0"

    for whose, (unaided, assisted, streaks) in SAID["standings"].items():
        page = standing(host, *whose.split())
        assert [page.played - page.assisted, page.won - page.assisted_wins] == unaided
        assert [page.assisted, page.assisted_wins] == assisted
        assert [page.streak, page.best_streak] == streaks

    setup = host.draft(GAMES["pirates"]).setup()
    assert (setup.levels, setup.options["typhoon"]) == ({2: "mate"}, True)
    assert host.crew.person(setup.player(1).person).name == setup.player(1).name == "Björn"
    assert (
        host.settings.get("text size", 0) == 125 and "ours.yaml" in host.draft(GAMES["flag"]).boards
    )
    for path in OLD.rglob("*.*"):
        assert (home / path.relative_to(OLD)).read_bytes() == path.read_bytes()
    assert host.home.notices == []


def test_its_games_can_be_finished_and_one_that_it_has_entered_is_not_counted_again(host):
    before = host.logbook.games()
    unfinished = [each.path for each in listed(host) if not each.summary.finished]
    counted = {
        path.name: not play_out(reopen(host, path)).keeper.counted_before for path in unfinished
    }
    assert [name for name in counted if not counted[name]] == [SAID["undone"]]
    new = [game for game in host.logbook.games() if game not in before]
    assisted = {game.game: game.assisted(game.seats[0]) for game in new}
    assert assisted == {"pirates": True, "island": False} and len(listed(host)) == len(
        SAID["check"]
    )
