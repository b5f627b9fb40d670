from collections import Counter
from itertools import product

import pytest

import game
from game.core.dice import D6
from game.match import chance
from game.match.match import Match
from tests.rules.pirates_scripts import at_sea
from tests.support import match_at, play_on, setup_for, staged


def actions(match):
    return [step.action for step in match.now.steps_back()][::-1]


def test_the_same_seed_and_moves_give_the_same_game():
    games = [play_on(Match(setup_for("pirates", seed=seed)), 40) for seed in (7, 7, 8)]
    assert actions(games[0]) == actions(games[1]) != actions(games[2])


def test_a_seed_gives_the_same_dice_in_every_release():
    assert [chance.draw(D6, 1715, 3, nth)[-1] for nth in range(8)] == list("45343222")


def test_draws_follow_their_weights():
    counts = Counter(chance.draw({"a": 1, "b": 3}, 5, turn, 0) for turn in range(4000))
    assert 900 < counts["a"] < 1100


def test_undo_and_redo_work_within_a_turn():
    match = match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3)))
    start = match.position
    match.play("sail +2")
    match.play("sail +3")
    end = match.position
    match.undo()
    match.undo()
    assert match.position == start and not match.can_undo
    match.redo()
    match.redo()
    assert match.position == end and not match.can_redo


def test_a_new_move_drops_the_undone_one():
    match = match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3)))
    match.play("sail +2")
    match.undo()
    match.play("sail -2")
    assert not match.can_redo


def test_going_back_past_a_throw_is_counted_and_gives_the_same_dice():
    match = match_at("pirates", at_sea("roll", [10, 1]))
    match.play("roll")
    dice = match.position.state.dice
    match.undo()
    assert (match.position.phase, match.help.take_backs) == ("roll", {1: 1})
    match.play("roll")
    assert match.position.state.dice == dice


def test_without_take_backs_a_throw_stands():
    match = match_at("pirates", at_sea("roll", [10, 1]), take_backs=False)
    match.play("roll")
    match.undo()
    assert match.position.phase == "sail" and not match.can_undo


def test_the_last_move_of_a_round_can_be_taken_back_until_play_resumes():
    match = match_at("pirates", staged(at_sea("sail", [10, 1], dice=(2,)), "sail", order=()))
    match.play("sail +2")
    assert match.held and match.can_undo and not match.undo_counts
    match.resume()
    assert not match.waiting and match.undo_counts


def test_the_next_players_dice_do_not_depend_on_this_players_moves():
    throws = set()
    for moves in (["sail +2", "sail +3"], ["sail -3"]):
        match = match_at("pirates", at_sea("sail", [2, 12], dice=(2, 3)))
        match.play(*moves, "roll")
        throws.add(match.position.state.dice)
    assert len(throws) == 1


def test_a_refused_move_changes_nothing():
    match = match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3)))
    before = match.now
    with pytest.raises(game.IllegalAction):
        match.play("sail +2", "sail +2")
    assert match.now is before and not match.can_undo


def test_one_die_says_nothing_of_the_next():
    faces = dict.fromkeys("123456", 1)
    throws = list(product(range(100), range(6), range(0, 12, 2)))
    pairs = Counter(
        (chance.draw(faces, seed, turn, nth), chance.draw(faces, seed, turn, nth + 1))
        for seed, turn, nth in throws
    )
    expected = len(throws) / 36
    chi_squared = sum((count - expected) ** 2 / expected for count in pairs.values())
    assert len(pairs) == 36 and chi_squared < 66.6  # the 0.1% point, for 35 degrees of freedom


def test_going_on_back_into_another_players_move_is_their_take_back():
    match = match_at("pirates", at_sea("sail", [10, 1], dice=(2,)))
    match.play("sail +2")
    match.play("roll")
    match.undo()
    assert match.help.take_backs == {2: 1} and match.undo_counts
    match.undo()
    assert match.help.take_backs == {2: 1, 1: 1}
