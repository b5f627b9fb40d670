"""The trial of a board."""

import multiprocessing
import time
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import game
from game.bots import flag
from game.bots.trial import Trial, faults, games, running
from game.bots.trial.games import Bout
from game.bots.trial.report import ENOUGH, report_on
from game.bots.trial.totals import Totals
from game.bots.worker import Job, Worker
from game.core.resources import BOARDS
from tests.bots import worker_tasks
from tests.play.evening import InlineWorker
from tools.trials import PLAIN, ever_warned, favouring, made_up

RAID = game.start("flag", board="quick-raid")


class Scripted(InlineWorker):
    """Its results arrive when the test says."""

    def ask(self, task, *args):
        self.job = Job()
        return self.job


def finished(trial):
    while not trial.done:
        trial.collect()
        time.sleep(0.005)
    return trial.report()


def tried(opening, count, seed=0, workers=1):
    return finished(Trial(opening, count, seed, [InlineWorker() for _ in range(workers)]))


@pytest.fixture
def start(tmp_path):
    def opening(name, text):
        path = tmp_path / "board.yaml"
        path.write_text(f"format: 1\ngame: {name}\nname: Mine\n{text}", "utf-8")
        return game.start(name, board=path)

    return opening


def siege(rows, pace):
    deck = (BOARDS / "robinson/redoubt.yaml").read_text("utf-8").partition("deck:")[2]
    field = "".join(f"  {' '.join(row)}\n" for row in rows)
    return f"field: |\n{field}pace: {pace}\nstars: {{three: 3, two: 5}}\ndeck:{deck}"


@pytest.mark.parametrize("seats", range(2, 7))
def test_fair_results_are_seldom_warned_of_however_often_they_are_looked_at(seats):
    rng = Random(seats)
    courses = (made_up(rng, [1] * seats, 200, unwon=0.25) for _ in range(40))
    assert sum(map(ever_warned, courses)) <= 2


@pytest.mark.parametrize(
    ("share", "seats", "side"), [(0.8, 2, "more"), (0.6, 3, "more"), (0.02, 6, "less")]
)
def test_an_uneven_seat_is_named(share, seats, side):
    *_, totals = made_up(Random(0), favouring(share, seats), 200, unwon=0.1)
    [warning] = faults.warnings(totals, PLAIN)
    assert warning.startswith("The first player wins") and f"{side} than a fair share" in warning


@pytest.mark.parametrize(
    ("wins", "said"), [(321, (4, 5)), (399, (399, 400)), (400, (400, 400)), (0, (0, 400))]
)
def test_a_figure_is_rounded_only_where_it_stays_true(wins, said):
    assert tuple(faults.plainly(wins, 400).values()) == said


@pytest.mark.parametrize(
    ("rate", "grade"), [(0.99, "Gentle"), (0.71, "Fair"), (0.4, "Hard"), (0.12, "Fierce")]
)
def test_a_siege_gets_its_grade_and_a_hard_one_is_no_fault(rate, grade):
    totals = Totals(1)
    for number in range(ENOUGH):
        totals.add(Bout(int(number < rate * ENOUGH), 10, True, Counter()))
    report = report_on(game.start("robinson"), totals)
    assert grade in report.verdict and report.sure and not report.warnings and not report.draws


@pytest.mark.parametrize(
    ("name", "text", "count", "expected"),
    [
        (
            "flag",
            "radius: 2\nseats: [{home: c1, medium: [c3]}, {home: c5, medium: [a3]}]",
            20,
            ["The first player wins 20 games in 20", "over at once"],
        ),
        (
            "flag",
            "radius: 3\nseats: [{home: d1, medium: [d1], small: [c1, e1]},"
            " {home: d7, large: [d7, c6, e6], medium: [b5, d6, f5]}]",
            30,
            ["The second player wins"],
        ),
        ("robinson", siege(["PPPPPP"] * 3 + ["FFFFFF"], [3] * 6), 70, ["hardly be won"]),
        ("robinson", siege(["..P...", "......", "FFFFFF"], [0] * 5 + [1]), 100, ["hardly be lost"]),
        (
            "island",
            "map: |\n  1 2 3 4\n  4 5 6 1\nanchorages: [a1]\nchests: {b2: Pew}",
            1,
            ["fewer cards than"],
        ),
    ],
    ids=["forced", "outnumbered", "hopeless", "walkover", "poor"],
)
def test_a_real_flaw_shows(start, name, text, count, expected):
    report = tried(start(name, text), count)
    assert report.sure and report.verdict == "This board has faults."
    assert all(any(words in each for each in report.warnings) for words in expected), report


