"""The board: four seas of numbered points, in a horseshoe round the bar."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.boards import open_board
from game.core.document import Node
from game.core.language import _

SEATS = range(2, 7)
# A die must be able to name any point of entry in the first and the last sea.
FEWEST_POINTS, MOST_POINTS = 6, 8
CORNERS = ("top left", "top right", "bottom left", "bottom right")


class Sea(NamedTuple):
    name: str
    points: range
    top: bool
    right: bool


@dataclass(frozen=True)
class Board:
    name: str
    about: str
    bar: str
    seas: tuple[Sea, ...]
    """From point 1 upwards: pirates enter and keep the peace in the first; ships appear in the
    last."""
    seats: range = SEATS

    @cached_property
    def last(self) -> int:
        return self.seas[-1].points[-1]

    def holds(self, point: int) -> bool:
        return 1 <= point <= self.last

    def peaceful(self, point: int) -> bool:
        return point in self.seas[0].points

    def berth(self, face: int) -> int:
        """The point where a die places a new ship."""
        return self.last + 1 - face


def standard_board(players: int) -> str:
    return "four-seas"


def read_board(root: Node) -> Board:
    name, about, fields = open_board(root, ["bar", "seas"])
    nodes = fields["seas"].items()
    if len(nodes) != len(CORNERS):
        raise fields["seas"].error(
            _("A board has four seas, one in each corner, not {count}.").format(count=len(nodes))
        )
    seas: list[Sea] = []
    for node in nodes:
        seas.append(_read_sea(node, seas))
    return Board(name, about, fields["bar"].text(), tuple(seas))


def _read_sea(node: Node, earlier: list[Sea]) -> Sea:
    fields = node.fields(["name", "points", "corner"])
    first = earlier[-1].points.stop if earlier else 1
    points = range(first, first + fields["points"].number(FEWEST_POINTS, MOST_POINTS))
    corner = fields["corner"].word(CORNERS)
    if earlier:
        # The track crosses the bar, turns at the far end, and crosses back.
        turns = len(earlier) == 2
        top, right = earlier[-1].top != turns, earlier[-1].right == turns
        expected = _corner(top, right)
        if corner != expected:
            raise fields["corner"].error(
                # Translators: both are words of the file, such as “top left”, and stay English.
                _(
                    "The seas must run in a horseshoe, so this one lies “{expected}”, "
                    "not “{corner}”."
                ).format(expected=expected, corner=corner)
            )
    return Sea(fields["name"].text(), points, corner.startswith("top"), corner.endswith("right"))


def write_board(board: Board) -> dict[str, object]:
    seas = [
        {"name": sea.name, "points": len(sea.points), "corner": _corner(sea.top, sea.right)}
        for sea in board.seas
    ]
    return {"bar": board.bar, "seas": seas}


def _corner(top: bool, right: bool) -> str:
    return CORNERS[2 * (not top) + right]
