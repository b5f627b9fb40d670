"""Winning chances, and verdicts on the actions played."""

from math import log

from game.bots.engine import Budget, Verdict
from game.bots.robinson import attacks, climbs, levels
from game.bots.robinson.field import survey
from game.bots.robinson.moves import Breadth, MovePlanner
from game.bots.robinson.outlook import Outlook
from game.bots.robinson.value import FITTED, MODEL, logistic
from game.core.machine import Position
from game.rules.robinson.board import DRAWN_EACH_TURN
from game.rules.robinson.cards import ADULTS
from game.rules.robinson.state import State, put

CLEARLY = 0.02
"""A smaller loss than this is within the model's error."""
REVIEW_WORK = 0.05
SURE = 1e-6
SECOND_CHANCE = 0.5
"""What each spare adult is worth, in whole sieges, when the rest fight on. It is a guess."""
_BRIEF = Breadth(passes=1, rough_beam=1, finalists=1, careful_beam=0)


def estimate(position: Position[State]) -> float:
    """The model's value of a position, before calibration."""
    state = position.state
    match position.phase:
        case "camp":
            while None in state.family:
                position = position.after(levels.place(state))
                state = position.state
            return estimate(position)
        case "climb":
            return _prospect(climbs.marched(state), _BRIEF, Budget())
        case "move":
            return _prospect(state, _BRIEF, Budget())
        case "draw":
            siege = survey(state)
            return Outlook(MODEL, siege, DRAWN_EACH_TURN - state.drawn).careful(siege.formation)
        case "attack":
            siege = survey(state)
            return max(
                attacks.standing(MODEL, siege), Outlook(MODEL, siege, 0).careful(siege.formation)
            )
    return attacks.standing(MODEL, survey(state))


def _prospect(state: State | None, effort: Breadth, budget: Budget) -> float:
    return MovePlanner(MODEL, state, budget).plan(effort).value if state else 0.0


def log_odds(value: float) -> float:
    value = min(max(value, SURE), 1 - SURE)
    return log(value / (1 - value))


def _calibrated(state: State | None, value: float) -> float:
    if state is None:
        return 0.0
    slope, shift = FITTED["calibration"]
    chance = logistic(slope * log_odds(value) + shift)
    if state.fight_on:
        spare = len(ADULTS.intersection(state.members().values())) - 1
        return 1 - float((1 - chance) ** (1 + SECOND_CHANCE * spare))
    return chance


def chances(position: Position[State]) -> tuple[float, ...]:
    state = position.state
    after = climbs.marched(state) if position.phase == "climb" else state
    return (_calibrated(after, estimate(position)),)


def judge(position: Position[State], action: str, budget: Budget) -> Verdict:
    """Compares the best whole turn with the best whole turn that includes the action."""
    if position.phase == "camp":
        return Verdict(action, 0.0)
    effort = levels.effort(REVIEW_WORK * budget.work)
    if position.phase == "move":
        best, cost = _judge_move(position, action, effort, budget)
    else:
        best = levels.planned(MODEL, position, effort, 0, budget)
        cost = 0.0
        if best != action:
            cost = _worth(position, best, effort, budget) - _worth(position, action, effort, budget)
    return Verdict(best, cost) if best != action and cost >= CLEARLY else Verdict(action, 0.0)


def _judge_move(position: Position[State], action: str, effort: Breadth, budget: Budget) -> Verdict:
    state, after = position.state, position.after(action).state
    planner, rest = MovePlanner(MODEL, state, budget), MovePlanner(MODEL, after, budget)
    ideal = planner.plan(effort)
    if action == "done":
        played = Outlook(MODEL, rest.siege).careful(rest.siege.formation)
    else:
        # Starting from the ideal plan means that any of its moves, in any order, costs nothing.
        idea = ideal.formation
        for member, square in enumerate(rest.siege.formation):
            if square != planner.siege.formation[member]:
                idea = put(idea, member, square)
        played = rest.plan(effort, [idea]).value
        if ideal.value - played >= CLEARLY:
            # Look harder before blaming, since the move may begin a plan that was missed.
            played = max(played, rest.plan(levels.effort(4 * REVIEW_WORK * budget.work)).value)
    cost = _calibrated(state, ideal.value) - _calibrated(state, played)
    return Verdict(planner.first_move(ideal.formation), cost)


def _worth(position: Position[State], action: str, effort: Breadth, budget: Budget) -> float:
    """The winning chance after a climb, an attack or a discard, with the best play to follow."""
    if position.phase == "climb":
        marched = climbs.marched(position.state, action)
        return _calibrated(marched, _prospect(marched, effort, budget))
    state = position.after(action).state
    if position.phase == "attack" and action != "done":
        value = attacks.best_volley(MODEL, survey(state), effort.finalists, budget).value
        return _calibrated(state, value)
    return _calibrated(state, attacks.standing(MODEL, survey(state)))
