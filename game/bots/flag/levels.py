"""The three levels."""

from random import Random

from game.bots.engine import Budget
from game.bots.flag import tactics, worth
from game.bots.flag.deepening import DEEPEST, deepen
from game.bots.flag.ground import attackers
from game.bots.flag.search import Search
from game.core.machine import Position
from game.rules.flag.state import State

CAPTAIN_NODES = 180_000
MATE_NODES, MATE_DEPTH = 6000, 2
REMOVAL_SHARE = 0.4
DRAW = -300
"""The captain and the mate take a draw only when further behind than this."""

OVERSIGHT = 0.35
"""How often the deckhand plays without looking at what the others threaten."""
WHIM = 12


def deckhand(position: Position[State], random: Random, budget: Budget) -> str:
    """Takes what looks best at a glance, and never asks what its other pyramids are exposed to."""
    state, seat = position.state, position.state.seat
    choices = list(tactics.whole_turns(position))
    if win := tactics.win_in_one(state, choices):
        return win.action
    careful = random.random() >= OVERSIGHT
    if careful:
        choices = tactics.safest(choices, budget)
    else:
        # Otherwise it would often take a raider by accident, as the richest prize in reach.
        unseen = state.threats_to(seat)
        choices = [turn for turn in choices if not turn.state.sides[seat - 1] & unseen] or choices
    armies = worth.armies(state, seat, worth.urge(state))

    def appeal(turn: tactics.Turn) -> float:
        after = turn.state
        side = after.sides[seat - 1]
        moved = side & ~state.sides[seat - 1]
        score = worth.balance(after, seat, armies) + random.gauss(0, WHIM)
        if attackers(after, moved, after.occupied ^ side):
            score -= worth.total(armies[0].worth, moved, after.sizes) * (1 if careful else 0.2)
        return score

    return max(tactics.shortlist(state, choices), key=appeal).action


def mate(position: Position[State], random: Random, budget: Budget) -> str:
    return _think(position, random, budget, MATE_NODES, MATE_DEPTH, quarry=None)


def captain(position: Position[State], random: Random, budget: Budget) -> str:
    # A node takes longer with a third side on the board.
    nodes = CAPTAIN_NODES * budget.work * 2 / len(position.state.sides)
    return _think(position, random, budget, nodes, DEEPEST, worth.quarry(position.state))


def _think(
    position: Position[State],
    random: Random,
    budget: Budget,
    nodes: float,
    deepest: int,
    quarry: int | None,
) -> str:
    state = position.state
    choices = list(tactics.whole_turns(position))
    random.shuffle(choices)
    if win := tactics.win_in_one(state, choices):
        return win.action
    choices = tactics.safest(choices, budget)
    if len({turn.action for turn in choices}) == 1:
        return choices[0].action
    if win := tactics.win_in_two(state, choices, budget):
        return win.action
    if position.phase == "remove":
        nodes *= REMOVAL_SHARE
    armies = worth.armies(state, state.seat, worth.urge(state), quarry)
    search = Search(state, armies, budget, DRAW)
    return deepen(search, tactics.shortlist(state, choices), nodes, deepest).turn.action
