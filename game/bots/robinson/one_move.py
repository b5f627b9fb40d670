"""The player who looks one move ahead, for whom the grades of sieges are stated.

The grades and the stars were fitted to it, so its choices must not change.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random

from game.bots.engine import Budget
from game.core.grid import Square
from game.core.machine import Position
from game.rules.robinson import events as on
from game.rules.robinson import family, hand, raid
from game.rules.robinson.board import DRAWN_EACH_TURN
from game.rules.robinson.cards import CLIMB, MEMBERS, Card
from game.rules.robinson.state import State

CAUTION = 6
"""How many attacks the player would give up to escape a certain capture."""

_reach = cache(Card.reach)


def place(state: State) -> str:
    index = state.family.index(None)
    return f"place {MEMBERS[index]} {state.board.suggested[index]}"


def climb(state: State) -> str:
    """Stops a pirate only if it is about to capture."""
    events = raid.march(state)[1]
    for marched, captured in pairwise(events):
        if isinstance(marched, on.PirateMarched) and isinstance(captured, on.MemberCaptured):
            return f"climb {marched.path[0]}"
    return "done"


def risk(state: State, square: Square) -> float:
    """How many pirates are expected to roll enough to get to a square."""
    pace = state.board.pace
    gaps = (square.gap(pirate) for pirate in state.pirates if pirate)
    return sum(steps >= gap for gap in gaps if gap <= max(pace) for steps in pace) / len(pace)


def playable(state: State, member: str, square: Square) -> set[Card]:
    """The cards with which a member could hit some pirate from a square."""
    offsets = {(to.file - square.file, to.rank - square.rank) for to in state.pirates if to}
    usable = (card for card in state.board.cards if member in card.who)
    return {card for card in usable if not offsets.isdisjoint(_reach(card, state.up_to))}


def best_square(state: State, origin: Square) -> Square:
    """Weighs danger against the cards, held or likely to be drawn, that nobody else can play."""
    others = state.members()
    member = others.pop(origin)
    covered = set[Card]().union(*(playable(state, name, at) for at, name in others.items()))
    odds = DRAWN_EACH_TURN / max(DRAWN_EACH_TURN, sum(state.deck))
    piles = zip(state.board.cards, state.hand, state.deck, strict=True)
    copies = {card: held + odds * undrawn for card, held, undrawn in piles if card not in covered}

    def worth(square: Square) -> float:
        cards = playable(state, member, square)
        return sum(n for card, n in copies.items() if card in cards) - CAUTION * risk(state, square)

    return max([origin, *family.paths(state, origin)], key=worth)


def move(state: State) -> str:
    """Moves the members in most danger first."""
    free = [square for square, member in state.members().items() if member not in state.moved]
    for origin in sorted(free, key=lambda square: -risk(state, square)):
        if (to := best_square(state, origin)) != origin:
            return f"move {origin} {to}"
    return "done"


def attack(state: State) -> str:
    """Plays every card it can, at the nearest pirate first."""
    members = state.members()
    attacks = hand.possible_attacks(state)
    return str(min(attacks, key=lambda each: raid.gap(each.target, members), default="done"))


def discard(state: State) -> str:
    """Gives up the card that fewest can play, and a Steep Climb only if it holds several."""
    held = dict(state.cards_in(state.hand))
    card = min(held, key=lambda card: (card.name == CLIMB and held[card] < 3, len(card.who)))
    return f"discard {card.name}"


PLAYER: dict[str, Callable[[State], str]] = {
    "camp": place,
    "climb": climb,
    "move": move,
    "attack": attack,
    "discard": discard,
}


def choose(position: Position[State], random: Random, budget: Budget) -> str:
    return PLAYER[position.phase](position.state)
