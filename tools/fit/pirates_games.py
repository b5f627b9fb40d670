"""Many games of Pirates Backgammon at once, held in arrays.

The real rules take one position at a time, which is too slow for fitting. Tests compare the two.
They differ in three rare cases, noted where they arise, since the arrays are of a fixed size and
do not hold who came first.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.pirates import features as f

Array = NDArray[Any]

SLOTS = 10
WAYS = np.array([(die, one, two) for die in (0, 1) for one in (1, -1) for two in (1, -1)])
"""The ways to play a throw: which die goes first, and the two directions."""

dice = np.random.default_rng(1)


class Games(NamedTuple):
    """One row for each game. Columns are pirates, then ships' slots, then single settings."""

    point: Array
    hold: Array
    need: Array
    queue: Array
    ship: Array
    """A ship's point, or 0 for an empty slot."""
    gold: Array
    """0 for a man-o'-war, and -1 for a typhoon."""
    last: Array
    peace: Array
    typhoons: Array

    def take(self, rows: Array) -> "Games":
        return Games(*(field[rows] for field in self))


def fresh(count: int, players: int) -> Games:
    """New games, about a third of them standard in every setting."""
    one, each = (count, 1), (count, players)
    goals: list[Array] = [np.array(25), dice.integers(5, 40, one), dice.integers(40, 101, one)]
    goal = np.choose(dice.choice(3, one, p=(0.65, 0.22, 0.13)), goals)
    seas = 6 + dice.integers(0, 3, (count, 4)) * (dice.random(one) < 0.3)
    seas[dice.random(count) < 0.05] = 8
    return Games(
        dice.integers(1, 7, each),
        np.zeros(each, int),
        np.repeat(goal, players, 1),
        np.full(each, f.PLAYED),
        np.zeros((count, SLOTS), int),
        np.zeros((count, SLOTS), int),
        seas.sum(1, keepdims=True),
        seas[:, :1] + 1,
        dice.random(one) < 0.3,
    )


def ship_stops(games: Games, slot: int) -> None:
    point, gold = games.ship[:, slot, None], games.gold[:, slot, None]
    met = (games.point == point) & (point > 0)
    # Of pirates who share a point, the first seat captures rather than the first to arrive.
    captor = met & (met.cumsum(1) == 1) & (gold > 0)
    games.hold[:] += captor * gold
    games.hold[met & (gold <= 0)] = games.point[met & (gold <= 0)] = 0
    games.ship[(games.ship == point) & (gold < 0) & (games.gold >= 0)] = 0
    games.ship[captor.any(1), slot] = 0


def start_round(games: Games) -> None:
    count, players = games.point.shape
    # Ships that share a point move in the order of their slots, rather than oldest first.
    lowest = games.ship.argsort(1, kind="stable")
    for field in games.ship, games.gold:
        field[:] = np.take_along_axis(field, lowest, 1)
    for slot in np.flatnonzero(games.ship.any(0)):
        games.ship[:, slot] = np.maximum(0, games.ship[:, slot] - dice.integers(1, 7, count))
        ship_stops(games, int(slot))
    stormy = games.typhoons[:, 0]
    face = dice.integers(1, 7 + 4 * stormy)
    # If every slot is full, the lowest ship leaves early.
    games.gold[:, 0] = np.where(face == 10, -1, face * (face > 1 + stormy))
    games.ship[:, 0] = games.last[:, 0] - dice.integers(0, 6, count)
    ship_stops(games, 0)
    games.queue[:] = dice.random((count, players)).argsort(1)


def sail(games: Games, mover: Array, course: Array) -> Array:
    """Moves the pirates in a mask. Returns the games in which a hunter bars that move."""
    to = (games.point * mover).sum(1, keepdims=True) + course[:, None]
    afloat = (to >= 1) & (to <= games.last) & mover.any(1, keepdims=True)
    met = (games.ship == to) & afloat
    barred: Array = (met & (games.gold <= 0)).any(1, keepdims=True)
    sunk = (games.point == to) & afloat & (to >= games.peace) & ~mover
    prize = (met * games.gold).sum(1, keepdims=True) + (sunk * games.hold).sum(1, keepdims=True)
    games.ship[met & ~barred] = 0
    games.hold[:] += mover * prize
    games.need[:] -= (mover & ~afloat) * games.hold
    games.point[:] = np.where(mover, to, games.point)
    ashore = sunk | (mover & (barred | ~afloat))
    games.hold[ashore] = games.point[ashore] = 0
    return barred[:, 0]


