"""An island's board file."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.boards import open_board
from game.core.document import Node
from game.core.grid import Grid, Square, read_map, write_map
from game.core.language import _, ngettext
from game.rules.island.cards import SEATS, Cards, cards_in_words, read_cards, standard, write_cards
from game.rules.island.terrain import Side, Terrain, survey

SEA, LAKE = "~", "o"
LONGEST_SIDE = 48


@dataclass(frozen=True)
class Board:
    name: str
    about: str
    terrain: Terrain
    lakes: frozenset[Square]
    chests: tuple[tuple[Square, str], ...]
    """Each treasure square with its pirate's name."""
    rivers: frozenset[Side]
    fords: frozenset[Side]
    """Sides that a river covers only in part. They are drawn, and block nothing."""
    cards: Cards
    seats: range = SEATS

    @property
    def grid(self) -> Grid:
        return self.terrain.grid


def standard_board(players: int) -> str:
    return "small" if players <= 4 else "large"


def read_board(root: Node) -> Board:
    name, about, fields = open_board(
        root, ["map", "anchorages", "chests"], ["rivers", "fords", "cards"]
    )
    grid, symbols = read_map(fields["map"], (SEA, LAKE, *"123456"), LONGEST_SIDE)
    land = _Land(grid, {square: int(each) for square, each in symbols.items() if each.isdigit()})
    anchorages = land.distinct(fields["anchorages"].items())
    chests = land.distinct([key for key, _name in fields["chests"].pairs()])
    for square in chests.keys() & anchorages.keys():
        raise chests[square].error(
            _("{square} cannot be both an anchorage and a chest.").format(square=square)
        )
    sides: dict[str, frozenset[Side]] = {}
    for key in ("rivers", "fords"):
        sides[key] = land.sides(fields[key].items() if key in fields else [], *sides.values())
    cards = read_cards(fields["cards"], standard()) if "cards" in fields else standard()

    terrain = survey(grid, land.numbers, anchorages, chests, sides["rivers"])
    stranded = [*terrain.squares(terrain.land & ~terrain.flood(terrain.anchorages, terrain.land))]
    if not anchorages:
        fields["anchorages"].complain(_("An island needs at least one anchorage."))
    elif stranded:
        first, cause = stranded[0], _("The land on {square} cannot be reached from any anchorage.")
        cell = fields["map"].rows()[-1 - first.rank][first.file]
        cell.complain(cause.format(square=first), *stranded)
    held, room = sum(land.numbers[square] for square in chests), sum(cards.copies) - cards.legacy
    if room < 0:
        cause = ngettext(
            "Davy Jones’ Legacy needs {legacy} card, and the deck has only {total}.",
            "Davy Jones’ Legacy needs {legacy} cards, and the deck has only {total}.",
            cards.legacy,
        )
        fields["cards"].complain(cause.format(legacy=cards.legacy, total=sum(cards.copies)))
    elif held > room:
        # Translators: {held} is a number of cards, such as “12 cards”.
        cause = ngettext(
            "The chests hold {held}, and there is only {room} for them.",
            "The chests hold {held}, and there are only {room} for them.",
            room,
        )
        fields["chests"].complain(cause.format(held=cards_in_words(held), room=room), *chests)
    names = (pirate.text() for _square, pirate in fields["chests"].pairs())
    lakes = frozenset(square for square, symbol in symbols.items() if symbol == LAKE)
    named = tuple(sorted(zip(chests, names, strict=True)))
    return Board(name, about, terrain, lakes, named, sides["rivers"], sides["fords"], cards)


@dataclass(frozen=True)
class _Land:
    """Reads the names of squares that must be land."""

    grid: Grid
    numbers: Mapping[Square, int]

    def square(self, node: Node, name: str | None = None) -> Square:
        square = self.grid.read(node, name)
        if square not in self.numbers:
            raise node.error(_("{square} is water, not land.").format(square=square))
        return square

    def distinct(self, nodes: list[Node]) -> dict[Square, Node]:
        found: dict[Square, Node] = {}
        for node in nodes:
            if found.setdefault(self.square(node), node) is not node:
                raise node.error(_("“{value}” is listed twice.").format(value=node.text()))
        return found

    def sides(self, nodes: list[Node], taken: frozenset[Side] = frozenset()) -> frozenset[Side]:
        found: set[Side] = set()
        for node in nodes:
            names = node.text().replace("–", "-").split("-")
            squares = sorted(self.square(node, name) for name in names) if len(names) == 2 else []
            if not squares or squares[0].gap(squares[1]) != 1:
                raise node.error(
                    _("“{value}” must name two squares that share a side, such as b2-b3.").format(
                        value=node.text()
                    )
                )
            if (side := (squares[0], squares[1])) in found or side in taken:
                raise node.error(_("“{value}” is listed twice.").format(value=node.text()))
            found.add(side)
        return frozenset(found)


def write_board(board: Board) -> dict[str, object]:
    terrain = board.terrain

    def symbol(square: Square) -> str:
        return str(terrain.number(square) or (LAKE if square in board.lakes else SEA))

    return {
        "map": write_map(board.grid, symbol),
        "anchorages": [str(square) for square in terrain.squares(terrain.anchorages)],
        "chests": {str(square): pirate for square, pirate in board.chests},
        "rivers": [f"{a}-{b}" for a, b in sorted(board.rivers)],
        "fords": [f"{a}-{b}" for a, b in sorted(board.fords)],
        "cards": write_cards(board.cards),
    }
