"""Positions as values."""

import copy
import pickle
from dataclasses import replace

import pytest

import game
from game.core import boards
from game.rules import GAMES

COPIES = [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("copied", COPIES)
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_is_equal_and_has_the_very_same_rules(name, copied):
    opening = game.start(name)
    position = opening.after(opening.legal()[0])
    twin = copied(position)
    assert position.legal()
    assert twin == position and hash(twin) == hash(position)
    assert twin.rules is position.rules is GAMES[name]


@pytest.mark.parametrize("copied", COPIES)
@pytest.mark.parametrize("name", GAMES)
def test_a_rulebook_that_is_not_listed_is_copied_with_its_position(name, copied):
    rules = replace(GAMES[name], name="variant")
    position = rules.start(boards.choose(GAMES[name], None, None), None, None)
    twin = copied(position)
    assert (twin, twin.rules.name, twin.legal()) == (position, "variant", position.legal())


def test_a_changed_position_does_not_keep_the_old_list_of_actions():
    position = game.start("flag")
    assert position.legal()[0].startswith("move")
    assert replace(position, phase="remove").legal()[0].startswith("remove")
