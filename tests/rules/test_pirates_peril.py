"""The risk until a pirate's next turn, against the rules played out."""

from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import prod, sqrt
from random import Random

import pytest

import game
from game.rules.pirates.passages import passages
from game.rules.pirates.peril import peril
from game.rules.pirates.state import SAND_BAR
from tests.rules.pirates_scripts import at_sea, man_o_war
from tests.support import staged

THROWS = [(f"die {a}", f"die {b}") for a, b in product(range(1, 7), repeat=2)]


def after(position, *actions):
    for action in actions:
        position = position.after(action)
    return position


def sunk(position, seat=1):
    return position.state.pirates[seat - 1].point == SAND_BAR


def best_hunt(position, then):
    """The chance that the pirate about to roll sinks seat 1. `then` gives it after a miss."""

    def sail(position):
        if sunk(position):
            return 1
        if position.phase != "sail":
            return then(position)
        return max(sail(position.after(action)) for action in position.legal())

    rolling = position.after("roll")
    throws = THROWS if rolling.phase == "throw" else [(die,) for die in rolling.legal()]
    return sum(Fraction(sail(after(rolling, *throw))) for throw in throws) / len(throws)


@cache
def strike(prey, hunter):
    position = staged(at_sea("roll", [prey, hunter]), "roll", seat=2, order=())
    return best_hunt(position, lambda _position: 0)


@pytest.mark.parametrize(("prey", "rival"), [(10, 12), (8, 3), (7, 24), (18, 0), (4, 8)])
def test_a_lone_rival_still_to_sail_has_exactly_the_chance_shown(prey, rival):
    state = at_sea("roll", [prey, rival]).state
    turn = staged(at_sea("roll", [prey, rival]), "roll", seat=2, order=())
    # In the next round the rival has the wind half the time.
    chance = best_hunt(turn, lambda end: strike(prey, end.state.pirates[1].point) / 2)
    assert peril(state).at_most == chance
    assert peril(state).rivals == ((2,) if chance else ())


def test_rivals_who_have_sailed_count_only_when_the_wind_puts_them_first():
    points = [12, 9, 16, 22, 0]
    orders = list(permutations(points))
    escapes = (prod(1 - strike(12, at) for at in each[: each.index(12)]) for each in orders)
    found = peril(at_sea("roll", points).state._replace(order=()))
    assert found.at_most == 1 - sum(escapes) / len(orders) and found.rivals == (2, 3, 4)


def test_a_rival_who_is_walled_in_may_yet_be_sunk_and_come_back_nearer():
    walls = [man_o_war(point) for point in range(15, 24)]
    assert 3 not in peril(at_sea("roll", [7, 0, 24], walls).state).rivals
    assert 3 in peril(at_sea("roll", [7, 22, 24], walls[:-2]).state).rivals


def hunted(position, seat, rng):
    """Whether a pirate is sunk before their next turn, by rivals who go for them."""
    prey = position.state.pirates[seat - 1].point

    def appeal(passage):
        return prey in passage.stops, -abs(abs(passage.end.mover.point - prey) - 4), rng.random()

    while not (position.over or sunk(position, seat) or position.to_act == seat):
        if position.phase == "sail":
            whole = (each for each in passages(position.state) if each.ends_turn)
            position = after(position, *max(whole, key=appeal).actions)
        else:
            position = position.after(rng.choice(position.legal()))
    return sunk(position, seat)


@pytest.mark.parametrize("players", [2, 4])
def test_safe_is_never_sunk_and_hunters_come_near_the_figure_but_not_past_it(players):
    rng, trials = Random(players), []
    position = opening = game.start("pirates", players, options={"typhoon": True})
    while len(trials) < 1200:
        position = opening if position.over else position
        if position.phase != "sail":
            position = position.after(rng.choice(position.legal()))
            continue
        passage = rng.choice([each for each in passages(position.state) if each.ends_turn])
        position, seat = after(position, *passage.actions), passage.end.seat
        if not sunk(position, seat):
            most = peril(passage.end).at_most
            trials += [(most, hunted(position, seat, rng)) for _ in range(4)]
    safe = [lost for most, lost in trials if not most]
    assert len(safe) > 100 and not any(safe)
    for low, high in ((0, 0.3), (0.3, 1)):
        band = [(most, lost) for most, lost in trials if low < most <= high]
        shown, losses = (sum(each) for each in zip(*band, strict=True))
        assert 0.7 * shown < losses < shown + 2.5 * sqrt(shown)
