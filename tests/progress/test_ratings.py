from itertools import pairwise
from random import Random

import pytest

from game.core import boards
from game.core.levels import LEVELS
from game.progress.games import honours_of
from game.progress.ratings import Rating, rate
from game.rules import GAMES
from tests.progress.results import ANNE, CHING, duel, result, seat, standings_of
from tools.strength.placing import Placing
from tools.strength.trials import Run, Table

FLAG = honours_of("flag").marks
USUAL = {"range": "exact", "defeat": "any"}


def strength(*games, who=ANNE, game="flag"):
    return standings_of(*games).of(who, game).rating_on(honours_of(game).marks).strength


@pytest.mark.parametrize("name", GAMES)
def test_the_marks_rise_and_each_is_its_own_level(name):
    marks, rules = honours_of(name).marks, GAMES[name]
    assert all(a < b for a, b in pairwise(marks.levels))
    assert [marks.even_level(each) for each in marks.levels] == list(LEVELS)
    assert [marks.place(each) for each in marks.levels] == pytest.approx(range(1, 10))
    if rules.head_starts:
        assert [marks.even_step(each) for each in marks.head_starts] == [0, 1, 2, 3]
    else:
        assert marks.boards.keys() == boards.titles(rules).keys()


def test_a_unit_is_a_log_odd():
    """Someone one ahead who wins 73 games in 100 stays where they are."""
    table = [Rating(1, 0.1), Rating(0)]
    won, lost = (rate(table, [[n], [1 - n]], [0, 0])[0].strength - 1 for n in (1, 0))
    assert lost / (lost - won) == pytest.approx(0.731, abs=0.005)


def test_a_win_over_a_stronger_rival_is_worth_more():
    weak, strong = (strength(duel(True, level)) for level in ("stowaway", "captain"))
    assert strength(duel(False, "stowaway")) < FLAG.newcomer.strength < weak < strong


def test_a_draw_with_a_stronger_rival_is_a_gain_whatever_was_captured():
    drawn = result(seat("Anne", score=0), seat("mate", score=9))
    assert strength(drawn) > FLAG.newcomer.strength


def test_the_levels_stay_fixed():
    others = [result(seat("Ching", True), seat("mate")) for _ in range(10)]
    assert strength(*others, duel(True, "mate")) == strength(duel(True, "mate"))


@pytest.mark.parametrize("help", [{"hints": 1}, {"take_backs": 1}, {"shared_help": True}])
def test_help_leaves_only_that_seat_unrated(help):
    whole = standings_of(duel(**help))
    assert not whole.of(ANNE, "flag").rating
    assert whole.of(CHING, "flag").rating == standings_of(duel()).of(CHING, "flag").rating


def test_a_head_start_makes_a_win_worth_less_to_one_and_cost_the_other_less():
    wins = [duel(head_start=step) for step in range(4)]
    gains, losses = ([strength(each, who=who) for each in wins] for who in (ANNE, CHING))
    assert gains == sorted(set(gains), reverse=True) and losses == sorted(set(losses))
    assert gains[-1] > FLAG.newcomer.strength


def test_a_crowd_is_placed_by_its_scores():
    names = "Anne", "Ching", "Erik"
    game = result(*(seat(n, i == 0, score=9 - i) for i, n in enumerate(names)), game="island")
    first, second, third = (
        each.standings["island"].rating for each in standings_of(game).careers.values()
    )
    assert first[0] > second[0] > third[0]


def siege(won, board, options=USUAL):
    return result(seat("Anne", won), game="robinson", board=board, options=options)


def test_a_siege_is_the_rival_if_it_is_as_it_was_measured():
    start = honours_of("robinson").marks.newcomer.strength
    easy, hard = (strength(siege(True, b), game="robinson") for b in ("The Redoubt", "Wet Powder"))
    assert strength(siege(False, "Wet Powder"), game="robinson") < start < easy < hard
    for unknown in (siege(True, "Ours"), siege(True, "Wet Powder", USUAL | {"defeat": "all"})):
        assert strength(unknown, game="robinson") == start


def test_a_rank_never_falls_though_the_rating_does():
    random, games = Random(1), [duel(True, "mate") for _ in range(6)]
    games += [duel(random.random() < 0.2, "deckhand") for _ in range(20)]
    pages = [standings_of(*games[:n]).of(ANNE, "flag") for n in range(1, len(games) + 1)]
    heights = [each.height for each in pages]
    assert heights == sorted(heights) and heights[-1] > 5 > 3 > pages[-1].course[-1][1]


def test_someone_who_always_loses_still_gets_on():
    games = [duel(False, "stowaway") for _ in range(10)]
    assert standings_of(*games[:5]).of(ANNE, "flag").rank == ("stowaway", 0.5)
    page = standings_of(*games).of(ANNE, "flag")
    assert (page.rank.level, page.promoted_in) == ("deckhand", games[-1].id)


def test_fifteen_games_place_a_player_whose_results_follow_the_marks():
    line = Placing(Table("flag", "two-flags"), LEVELS, 10, played=False)(Run(1))
    assert int(line.split(": ")[1].split()[0]) >= 85
