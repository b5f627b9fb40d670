from collections import Counter

import pytest

from game.match.match import Match
from game.match.setup import default_players
from game.progress.facts import facts_of
from game.progress.games import honours_of
from game.progress.night import PEOPLE, GameNight, Round, scoreboard
from game.rules import GAMES
from tests.progress.results import seat
from tests.support import setup_for


def night(people, *games):
    return GameNight(
        "a" * 12, "", default_players(people), tuple(Round(each, "") for each in games)
    )


def points(evening, *merits):
    """Of the first round, from each of its games' merits."""
    ids = (each.id for each in evening.fixtures(0))
    return scoreboard(evening, dict(zip(ids, merits, strict=False))).points[0]


@pytest.mark.parametrize("people", PEOPLE)
@pytest.mark.parametrize("name", GAMES)
def test_everyone_plays_each_round_once_at_a_table_that_the_game_allows(name, people):
    evening = night(people, *[name] * 5)
    rounds = [evening.fixtures(number) for number in range(5)]
    for fixtures in rounds:
        assert Counter(p for each in fixtures for p in each.players) == Counter(range(people))
        sizes = [len(each.players) for each in fixtures]
        assert all(size in evening.rounds[0].board_for(size).seats for size in sizes)
    assert [fixtures[0].players[0] for fixtures in rounds] == [n % people for n in range(5)]
    ids = [each.id for fixtures in rounds for each in fixtures]
    assert len(set(ids)) == len(ids) and {len(each) for each in ids} == {16}


@pytest.mark.parametrize(
    ("merits", "earned"),
    [
        ([[0, 3], [1, 25], [0, 9], [0, 0]], [1, 3, 2, 1]),
        ([[0, 9], [1, 25], [0, 9], [0, 0]], [2, 3, 2, 1]),
        ([[0, 0], [1, 25], [0, 0]], [1, 3, 1]),
        ([[1], [0]], [3, 1]),
        ([[0], [0]], [2, 2]),
    ],
)
def test_points(merits, earned):
    assert points(night(len(merits), "pirates"), merits) == dict(enumerate(earned))


def test_each_group_scores_as_it_finishes():
    evening = night(4, "flag")
    assert points(evening, [[0], [1]]) == {0: 1, 1: 3}
    assert points(evening, [[0], [1]], [[1], [0]]) == {0: 1, 1: 3, 2: 3, 3: 1}


def test_a_siege_is_scored_once_all_have_faced_it_by_speed_and_then_by_pirates():
    merit, evening = honours_of("robinson").merit, night(4, "robinson")
    tries = [(True, 11, 16), (False, 3, 9), (True, 9, 16), (False, 12, 8)]
    merits = [[merit(seat("", won, tallies={"turns": n}, score=s))] for won, n, s in tries]
    assert points(evening, *merits[:3]) == {}
    assert points(evening, *merits) == {0: 2, 1: 1, 2: 3, 3: 1}
    assert merits[1] > merits[3]


def test_the_cup_waits_for_the_last_game_and_can_be_shared():
    evening = night(2, "pirates", "island")
    first, second = (evening.fixtures(number)[0].id for number in range(2))
    half = scoreboard(evening, {first: [[1], [0]]})
    assert (half.leaders, half.winners, [each.id for each in half.to_play]) == ([0], [], [second])
    assert scoreboard(evening, {first: [[1], [0]], second: [[1], [0]]}).winners == [0, 1]
    assert scoreboard(evening, {first: [], second: [[1], [0]]}).winners == [1]


def test_of_two_who_resign_the_later_is_second():
    match = Match(setup_for("flag", 3))
    match.play("resign", "resign")
    merits = honours_of("flag").merits(facts_of(match, "", "", ""))
    assert points(night(3, "flag"), merits) == {0: 1, 1: 2, 2: 3}


def test_those_who_come_later_to_a_siege_see_what_there_is_to_beat():
    evening = night(3, "robinson")
    first, second, _third = (each.id for each in evening.fixtures(0))
    board = scoreboard(evening, {first: [[True, -11]], second: [[False, 9]]})
    assert [board.solo_result(0, n) for n in range(3)] == ["Won in 11 turns", "9 driven off", ""]
