"""How long each step of the Reckoning is given. Many kinds and ties make each of them brisker."""

from itertools import takewhile

from game.core.machine import Step
from game.match.moment import Moment
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.cards import INDEX
from game.rules.island.skirmish import HITS_TO_WIN
from game.rules.island.state import Stake, State

OPENING, SUSPENSE, CROWNING = 1.3, 0.7, 1.7
ALL_KINDS = 14.3
"""The seconds that the kinds share between them."""
COUNTING, SCORING, ROUND = 0.65, 0.85, 0.55
"""Seconds, when there is no hurry."""
BRISKEST = 0.35
ROUNDS_TO_A_HIT = 1.7
"""About how many rounds a skirmish takes for each hit that its leader lacks."""


def seconds(moment: Moment[State]) -> float:
    """For the step that led to a moment: its share of the time that earlier steps have left."""
    steps = takewhile(lambda step: step.before.phase != "next turn", moment.steps_back())
    left, taken = ALL_KINDS, 0.0
    for step in reversed([*steps]):
        if taken := _unhurried(step):
            taken *= min(1, max(BRISKEST, left / (taken + _still_wanted(step.after.state))))
            left -= taken
    return taken


def _unhurried(step: Step[State]) -> float:
    contest = step.before.state.contest or step.after.state.contest
    if not contest or contest.stake is not Stake.KIND:
        return 0
    thrown = any(isinstance(event, on.VolleyFired) for event in step.events)
    plain = {"reckoning": COUNTING, "award": SCORING, "skirmish": ROUND * thrown}
    return plain[step.before.phase] * _weight(step.after.state, contest.kind)


def _still_wanted(state: State) -> float:
    """What the kinds that are left would take without hurry, if their skirmishes ran as usual."""
    wanted = 0.0
    for kind in state.unreckoned:
        if claims := len(ending.prospects(state, kind)):
            wanted += (COUNTING + SCORING + _fighting(claims, 0)) * _weight(state, kind)
    if contest := state.contest:
        lead = max(map(contest.hits.count, contest.fighters))
        wanted += (SCORING + _fighting(len(contest.fighters), lead)) * _weight(state, contest.kind)
    return wanted


def _fighting(fighters: int, lead: int) -> float:
    return ROUND * ROUNDS_TO_A_HIT * (HITS_TO_WIN - lead) if fighters > 1 else 0


def _weight(state: State, kind: str) -> float:
    """Diamonds deserve longer than tobacco."""
    points = state.board.cards.points
    return 0.85 + 0.35 * points[INDEX[kind]] / max(1, *points)
