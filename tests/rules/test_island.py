"""Treasure Island: the start, throwing, placing, enclosing and chests."""

import pytest

import game
from game.rules.island import events as on
from game.rules.island.cards import by_name
from tests.rules.island_scripts import LAND, TINY_CAY, ashore, island, squares_of
from tests.support import play, refusal

# Seat 1, on b1, is walled off from the chest, and seat 2 holds the anchorage on its other side.
STRIP = island("5 1 2 4 6 6 6", anchorages="b1, e1", chests="g1: Flint")
WALLED = ({"b1"}, {"e1"})


def offered(position):
    return {action.removeprefix("place ") for action in position.legal()}


def events(position, action):
    return [event for step in position.steps(action) for event in step.events]


def test_the_highest_total_starts():
    position = play(game.start("island", 3, TINY_CAY), 6, 1, 4, 4, 2, 3)
    assert (position.to_act, position.legal()) == (2, ["roll"])


def test_only_those_tied_for_the_start_throw_again():
    position = play(game.start("island", 3, TINY_CAY), 5, 4, 1, 1, 6, 3, 1, 1, 1)
    assert position.to_act == game.CHANCE
    assert play(position, 2).to_act == 3


@pytest.mark.parametrize(("seat", "following"), [(1, 2), (2, 3), (3, 1)])
def test_turns_go_in_seat_order(seat, following):
    assert play(ashore("throw", players=3, seat=seat), "roll", 6, 2, "place a2").to_act == following


def test_a_first_counter_lands_on_an_anchorage_that_shows_either_die():
    assert offered(ashore("place", dice=(1, 6))) == {"b4", "d1", "a2"}
    assert offered(ashore("place", dice=(2, 6))) == {"a2"}


def test_later_counters_land_or_advance_from_ones_own():
    position = ashore("place", counters=({"a2"}, {"d1"}), dice=(1, 3))
    assert offered(position) == {"a3", "b2", "b4"}
    assert on.CounterPlaced(1, *squares_of("b4"), True) in events(position, "place b4")
    assert on.CounterPlaced(1, *squares_of("a3"), False) in events(position, "place a3")


def test_the_dice_are_not_added_and_only_one_is_used():
    position = ashore("place", counters=({"a2"},), dice=(1, 2))
    assert "a3" not in offered(position)
    assert play(position, "place b2").to_act == 2


@pytest.mark.parametrize(("side", "open_squares"), [("rivers", {"a1"}), ("fords", {"a1", "c1"})])
def test_a_river_blocks_and_a_ford_does_not(side, open_squares):
    board = island("2 1 2 3", "b1, d1", "a1: Flint", f"{side}: [b1-c1]")
    assert offered(ashore("place", board, ({"b1"},), dice=(2, 5))) == open_squares


def test_a_player_who_cannot_place_passes():
    position = play(ashore("throw"), "roll", 2)
    assert on.DiceLost(1, (2, 3)) in events(position, "die 3")
    assert play(position, 3).to_act == 2


@pytest.mark.parametrize("actions", [(6, 6, "place a2"), (2, 2)], ids=["placed", "not placed"])
def test_doubles_throw_again(actions):
    position = play(ashore("throw"), "roll", *actions)
    assert (position.to_act, position.legal()) == (1, ["roll"])


def test_doubles_do_not_throw_again_on_a_full_island():
    position = ashore("place", counters=(LAND - {"a2"},), dice=(6, 6))
    assert play(position, "place a2").legal() == ["open legacy"]


@pytest.mark.parametrize(
    ("counters", "action", "reason"),
    [
        ((), "done", "You must place a counter on a square that shows 3 or 4."),
        ((), "place z9", "You must place a counter"),
        ((), "place a1", "Counters go on land"),
        ((), "place c3", "Counters go on land"),
        ((), "place a2", "That square shows 6, and you need 3 or 4."),
        ((), "place a3", "Your first counter must land on an anchorage."),
        (({"b2"}, {"a3"}), "place a3", "There is already a counter on a3."),
        (({"b2"},), "place b3", "A river lies between"),
        (({"b2"},), "place c1", "A counter must land on an anchorage, or share a side"),
        ((), "salvage rum", "The Locker cannot be used between a throw and its placing."),
    ],
)
def test_a_refused_placing_gives_the_rule(counters, action, reason):
    assert refusal(ashore("place", counters=counters, dice=(3, 4)), action).startswith(reason)


def test_the_throw_comes_first():
    assert refusal(ashore("throw"), "place a2").startswith("Throw the dice first")


def test_sea_and_rivers_wall_an_enclosure():
    position = ashore("place", counters=({"d4"},), dice=(5, 2))
    assert on.AreaEnclosed(1, squares_of("e2 e3")) in events(position, "place d3")
    counters = play(position, "place d3").snapshot()["counters"]
    assert counters == dict.fromkeys(["d4", "d3", "e3", "e2"], 1)


def test_a_lake_walls_an_enclosure():
    position = play(ashore("place", counters=({"d4"},), dice=(1, 5)), "place b4")
    assert set(position.snapshot()["counters"]) == {"b4", "c4", "d4"}


