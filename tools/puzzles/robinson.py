"""Swiss Family Robinson: ending the siege this turn, and the step that saves it."""

from collections.abc import Iterator
from itertools import pairwise

from game.bots.robinson import facts
from game.bots.robinson.proof import forces_win
from game.core.grid import square_in
from game.core.levels import COOK, DECKHAND, GUNNER, LOOKOUT, MATE, PURSER
from game.core.machine import Position
from game.match.puzzle import Line
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.state import State, put
from tools.puzzles.estimates import Playouts, clear_lead
from tools.puzzles.veins import Find, Game, Vein, winning_actions, with_state

TABLES = [(name, 1) for name in ("redoubt", "split-landing", "storming-party", "wet-powder")]
LEVELS = GUNNER, LOOKOUT, MATE, PURSER
PLAYOUTS = Playouts(LOOKOUT, batch=40, most=200)
FEW_PIRATES = 10
"""With more, a siege takes too long to play out."""
MOST_MOVERS = 3


def _marches(game: Game) -> Iterator[tuple[Position[State], Position[State]]]:
    """The family's moves in each turn: where they begin, and where they end."""
    for before, position in pairwise(game):
        if position.phase == "move" and before.phase != "move":
            start = position
        elif before.phase == "move" and position.phase != "move":
            yield start, before


def _held_back(start: Position[State], end: Position[State], late: list[str]) -> Position[State]:
    """The same moves in another order, so that only some of the family have still to make theirs.

    Otherwise any idle step by one of the others would be an answer too.
    """
    family = end.state.family
    for index in map(MEMBERS.index, late):
        family = put(family, index, start.state.family[index])
    return with_state(end, family=family, moved=frozenset(MEMBERS) - {*late})


def _is_sound(position: Position[State]) -> bool:
    return len(set(position.state.family)) == len(MEMBERS)


def _wins_as_it_stands(position: Position[State]) -> bool:
    return forces_win(position.after("done"), 1, position.state.turn)


def last_steps(game: Game) -> Iterator[Find]:
    for start, end in [*_marches(game)][-1:]:
        if len(end.state.raiders()) < 2 or not _wins_as_it_stands(end):
            return
        alone = {member: _held_back(start, end, [member]) for member in MEMBERS}
        needed = [
            m for m, each in alone.items() if _is_sound(each) and not _wins_as_it_stands(each)
        ]
        position = _held_back(start, end, needed[:MOST_MOVERS])
        if needed and _is_sound(position):
            answers = winning_actions(position, 1)
            if answers and 3 * len(answers) <= len(position.legal()) and "done" not in answers:
                answers.sort(key=lambda action: not facts.footwork(position.state, action).shot)
                short = not facts.can_clear(end.state)
                theme = "any draw" if short else "teamwork" if needed[1:] else "line up"
                yield Find(position, [(a,) for a in answers], theme, 1)


def last_volleys(game: Game) -> Iterator[Find]:
    for position in game[-8:]:
        if position.phase == "attack" and len(position.state.raiders()) > 1:
            answers = winning_actions(position, 1)
            if answers and len(answers) < len(position.legal()) - 1:
                yield Find(position, [(a,) for a in answers], "right card", 1)


def _theme(position: Position[State], line: Line) -> str:
    state, [action] = position.state, line
    if action == "done":
        return "stand firm"
    safe = facts.is_safe(position.after(action).state, state.members()[square_in(action, 1)])
    return "escape" if safe and not facts.footwork(state, action).shot else "counter-attack"


def tight_corners(game: Game) -> Iterator[Find]:
    for start, end in _marches(game):
        if len(end.state.raiders()) <= FEW_PIRATES and facts.threats(start.state):
            for position in (_held_back(start, end, [member]) for member in MEMBERS):
                if _is_sound(position) and not winning_actions(position, 1):
                    yield from clear_lead(position, PLAYOUTS, _theme)


VEINS = [
    Vein("last-steps", 140, last_steps, TABLES, LEVELS),
    Vein("last-volley", 25, last_volleys, TABLES, (DECKHAND, COOK)),
    Vein("tight-corner", 45, tight_corners, TABLES[1:], LEVELS[:2]),
]
