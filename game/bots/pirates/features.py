"""What one pirate sees in a lull, as the inputs of the value function.

Nothing here depends on the goal, the size of the board or the seat. Ships and rivals are placed
relative to the pirate, and gold is measured by how much it shortens the square root of what is
still to find, because that is how a lead in a race of dice turns into odds.
"""

from itertools import accumulate
from math import sqrt

from game.rules.pirates.state import MERCHANT, SAND_BAR, State

NEAR = 13
"""Just out of reach of two dice. Anything further is counted as this far."""
FAR = 22
"""The furthest told apart up the board, where ships come from."""
ENDGAME = 10
"""The most gold to find that is told apart piece by piece."""
PLAYED = 9
"""The place in the queue of a pirate who has had its turn."""
BERTH = 0.3
"""What a place at sea is worth, on the scale of `distance`, to a pirate with an empty hold."""
SLACK = 2
"""Added to the gold to find, since even the last piece takes a voyage."""

# Where each table of inputs starts. Those up to VIEW come twice, the second time for a pirate
# whose turn is still to come in the round.
MERCHANTS, HUNTERS, LOW, HIGH, LOW_STAKE, HIGH_STAKE, VIEW = accumulate(
    (NEAR + FAR + 1, 2 * NEAR + 1, NEAR + 1, FAR + 1, NEAR + 1, FAR + 1), initial=0
)
# THREATS and PREY come three times: nobody is still to play, the pirate is first, or the rival is.
RIVALS, THREATS, PREY, NEED, LEFT, FLEET, TOTALS, INPUTS = accumulate(
    (2 * NEAR + 2, 3 * (NEAR + 1), 3 * (NEAR + 1), ENDGAME + 1, ENDGAME + 1, 5, 9),
    initial=2 * VIEW,
)

Inputs = list[tuple[int, float]]
"""Pairs of an input and an amount to add to it. Most inputs stay at 0."""


def distance(gold: int) -> float:
    """How far from winning a pirate is with this much gold to find."""
    return sqrt(gold + SLACK) if gold > 0 else sqrt(SLACK)


def views(lull: State) -> list[tuple[Inputs, float]]:
    """For each pirate, its inputs and its distance from winning if the hold gets home."""
    pirates, board = lull.pirates, lull.board
    queue = [PLAYED] * len(pirates)
    for place, (seat,) in enumerate(lull.order):
        queue[seat - 1] = place
    needs = [lull.goal - pirate.chest for pirate in pirates]
    lefts = [max(0, need - pirate.hold) for need, pirate in zip(needs, pirates, strict=True)]
    aheads = [distance(left) for left in lefts]
    stakes = [distance(need) - ahead for need, ahead in zip(needs, aheads, strict=True)]
    peace = board.seas[0].points.stop
    front, second, *_rest = sorted(range(len(pirates)), key=aheads.__getitem__)
    found = []
    for me, (point, hold, _chest, _arrival) in enumerate(pirates):
        left, ahead, stake = lefts[me], aheads[me], stakes[me]
        view = VIEW if queue[me] < PLAYED else 0
        low, high = view + min(point, NEAR), view + min(board.last - point, FAR)
        inputs: Inputs = [
            (LOW + low, 1),
            (HIGH + high, 1),
            (LOW_STAKE + low, stake),
            (HIGH_STAKE + high, stake),
            (NEED + min(needs[me], ENDGAME), 1),
            (LEFT + min(left, ENDGAME), 1),
            (FLEET + len(pirates) - 2, 1),
        ]
        for _number, kind, there, gold in lull.ships:
            gap = max(there - point, -NEAR) + NEAR
            if kind == MERCHANT:
                inputs.append(
                    (view + MERCHANTS + min(gap, NEAR + FAR), ahead - distance(left - gold))
                )
            else:
                inputs.append((view + HUNTERS + min(gap, 2 * NEAR), stake + BERTH))
        for other, rival in enumerate(pirates):
            if other == me:
                continue
            if rival.point == SAND_BAR:
                inputs.append((RIVALS + 2 * NEAR + 1, 1))
                continue
            gap = max(-NEAR, min(rival.point - point, NEAR))
            inputs.append((RIVALS + NEAR + gap, 1))
            first = (queue[me] < queue[other]) + 2 * (queue[other] < queue[me])
            duel = first * (NEAR + 1) + abs(gap)
            if point >= peace:
                inputs.append((THREATS + duel, stake + BERTH))
            if rival.point >= peace and point != SAND_BAR:
                booty = ahead - distance(left - rival.hold)
                inputs.append((PREY + duel, booty + stakes[other] + BERTH))
        leader = second if me == front else front
        totals = (
            ahead / 4 - 1,
            stake,
            hold / 10,
            (aheads[leader] - ahead) / 2,
            stakes[leader],
            lefts[leader] == 0,
            lull.typhoons,
            (board.last - 24) / 8,
            0 < point < peace,
        )
        inputs += enumerate(totals, TOTALS)
        found.append((inputs, ahead))
    return found
