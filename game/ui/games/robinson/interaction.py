"""Legal actions as gestures, and refused gestures as reasons."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import _
from game.core.machine import Position
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson import hand
from game.rules.robinson.cards import CLIMB
from game.rules.robinson.state import State
from game.ui.games.robinson import previews
from game.ui.games.robinson.camp import CampDraft, unplaced
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import PILES, Held, held_cards
from game.ui.paint.geometry import Point
from game.ui.table.interaction import Interaction
from game.ui.table.offers import Offer, Spot, move
from game.ui.table.view import View


class RobinsonInteraction(Interaction[State, RobinsonLayout]):
    """Its spots are squares, the cards held, the piles, and members waiting to be placed."""

    def __init__(self, setup: Setup, camp: CampDraft) -> None:
        super().__init__(setup)
        self.camp = camp

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        if moment.position.phase == "camp":
            yield from _camp_offers(self.camp, moment.position)
        elif moment.position.phase == "attack":
            yield from _attack_offers(moment.state)
        elif moment.position.to_act:
            for action in moment.position.legal():
                yield from _offers_of(moment.state, action)

    def refusal(self, view: View[State], spot: Spot) -> str:
        position = view.moment.position
        if spot in PILES:
            return ""
        if not (position.to_act or position.over):
            return _("This turn is over. Click “Next turn” to go on.")
        return position.refusal(_attempt(view, spot))

    def spots_of(self, moment: Moment[State], action: str) -> list[Spot]:
        if moment.position.phase != "camp":
            return super().spots_of(moment, action)
        # The camp is played whole, so what there is to show is the next change that it needs.
        if not (step := self.camp.next_step(moment.state)):
            return []
        member, square = step
        next_up = [member] == self.camp.waiting(moment.state)[:1]
        one_click = next_up and not self.camp.member_at(square)
        return [square] if one_click else [self.camp.spot_of(member), square]

    def may_repick(self, picked: Spot, spot: Spot) -> bool:
        """With a card picked a square is its target, and the other way round."""
        return {type(picked), type(spot)} != {Held, Square}

    def sights(self, moment: Moment[State]) -> list[Spot]:
        return [*(held for held in held_cards(moment.state) if not held.copy), *PILES]

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        benched = self.camp.waiting(moment.state) if moment.position.phase == "camp" else []
        others = (*held_cards(moment.state), *PILES, *benched)
        hits = (spot for spot in others if self.rect_of(spot, moment).collidepoint(point))
        return self.layout.squares.at(point) or next(hits, None)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        return self.layout.rect_of(moment.state, spot)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        if not isinstance(spot, Square | Held):
            return self.rect_of(spot, moment)
        # At the far end of the field, where it hides neither the moves nor the lines of fire.
        land, field = self.layout.hillside, self.layout.squares.rect
        high = isinstance(spot, Square) and spot.rank >= self.layout.board.grid.ranks * 0.6
        return FRect(field.x, land.bottom if high else land.top, field.width, 0)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        if moment.position.phase == "camp":
            return self.camp.member_at(source)
        return moment.state.members().get(source) if isinstance(source, Square) else source


def _camp_offers(camp: CampDraft, position: Position[State]) -> Iterator[Offer]:
    def offer(member: str, square: Square, source: Spot) -> Offer:
        preview = partial(previews.of_placing, position.state, camp, member, square)
        return Offer(partial(camp.place, member, square), square, source, preview)

    allowed = [square_in(action) for action in position.legal()]
    for member in unplaced(position.state):
        source = camp.spot_of(member)
        yield from (offer(member, square, source) for square in allowed if square != source)
    for member in camp.waiting(position.state)[:1]:
        yield from (offer(member, square, None) for square in allowed if not camp.member_at(square))


def _offers_of(state: State, action: str) -> Iterator[Offer]:
    verb, *words = action.split()
    copies = [
        held
        for held in held_cards(state)
        if held.name == (words[0] if verb == "discard" else CLIMB)
    ]
    if verb == "move":
        origin, to = square_in(action, 1), square_in(action)
        yield Offer(move(action), to, origin, partial(previews.of_move, state, origin, to))
    elif verb == "climb":
        pirate = square_in(action)
        preview = partial(previews.of_climb, state, pirate)
        yield from (Offer(move(action), pirate, source, preview) for source in (None, *copies))
    elif verb == "discard":
        preview = partial(previews.of_discard, words[0])
        yield from (Offer(move(action), held, None, preview) for held in copies)


def _attack_offers(state: State) -> Iterator[Offer]:
    """A pirate that only one kind of card reaches takes one click, as does a card with one target.

    Who makes an attack changes nothing, so that is never asked.
    """
    attacks = list(hand.possible_attacks(state))
    for attack in attacks:
        name, pirate = attack.card.name, attack.target
        command, preview = move(str(attack)), partial(previews.of_attack, state, attack)
        if all(each.card.name == name for each in attacks if each.target == pirate):
            yield Offer(command, pirate, None, preview)
        only_target = all(each.target == pirate for each in attacks if each.card.name == name)
        for held in (each for each in held_cards(state) if each.name == name):
            if only_target:
                yield Offer(command, held, None, preview)
            yield Offer(command, pirate, held, preview)
            yield Offer(command, held, pirate, preview)


def _attempt(view: View[State], spot: Spot) -> str:
    """The action that a refused click was after, with `?` for what it left unsaid."""
    square = spot if isinstance(spot, Square) else "?"
    picked = view.picked if isinstance(view.picked, Square) else None
    if view.phase == "camp":
        return f"place {unplaced(view.state)[0]} {square}"
    if view.phase == "climb":
        return f"climb {square}"
    if isinstance(spot, Held):
        return f"attack {spot.name} ? {picked or '?'}"
    if view.phase == "attack" and spot in view.state.members():
        return f"move {square} ?"
    if view.phase == "attack":
        return f"attack {view.picked.name if isinstance(view.picked, Held) else '?'} ? {square}"
    if picked and not (
        isinstance(spot, Square) and view.state.members().get(spot) in view.state.moved
    ):
        return f"move {picked} {square}"
    return f"move {square} ?"
