"""A head start is only another first position."""

from dataclasses import replace
from itertools import product

import pytest

import game
from game.core.document import FileError
from game.match.match import Match
from game.progress.facts import facts_of
from game.rules import GAMES
from game.storage import record
from tests.rules.flag_scripts import field
from tests.rules.island_scripts import island
from tests.support import EVERY_BOARD, SHORT, play_on, saved, setup_for

COMPETITIVE = [name for name, rules in GAMES.items() if rules.seats[-1] > 1]


def started(name, steps, **choices):
    return setup_for(name, **choices).with_head_starts(steps)


@pytest.mark.parametrize(
    ("name", "board"), [each for each in EVERY_BOARD if each[0] in COMPETITIVE]
)
def test_each_step_differs_and_is_a_position_like_any_other(name, board):
    seats = setup_for(name, board=board).board.seats
    for players in {seats[0], seats[-1]}:
        usual = setup_for(name, players, board)
        starts = [usual.with_head_starts({2: step}).opening() for step in range(4)]
        assert len({each.text() for each in starts}) == 4 and starts[0] == usual.opening()
        crowd = usual.with_head_starts(dict.fromkeys(usual.seats[1:], 3)).opening()
        for start in (starts[3], crowd):
            assert game.position(start.text()) == start and start.phase == starts[0].phase


def test_pirates_start_with_a_share_of_the_goal_that_never_wins():
    assert [started("pirates", {2: n}).head_start_of(2) for n in (1, 3)] == [
        "4 gold in the chest",
        "12 gold in the chest",
    ]
    chests = [
        started("pirates", {1: n}, options={"goal": 5}).opening().state.mover.chest
        for n in (1, 2, 3)
    ]
    assert chests == [1, 2, 3]


def test_islanders_share_out_the_dearest_kinds():
    setup = started("island", {1: 1, 3: 2}, players=3)
    first, second, third = setup.opening().snapshot()["players"]
    assert first["treasure"] == {"rubies": 3, "sapphires": 3} and not second["treasure"]
    assert third["protected"] == ["diamonds", "emeralds", "gold"]
    assert setup.head_start_of(1) == "3 each of Rubies and Sapphires"


@pytest.mark.parametrize("chests", [20, 21])
def test_an_island_with_few_cards_to_spare_can_still_fill_its_chests(chests):
    names = ", ".join(f"{chr(98 + n)}1: Pew {n}" for n in range(chests))
    board = island(" ".join("6" * 22), "a1", names)
    start = GAMES["island"].start(board, 3, None, {1: 3, 2: 3})
    assert game.position(start.text()) == start


def test_flags_rivals_lose_their_largest_and_as_many_as_they_are_ahead():
    setup = started("flag", {1: 3, 2: 2}, players=3)
    state = setup.opening().state
    assert [side.bit_count() for side in state.sides] == [15, 12, 8]
    assert not state.pyramids(3, 3) and state.pyramids(2, 3) & state.board.home(2)
    assert setup.head_start_of(2) == "a rival has 4 pyramids fewer"


def test_the_last_pyramid_is_never_taken():
    start = GAMES["flag"].start(field("Me3", "Me7 Le9").state.board, 2, None, {1: 3})
    assert start.snapshot()["pieces"] == {"e3": [1, 2], "e7": [2, 2]}


@pytest.mark.parametrize(("name", "step"), list(product(COMPETITIVE, [1, 3])))
def test_it_is_saved_and_entered_as_a_head_start(name, step):
    match = play_on(Match(started(name, {2: step}, **SHORT[name])), 9999)
    loaded = record.parse(saved(match), "save").match
    assert (loaded.setup.head_starts, loaded.position) == ({2: step}, match.position)
    facts = facts_of(loaded, "", "", "")
    assert [each.head_start for each in facts.seats] == [0, step] and not facts.from_position


@pytest.mark.parametrize(
    ("name", "cause"), [("flag", "needs its position"), ("robinson", "has no")]
)
def test_a_save_cannot_claim_one_that_it_lacks(name, cause):
    with pytest.raises(FileError, match=cause):
        record.parse(saved(Match(replace(setup_for(name), head_starts={1: 1}))), "save")
