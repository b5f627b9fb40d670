"""Winning chances and verdicts, for the review."""

from game.bots.engine import Budget, Verdict
from game.bots.island import levels, plunder, race, squares
from game.bots.island.outlook import Outlook
from game.bots.island.search import Search
from game.core.machine import Position
from game.rules.island import placing, turn
from game.rules.island.state import Stake, State

CLEAR_CARDS = 0.4
CLEAR_CHANCE = 0.005
"""Smaller differences than these are within the error of the estimates."""
REVIEWED = 4, 3.0
"""How many squares a placing is compared with, and by how many cards they may trail."""


def chances(position: Position[State]) -> tuple[float, ...]:
    state = position.state
    outlook = Outlook(state, race.hauls(state))
    if state.contest and state.contest.stake is Stake.GAME:
        fighters = state.contest.fighters
        return tuple((seat in fighters) / len(fighters) for seat in state.seats)
    fighting = state.contest and state.contest.stake is Stake.PILE
    results = plunder.settled(state) if fighting else [state]
    odds = [outlook.chances(plunder.foreseen(each, outlook)) for each in results]
    return tuple(sum(seat) / len(odds) for seat in zip(*odds, strict=True))


def judge(position: Position[State], action: str, budget: Budget) -> Verdict:
    state, legal = position.state, position.legal()
    if len(legal) == 1 or action.split()[0] in ("roll", "open", "salvage"):
        return Verdict(action, 0.0)
    if position.phase == "place":
        return _judge_square(state, action, budget)
    steps = levels.LEAST_STEPS * (1 + budget.work)
    options = legal if position.phase == "discard" else turn.plunders(state)
    best = plunder.PlunderPlanner(state, 2, steps, budget).choose(state, options)
    # Each has a planner of its own, so that neither is weighed on what the other left over.
    better, played = (
        plunder.PlunderPlanner(state, 2, steps, budget).weigh(state, each)
        for each in (best, action)
    )
    if better - played < CLEAR_CHANCE:
        return Verdict(action, 0.0)
    return Verdict(best if best in legal else legal[0], min(1.0, better - played))


def _judge_square(state: State, action: str, budget: Budget) -> Verdict:
    after, me = placing.place(state, action)[0], state.seat - 1
    hauls = race.hauls(after)
    search = Search(state, budget)
    candidates = {*squares.leaders(squares.by_distance(state, budget), *REVIEWED), action}
    try:
        worths = {each: search.weigh(each, int(budget.work > 1)) for each in sorted(candidates)}
    except TimeoutError:
        return Verdict(action, 0.0)
    best = max(worths, key=worths.__getitem__)
    cards, theirs = worths[best] - worths[action], sum(hauls) - hauls[me]
    if cards < CLEAR_CARDS or theirs <= 0:
        return Verdict(action, 0.0)
    # The cards that the better square would have won come from the rivals, in proportion.
    cards = min(cards, theirs)
    better = tuple(
        haul + cards if index == me else haul * (1 - cards / theirs)
        for index, haul in enumerate(hauls)
    )
    cost = Outlook(after, better).chances(after)[me] - Outlook(after, hauls).chances(after)[me]
    return Verdict(best, cost) if cost >= CLEAR_CHANCE else Verdict(action, 0.0)
