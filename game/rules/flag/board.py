"""The board: a hexagon of spaces, and each seat's home and pyramids."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from game.core.boards import open_board
from game.core.document import Node
from game.core.hexes import Hexagon, each, hexagon
from game.core.language import _

SEATS = range(2, 4)
EVERY_SEAT = range(1, SEATS.stop)
SMALL, MEDIUM, LARGE = 1, 2, 3
SIZES = {"small": SMALL, "medium": MEDIUM, "large": LARGE}
# Any larger, and a space in the smallest window is too small to click.
LARGEST_RADIUS = 7


class Start(NamedTuple):
    """How a seat starts."""

    home: int
    pyramids: tuple[int, ...]
    """The sets of spaces under its small, medium and large pyramids."""


@dataclass(frozen=True)
class Board:
    name: str
    about: str
    radius: int
    removed: int
    starts: tuple[Start, ...]

    @property
    def seats(self) -> range:
        return range(len(self.starts), len(self.starts) + 1)

    @cached_property
    def grid(self) -> Hexagon:
        return hexagon(self.radius)

    @cached_property
    def homes(self) -> int:
        return sum(start.home for start in self.starts)

    def home(self, seat: int) -> int:
        return self.starts[seat - 1].home

    def whose_home(self, space: int) -> int | None:
        return next(
            (seat for seat, start in enumerate(self.starts, 1) if start.home == space), None
        )


def standard_board(players: int) -> str:
    return "three-flags" if players == 3 else "two-flags"


def read_board(root: Node) -> Board:
    name, about, fields = open_board(root, ["radius", "seats"], ["removed"])
    reader = SpaceReader(hexagon(fields["radius"].number(1, LARGEST_RADIUS)))
    for node in fields["removed"].items() if "removed" in fields else ():
        reader.remove(node)
    seats = fields["seats"].items()
    if len(seats) not in SEATS:
        raise fields["seats"].error(
            _("A board has two or three seats, not {count}.").format(count=len(seats))
        )
    homes = [reader.home(seat.field("home")) for seat in seats]
    starts = tuple(map(reader.start, seats, homes))
    return Board(name, about, reader.grid.radius, reader.removed, starts)


class SpaceReader:
    """Checks each space that a file names against those it has named before."""

    def __init__(self, grid: Hexagon) -> None:
        self.grid = grid
        self.removed = self._homes = self._occupied = 0

    def remove(self, node: Node) -> None:
        self.removed |= self._space(node, (self.removed, _("“{space}” is removed twice.")))

    def home(self, node: Node) -> int:
        home = self._space(node)
        self._object(node, home & self.removed, _("“{space}” is removed, so it cannot be a home."))
        self._object(node, home & self._homes, _("“{space}” is already the home of another seat."))
        self._homes |= home
        return home

    def start(self, node: Node, home: int) -> Start:
        fields = node.fields(["home"], SIZES)
        pyramids = self.pyramids(fields, home)
        if not any(pyramids):
            cause = _("The seat whose home is “{space}” has no pyramid.")
            node.complain(cause.format(space=fields["home"].text()), self.grid.names[home])
        return Start(home, pyramids)

    def pyramids(self, fields: dict[str, Node], home: int = 0) -> tuple[int, ...]:
        """The sets of spaces that are listed under each size."""
        found = dict.fromkeys(SIZES, 0)
        for size, spaces in fields.items():
            if size in SIZES:
                found[size] = sum(self.pyramid(space, home) for space in spaces.items())
        return tuple(found.values())

    def pyramid(self, node: Node, home: int = 0) -> int:
        space = self._space(
            node,
            (self.removed, _("“{space}” is removed, so no pyramid can stand on it.")),
            (self._occupied, _("“{space}” already holds a pyramid.")),
        )
        cause = _("“{space}” is an opponent’s home, so no pyramid starts on it.")
        self._object(node, space & (self._homes ^ home), cause)
        self._occupied |= space
        return space

    def _object(self, node: Node, space: int, cause: str) -> None:
        if space:
            node.complain(cause.format(space=node.text()), self.grid.names[space])

    def _space(self, node: Node, *barred: tuple[int, str]) -> int:
        space = self.grid.named.get(node.text().lower())
        if not space:
            raise node.error(
                _("“{space}” is not a space. On this board they run from a1 to {last}.").format(
                    space=node.text(), last=self.grid.names[max(self.grid.names)]
                )
            )
        for spaces, cause in barred:
            if space & spaces:
                raise node.error(cause.format(space=node.text()))
        return space


def names_of(board: Board, spaces: int) -> list[str]:
    return [board.grid.names[space] for space in each(spaces)]


def write_board(board: Board) -> dict[str, object]:
    names = partial(names_of, board)
    seats = [
        {
            "home": board.grid.names[start.home],
            **dict(zip(SIZES, map(names, start.pyramids), strict=True)),
        }
        for start in board.starts
    ]
    return {"radius": board.radius, "removed": names(board.removed), "seats": seats}
