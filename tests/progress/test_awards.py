import re

import pytest

from game.match.match import Match
from game.progress.awards import awards
from game.progress.facts import facts_of
from game.progress.games import honours_of
from game.rules import GAMES
from tests.progress.results import result, seat
from tests.progress.scenes import facts_from
from tests.rules.flag_scripts import field
from tests.rules.island_scripts import ashore
from tests.rules.pirates_scripts import at_sea, man_o_war
from tests.support import SHORT, play_on, setup_for


@pytest.mark.parametrize("name", GAMES)
def test_every_player_gets_a_line_whose_figure_and_title_are_true(name):
    for seed in range(4):
        players = 2 if name == "flag" else GAMES[name].seats[-1]
        match = play_on(Match(setup_for(name, players, **SHORT[name], seed=seed)), 9999, seed)
        game = facts_of(match, "", "", "")
        for own, line in zip(game.seats, awards(game), strict=True):
            told = [
                each
                for each in honours_of(name).praises
                if line.endswith(each.sentence(n := own.figure(each.figure)).format(count=n))
            ]
            assert told or re.search(rf"Made {own.figure('moves made')} moves?\.|never got", line)
            for praise in told:
                most = (
                    sum(
                        each.figure(praise.figure) >= own.figure(praise.figure)
                        for each in game.seats
                    )
                    == 1
                )
                assert line.startswith(f"{praise.title}: ") == most


def test_a_loser_is_praised_for_what_they_did_best_and_not_for_the_same_thing():
    winner = seat("Anne", True, feats={"richest voyage": 20, "richest merchant": 6})
    loser = seat("Ching", feats={"richest voyage": 19, "rounds sailed last": 2})
    assert awards(result(winner, loser, game="pirates")) == [
        "Richest voyage: Brought 20 gold home in one voyage.",
        "Worst dice: Threw lowest for the Wind in 2 rounds.",
    ]


def test_even_a_player_who_never_moved_gets_a_line():
    match = Match(setup_for("flag"))
    match.play("resign")
    lines = awards(facts_of(match, "", "", ""), conceded={1})
    assert lines == ["Made no move.", "Stood ready, and never got a turn."]


@pytest.mark.parametrize(("die", "then_sunk", "gold"), [(1, False, 7), (4, False, 0), (1, True, 0)])
def test_an_escape_is_a_near_miss_with_gold_that_then_comes_home(die, then_sunk, gold):
    near = at_sea("new round", [(10, 7, 0), 1], [man_o_war(12)])
    home = at_sea("sail", [(22, 7, 0), 1], dice=(3, 1)), "sail +3"
    game = facts_from((near, die), *[(near, 2)] * then_sunk, home)
    assert game.seats[0].figure("narrowest escape") == gold


def test_the_worst_dice_are_counted_from_the_throws():
    wind = facts_from((at_sea("new round", [10, 1]), 2, 1, 6, 6, 1, 5))
    assert [each.figure("rounds sailed last") for each in wind.seats] == [1, 0]
    lost, placed = ((ashore("throw"), "roll", *dice) for dice in ((2, 3), (1, 3)))
    assert facts_from(lost, placed, lost).seats[0].figure("throws lost") == 2


def test_an_advance_is_measured_from_home():
    game = facts_from((field("Me3", "Ma1"), "move e3 e5"))
    assert game.seats[0].figure("furthest advance") == 4