def options(games: Games) -> tuple[Games, Array]:
    """Every way to play the next turn, and a mask of those that are legal and distinct."""
    count, ways = len(games.point), len(WAYS)
    after = games.take(np.repeat(np.arange(count), ways))
    mover = after.queue == after.queue.min(1, keepdims=True)
    after.queue[mover] = f.PLAYED
    throw = dice.integers(1, 7, (count, 2))
    entering = after.point[mover] == 0
    first = (throw[:, WAYS[:, 0]] * WAYS[:, 1]).ravel()
    second = (throw[:, 1 - WAYS[:, 0]] * WAYS[:, 2]).ravel()
    barred = sail(after, mover, np.where(entering, np.repeat(throw[:, 0], ways), first))
    stranded = sail(after, mover & (after.point > 0) & ~entering[:, None], second)
    # A pirate must play as many dice as it can. Whichever way it is then trapped, it is sunk.
    played = np.where(barred, 0, 2 - stranded).reshape(count, ways)
    legal = played == played.max(1, keepdims=True)
    fields = np.hstack([after.point, after.hold, after.need, after.ship])
    key = (fields @ dice.integers(1 << 40, size=fields.shape[1])).reshape(count, ways)
    repeats = (key[:, :, None] == key[:, None]) & legal[:, None] & np.tri(ways, k=-1, dtype=bool)
    return after, legal & ~repeats.any(2)


def distance(gold: Array) -> Array:
    roots: Array = np.sqrt(np.maximum(gold, 0) + f.SLACK, dtype=np.float32)
    return roots


def views(games: Games) -> tuple[Array, Array]:
    """`features.views` for many games: inputs by game and pirate, and distances from winning."""
    point, hold, need, queue = games[:4]
    count, players = point.shape
    inputs = np.zeros((count, players, f.INPUTS), np.float32)
    starts = np.arange(count * players).reshape(count, players) * f.INPUTS
    left = np.maximum(need - hold, 0)
    ahead = distance(left)
    stake = distance(need) - ahead
    view = f.VIEW * (queue < f.PLAYED)

    def add(rows: Array | slice, index: Array | int, amount: Array) -> None:
        np.add.at(inputs.ravel(), (starts[rows] + index).ravel(), amount.astype("f").ravel())

    every, one = slice(None), np.ones_like(stake)
    low, high = view + np.minimum(point, f.NEAR), view + np.minimum(games.last - point, f.FAR)
    add(every, f.LOW + low, one)
    add(every, f.HIGH + high, one)
    add(every, f.LOW_STAKE + low, stake)
    add(every, f.HIGH_STAKE + high, stake)
    add(every, f.NEED + need.clip(0, f.ENDGAME), one)
    add(every, f.LEFT + np.minimum(left, f.ENDGAME), one)
    add(every, f.FLEET + players - 2, one)

    for merchants in True, False:
        rows, slots = np.nonzero((games.ship > 0) & ((games.gold > 0) == merchants))
        gap = np.maximum(games.ship[rows, slots, None] - point[rows], -f.NEAR) + f.NEAR
        if merchants:
            worth = ahead[rows] - distance(left[rows] - games.gold[rows, slots, None])
            add(rows, view[rows] + f.MERCHANTS + np.minimum(gap, f.NEAR + f.FAR), worth)
        else:
            add(rows, view[rows] + f.HUNTERS + np.minimum(gap, 2 * f.NEAR), stake[rows] + f.BERTH)

    for shift in range(1, players):
        other = (np.arange(players) + shift) % players
        there = point[:, other]
        gap = (there - point).clip(-f.NEAR, f.NEAR)
        add(every, f.RIVALS + np.where(there > 0, f.NEAR + gap, 2 * f.NEAR + 1), one)
        duel = ((queue < queue[:, other]) + 2 * (queue[:, other] < queue)) * (f.NEAR + 1) + abs(gap)
        add(every, f.THREATS + duel, (stake + f.BERTH) * ((point >= games.peace) & (there > 0)))
        booty = ahead - distance(left - hold[:, other]) + stake[:, other] + f.BERTH
        add(every, f.PREY + duel, booty * ((there >= games.peace) & (point > 0)))

    ranks = left.argsort(1, kind="stable")
    leader = np.where(np.arange(players) == ranks[:, :1], ranks[:, 1:2], ranks[:, :1])
    leading = np.arange(count)[:, None], leader
    totals = (
        ahead / 4 - 1,
        stake,
        hold / 10,
        (ahead[leading] - ahead) / 2,
        stake[leading],
        left[leading] == 0,
        games.typhoons,
        (games.last - 24) / 8,
        (point > 0) & (point < games.peace),
    )
    for index, total in enumerate(totals, f.TOTALS):
        inputs[:, :, index] = total
    return inputs, ahead
