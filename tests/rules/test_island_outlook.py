"""Treasure Island: when the decisions that are left no longer matter."""

import random

import pytest

from game.core import boards
from game.rules import GAMES
from game.rules.island import RULES, ending, outlook
from game.rules.island.cards import GOLD, KINDS, PURPLE
from tests.rules.island_scripts import LAND, TEN_KINDS, ashore, island
from tests.support import DATA, play, random_action
from tools import islands

RUM = ({"rum": 1}, {"rum": 2})


def last_turn(*piles, last_turns=(), phase="plunder", **state):
    return ashore(phase, counters=(LAND,), piles=piles, last_turns=last_turns, **state)


@pytest.mark.parametrize(
    ("position", "foregone"),
    [
        (last_turn({"rum": 1}, locker={"rum": 3}), True),
        (last_turn({"rum": 1}, locker={"rum": 4}), False),  # a fifth card earns a bonus
        (last_turn({"rum": 1}, {"silk": 1}, locker={PURPLE: 2}), True),
        (last_turn(*RUM, locker={PURPLE: 1}), False),
        (last_turn(*RUM, protected=((), {"rum"}), locker={PURPLE: 1}), True),
        (last_turn(*RUM, protected=((), {"rum"}), locker={GOLD: 1}), False),
        (last_turn(*RUM[::-1], protected=((), {"rum"}), locker={GOLD: 1}), True),
        (last_turn({"silk": 1}, {"rum": 1}, locker={"silk": 1, "rum": 4}), True),
        (last_turn({"silk": 1}, {"rum": 1}, locker={"silk": 1, "rum": 4}, last_turns=(2,)), False),
        (last_turn(TEN_KINDS, phase="discard"), False),
        (last_turn(TEN_KINDS, dict.fromkeys(TEN_KINDS, 2), phase="discard"), True),
        (last_turn({}, phase="open", won=["legacy"]), False),
        (play(last_turn({"rum": 1}, {"rum": 1}), "done"), True),
    ],
)
def test_the_last_turns_are_foregone_unless_a_score_hangs_on_them(position, foregone):
    assert outlook.foregone(position) == RULES.moot(position) == foregone


def filling(first, second, chest="", **state):
    """The anchorages are at the ends, so a square between two counters is only theirs to take."""
    board = island("1 2 3 4 5 6 1", "a1, g1", chest)
    return ashore("throw", board, (set(first.split()), set(second.split())), **state)


@pytest.mark.parametrize(
    ("position", "moot"),
    [
        (filling("a1 b1 c1 d1", "g1"), True),
        (filling("a1 b1 c1", "g1"), False),
        (filling("a1 d1", "g1"), True),
        (filling("a1 b1 c1 d1", "g1", "e1: Pew"), False),
        (filling("a1 b1 c1 d1", "g1", piles=({}, {"rum": 1}), locker={"silk": 1}), True),
        (filling("a1 b1 c1 d1", "g1", piles=({}, {"rum": 1}), locker={"rum": 1}), False),
        (filling("a1 b1 c1 d1", "g1", piles=({}, TEN_KINDS)), False),
    ],
)
def test_the_placing_is_moot_once_no_card_and_no_legacy_hangs_on_it(position, moot):
    assert (RULES.moot(position), outlook.foregone(position)) == (moot, False)


def outcome(position, rng):
    """The claims that random play brings to the Reckoning, or the piles and seat to the Legacy."""
    filled = not position.state.empty
    while not (position.over if filled else position.state.last_turns is not None):
        assert position.state.empty or not filled or outlook.foregone(position)
        position = position.after(random_action(position, rng))
    state = position.state
    if filled:
        return [ending.prospects(state, kind) for kind in KINDS]
    piles = [(pirate.cards, pirate.protected) for pirate in state.pirates]
    return state.seat, piles, state.locker, state.unseen


@pytest.mark.parametrize("players", [2, 3, 6])
def test_from_such_a_position_any_play_comes_to_the_same(players):
    board, met = boards.choose(RULES, DATA / "conformance" / "cay-6.yaml", None), set()
    for seed in range(25):
        position, rng, tried = RULES.start(board, players, None), random.Random(seed), set()
        while not position.over:
            if not position.to_act:
                position = position.after(random_action(position, rng))
                continue
            if RULES.moot(position) and (foregone := outlook.foregone(position)) not in tried:
                tried.add(foregone)
                first, *others = (outcome(position, rng) for _playout in range(6))
                assert others == [first] * 5
            position = position.after(rng.choice(islands.PLAYER[position.phase](position.state)))
        met |= tried
    assert met == {True, False}


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_no_game_is_moot_at_its_start(rules):
    position = rules.start(boards.choose(rules, None, None), None, None)
    assert not rules.moot(position)
