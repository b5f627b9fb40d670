"""The nine levels. Below the captain, each now and then plays a whole turn by eye."""

from random import Random
from typing import NamedTuple

from game.bots.engine import Budget, ladder
from game.bots.robinson import attacks, climbs, leanings
from game.bots.robinson.field import each, survey
from game.bots.robinson.moves import Breadth, MovePlanner
from game.bots.robinson.value import MODEL, Model
from game.bots.tastes import Taste
from game.core.machine import Position
from game.rules.robinson import hand, raid
from game.rules.robinson.cards import CLIMB, MEMBERS
from game.rules.robinson.state import State, put

GLANCE = Breadth(passes=1, rough_beam=1, finalists=0, careful_beam=0)
"""Takes one member and one card at a time, by the rough value."""
SECOND_LOOK = Breadth(passes=2, rough_beam=1, finalists=1, careful_beam=0)
CAREFUL = Breadth(passes=2, rough_beam=2, finalists=2, careful_beam=0)
THOROUGH = Breadth(passes=2, rough_beam=4, finalists=16, careful_beam=0)


class Wits(NamedTuple):
    hasty: float
    """The share of turns in which it thinks only of the cards in hand and the pirates close by."""
    forgets: float
    """How often, moving a member in haste, it forgets that a pirate can take more than one step."""
    breadth: Breadth
    leans: float
    """How far its taste sways a plan."""


SKILLS = (
    Wits(1.0, 0.9, GLANCE, 0),
    Wits(1.0, 0.25, GLANCE, 0),
    Wits(0.6, 0.2, GLANCE, 1),
    Wits(0.27, 0.2, GLANCE, 0.7),
    Wits(0.0, 0.0, GLANCE, 0.5),
    Wits(0.0, 0.0, SECOND_LOOK, 0.8),
    Wits(0.0, 0.0, CAREFUL, 1),
    Wits(0.0, 0.0, THOROUGH, 0.3),
)


def place(state: State) -> str:
    """The board's suggested square, or the nearest free one."""
    member = state.family.index(None)
    free = (square for square in state.board.camp if square not in state.family)
    return f"place {MEMBERS[member]} {min(free, key=state.board.suggested[member].gap)}"


def defender(
    skill: Wits, taste: Taste, position: Position[State], rng: Random, budget: Budget
) -> str:
    state = position.state
    # Drawn from where the pirates stand, so that the mood lasts through the family's moves.
    if Random(str(state.pirates)).random() < skill.hasty:
        return _by_eye(skill, taste, position, rng)
    return planned(leanings.model(taste, skill.leans), position, skill.breadth, 0, budget)


def _by_eye(skill: Wits, taste: Taste, position: Position[State], rng: Random) -> str:
    state = position.state
    match position.phase:
        case "camp":
            return place(state)
        case "climb":
            return climbs.rescue(state)
        case "move":
            return _casual_move(skill, taste, state, rng)
        case "attack":
            members, shots = state.members(), hand.possible_attacks(state)
            return str(min(shots, key=lambda shot: raid.gap(shot.target, members), default="done"))
    names = [card.name for card, _count in state.cards_in(state.hand)]
    return f"discard {rng.choice([name for name in names if name != CLIMB] or names)}"


def _casual_move(skill: Wits, taste: Taste, state: State, rng: Random) -> str:
    """Goes through the family once, in order, so an oversight is not put right later."""
    siege = survey(state)
    field, zones = siege.field, siege.field.zones(siege.pirates)

    def worth(member: int, square: int, sight: int) -> float:
        targets = field.targets(put(siege.formation, member, square), siege.pirates)
        danger = sum(bool(zone & square) for zone in zones[: sight + 1])
        return sum(bool(targets[kind]) for kind in siege.hand) - leanings.WARINESS[taste] * danger

    first = max(map(MEMBERS.index, state.moved), default=-1) + 1
    for member in range(first, len(MEMBERS)):
        if origin := state.family[member]:
            sight = 1 if rng.random() < skill.forgets else field.longest
            here = field.bits[origin]
            choices = list(each(field.steps(member, here, siege.pirates + sum(siege.formation))))
            rng.shuffle(choices)
            best = max([here, *choices], key=lambda square: worth(member, square, sight))
            if best != here:
                return f"move {origin} {field.squares[best]}"
    return "done"


def captain(position: Position[State], rng: Random, budget: Budget, model: Model = MODEL) -> str:
    """Plans the whole turn against every draw."""
    return planned(model, position, effort(budget.work), round(5 * budget.work**0.5), budget)


def effort(work: float) -> Breadth:
    return Breadth(
        passes=2 if work < 0.5 else 3,
        rough_beam=max(1, round(100 * work)),
        finalists=max(1, round(400 * work)),
        careful_beam=int(20 * work),
    )


def planned(
    model: Model, position: Position[State], effort: Breadth, climbs_tried: int, budget: Budget
) -> str:
    state = position.state
    match position.phase:
        case "camp":
            return place(state)
        case "climb":
            share = Breadth(effort.passes, 1 + effort.rough_beam // 8, 1 + effort.finalists // 8, 0)
            return climbs.best_climb(model, state, share, climbs_tried, budget)
        case "move":
            planner = MovePlanner(model, state, budget)
            return planner.first_move(planner.plan(effort).formation)
        case "attack":
            volley = attacks.best_volley(model, survey(state), 1 + effort.finalists // 8, budget)
            return attacks.first_attack(state, volley)
    return attacks.discard(model, state)


CHOOSERS = ladder(defender, SKILLS, captain)
