"""Treasure Island: the Legacy, the Final Reckoning, and whole games."""

import random
from collections import Counter

import pytest

import game
from game.rules.island import events as on
from game.rules.island.cards import GOLD, KINDS, PURPLE, by_name
from game.rules.island.ending import prospects
from tests.rules.island_scripts import LAND, TEN_KINDS, ashore, island, volleys
from tests.support import play, random_action

SQUARES = sorted(LAND)
THIRDS = (SQUARES[:5], SQUARES[5:10], SQUARES[10:])
SECOND_LEADS = (SQUARES[:4], SQUARES[4:11], SQUARES[11:])
THREE = (1, 2, 3)


def last_turn(*piles, **state):
    """Saying `done` begins the Reckoning."""
    return ashore("plunder", counters=(LAND,), piles=piles, last_turns=(), **state)


def scores(position):
    return [player["score"] for player in position.snapshot()["players"]]


def test_whoever_fills_the_island_opens_plunders_and_discards_before_the_legacy():
    counters = ({"b2"}, LAND - {"b2", "c2"})
    position = ashore("place", counters=counters, piles=(TEN_KINDS,), dice=(2, 3))
    position = play(position, "place c2", "open c2", f"card {PURPLE}", "card gold")
    position = play(position, "done", "discard opals")
    assert (position.to_act, position.legal()) == (2, ["open legacy"])


def test_the_legacy_holds_four_cards_and_then_everyone_has_a_last_turn():
    piles = (TEN_KINDS, {"rum": 1}, {"silk": 1})
    position = ashore("bearings", counters=SECOND_LEADS, piles=piles)
    position = play(position, "discard opals", "discard amethysts", "open legacy")
    position = play(position, "card rum", "card rum", f"card {PURPLE}", f"card {GOLD}")
    order = []
    while position.phase == "plunder":
        order.append(position.to_act)
        position = play(position, "done")
    assert (order, position.winners) == ([2, 3, 1], (1,))


def test_the_others_limits_are_checked_after_the_legacy():
    position = ashore("bearings", counters=SECOND_LEADS, piles=({}, {}, TEN_KINDS))
    position = play(position, "open legacy", *["card rum"] * 4)
    assert (position.to_act, position.phase) == (3, "discard")


def test_the_winner_of_the_legacy_may_use_the_locker_though_they_had_said_done():
    position = ashore("plunder", counters=(LAND,), piles=({"rum": 1},), locker={"rum": 1})
    position = play(position, "done")
    assert position.legal() == ["open legacy", "salvage rum"]
    assert play(position, "open legacy", *["card silk"] * 4).legal() == ["salvage rum", "done"]


def test_once_two_fighters_have_a_hit_the_rest_drop_out_and_the_hits_stand():
    position = play(ashore("bearings", counters=THIRDS), *volleys(3, 3, 1, fighters=THREE))
    assert position.state.contest.fighters == (1, 3)
    position = play(position, *volleys(3, fighters=(1, 3)))
    assert (position.to_act, position.legal()) == (3, ["open legacy"])


def test_three_hits_before_anyone_else_has_one_win():
    assert play(ashore("bearings", counters=THIRDS), *volleys(2, 2, 2, fighters=THREE)).to_act == 2


def test_a_tie_for_the_highest_of_three_scores_nothing():
    contest = play(ashore("bearings", counters=THIRDS), 6, 6, 6, 6, 1, 1).state.contest
    assert (contest.fighters, contest.hits) == (THREE, ())


def test_only_the_largest_holding_scores():
    position = last_turn({"diamonds": 2, "rum": 1}, {"diamonds": 1, "rum": 2, "gold": 1})
    position = play(position, "done")
    assert (scores(position), position.winners) == ([16, 14], (1,))


@pytest.mark.parametrize(("held", "bonus"), [(1, 0), (4, 0), (5, 1), (6, 3), (7, 7), (8, 15)])
def test_a_large_holding_earns_a_bonus(held, bonus):
    assert scores(play(last_turn({"rum": held}), "done")) == [2 + bonus, 0]


def test_kinds_are_reckoned_in_the_tables_order_and_the_locker_scores_nothing():
    steps = last_turn({"silk": 1}, locker={"diamonds": 3}).steps("done")
    told = (on.KindScored, on.KindUnclaimed)
    reckoned = [each.kind for step in steps for each in step.events if isinstance(each, told)]
    assert (tuple(reckoned), scores(steps[-1].after)) == (KINDS, [2, 0])


def test_a_boards_own_points_reorder_the_reckoning():
    board = island("1 2", "a1", "", "cards: {treasures: {rum: {points: 14}}}")
    assert board.cards.ranking()[:4] == ["diamonds", "rubies", "rum", "gold"]


def test_only_those_tied_for_a_kind_fight_for_it():
    position = play(last_turn({"gold": 2}, {"gold": 1}, {"gold": 2}), "done")
    position = play(position, *volleys(3, 3, 3, fighters=(1, 3)))
    assert (scores(position), position.winners) == ([0, 0, 12], (3,))


def test_a_tie_for_the_game_is_fought_out():
    position = play(last_turn({"silk": 1}, {"rum": 1}, {"tobacco": 1}), "done")
    assert position.winners == ()
    position = play(position, *volleys(2, 2, 2))
    assert (scores(position), position.winners) == ([2, 2, 1], (2,))


def test_prospects_share_a_tied_kind():
    state = last_turn({"gold": 2, "rum": 5}, {"gold": 2, "rum": 1}).state
    assert [prospects(state, kind) for kind in ("gold", "rum", "silk")] == [
        {1: 6, 2: 6},
        {1: 3},
        {},
    ]


@pytest.mark.parametrize(("players", "board"), [(2, "small"), (4, "small"), (6, "large")])
def test_no_card_is_lost_no_counter_moves_and_the_island_fills(players, board):
    position, rng = game.start("island", players, board), random.Random(players)
    deck = Counter(by_name(position.state.unseen))
    while not position.over:
        before, position = position.state, position.after(random_action(position, rng))
        state = position.state
        cards = Counter({PURPLE: sum(len(pirate.protected) for pirate in state.pirates)})
        for pile in (state.unseen, state.locker, state.fired, *(p.cards for p in state.pirates)):
            assert min(pile) >= 0
            cards.update(by_name(pile))
        assert cards == deck
        for was, now in zip(before.pirates, state.pirates, strict=True):
            assert was.counters & now.counters == was.counters
    terrain = state.board.terrain
    assert sum(pirate.counters for pirate in state.pirates) == terrain.land
    assert sum(state.unseen) == 126 - sum(map(terrain.number, terrain.squares(terrain.chests)))
