"""What the coach knows of a siege: who is in danger, what the cards reach, what a move changes."""

from collections.abc import Collection
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from game.bots.robinson.field import survey
from game.core.grid import Square, square_in
from game.rules.robinson import events as on
from game.rules.robinson import family, hand, odds, raid
from game.rules.robinson.board import DRAWN_EACH_TURN
from game.rules.robinson.cards import CLIMB, MEMBERS, Card
from game.rules.robinson.hand import Attack
from game.rules.robinson.state import Pile, State, put


def square_of(state: State, member: str) -> Square:
    square = state.family[MEMBERS.index(member)]
    assert square is not None
    return square


def moved(state: State, member: str, to: Square) -> State:
    return state._replace(family=put(state.family, MEMBERS.index(member), to))


def choices(state: State, member: str) -> list[State]:
    """The field after each move that a member still has."""
    paths = () if member in state.moved else family.paths(state, square_of(state, member))
    return [moved(state, member, to) for to in paths]


def distance(state: State, member: str) -> int:
    """The steps from the nearest pirate."""
    return raid.gap(square_of(state, member), state.raiders())


def in_reach(state: State, member: str) -> bool:
    return distance(state, member) <= max(state.board.pace)


def danger(state: State, member: str) -> Fraction:
    return odds.of_march(state).members.get(member, Fraction())


def is_safe(state: State, member: str) -> bool:
    """Not the same as no `danger`, which in a horde may only be a lower bound."""
    return member not in odds.of_march(state).members


def threats(state: State) -> set[Square]:
    """The pirates who could capture in the next march."""
    return {path[0] for path in odds.of_march(state).charges}


def room(state: State, member: str) -> int:
    """The empty squares next to a member."""
    taken = {*state.family, *state.pirates}
    return sum(to not in taken for to in state.board.grid.around(square_of(state, member)))


def apart(state: State, member: str) -> int:
    """The steps from the nearest of the others, or 0 for the last one left."""
    here = square_of(state, member)
    return min((here.gap(other) for other in state.members() if other != here), default=0)


def drawable(state: State) -> Pile:
    if sum(state.deck) >= DRAWN_EACH_TURN:
        return state.deck
    return tuple(map(sum, zip(state.deck, state.discard, strict=True)))


def useful_draws(state: State) -> int:
    """How many of the cards that could be drawn have a target."""
    siege = survey(state)
    targets = siege.field.targets(siege.formation, siege.pirates)
    return sum(bool(targets[kind]) for kind in siege.field.cards(drawable(state)))


def covered(state: State) -> set[Square]:
    """The pirates in range of a card that could be drawn."""
    return {shot.target for shot in hand.possible_attacks(state._replace(hand=drawable(state)))}


def aimed(state: State) -> dict[Card, set[Square]]:
    """The targets of each card in the hand that has any."""
    found: dict[Card, set[Square]] = {}
    for shot in hand.possible_attacks(state):
        found.setdefault(shot.card, set()).add(shot.target)
    return found


def most_hits(state: State, among: Collection[Square] | None = None) -> int:
    """How many pirates the hand can drive off together: a largest matching of cards to them."""
    targets = aimed(state)
    cards = [targets.get(card, set()) for card, n in state.cards_in(state.hand) for _ in range(n)]
    taken: dict[Square, int] = {}

    def match(card: int, seen: set[Square]) -> bool:
        for target in cards[card]:
            if target not in seen and (among is None or target in among):
                seen.add(target)
                if target not in taken or match(taken[target], seen):
                    taken[target] = card
                    return True
        return False

    return sum(match(card, set()) for card in range(len(cards)))


def can_clear(state: State) -> bool:
    return most_hits(state) == len(state.raiders())


def card_in(state: State, action: str) -> Card:
    """The card of an attack or a discard."""
    card = state.held(action.split()[1])
    assert card is not None
    return card


