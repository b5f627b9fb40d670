"""The chances of capture, against every throw of the dice played by the rules."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from random import Random

import pytest

from game.core.grid import Square
from game.core.grid import square_named as sq
from game.rules.robinson import events as on
from game.rules.robinson import odds, raid
from game.rules.robinson.cards import CLIMB, MEMBERS
from tests.rules.robinson_scripts import siege

PACES = [(0, 0, 0, 1, 1, 2), (0, 0, 1, 1, 2, 2), (0, 0, 2, 2, 2, 3), (1, 1, 1, 1, 3, 3)]


def melee(seed):
    """A few of each side, so close together that they are in each other's way."""
    rng = Random(seed)
    squares = rng.sample([str(Square(file, rank)) for file in range(4) for rank in range(4)], 8)
    members = ["father", *rng.sample(MEMBERS[1:], rng.randint(0, 2))]
    family = dict(zip(members, squares, strict=False))
    hand, defeat = {CLIMB: seed % 3}, rng.choice(["any", "all"])
    state = siege("attack", family, squares[3:], hand, defeat=defeat).state
    return state._replace(board=replace(state.board, pace=rng.choice(PACES)))


def captures(state):
    pairs = pairwise(raid.march(state)[1])
    return [(b.member, a.path) for a, b in pairs if isinstance(b, on.MemberCaptured)]


def every_march(state, climbing):
    state, pace = raid.begin_turn(state)[0], state.board.pace
    members, anyone, charges = Counter(), 0, set()
    for steps in product(set(pace), repeat=len(state.marchers)):
        chance = prod(Fraction(pace.count(each), 6) for each in steps)
        rolled = state._replace(rolls=tuple(pace.index(each) + 1 for each in steps))
        while climbing and rolled.held(CLIMB) and (captors := [*raid.captors(rolled)]):
            rolled = raid.climb(rolled, f"climb {captors[0]}")[0]
        taken = captures(rolled)
        while not state.fight_on and (captors := [*raid.captors(rolled)]):
            rolled = rolled._replace(cancelled=rolled.cancelled | {rolled.raiders()[captors[0]]})
            taken += captures(rolled)
        members.update({member: chance for member, _path in taken})
        anyone += chance * bool(taken)
        charges.update(path for _member, path in taken)
    return odds.Odds(dict(members), anyone, tuple(sorted(charges)))


@pytest.mark.parametrize("seed", range(40))
def test_the_odds_are_those_of_every_throw(seed):
    state = melee(seed)
    assert odds.of_march(state) == every_march(state, climbing=False)
    assert odds.with_climbs(state) == every_march(state, climbing=True)


def test_a_pirate_who_heads_for_someone_else_is_no_threat():
    found = odds.of_march(siege("move", {"father": "d3", "mother": "b4"}, ["d4"]).state)
    assert found == odds.Odds({"father": Fraction(1, 2)}, Fraction(1, 2), ((sq("d4"), sq("d3")),))
    assert (found.figure("father"), found.figure("mother")) == ("50%", "0%")


def test_one_members_danger_does_not_hide_anothers():
    found = odds.of_march(siege("move", {"father": "a1", "mother": "h1"}, ["a2", "h3"]).state)
    assert (found.figure("father"), found.figure("mother"), found.figure()) == ("50%", "17%", "58%")


@pytest.mark.parametrize(("chance", "figure"), [("1/6", "17%"), ("1/999", "1%"), (".999", "99%")])
def test_a_figure_is_never_rounded_to_a_certainty(chance, figure):
    assert odds.Odds({}, Fraction(chance)).figure() == figure


def test_a_march_with_too_many_courses_gives_lower_bounds_and_says_so(monkeypatch):
    family, pirates = {"father": "d4", "mother": "g4"}, ["c5", "d6", "e5", "b4", "g6"]
    state = siege("move", family, pirates, defeat="all").state
    true = odds.of_march(state)
    monkeypatch.setattr(odds, "MOST_COURSES", 1)
    monkeypatch.setattr(odds, "_follow", odds._follow.__wrapped__)
    rough = odds.of_march(state)
    assert rough.anyone < true.anyone and rough.figure().endswith("%+")
    assert rough.members.keys() == true.members.keys()
    assert all(rough.members[each] <= true.members[each] for each in true.members)
