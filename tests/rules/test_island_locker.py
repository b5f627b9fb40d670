"""Treasure Island: salvage, cannons, skirmishes for piles, and the limit of kinds."""

import pytest

import game
from game.rules.island.cards import GOLD, KINDS, PURPLE, ROGER, by_name
from tests.rules.island_scripts import TEN_KINDS, ashore, standoff, volleys
from tests.support import play, refusal

STOCKED = {PURPLE: 1, GOLD: 1, "rum": 2, "opals": 1}


def armed(phase="plunder", locker=STOCKED, **state):
    piles = ({"rum": 1, "silk": 1, "gold": 1}, {"rum": 3, "silk": 2, "pearls": 1, ROGER: 2})
    return ashore(phase, piles=piles, protected=({"gold"}, {"silk"}), locker=locker, **state)


def treasure(position):
    return [player["treasure"] for player in position.snapshot()["players"]]


def protections(position):
    return [player["protected"] for player in position.snapshot()["players"]]


@pytest.mark.parametrize(
    ("position", "own_action"),
    [
        (armed("throw"), "roll"),
        (armed("open", counters=({"c2"},), won=["c2"]), "open c2"),
        (armed("open", won=["legacy"]), "open legacy"),
        (armed("plunder"), "done"),
    ],
)
def test_the_locker_is_open_before_a_throw_before_a_chest_and_for_plunder(position, own_action):
    assert set(position.legal()) == {
        own_action,
        "salvage rum",
        "protect rum",
        "protect silk",
        "fire purple 2 rum",
        "fire gold 2 rum",
        "fire gold 2 silk",
        "fire gold 2 jolly-roger",
    }
    assert own_action in play(position, "salvage rum", "protect rum").legal()


def test_the_locker_is_shut_between_a_throw_and_its_placing():
    assert play(armed("throw"), "roll", 6, 2).legal() == ["place a2"]


def test_a_player_who_could_not_place_still_plunders():
    assert "done" in play(armed("throw"), "roll", 2, 3).legal()


def test_a_found_cannon_may_be_used_at_once_or_left_for_the_next_player():
    position = ashore("open", counters=({"c2"},), piles=({}, {"rum": 1}), won=["c2"])
    position = play(position, "open c2", f"card {PURPLE}", "card rum")
    assert position.legal() == ["protect rum", "fire purple 2 rum", "done"]
    assert play(position, "done").legal() == ["roll", "protect rum", "fire purple 1 rum"]


def test_plunder_ends_by_itself_when_nothing_is_possible():
    assert play(armed(locker={"rum": 1, "opals": 1}), "salvage rum").to_act == 2


def test_salvage_takes_all_of_a_kind():
    position = play(armed(), "salvage rum")
    assert treasure(position)[0]["rum"] == 3
    assert position.snapshot()["locker"] == {PURPLE: 1, GOLD: 1, "opals": 1}


def test_a_protecting_cannon_leaves_the_locker_and_covers_later_cards():
    position = play(armed(locker={PURPLE: 2, "rum": 2}), "protect rum", "salvage rum", "done")
    assert protections(position)[0] == ["gold", "rum"]
    assert (position.snapshot()["locker"], by_name(position.state.fired)) == ({PURPLE: 1}, {})
    assert refusal(position, "fire purple 1 rum").startswith("That pile is protected.")


@pytest.mark.parametrize("colour", ["purple", "gold"])
def test_either_cannon_takes_a_whole_unprotected_pile(colour):
    position = play(armed(), f"fire {colour} 2 rum")
    assert [each.get("rum") for each in treasure(position)] == [4, None]
    assert by_name(position.state.fired) == {f"{colour}-cannon": 1}
    assert f"{colour}-cannon" not in position.snapshot()["locker"]


def test_a_gold_cannon_takes_one_jolly_roger():
    players = play(armed(), "fire gold 2 jolly-roger").snapshot()["players"]
    assert [player["jolly_rogers"] for player in players] == [1, 1]


def test_an_attacker_who_wins_takes_the_pile_and_its_cannon_is_fired():
    position = play(standoff("throw"), "fire gold 2 rum", *volleys(1, 2, 2, 1, 1))
    assert (treasure(position), protections(position)) == ([{"rum": 4}, {}], [[], []])
    assert by_name(position.state.fired) == {PURPLE: 1, GOLD: 1}
    assert (position.to_act, position.legal()) == (1, ["roll"])


def test_a_defender_who_wins_keeps_pile_and_cannon():
    position = play(standoff("throw"), "fire gold 2 rum", *volleys(1, 1, 2, 2, 2))
    assert (treasure(position), protections(position)) == ([{"rum": 1}, {"rum": 3}], [[], ["rum"]])
    assert (by_name(position.state.fired), position.snapshot()["locker"]) == ({GOLD: 1}, {})