def has_twin(state: State, card: Card) -> bool:
    """Whether the hand holds a second card of the same range."""
    return sum(n for each, n in state.cards_in(state.hand) if each.range == card.range) > 1


def is_shortest(state: State, card: Card) -> bool:
    """Whether it is for close fighting, in a hand with something that reaches further."""
    held = (each for each, _count in state.cards_in(state.hand) if each.name != CLIMB)
    return card.range == 1 and any(each.range != 1 for each in held)


def captives(state: State) -> list[str]:
    """Who is captured if the pirates march as they have rolled."""
    return list(raid.captors(state).values())


def approach(state: State, pirate: Square) -> int:
    """The steps from the family at which a pirate ends the march that is rolled."""
    marches = (each.path for each in raid.march(state)[1] if isinstance(each, on.PirateMarched))
    return raid.gap(next((way[-1] for way in marches if way[0] == pirate), pirate), state.members())


class Benefit(Enum):
    ESCAPE = auto()
    AIM = auto()
    LESS_DANGER = auto()
    DRAWS = auto()
    COVER = auto()
    MAKES_WAY = auto()
    DISTANCE = auto()
    ROOM = auto()
    COMPANY = auto()
    NOTHING = auto()


class Footwork(NamedTuple):
    """A member's move, and the first thing to say for it."""

    member: str
    after: State
    benefit: Benefit
    shot: Attack | None = None
    """For `AIM`."""
    follower: str = ""
    """For `MAKES_WAY`."""


def footwork(state: State, action: str) -> Footwork:
    member = state.members()[square_in(action, 1)]
    after = family.move(state, action)[0]
    step = Footwork(member, after, Benefit.NOTHING)
    if not is_safe(state, member) and is_safe(after, member):
        return step._replace(benefit=Benefit.ESCAPE)
    if shot := _new_shot(state, after):
        return step._replace(benefit=Benefit.AIM, shot=shot)
    if figure_falls(state, after, member):
        return step._replace(benefit=Benefit.LESS_DANGER)
    if useful_draws(after) > useful_draws(state):
        return step._replace(benefit=Benefit.DRAWS)
    if follower := _follower(after, square_of(state, member)):
        return step._replace(benefit=Benefit.MAKES_WAY, follower=follower)
    lesser = {
        Benefit.DISTANCE: distance(after, member) > distance(state, member),
        Benefit.COVER: len(covered(after)) > len(covered(state)),
        Benefit.ROOM: room(after, member) > room(state, member),
        Benefit.COMPANY: apart(after, member) < apart(state, member),
    }
    return step._replace(benefit=next(filter(lesser.get, lesser), Benefit.NOTHING))


def figure_falls(before: State, after: State, member: str | None = None) -> bool:
    """Whether a member's chance of capture, or anyone's, is lower as the table prints it."""
    old, new = odds.of_march(before), odds.of_march(after)
    lower = danger(after, member) < danger(before, member) if member else new.anyone < old.anyone
    return lower and new.exact and old.figure(member) != new.figure(member)


def _new_shot(before: State, after: State) -> Attack | None:
    """An attack that a move opens, if it lets the hand do more, or stop a threat."""
    old, near = aimed(before), threats(before) & threats(after)
    if most_hits(after) <= most_hits(before) and most_hits(after, near) <= most_hits(before, near):
        return None
    new = (
        shot for shot in hand.possible_attacks(after) if shot.target not in old.get(shot.card, ())
    )
    return min(new, key=lambda shot: (shot.card in old, raid.gap(shot.target, after.members())))


def _follower(after: State, freed: Square) -> str:
    """Somebody still to move who could step to a square, and be safe or better placed there."""
    for origin, member in after.members().items():
        if member not in after.moved and freed in family.paths(after, origin):
            there = moved(after, member, freed)
            if in_reach(there, member) or not is_safe(there, member):
                continue
            if not is_safe(after, member) or useful_draws(there) > useful_draws(after):
                return member
    return ""
