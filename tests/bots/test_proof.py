from random import Random

import pytest

import game
from game.bots import engine_for, referee
from tools.puzzles.veins import wins_by_the_rules

DUEL = """
position: 1
game: flag
seats:
  1: {medium: [d3], large: [d1], small: [c4]}
  2: {small: [a1], medium: [g1]}
board: quick-raid
end: of position
"""
TINY = """
position: 1
game: flag
board:
  format: 1
  game: flag
  name: Tiny
  radius: 2
  removed: [a1, a2, a3, e1, e2, e3, c3]
  seats:
  - {home: c1, medium: [c1], small: [b1]}
  - {home: c5, medium: [d4], small: [b4]}
end: of position
"""
LAST_TWO = """
position: 1
game: robinson
phase: {phase}
family: {{father: d2, mother: {mother}}}
pirates: [d4, f3]
hand: {{rifle-shot: 1, coconut-bomb: {bombs}}}
board: redoubt
end: of position
"""


def winning(position, turns, proof):
    seat, last = position.to_act, referee.last_turn(position, turns)
    return [each for each in position.legal() if proof(position.after(each), seat, last)]


@pytest.mark.parametrize("turns", [1, 2])
def test_flags_proof_agrees_with_trying_every_action(turns):
    position = game.position(DUEL)
    found = winning(position, turns, engine_for(position).forces_win)
    assert found == winning(position, turns, wins_by_the_rules)
    assert ("move d3 d5" in found) == (turns == 2) and "move d1 c1" not in found


def test_flags_proof_agrees_on_wins_in_three_on_a_tiny_board():
    slow_wins = 0
    for seed in range(40):
        rng, position = Random(seed), game.position(TINY)
        for _ply in range(3 + seed % 6):
            position = position if position.over else position.after(rng.choice(position.legal()))
        if not position.over:
            wins = winning(position, 3, engine_for(position).forces_win)
            assert wins == winning(position, 3, wins_by_the_rules)
            slow_wins += wins != winning(position, 2, wins_by_the_rules)
    assert slow_wins > 2


def test_a_card_must_go_to_the_pirate_that_no_other_reaches():
    position = game.position(LAST_TWO.format(phase="attack", mother="f1", bombs=1))
    found = winning(position, 1, engine_for(position).forces_win)
    assert found == ["attack rifle-shot d2 d4", "attack coconut-bomb d2 f3"]
    assert "attack rifle-shot f1 f3" in position.legal()


def test_a_win_that_needs_the_right_card_to_be_drawn_is_not_forced():
    for bombs in (0, 1):
        position = game.position(LAST_TWO.format(phase="move", mother="a1", bombs=bombs))
        assert engine_for(position).forces_win(position.after("done"), 1, 1) == bool(bombs)