def test_a_tied_round_scores_nothing():
    position = play(standoff("throw"), "fire gold 2 rum", *volleys(1, 1, 0, 0, 0), 6, 1, 3, 4)
    assert (position.to_act, position.state.contest.hits) == (game.CHANCE, (1, 1))


def test_fighters_throw_in_seat_order_whoever_attacks():
    piles = ({"rum": 3}, {"rum": 1})
    position = ashore("throw", piles=piles, protected=({"rum"},), locker={GOLD: 1}, seat=2)
    assert treasure(play(position, "fire gold 1 rum", *[1, 1, 6, 6] * 3)) == [{}, {"rum": 4}]


@pytest.mark.parametrize(
    ("locker", "action", "reason"),
    [
        (STOCKED, "salvage silk", "Silk: there is none in the Locker"),
        (STOCKED, "salvage opals", "Opals: you can salvage only a kind that you already hold."),
        (STOCKED, "protect jolly-roger", "A Jolly Roger cannot be protected."),
        (STOCKED, "protect opals", "Opals: you have no such pile"),
        (STOCKED, "protect gold", "That pile is protected already."),
        ({GOLD: 1}, "protect rum", "Protecting a pile takes a purple cannon"),
        ({GOLD: 1}, "fire purple 2 rum", "Purple cannon: there is none in the Locker."),
        ({PURPLE: 1}, "fire gold 2 rum", "Gold cannon: there is none in the Locker."),
        (STOCKED, "fire gold 1 rum", "A cannon is fired at an opponent’s pile"),
        (STOCKED, "fire gold 3 rum", "A cannon is fired at an opponent’s pile"),
        (STOCKED, "fire gold", "A cannon is fired at an opponent’s pile"),
        (STOCKED, "fire gold 2 gold", "Gold: that player has none."),
        (STOCKED, "fire gold 2 pearls", "Pearls: you can take only a kind that you already hold."),
        (STOCKED, "fire purple 2 jolly-roger", "Only a gold cannon can take a Jolly Roger."),
        (STOCKED, "fire purple 2 silk", "That pile is protected. Only a gold cannon"),
        (STOCKED, "roll", "Your placing is over."),
    ],
)
def test_a_refused_locker_action_gives_the_rule(locker, action, reason):
    assert refusal(armed(locker=locker), action).startswith(reason)


@pytest.mark.parametrize("rogers", [0, 1, 2])
@pytest.mark.parametrize(("players", "limit"), [(2, 9), (3, 8), (4, 7), (5, 6), (6, 5)])
def test_the_limit_goes_by_the_players_plus_one_for_each_jolly_roger(players, limit, rogers):
    def holding(kinds):
        pile = dict.fromkeys(KINDS[:kinds], 1) | {ROGER: rogers}
        return ashore("bearings", piles=(pile,), players=players)

    assert holding(limit + rogers).to_act == 2
    assert holding(limit + rogers + 1).phase == "discard"


def test_whole_piles_are_discarded_down_to_the_limit():
    position = ashore("bearings", piles=(TEN_KINDS | {"rum": 3},), protected=({"rum"},))
    position = play(position, "discard rum")
    assert position.legal() == [f"discard {kind}" for kind in TEN_KINDS]
    assert (position.snapshot()["locker"], protections(position)[0]) == ({"rum": 3}, [])
    assert by_name(position.state.fired) == {PURPLE: 1}
    assert play(position, "discard opals").to_act == 2


@pytest.mark.parametrize("action", ["done", "discard rum", "protect gold", "discard jolly-roger"])
def test_discarding_follows_plunder_and_allows_nothing_else(action):
    position = play(ashore("bearings", piles=(TEN_KINDS,), locker={PURPLE: 1}), "done")
    assert refusal(position, action).startswith("You may keep only 9 kinds.")


def test_the_limit_waits_for_the_last_throw_of_a_turn():
    assert play(ashore("throw", piles=(TEN_KINDS,)), "roll", 2, 2).legal() == ["roll"]


def test_a_player_robbed_of_a_jolly_roger_has_until_their_own_discard():
    position = ashore("plunder", piles=({}, TEN_KINDS | {ROGER: 1}), locker={GOLD: 1})
    position = play(position, "fire gold 2 jolly-roger")
    assert (position.to_act, position.legal()) == (2, ["roll"])
    position = play(position, "roll", 2, 3)
    assert (position.to_act, position.phase) == (2, "discard")
