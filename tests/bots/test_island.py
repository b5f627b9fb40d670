"""Treasure Island's computer players."""

from random import Random

import pytest

from game.bots import arena
from game.bots.engine import Budget
from game.bots.island import ENGINE, race
from game.bots.island.prospects import LEGACY, WON
from game.bots.island.search import Search
from game.core import boards
from game.core.levels import CAPTAIN, LEVELS, MATE
from game.rules.island import RULES, placing
from game.rules.island.cards import GOLD, KINDS, PURPLE, ROGER, SEATS
from tests.rules.island_scripts import TINY_CAY, ashore, island
from tests.support import play, random_action

WORK = 0.02
thinkers = pytest.mark.parametrize("level", [MATE, CAPTAIN])


def choice(level, position, seed=0):
    return ENGINE.levels[level](position, Random(seed), Budget(WORK))


def random_game(board, players, seed=0):
    """Every position but the last."""
    position, rng = RULES.start(boards.choose(RULES, board, players), players, None), Random(seed)
    while not position.over:
        yield position
        position = position.after(random_action(position, rng))


def spit():
    """A 1 takes a small chest that can wait, and a 2 joins the race for a large one."""
    board = island("4 1 3 2 6 5 4", "a1, c1, g1", "b1: Ben Gunn, e1: Black Dog")
    return ashore("place", board, counters=({"c1"}, {"g1", "f1"}), dice=(1, 2))


def last_turn(*piles, phase="plunder", **state):
    """Nothing is left to draw, and nobody else will play."""
    return ashore(phase, piles=piles, last_turns=(), **{"empty": 0, **state})


@thinkers
def test_a_race_for_a_large_chest_comes_before_a_small_one(level):
    assert choice(level, spit()) == "place d1"


@pytest.mark.parametrize("level", LEVELS)
def test_the_chest_that_a_rival_could_take_next_is_taken(level):
    board = island("4 1 3 6 5", "c1, e1", "d1: Ben Gunn")
    position = ashore("place", board, counters=({"c1"}, {"e1"}), dice=(1, 6))
    assert {choice(level, position, seed) for seed in range(5)} == {"place d1"}


@thinkers
def test_a_cannon_is_fired_where_it_turns_a_majority(level):
    mine, theirs = {"diamonds": 4, "rubies": 1}, {"diamonds": 1, "rubies": 2, "gold": 1}
    assert choice(level, last_turn(mine, theirs, locker={PURPLE: 1})) == "fire purple 2 rubies"


def test_the_captain_saves_the_gold_cannon_for_the_protected_pile():
    mine, theirs = {"diamonds": 1, "rubies": 1}, {"diamonds": 2, "rubies": 2, "gold": 1, "opals": 1}
    position = last_turn(mine, theirs, protected=((), {"diamonds"}), locker={PURPLE: 1, GOLD: 1})
    first = choice(CAPTAIN, position)
    assert first in ("fire purple 2 rubies", "fire gold 2 diamonds")


def test_the_captain_leaves_no_cannon_for_a_rival_to_fire():
    mine, theirs = {"diamonds": 3}, {"diamonds": 1, "rubies": 1}
    position = ashore("plunder", piles=(mine, theirs), locker={PURPLE: 1}, last_turns=(2,), empty=0)
    assert choice(CAPTAIN, position) != "done"


@thinkers
def test_a_lost_kind_is_discarded_before_a_cheap_one_that_scores(level):
    mine = dict.fromkeys(KINDS[:10], 1)
    position = last_turn(mine, {"diamonds": 4}, phase="discard")
    assert choice(level, position) == "discard diamonds"


def test_the_captain_takes_a_jolly_roger_to_keep_a_winning_pile():
    mine, theirs = dict.fromkeys(KINDS[:10], 2), {ROGER: 1, "diamonds": 1}
    position = last_turn(mine, theirs, locker={GOLD: 1})
    assert choice(CAPTAIN, position) == f"fire gold 2 {ROGER}"


