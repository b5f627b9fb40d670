"""The family, the pirates and the piles in mid-siege."""

from game.core.grid import Square
from game.core.machine import Position
from game.rules.robinson import RULES
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.state import Pile, State, put

PACE, MOVE, ATTACK = "pace", "move", "attack"


def at_rest(state: State, phase: str) -> Position[State]:
    """The pirates are about to throw, or the family to move, or to attack."""
    rested = state._replace(
        family=state.board.suggested if phase == "camp" else state.family,
        turn=state.turn or 1,
        marchers=(),
        rolls=(),
        cancelled=frozenset(),
        moved=frozenset(),
        drawn=0,
    )
    if phase in ("camp", PACE, "climb"):
        return Position(RULES, MOVE if phase == "camp" else PACE, rested)
    return Position(RULES, MOVE if phase == MOVE else ATTACK, rested)


def clear(state: State, square: Square) -> State:
    return state._replace(
        family=tuple(None if each == square else each for each in state.family),
        pirates=tuple(None if each == square else each for each in state.pirates),
    )


def put_member(state: State, square: Square, member: str) -> State:
    state = clear(state, square)
    return state._replace(family=put(state.family, MEMBERS.index(member), square))


def put_pirate(state: State, square: Square) -> State:
    if square in state.pirates:
        return state
    state = clear(state, square)
    number = (*state.pirates, None).index(None)
    return state._replace(pirates=put(state.pirates, number, square))


def without_pirates(state: State) -> State:
    return state._replace(pirates=(None,) * len(state.pirates))


def pile_of(state: State, pile: str) -> Pile:
    return {"hand": state.hand, "discard": state.discard, "spent": state.spent}[pile]


def with_cards(state: State, pile: str, index: int, count: int) -> State:
    piles = {name: pile_of(state, name) for name in ("hand", "discard", "spent")}
    hand, discard, spent = (piles | {pile: put(piles[pile], index, count)}).values()
    return state._replace(hand=hand, discard=discard, spent=spent)