def test_a_field_where_no_home_can_be_reached_is_all_drawn(start):
    # A gap stops all but a medium pyramid, which jumps only in a line.
    land = {"a1", "a2", "b4", "b5"}
    names = set(RAID.state.board.grid.named) - land
    seats = "[{home: a1, medium: [a2]}, {home: b5, medium: [b4]}]"
    opening = start("flag", f"radius: 3\nremoved: [{', '.join(sorted(names))}]\nseats: {seats}")
    report = tried(opening, 12)
    assert report.draws == 12 and "Nobody wins 12 games in 12" in report.warnings[0]


def test_an_endless_game_is_broken_off(monkeypatch):
    brief = replace(flag.ENGINE.proving, most_turns=4)
    monkeypatch.setattr(flag, "ENGINE", replace(flag.ENGINE, proving=brief))
    report = tried(RAID, 15)
    assert (report.draws, report.turns) == (15, 4)
    assert len(report.warnings) == 1 and "drag on" in report.warnings[0]


def test_a_game_without_its_own_way_of_trial_gets_a_plain_one(monkeypatch):
    monkeypatch.setattr(flag, "ENGINE", replace(flag.ENGINE, proving=None))
    report = tried(RAID, 1)
    assert (report.games, report.heat, report.heat_means) == (1, {}, "")


def test_flag_games_differ_within_a_trial_and_between_seeds():
    bouts = [bout for seed in (0, 1) for bout in games.play(None, RAID, seed, range(10)) if bout]
    assert len({(bout.turns, frozenset(bout.heat)) for bout in bouts}) == 20


def test_a_long_game_gives_signs_of_life(monkeypatch):
    monkeypatch.setattr(games, "PULSE", -1)
    *signs, bout = games.play(None, RAID, 0, range(1))
    assert set(signs) == {None} and tried(RAID, 1).turns == bout.turns


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("pirates", lambda board: range(1, board.last + 1)),
        ("robinson", lambda board: (f"{f}{r}" for f in "abcdefgh" for r in range(1, 9))),
        ("island", lambda board: board.terrain.squares(board.terrain.land)),
        ("flag", lambda board: board.grid.named),
    ],
)
def test_the_heat_lies_on_the_board(name, places):
    opening = game.start(name)
    report = tried(opening, 4)
    assert set(report.heat) <= set(map(str, places(opening.state.board)))
    assert max(report.heat.values()) == 1 and report.heat_means
    assert not report.sure and not report.warnings and "too few" in report.verdict


def test_the_result_is_the_same_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(running, "_cores", lambda: 2)
    before = multiprocessing.active_children()
    assert finished(Trial(RAID, 7, 5)) == tried(RAID, 7, 5) == tried(RAID, 7, 5, workers=9)
    assert set(multiprocessing.active_children()) <= set(before)


def test_only_an_unbroken_run_of_games_counts():
    slow, quick = Scripted(), Scripted()
    trial = Trial(RAID, 10, workers=[slow, quick])
    quick.job.results += [Bout(2, 9, True, Counter())] * 5
    assert not trial.collect() and trial.report()[:5] == (0, (0, 0), 0, 0, ())
    slow.job.results += [None, Bout(1, 99, True, Counter())]
    trial.stop()
    assert trial.done and not trial.failed and trial.report().wins == (1, 1)
    slow.job.results += [Bout(1, 99, True, Counter())]
    assert not trial.collect() and trial.played == 2


def test_a_worker_that_dies_ends_the_trial_and_the_others(monkeypatch):
    doomed, other = Worker(), Worker()
    monkeypatch.setattr(doomed, "ask", lambda *_: Worker.ask(doomed, worker_tasks.die))
    trial = Trial(RAID, workers=[doomed, other])
    process = other.process
    assert finished(trial).games == 0 and trial.failed and not process.is_alive()
