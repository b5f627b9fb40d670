"""A position as text. `docs/positions.md` gives the keys."""

from game.core.document import Node
from game.core.grid import Square
from game.core.language import _
from game.core.machine import OVER
from game.core.positions import Entries, check_distinct, check_winner, open_position, unusual
from game.core.rulebook import Terms
from game.rules.robinson import raid
from game.rules.robinson.board import DRAWN_EACH_TURN, HAND_LIMIT
from game.rules.robinson.cards import ADULTS, CLIMB, MEMBERS, NAMES
from game.rules.robinson.state import Pile, State, put

GONE = "gone"
"""Holds the place of a pirate who is driven off, so that the others keep their looks and order."""
_PILES = ("hand", "discard", "spent")
_ONLY_IN = {"dice": ("pace", "climb"), "stopped": ["climb"], "moved": ["move"], "drawn": ["draw"]}


def terms(state: State) -> Terms:
    reach, defeat = "up-to" if state.up_to else "exact", "all" if state.fight_on else "any"
    return Terms(state.board, 1, {"range": reach, "defeat": defeat})


def write_state(state: State, phase: str) -> dict[str, object]:
    pirates = [str(square) if square else GONE for square in state.pirates]
    while pirates and pirates[-1] == GONE:
        pirates.pop()
    piles = zip(_PILES, (state.hand, state.discard, state.spent), strict=True)
    return unusual(
        {
            "family": {member: str(square) for square, member in state.members().items()},
            "pirates": pirates,
            "dice": list(state.rolls),
            "stopped": [pirates[each] for each in state.marchers if each in state.cancelled],
            "moved": [member for member in MEMBERS if member in state.moved],
            "drawn": state.drawn,
            **{key: {card.name: n for card, n in state.cards_in(pile)} for key, pile in piles},
        },
        {"pirates": [str(square) for square in state.board.pirates]},
    )


def read_state(state: State, phase: str, root: Node) -> State:
    entries = open_position(root, phase, ["family", "pirates", *_PILES], _ONLY_IN)
    state = _read_family(_read_pirates(state, entries), entries)
    state = state._replace(drawn=entries.number("drawn", 0, DRAWN_EACH_TURN - 1))
    state = _read_cards(state, entries)
    _check_hand(state, phase, entries)
    _check_ending(state, phase, entries)
    match phase:
        case "camp":
            _check_camp(state, entries)
        case "pace" if state.members() and state.raiders():
            marchers = raid.marching_order(state)
            return state._replace(marchers=marchers, rolls=entries.dice(0, len(marchers) - 1))
        case "climb":
            return _read_climb(state, entries)
        case "move":
            nodes = entries.items("moved")
            moved = [node.word(list(state.members().values())) for node in nodes]
            check_distinct(nodes, moved)
            return state._replace(moved=frozenset(moved))
    return state


def _read_pirates(state: State, entries: Entries) -> State:
    if "pirates" not in entries:
        return state
    nodes, room = entries.items("pirates"), len(state.board.pirates)
    if len(nodes) > room:
        cause = _("This lists {count} pirates, and the board has only {limit}.")
        raise entries.error("pirates", cause.format(count=len(nodes), limit=room))
    state = state._replace(pirates=(None,) * room)
    for number, node in enumerate(nodes):
        if node.text().lower() != GONE:
            state = state._replace(pirates=put(state.pirates, number, _free_square(state, node)))
    return state


def _read_family(state: State, entries: Entries) -> State:
    for key, node in entries.pairs("family"):
        member = MEMBERS.index(key.word(MEMBERS))
        state = state._replace(family=put(state.family, member, _free_square(state, node)))
    return state


def _free_square(state: State, node: Node) -> Square:
    square = state.board.grid.read(node)
    if square in state.pirates or square in state.family:
        cause = _("Two pieces stand on {square}, and a square holds only one.")
        raise node.error(cause.format(square=square))
    return square


def _read_cards(state: State, entries: Entries) -> State:
    """Whatever is nowhere else is in the deck."""
    cards, deck = {card.name: card for card in state.board.cards}, state.deck
    piles: list[Pile] = []
    for key in _PILES:
        pile = (0,) * len(cards)
        for name, node in entries.pairs(key):
            card, count = cards[name.word(cards)], node.number(0, 999)
            pile = state.changed(pile, card.name, count)
            deck = state.changed(deck, card.name, -count)
            if min(deck) < 0:
                cause = _("{card}: the position has more than the {copies} in the deck.")
                raise node.error(cause.format(card=card.title, copies=card.copies))
            if key == "spent" and count and not card.single_use:
                cause = _("{card} is not single-use, so it is never spent.")
                raise node.error(cause.format(card=card.title))
        piles.append(pile)
    hand, discard, spent = piles
    return state._replace(deck=deck, hand=hand, discard=discard, spent=spent)


def _check_hand(state: State, phase: str, entries: Entries) -> None:
    held = sum(state.hand)
    limit = HAND_LIMIT + (DRAWN_EACH_TURN if phase in ("attack", "discard", OVER) else state.drawn)
    if held > limit:
        cause = _("The hand holds {count} cards, and the most at this point of a turn is {limit}.")
        raise entries.error("hand", cause.format(count=held, limit=limit))
    if phase == "discard" and held <= HAND_LIMIT:
        cause = _("A card is discarded only from a hand of more than {limit}.")
        raise entries.error("hand", cause.format(limit=HAND_LIMIT))


def _check_ending(state: State, phase: str, entries: Entries) -> None:
    """Someone who is missing need not have been captured: a puzzle may leave them out."""
    members = set(state.members().values())
    check_winner(
        entries, 0 if state.raiders() else 1, _("The family wins by driving off the last pirate.")
    )
    if phase == OVER and not state.winners:
        if ADULTS & members if state.fight_on else len(members) == len(MEMBERS):
            cause = _("The siege is not over: the pirates have not captured enough to win.")
            raise entries.error("phase", cause)
    elif phase != "camp" and not (ADULTS & members if state.fight_on else members):
        cause = _("Nobody is left to fight on, so the siege would be lost.")
        entries.complain("family", cause)


def _check_camp(state: State, entries: Entries) -> None:
    if None not in state.family:
        # Translators: “pace” is a keyword in a file, and stays.
        raise entries.error("phase", _("All the family is placed, so the phase would be “pace”."))
    for square, member in state.members().items():
        if square not in state.board.camp:
            # Translators: the letter F stays.
            cause = _("{name} is on {square}, and the family starts on squares marked F.")
            raise entries.error("family", cause.format(name=NAMES[member], square=square))
    for square in state.board.camp:
        if square in state.pirates:
            cause = _("No pirate can be on {square} while the family is making camp there.")
            raise entries.error("pirates", cause.format(square=square))


def _read_climb(state: State, entries: Entries) -> State:
    marchers = raid.marching_order(state)
    state = state._replace(marchers=marchers, rolls=entries.dice(len(marchers), len(marchers)))
    for node in entries.items("stopped"):
        square = state.board.grid.read(node)
        pirate = state.raiders().get(square)
        if pirate is None or pirate not in raid.paces(state):
            cause = _("No pirate on {square} is about to march, so there is nothing to stop.")
            raise node.error(cause.format(square=square))
        state = state._replace(cancelled=state.cancelled | {pirate})
    if not (state.held(CLIMB) and raid.paces(state)):
        # Translators: “climb” is a keyword in a file, and stays.
        cause = _("The phase “climb” needs a Steep Climb in the hand, and a pirate to stop.")
        raise entries.error("phase", cause)
    return state
