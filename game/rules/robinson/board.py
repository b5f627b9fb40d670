"""A siege: the field, who starts where, the pirates' pace and the deck."""

from dataclasses import dataclass

from game.core.boards import open_board
from game.core.document import Node
from game.core.grid import Grid, Square, read_map, write_map
from game.core.language import _
from game.rules.robinson.cards import CLIMB, MEMBERS, Card, read_card, write_card

SEATS = range(1, 2)
HAND_LIMIT, DRAWN_EACH_TURN = 5, 2
LONGEST_SIDE, FASTEST_PACE = 16, 3
OPEN, PIRATE, CAMP = ".", "p", "f"


@dataclass(frozen=True)
class Board:
    name: str
    about: str
    grid: Grid
    pirates: tuple[Square, ...]
    camp: tuple[Square, ...]
    """Where the family may start."""
    suggested: tuple[Square, ...]
    """A sound place for each member."""
    pace: tuple[int, ...]
    """The steps that a pirate takes for each face of the die."""
    cards: tuple[Card, ...]
    par: tuple[int, int]
    """The most turns that earn three stars, and two."""
    seats: range = SEATS

    def stars(self, turns: int) -> int:
        return 1 + sum(turns <= limit for limit in self.par)


def standard_board(players: int) -> str:
    return "redoubt"


def read_board(root: Node) -> Board:
    name, about, fields = open_board(root, ["field", "pace", "deck", "stars"], ["suggested"])
    grid, symbols = read_map(fields["field"], (OPEN, PIRATE, CAMP), LONGEST_SIDE)
    pirates = tuple(square for square in symbols if symbols[square] == PIRATE)
    camp = tuple(square for square in symbols if symbols[square] == CAMP)
    if not pirates:
        # Translators: the letters P and F are those of a board file, and stay.
        fields["field"].complain(_("The field needs at least one pirate, marked P."))
    if len(camp) < len(MEMBERS):
        cause = _("The family needs six squares marked F, not {count}.")
        fields["field"].complain(cause.format(count=len(camp)), *camp)
    if "suggested" in fields:
        suggested = _read_suggested(fields["suggested"], grid, camp)
    else:
        rear = sorted(camp, key=lambda each: (each.rank, abs(2 * each.file + 1 - grid.files)))
        suggested = tuple(rear[: len(MEMBERS)])
    stars = fields["stars"].fields(["three", "two"])
    three = stars["three"].number(1, 999)
    par = three, stars["two"].number(three, 999)
    pace, cards = _read_pace(fields["pace"]), _read_deck(fields["deck"])
    return Board(name, about, grid, pirates, camp, suggested, pace, cards, par)


def _read_suggested(node: Node, grid: Grid, camp: tuple[Square, ...]) -> tuple[Square, ...]:
    fields, squares = node.fields(MEMBERS), []
    for member in MEMBERS:
        square = grid.read(fields[member])
        if square not in camp or square in squares:
            raise fields[member].error(
                _("{square} is not a free square marked F.").format(square=square)
            )
        squares.append(square)
    return tuple(squares)


def _read_pace(node: Node) -> tuple[int, ...]:
    pace = tuple(each.number(0, FASTEST_PACE) for each in node.items())
    if len(pace) != 6:
        raise node.error(
            _("The pace needs a number for each of a die’s six faces, not {count}.").format(
                count=len(pace)
            )
        )
    if not any(pace):
        node.complain(_("The pirates must move on at least one face of the die."))
    return pace


def _read_deck(node: Node) -> tuple[Card, ...]:
    cards = tuple(read_card(key, value) for key, value in node.pairs())
    lasting = [card for card in cards if not card.single_use]
    # Otherwise a card could be due with none left to draw, or the siege be past winning.
    needed = HAND_LIMIT + DRAWN_EACH_TURN
    if sum(card.copies for card in lasting) < needed or all(card.name == CLIMB for card in lasting):
        node.complain(
            _("The deck needs {count} cards that are not single-use, an attack among them.").format(
                count=needed
            )
        )
    return cards


def write_board(board: Board) -> dict[str, object]:
    symbols = dict.fromkeys(board.pirates, PIRATE) | dict.fromkeys(board.camp, CAMP)
    places = dict(zip(MEMBERS, map(str, board.suggested), strict=False))
    return {
        "field": write_map(board.grid, lambda square: symbols.get(square, OPEN).upper()),
        # In the workshop a camp may still be too small for them all.
        **({"suggested": places} if len(places) == len(MEMBERS) else {}),
        "pace": list(board.pace),
        "stars": dict(zip(("three", "two"), board.par, strict=True)),
        "deck": {card.name: write_card(card) for card in board.cards},
    }
