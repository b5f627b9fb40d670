"""Drawing, attacking and discarding."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.grid import Square, square_in
from game.core.language import _
from game.core.machine import Event, GameWon, Outcome
from game.rules.robinson import events as on
from game.rules.robinson.board import DRAWN_EACH_TURN, HAND_LIMIT
from game.rules.robinson.cards import CLIMB, Card
from game.rules.robinson.state import State, put


class Attack(NamedTuple):
    card: Card
    origin: Square
    target: Square

    def __str__(self) -> str:
        return f"attack {self.card.name} {self.origin!s} {self.target!s}"


def next_card(state: State) -> Outcome[State]:
    if state.drawn == DRAWN_EACH_TURN:
        return state._replace(drawn=0), [on.DrawEnded()]
    if any(state.deck):
        return state, [on.CardDue()]
    return state._replace(deck=state.discard, discard=state.deck), [on.DeckShuffled(), on.CardDue()]


def deck(state: State) -> dict[str, int]:
    return {f"card {card.name}": count for card, count in state.cards_in(state.deck)}


def draw(state: State, action: str) -> Outcome[State]:
    name = action.removeprefix("card ")
    state = state._replace(
        deck=state.changed(state.deck, name, -1),
        hand=state.changed(state.hand, name, 1),
        drawn=state.drawn + 1,
    )
    return state, [on.CardDrawn(name)]


def possible_attacks(state: State) -> Iterator[Attack]:
    members, raiders = state.members(), state.raiders()
    for card, _count in state.cards_in(state.hand):
        reach = card.reach(state.up_to)
        for origin, member in members.items():
            if member in card.who:
                file, rank = origin
                reached = {(file + x, rank + y) for x, y in reach}
                for target in raiders:
                    if target in reached:
                        yield Attack(card, origin, target)


def attacks(state: State) -> list[str]:
    return [*map(str, possible_attacks(state)), "done"]


def attack(state: State, action: str) -> Outcome[State]:
    if action == "done":
        return state, [on.AttacksEnded()]
    card, origin, target = state.held(action.split()[1]), square_in(action, 2), square_in(action)
    assert card is not None
    pirate = state.raiders()[target]
    state = state._replace(
        pirates=put(state.pirates, pirate, None),
        hand=state.changed(state.hand, card.name, -1),
        discard=state.changed(state.discard, card.name, not card.single_use),
        spent=state.changed(state.spent, card.name, card.single_use),
    )
    events: list[Event] = [
        on.PirateDrivenOff(card, state.members()[origin], origin, pirate, target)
    ]
    if any(state.pirates):
        return state, events
    return state._replace(winners=(1,)), [*events, GameWon(1)]


def attack_refusal(state: State, action: str) -> str:
    """Also explains an attack that is only partly named, with `?` for the rest."""
    verb, name, *names = [*action.split(), "?", "?", "?", "?"][:4]
    card, (origin, target) = state.held(name), map(state.board.grid.find, names)
    if verb == "move":
        return _("The family has finished moving for this turn. Now you may attack.")
    if verb != "attack" or (name == "?" and target not in state.raiders()):
        return _("Pick a card and then a pirate in its range, or end your turn.")
    if name == "?":
        return _("No card in your hand reaches the pirate on {square}.").format(square=target)
    if card is None:
        return _("You do not hold that card.")
    if card.name == CLIMB:
        return _("A Steep Climb is no attack. It stops a pirate after the pirates throw.")
    if target and target not in state.pirates:
        return _("There is no pirate on {square}.").format(square=target)
    if origin and state.members().get(origin) not in card.who:
        nobody = _("Nobody on {square} can play {card}.").format(square=origin, card=card.title)
        return f"{nobody} {card.user_rule()}"
    if target:
        missed = _("The pirate on {square} is out of range.").format(square=target)
    else:
        missed = _("No pirate is in range.")
    return " ".join([missed, card.range_rule(state.up_to), card.user_rule()])


def check_limit(state: State) -> Outcome[State]:
    return state, [on.HandTooLarge() if sum(state.hand) > HAND_LIMIT else on.TurnEnded()]


def discards(state: State) -> list[str]:
    return [f"discard {card.name}" for card, _count in state.cards_in(state.hand)]


def discard(state: State, action: str) -> Outcome[State]:
    name = action.removeprefix("discard ")
    hand, pile = state.changed(state.hand, name, -1), state.changed(state.discard, name, 1)
    return state._replace(hand=hand, discard=pile), [on.CardDiscarded(name)]


def discard_refusal(state: State, action: str) -> str:
    return _("You may keep only {limit} cards. Discard one that you hold.").format(limit=HAND_LIMIT)