def test_a_rival_neighbour_keeps_a_region_open():
    position = play(ashore("place", counters=({"d4"}, {"e2"}), dice=(5, 2)), "place d3")
    assert "e3" not in position.snapshot()["counters"]


def test_a_rival_across_a_river_does_not():
    position = play(ashore("place", counters=({"d4"}, {"d2"}), dice=(5, 2)), "place d3")
    assert position.snapshot()["counters"]["e2"] == 1


def test_an_anchorage_keeps_a_region_open():
    position = play(ashore("place", STRIP, dice=(1, 2)), "place b1")
    assert set(position.snapshot()["counters"]) == {"a1", "b1"}


def test_one_counter_encloses_several_regions_whose_chests_open_in_any_order():
    board = island("1 3 2 ~ 5", "b1, e1", "a1: Flint, c1: Pew")
    position = play(ashore("place", board, dice=(3, 4)), "place b1")
    assert position.legal() == ["open a1", "open c1"]
    assert refusal(position, "done") == "First open the chest that you have just won."
    position = play(position, "open c1", "card rum", "card silk")
    assert position.legal() == ["open a1"]
    position = play(position, "open a1", "card rum")
    assert position.snapshot()["players"][0]["treasure"] == {"rum": 2, "silk": 1}
    assert position.to_act == 2


def test_cannons_go_to_the_locker_and_jolly_rogers_to_the_finder():
    position = play(ashore("place", counters=({"b2"},), dice=(2, 3)), "place c2", "open c2")
    snapshot = play(position, "card gold-cannon", "card jolly-roger").snapshot()
    assert snapshot["locker"] == {"gold-cannon": 1}
    finder = {"treasure": {}, "protected": [], "jolly_rogers": 1, "score": 0}
    assert snapshot["players"][0] == finder


def test_cards_come_in_proportion_to_those_unseen():
    position = ashore("open", counters=({"c2"},), piles=({"rubies": 5},), won=["c2"])
    position = play(position, "open c2")
    assert position.odds()["card rubies"] == pytest.approx(1 / 125)
    position = play(position, "card rubies")
    assert "rubies" not in by_name(position.state.unseen)
    assert position.odds()["card purple-cannon"] == pytest.approx(14 / 124)
    assert refusal(position, "card rubies").startswith("A die or a card is due now")


@pytest.mark.parametrize(
    ("counters", "cut_off"),
    [
        (WALLED, True),
        (({"b1"},), False),
        (({"e1"}, {"b1"}), False),
        (({"g1"},), True),
    ],
    ids=["walled off", "by an anchorage", "by a neighbour", "no chest left"],
)
def test_a_player_is_cut_off_with_no_way_to_a_chest(counters, cut_off):
    position = play(ashore("throw", STRIP, counters), "roll", 3)
    assert on.DiceThrown(1, (3, 4), cut_off) in events(position, "die 4")


@pytest.mark.parametrize(("first", "second"), [("b1", "d1"), ("d1", "b1")])
def test_a_player_who_is_cut_off_must_use_both_dice_in_either_order(first, second):
    board = island("3 5 1 2 4 6 6", "a1, c1, f1", "g1: Flint")
    position = play(ashore("place", board, ({"c1"}, {"f1"}), dice=(5, 2)), f"place {first}")
    assert (position.to_act, position.legal()) == (1, [f"place {second}"])
    assert play(position, f"place {second}").to_act == 2


def test_a_die_that_becomes_playable_is_played():
    position = ashore("place", STRIP, ({"a1", "b1"}, {"e1"}), dice=(4, 2))
    assert offered(position) == {"c1"}
    assert offered(play(position, "place c1")) == {"d1"}


def test_a_die_with_no_square_is_lost():
    position = ashore("place", STRIP, WALLED, dice=(2, 3))
    assert on.DiceLost(1, (3,)) in events(position, "place c1")
    assert play(position, "place c1").to_act == 2


def test_being_cut_off_is_judged_only_at_the_throw():
    position = play(ashore("place", counters=({"b2"},), dice=(2, 3)), "place c2", "open c2")
    assert play(position, "card rum", "card rum").to_act == 2


def test_doubles_when_cut_off_are_two_counters_or_one_on_the_sum():
    board = island("2 2 1 4 2 6 6", "a1, c1, f1", "g1: Flint")
    position = ashore("place", board, ({"c1"}, {"f1"}), dice=(2, 2))
    assert offered(position) == {"a1", "b1", "d1"}
    assert offered(play(position, "place b1")) == {"a1"}
    assert play(position, "place b1", "place a1").legal() == ["roll"]
    assert play(position, "place d1").legal() == ["roll"]


def test_the_sum_must_be_played_if_nothing_else_can():
    assert ashore("place", STRIP, WALLED, dice=(1, 1)).legal() == ["place c1"]


def test_doubles_are_not_added_by_a_player_who_is_not_cut_off():
    assert offered(ashore("place", counters=({"b2"},), dice=(1, 1))) == {"b4", "d1"}
