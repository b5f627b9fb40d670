"""A whole evening, with no window."""

import random
import subprocess
import sys

import pytest

import game
from game.match.match import Match
from game.rules import GAMES
from game.storage import files
from tests.play.evening import flag, hint, join, launch, listed, play_out, reopen, standing, step
from tests.support import ROOT, SHORT, play_on, setup_for


def evening():
    host = launch()
    draft = host.draft(GAMES["pirates"])
    draft.seating.invite(*join(host, "Björn"))
    draft.options["goal"] = 5
    draft.seating.seat(1, "deckhand")
    draft.remember()
    sitting, rng = host.begin(draft.match()), random.Random(1)
    while (
        sitting.computers.level or len(sitting.match.position.legal()) < 2 or sitting.match.waiting
    ):
        step(sitting, rng)
    before = sitting.match.now
    sitting.play(hint(sitting))
    sitting.undo()
    assert sitting.match.now is before
    host.close()

    host = launch()  # after supper
    assert host.logbook.games() == [] and host.draft(GAMES["pirates"]).setup().levels
    [saved] = listed(host)
    sitting = reopen(host, saved.path)
    assert sitting.match.position == before.position
    won = 1 in play_out(sitting).match.position.winners
    bjorn = standing(host, "Björn", "pirates")
    assert (bjorn.assisted, bjorn.against, bjorn.rating) == (1, {"deckhand": [won, not won]}, ())

    review = host.review(sitting.match)
    assert review.collect() and len(review.assessments) == len(sitting.match.stops())
    won = 1 in play_out(host.rematch(sitting.match)).match.position.winners
    bjorn = standing(host, "Björn", "pirates")
    assert (bjorn.played, bjorn.streak, len(bjorn.course)) == (2, won, 1)
    assert [each.summary.finished for each in listed(host)] == [True, True]
    assert host.home.notices == [] and "pygame" not in sys.modules


def test_a_whole_evening_needs_no_pygame():
    command = [sys.executable, "-c", "from tests.play.test_evening import evening; evening()"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", GAMES)
def test_a_game_from_a_position_is_saved_reopened_and_entered(host, tmp_path, name):
    position = play_on(Match(setup_for(name, **SHORT[name])), 8).position
    (tmp_path / "here.txt").write_text(position.text(), "utf-8")
    sitting = host.begin(host.draft_from(files.read(tmp_path / "here.txt")).match())
    assert sitting.match.now.actions() == [] and sitting.match.position == position
    step(sitting, random.Random(1))
    later = reopen(host, listed(host)[0].path)
    assert later.match.position == sitting.match.position
    assert host.rematch(play_out(later).match).match.position == game.position(position.text())
    assert [each.from_position for each in host.logbook.games()] == [True]


def test_a_computer_waits_for_the_table_and_for_the_disk(host, slow_disk):
    sitting = host.begin(flag(levels={1: "deckhand"}))
    sitting.advance(10)
    slow_disk.set()
    host.home.writer.wait()
    sitting.advance(10, ready=False)
    assert sitting.match.now.played == 0
    sitting.advance(10)
    assert sitting.match.now.played == 1


def test_a_finished_position_is_neither_saved_nor_entered(host):
    over = play_on(Match(setup_for("flag", **SHORT["flag"])), 999).position
    assert host.begin(host.draft_from(over).match()).keeper.secure()
    assert listed(host) == [] and host.logbook.games() == []