@pytest.mark.parametrize("players", SEATS)
@pytest.mark.parametrize("board", boards.bundled(RULES))
def test_every_level_is_legal_and_repeatable(board, players):
    decisions = [each for each in random_game(board, players) if each.to_act and each.legal()[1:]]
    by_phase = {each.phase: each for each in decisions}
    for position in [*by_phase.values(), *decisions[::70]]:
        for level in LEVELS:
            action = choice(level, position)
            assert action in position.legal()
            assert choice(level, position) == action


def test_the_levels_finish_a_game_together():
    opening = RULES.start(boards.choose(RULES, TINY_CAY, 3), 3, None)
    [winner] = arena.compete(opening, list(ENGINE.levels.values()), 1, 0, lambda: Budget(WORK))
    assert winner in range(3)


def test_a_captain_with_no_time_still_answers():
    decisions = {each.phase: each for each in random_game("small", 4) if each.to_act}
    for position in [spit(), *decisions.values()]:
        assert ENGINE.levels[CAPTAIN](position, Random(0), Budget(1, -1)) in position.legal()


def test_the_search_agrees_with_the_rules_on_squares_and_cards():
    placings = [each.state for each in random_game("small", 3) if each.phase == "place"]
    for state in placings[::3]:
        search, me = Search(state, Budget()), state.seat - 1
        counters = tuple(pirate.counters for pirate in state.pirates)
        for number, option in enumerate(search.options(counters, me), 1):
            square = option.counters[me] ^ counters[me]
            assert not square & ~placing.playable(state._replace(dice=(number,)))
        after = placing.place(state, placing.placings(state)[0])[0]
        estimate = search.estimate(tuple(pirate.counters for pirate in after.pirates))
        left, legacy = race.cards_in(state.board.terrain, after.empty), state.board.cards.legacy
        won = race.in_hand(after)
        assert sum(race.hauls(after)) == pytest.approx(won + left + legacy)
        assert sum(estimate) == pytest.approx(WON * won + left + LEGACY * legacy)


@pytest.mark.parametrize(("board", "players"), [(TINY_CAY, 2), ("small", 3)])
def test_chances_and_reasons_cover_every_phase(board, players):
    for position in random_game(board, players):
        chances = ENGINE.chances(position)
        assert len(chances) == players
        assert sum(chances) == pytest.approx(1)
        for action in position.legal() if position.to_act else ():
            assert ENGINE.coach.reason(position, action).endswith(".")


def test_chances_start_level_and_end_certain():
    assert ENGINE.chances(next(random_game("small", 4))) == pytest.approx((0.25,) * 4, abs=0.01)
    assert ENGINE.chances(last_turn({"diamonds": 1}, {"rubies": 3}))[0] > 0.99


def test_a_skirmish_for_the_deciding_pile_is_an_even_chance():
    piles = {"diamonds": 1}, {"diamonds": 2}
    position = last_turn(*piles, protected=((), {"diamonds"}), locker={GOLD: 1})
    assert ENGINE.chances(play(position, "fire gold 2 diamonds")) == pytest.approx((0.5, 0.5))


def test_the_judge_names_the_better_square_and_passes_the_best():
    best, cost = ENGINE.judge(spit(), "place b1", Budget())
    assert best == "place d1"
    assert cost > 0.02
    assert ENGINE.judge(spit(), best, Budget()) == (best, 0)


def test_the_judge_charges_a_whole_game_for_an_unfired_cannon():
    position = last_turn({"rubies": 1}, {"rubies": 2}, locker={PURPLE: 1})
    assert ENGINE.judge(position, "done", Budget()) == ("fire purple 2 rubies", pytest.approx(1))


def test_verdicts_are_legal_and_never_negative():
    decisions = [each for each in random_game("small", 2) if each.to_act and each.legal()[1:]]
    for position in decisions[::3]:
        played = position.legal()[-1]
        best, cost = ENGINE.judge(position, played, Budget(WORK))
        assert best in position.legal()
        assert 0 <= cost <= 1
        assert (cost == 0) == (best == played)
