"""Stars, streaks and the choice of puzzles, from rows alone."""

from datetime import date, timedelta

import pytest

from game.match.puzzle import bundled
from game.match.setup import new_id
from game.match.voyage import Aim, stops
from game.progress import practice
from game.progress.attempts import Attempt
from game.progress.days import Diary
from game.progress.practice import Practice
from game.progress.voyage import VoyageLog, stars_for

TODAY = date(2027, 3, 10)


def row(kind, subject, day="", made=TODAY, **figures):
    return Attempt(new_id(), "1" * 16, "Maya", f"{made} 12:00:00", kind, subject, figures, day)


def days(*ago):
    return Diary(row("puzzle", "flag-0", str(TODAY - timedelta(each))) for each in ago)


@pytest.mark.parametrize(
    ("figures", "stars"),
    [
        ({"score": 12, "turns": 5, "rivals sunk": 1}, {0, 1, 2}),
        ({"score": 12, "turns": 6, "rivals sunk": 1}, {0, 2}),
        ({"score": 11, "turns": 5, "rivals sunk": 1}, set()),
        ({"score": 12, "turns": 5, "rivals sunk": 1, "helped": 1}, {0}),
    ],
)
def test_the_later_stars_need_the_goal_and_no_help(figures, stars):
    aims = Aim("", {"score": 12}), Aim("", {}, {"turns": 5}), Aim("", {"rivals sunk": 1})
    assert stars_for(stops()["warehouse"]._replace(aims=aims), figures) == stars


def opened(log):
    return {name for name, stop in stops().items() if log.is_open(stop) and stop.after}


def test_a_lesson_opens_two_games_and_the_next_stop_is_in_its_own():
    assert opened(VoyageLog([])) == set() and VoyageLog([]).next_stop().name == "jetty"
    log = VoyageLog([row("stop", "treehouse", won=1), row("stop", "no-such-stop", won=1)])
    assert opened(log) == {"warehouse", "coconuts"}
    assert (log.total, log.next_stop().name) == (1, "coconuts")


def test_a_failed_stop_stays_the_next_and_opens_nothing():
    log = VoyageLog([row("stop", "jetty", won=1), row("stop", "warehouse", lost=1, turns=99)])
    assert (log.total, log.next_stop().name) == (1, "warehouse")
    assert opened(log) == {"warehouse", "coconuts"}


def test_whoever_has_played_a_game_may_sail_past_its_lesson():
    log = VoyageLog([], games_known=["flag"])
    assert opened(log) == {"spade", "stones"} and log.total == 0


@pytest.mark.parametrize(
    ("ago", "streak", "best"),
    [
        ((), 0, 0),
        ((0, 1, 2), 3, 3),
        ((0, 2, 4), 3, 3),  # single days are forgiven
        ((0, 3, 4), 1, 2),
        ((2, 3), 2, 2),  # yesterday was missed, and today is still to play
        ((3, 4), 0, 2),
        ((-400, -401), 2, 2),  # the clock has been set back
        ((0, 1, 2, -400), 3, 3),  # it was once set far ahead
        ((0, 0, 1), 2, 2),
    ],
)
def test_streaks(ago, streak, best):
    assert (days(*ago).streak(TODAY), days(*ago).best_streak) == (streak, best)


def test_only_the_first_try_at_each_part_of_a_day_counts():
    day = str(TODAY)
    rows = [row("puzzle", "flag-0", day), row("puzzle", "flag-0", day, won=1)]
    rows += [row("day", "island", day, won=1), row("day", "island", day), row("puzzle", "flag-1")]
    assert Diary(rows).days == {TODAY: (rows[0], rows[2])}


def go_on(rows, count, solves):
    """Each puzzle that is set, to someone who solves those that `solves` says."""
    for _ in range(count):
        puzzle = Practice(rows, "flag").next_puzzle(TODAY)
        rows.append(row("puzzle", puzzle.id, won=solves(puzzle)))
        yield puzzle


@pytest.mark.parametrize("skill", [1, 3, 5])
def test_the_puzzles_come_to_suit_the_person(skill):
    rows = []
    list(go_on(rows, 40, lambda puzzle: puzzle.difficulty <= skill))
    assert Practice(rows, "flag").level == pytest.approx(skill, abs=1.3)


def test_a_missed_puzzle_comes_back_later_until_it_is_solved():
    rows = []
    [missed] = go_on(rows, 1, lambda puzzle: False)
    later = list(go_on(rows, 20, lambda puzzle: True))
    assert later.index(missed) == practice.REST and len(set(later)) == len(later)
    assert Practice(rows, "flag").missed == []


def test_on_another_day_a_missed_puzzle_needs_no_rest():
    missed, *others = bundled("flag")[:3]
    rows = [row("puzzle", missed.id), *(row("puzzle", each.id, won=1) for each in others)]
    assert Practice(rows, "flag").next_puzzle(TODAY) != missed
    assert Practice(rows, "flag").next_puzzle(TODAY + timedelta(1)) == missed


def test_there_is_still_a_puzzle_when_all_are_solved_and_none_when_all_are_skipped():
    every = bundled("pirates")
    done = Practice([row("puzzle", each.id, won=1) for each in every], "pirates")
    assert done.next_puzzle(TODAY) == every[0]
    assert done.next_puzzle(TODAY, {each.id for each in every}) is None


def test_an_own_puzzle_that_is_garbled_is_passed_over():
    bad = row("mistake", "flag-0")._replace(detail={"game": "flag", "position": "position: 1"})
    assert Practice([bad], "flag").next_puzzle(TODAY) in bundled("flag")
