"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, listed, ngettext
from game.core.machine import Position
from game.rules.robinson import odds
from game.rules.robinson.cards import NAMES, TITLES
from game.rules.robinson.state import Pile, State
from game.ui.games.robinson import descriptions
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.spots import ABOUT, PILES, Held, pile_contents
from game.ui.table.offers import Spot
from game.ui.table.view import View


def name_of(state: State, spot: Spot) -> str:
    if isinstance(spot, Held):
        return str(TITLES[spot.name])
    if spot in PILES:
        contents = pile_contents(state, str(spot))
        return _read_pile(str(PILES[str(spot)]), state, contents).removesuffix(".")
    return str(NAMES.get(str(spot), str(spot)))


def shown_with(view: View[State], spot: Spot) -> Iterator[str]:
    """The faces of a pile's cards, or that of a card whose note is a preview."""
    state = view.state
    if spot in PILES:
        yield str(ABOUT[str(spot)])
        yield from _read_faces(state, pile_contents(state, str(spot)))
    elif isinstance(spot, Held) and view.offer_at(spot) and (card := state.held(spot.name)):
        yield descriptions.face_of(card, state.up_to)


def place_of(member: str, square: Square) -> str:
    return _("{name} is on {square}.").format(name=NAMES[member], square=square)


def read_out(position: Position[State], camp: CampDraft | None) -> Iterator[str]:
    """`camp` is given while it is being made."""
    state = position.state
    for square, member in (camp.pitched(state) if camp else state).members().items():
        yield place_of(member, square)
    if raiders := state.raiders():
        text = ngettext("A pirate is on {squares}.", "Pirates are on {squares}.", len(raiders))
        yield text.format(squares=listed(raiders))
    if state.turn and not (state.rolls or position.over):
        yield from _read_danger(state)
    yield _read_pile(_("Your hand"), state, state.hand)
    yield from _read_faces(state, state.hand)
    text = _("Three stars need a win by turn {three}, and two by turn {two}. This is turn {turn}.")
    yield text.format(three=state.board.par[0], two=state.board.par[1], turn=max(1, state.turn))


def _read_danger(state: State) -> list[str]:
    lines = [descriptions.chance_of(member, state) for member in odds.of_march(state).members]
    lines += descriptions.help_from_climbs(state)
    return lines or [_("Everyone is safe from the next march.")]


def _read_faces(state: State, pile: Pile) -> list[str]:
    return [descriptions.face_of(card, state.up_to) for card, _count in state.cards_in(pile)]


def _read_pile(name: str, state: State, pile: Pile) -> str:
    # Translators: read aloud. So many copies of the card with that title, which has no plural.
    copies = _("{count} {card}")
    cards = [copies.format(count=count, card=card.title) for card, count in state.cards_in(pile)]
    return (_("{pile}: {cards}.") if cards else _("{pile}: empty.")).format(
        pile=name, cards=", ".join(cards)
    )
