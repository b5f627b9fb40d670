"""The nine levels. They look ever further ahead, and are ever more seldom caught napping."""

from random import Random
from typing import NamedTuple

from game.bots.engine import Budget, ladder
from game.bots.flag import tactics, worth
from game.bots.flag.deepening import DEEPEST, deepen
from game.bots.flag.ground import attackers, goals
from game.bots.flag.search import Search
from game.bots.flag.tactics import Turn
from game.bots.tastes import Taste
from game.core.hexes import each
from game.core.machine import Position
from game.rules.flag.state import State

CAPTAIN_NODES = 180_000
REMOVAL_SHARE = 0.4
DRAW = -300
"""A search takes a draw only when further behind than this."""
GLANCE_WHIM = 12
TURNS_OF_DRIFT = 24


class Foresight(NamedTuple):
    hasty: float
    """How often it plays at a glance, without asking what its other pyramids are exposed to."""
    naps: float
    """How often, in haste, it does not look behind it at its home."""
    sees: float
    """The share of its pyramids that it thinks of moving, while it naps."""
    plies: int
    nodes: float
    whim: int
    """Its usual error in what a move is worth, where a small pyramid is 100."""
    resolve: int = 0
    """What a step back must gain, so that a player with nothing to do does not just shuffle."""


SKILLS = (
    Foresight(1.0, 1.0, 0.42, 0, 0, 0),
    Foresight(0.9, 0.75, 0.48, 1, 500, 10),
    Foresight(0.63, 0.6, 0.5, 1, 500, 10),
    Foresight(0.45, 0.6, 0.5, 2, 1000, 10),
    Foresight(0.155, 0.6, 0.5, 2, 1000, 10, 20),
    Foresight(0.045, 0.6, 0.5, 2, 2000, 8, 20),
    Foresight(0.038, 0.6, 0.5, DEEPEST, 2300, 5, 12),
    Foresight(0.0, 0.0, 1, DEEPEST, 30_000, 0),
)


def general(
    skill: Foresight, taste: Taste, position: Position[State], random: Random, budget: Budget
) -> str:
    state = position.state
    choices = list(tactics.whole_turns(position))
    random.shuffle(choices)
    if win := tactics.win_in_one(state, choices):
        return win.action
    quarry = worth.quarry(state) if skill.plies > 2 else None
    armies = worth.armies(state, state.seat, worth.urge(state), quarry, taste)
    if skill.hasty and random.random() < skill.hasty:
        return _at_a_glance(skill, state, choices, armies, random, budget)
    choices = tactics.safest(choices, budget)
    if len({turn.action for turn in choices}) == 1:
        return choices[0].action
    if skill.plies > 1 and (win := tactics.win_in_two(state, choices, budget)):
        return win.action
    # A node takes longer with a third side on the board.
    nodes = skill.nodes * budget.work * 2 / len(state.sides)
    if position.phase == "remove":
        nodes *= REMOVAL_SHARE
    choices = tactics.shortlist(state, choices)
    likings = [
        round(random.gauss(0, skill.whim)) - skill.resolve * _backwards(state, turn)
        for turn in (choices if skill.whim else ())
    ]
    search = Search(state, armies, budget, DRAW)
    return deepen(search, choices, nodes, skill.plies, likings).turn.action


def _backwards(state: State, turn: Turn) -> bool:
    """Whether a quiet move retreats, or goes sideways against the drift.

    A position does not say what was last moved. But of a move and its undoing, one is backwards.
    """
    was, now = (at.sides[state.seat - 1] for at in (state, turn.state))
    origin, to, grid = was & ~now, now & ~was, state.board.grid
    if not (origin and turn.state.quiet):
        return False
    before, after = (
        min(grid.distance(space, goal) for goal in each(goals(state, state.seat)))
        for space in (origin, to)
    )
    drift = state.turn // TURNS_OF_DRIFT % 2 == 1
    return after > before if after != before else (to > origin) == drift


def _at_a_glance(
    skill: Foresight,
    state: State,
    choices: list[Turn],
    armies: tuple[worth.Army, worth.Army],
    random: Random,
    budget: Budget,
) -> str:
    seat, napping = state.seat, random.random() < skill.naps
    if napping:
        own = state.sides[seat - 1]
        forgotten = sum(space for space in each(own) if random.random() > skill.sees)
        choices = [
            turn for turn in choices if not forgotten & ~turn.state.sides[seat - 1]
        ] or choices
        # Otherwise it would often take a raider by accident, as the richest prize in reach.
        unseen = state.threats_to(seat)
        choices = [turn for turn in choices if not turn.state.sides[seat - 1] & unseen] or choices
    else:
        choices = tactics.safest(choices, budget)

    def appeal(turn: Turn) -> float:
        after = turn.state
        side = after.sides[seat - 1]
        moved = side & ~state.sides[seat - 1]
        score = worth.balance(after, seat, armies) + random.gauss(0, GLANCE_WHIM)
        if attackers(after, moved, after.occupied ^ side):
            score -= worth.total(armies[0].worth, moved, after.sizes)
        return score

    return max(tactics.shortlist(state, choices), key=appeal).action


def captain(position: Position[State], random: Random, budget: Budget) -> str:
    skill = Foresight(0, 0, 1, DEEPEST, CAPTAIN_NODES, 0)
    return general(skill, Taste.PATIENT, position, random, budget)


CHOOSERS = ladder(general, SKILLS, captain)
