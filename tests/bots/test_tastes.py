"""What sets the nine levels apart, and what none of them ever does."""

from collections import Counter
from itertools import pairwise
from math import inf
from random import Random
from statistics import fmean

import pytest

import game
from game.bots import choose, engine_for
from game.bots.arena import compete, play_out
from game.bots.engine import QUICK_SECONDS, Budget
from game.bots.flag import manners
from game.core.levels import LEVELS
from game.rules.island.cards import GOLD
from tests.rules.flag_scripts import field
from tests.rules.island_scripts import ashore
from tests.rules.pirates_scripts import at_sea, merchant


def choices(level, position, count=40):
    return Counter(choose(position, level, Random(seed), Budget(0.02)) for seed in range(count))


def games(name, level, count):
    opening = game.start(name)
    seats = [engine_for(opening).levels[level]] * 2
    return [[opening, *play_out(opening, seats, seed, Budget)] for seed in range(count)]


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_misses_a_win_with_two_dice(level):
    position = at_sea("sail", [(7, 5, 20), 20], [merchant(10, 6)], (3, 4))
    assert set(choices(level, position, 10)) <= {"sail -3", "sail -4"}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_forgets_the_cannon_that_wins_the_last_turn(level):
    piles = [{"diamonds": 1}, {"diamonds": 2}]
    position = ashore("plunder", piles=piles, locker={GOLD: 1}, last_turns=(), empty=0)
    assert set(choices(level, position, 10)) == {"fire gold 2 diamonds"}


def test_a_greedy_pirate_stays_out_far_longer_than_a_miser():
    def banked(level):
        states = ([each.state for each in positions] for positions in games("pirates", level, 8))
        return fmean(
            gold
            for each in states
            for before, after in pairwise(each)
            if (gold := after.mover.chest - before.pirates[after.seat - 1].chest)
        )

    assert banked("stowaway") > 1.5 * banked("deckhand")
    assert banked("lookout") > 1.2 * banked("purser")


def test_a_fierce_pirate_passes_up_gold_to_sink_an_empty_ship():
    position = at_sea("sail", [12, 9], [merchant(15, 3)], (3,))
    assert choices("gunner", position).most_common(1)[0][0] == "sail -3"
    assert choices("cook", position).most_common(1)[0][0] == "sail +3"


def test_a_miser_protects_a_pile_where_a_fierce_digger_fires():
    piles = [{"silk": 2, "rum": 1}, {"rum": 1}]
    position = ashore("plunder", "small", piles=piles, locker={"purple-cannon": 1})
    assert choices("purser", position).most_common(1)[0][0].startswith("protect")
    assert choices("gunner", position).most_common(1)[0][0].startswith("fire")


def test_a_bold_army_is_further_forward_than_a_misers_after_five_moves():
    def distance(level):
        position, total = game.start("flag"), 0
        for seed in range(4):
            seats = [engine_for(position).levels[level], lambda at, rng, budget: at.legal()[0]]
            state = next(
                each.state
                for each in play_out(position, seats, seed, lambda: Budget(0.1))
                if each.state.turn > 10
            )
            grid, goal = state.board.grid, state.board.home(2)
            total += sum(grid.distance(at, goal) for at in grid.names if at & state.sides[0])
        return total

    assert distance("mate") < distance("purser")


@pytest.mark.parametrize("name", ["pirates", "island", "flag"])
def test_the_mate_beats_the_stowaway(name):
    opening = game.start(name)
    levels = engine_for(opening).levels
    winners = list(compete(opening, [levels["mate"], levels["stowaway"]], 8, 1))
    assert winners.count(0) >= 6


def test_the_lower_levels_are_hurried_only_against_the_clock(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("game.bots.engine.time.monotonic", lambda: clock[0])
    full, fixed = Budget(1, 2), Budget(1, inf).hurried()
    quick = full.hurried()
    clock[0] = QUICK_SECONDS + 0.01
    assert (quick.late, full.late, fixed.late) == (True, False, False)


EVEN = "Le1 Me2 Sd1 Sf1", "Le9 Me8 Sd8 Sf8"


def test_a_draw_is_refused_by_whoever_is_ahead_even_as_the_draw_by_rule_nears():
    assert manners.leaders(field(*EVEN)) == manners.leaders(game.start("flag", 3)) == []
    for quiet in (0, 85):
        assert manners.leaders(field("Le1 Me2 Sd1", EVEN[1], quiet=quiet)) == [2]
    assert manners.leaders(field(EVEN[0], "Le9 Me8", quiet=0)) == []


def test_a_draw_is_refused_by_a_side_that_is_behind_in_pyramids_but_cannot_be_stopped():
    assert manners.leaders(field("Ma5 Sa4 Sb6 Li5 Mi4", "Me3 Sd1")) == [2]


def test_a_game_is_hopeless_when_outnumbered_but_not_when_a_win_is_near_or_among_three():
    many = "Le9 Me8 Sd8 Sf8 Mc7 Lg7"
    assert manners.hopeless(field("Le1 Me2", many), Budget())
    assert not manners.hopeless(field(*EVEN), Budget())
    assert not manners.hopeless(field("Le1 Me7", many), Budget())
    assert not manners.hopeless(field("Le1 Me2", many, "Ma5"), Budget())
