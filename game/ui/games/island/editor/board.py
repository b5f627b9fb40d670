"""The page for an island's map."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.grid import EAST, NORTH, SOUTH, WEST, Square, square_in
from game.core.language import Phrase, _, pgettext
from game.rules.island.board import LONGEST_SIDE, Board
from game.rules.island.generator.names import known_as
from game.rules.island.terrain import Side
from game.ui.editor.common_dials import size_row
from game.ui.editor.dials import Deed, Result, Row, Wording
from game.ui.editor.pages import Glyph, MapPage, Tool
from game.ui.editor.plan import EditorPlan
from game.ui.games.island.editor.plan import GRASS, WATER, IslandPlan, SidesPlan, side_in
from game.ui.games.island.map import rivers, tiles
from game.ui.motion.scene import Look, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, smoothed
from game.workshop.island import board as edit

RIVER, FORD = "river", "ford"
TYPING = Phrase(
    "To copy a printed map, press an arrow key and type it "
    "row by row, with 0 for sea and 9 for a lake."
)
ABOUT = {
    "land": Phrase(
        "Drag to raise land, which is numbered for you. "
        "To copy a printed map, press an arrow key and type its numbers."
    ),
    "sea": Phrase("Drag to flood land, with all that is on it."),
    "lake": Phrase("A lake is water within the island."),
    RIVER: Phrase("Drag along the lines between land squares. Go over it again to take it away."),
    FORD: Phrase("A ford lies between two squares, like a river, but blocks nothing."),
    "anchorage": Phrase("Players come ashore here. Click it again to take it away."),
    "chest": Phrase(
        "It holds as many cards as its square’s number. Click it again to take it away."
    ),
    "name": Phrase("Click a chest to say whose it is."),
}
WAYS = {
    "left": (WEST, Phrase("Move the island west")),
    "up": (NORTH, Phrase("Move the island north")),
    "down": (SOUTH, Phrase("Move the island south")),
    "right": (EAST, Phrase("Move the island east")),
}


class Swatch(Look):
    """A tool's picture: a square of what it paints."""

    kind: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(around((0, 0), 98), WATER if self.kind == "sea" else GRASS, 14)
        bend = smoothed([(-48, 20), (-16, -22), (16, 22), (48, -20)])
        match self.kind:
            case "sea":
                for y in (-16, 16):
                    canvas.line([(x * 0.7, y + dy * 0.5) for x, dy in bend], "#d8f7ef", 5)
            case "lake":
                canvas.disc((0, 0), 34, WATER, "#f6ebc8", 6)
            case "river":
                canvas.line(bend, rivers.BANK, 22)
                canvas.line(bend, rivers.WATER, 15)
            case "ford":
                canvas.line(bend[: len(bend) // 2], rivers.WATER, 15)
                for at in ((8, 4), (24, 4), (38, -6)):
                    canvas.disc(at, 8, rivers.STONE, "#7a7058", 2)
            case "land":
                canvas.picture(Art("island/map-palms"), around((0, 0), 80))
            case "anchorage":
                canvas.box(around((0, 0), 84), tiles.CHALK, 26, tiles.ORANGE, 3)
                canvas.picture(Art("island/anchor"), around((0, 0), 62))
            case "chest":
                canvas.box(around((0, 0), 84), tiles.BLACK, 13)
                canvas.picture(Art("common/chest"), around((0, 0), 72), keyline=2)
            case number:
                canvas.text(number, theme.NUMBER.sized(70).tinted(tiles.NUMBER), (0, 1), "centre")


class IslandPage(MapPage[Board]):
    title = Phrase("Map")

    def plan(self, subject: Board, rect: FRect, tool: str, settled: Board) -> EditorPlan:
        return (SidesPlan if tool in (RIVER, FORD) else IslandPlan)(subject, rect, settled)

    def tools(self, subject: Board) -> Sequence[Sequence[Tool]]:
        def on_square(change: Callable[[Board, Square], Result]) -> Callable[[str], Result]:
            return lambda name: change(subject, square_in(name))

        def on_side(change: Callable[[Board, Side], Result]) -> Callable[[str], Result]:
            return lambda name: change(subject, side) if (side := side_in(name)) else None

        def number(n: int) -> Tool:
            label, put = _("Land of number {number}"), on_square(partial(edit.put_land, number=n))
            return _tool(str(n), label.format(number=n), put, digit=n)._replace(caption="")

        unmark, dry = on_square(edit.unmark), on_side(edit.dry)
        naming = Sprite(Glyph("pencil"), (0, 0))
        return [
            [
                _tool("land", pgettext("island map", "Land"), on_square(edit.put_land)),
                _tool("sea", pgettext("island map", "Sea"), on_square(edit.put_water), digit=0),
                _tool("lake", _("Lake"), on_square(partial(edit.put_water, lake=True)), digit=9),
                _tool(RIVER, _("River"), on_side(edit.put_river), dry),
                _tool(FORD, _("Ford"), on_side(edit.put_ford), dry),
            ],
            [*map(number, range(1, 7))],
            [
                _tool("anchorage", _("Anchorage"), on_square(edit.put_anchorage), unmark),
                _tool("chest", _("Chest"), on_square(edit.put_chest), unmark),
                Tool(
                    "name",
                    _("Name a chest"),
                    str(ABOUT["name"]),
                    naming,
                    on_square(_owner),
                    drags=False,
                ),
            ],
        ]

    def dials(self, subject: Board) -> Sequence[Row]:
        grid = subject.grid
        return [
            _("The map’s size"),
            size_row(
                grid,
                LONGEST_SIDE,
                lambda files: edit.with_grid(subject, grid._replace(files=files)),
                lambda ranks: edit.with_grid(subject, grid._replace(ranks=ranks)),
            ),
            _("Move the island"),
            [
                Deed(("shift", icon), "", partial(edit.shifted, subject, way), icon, str(tip))
                for icon, (way, tip) in WAYS.items()
            ],
        ]


def _tool(
    key: str,
    label: str,
    put: Callable[[str], Result],
    lift: Callable[[str], Result] | None = None,
    digit: int | None = None,
) -> Tool:
    about = str(ABOUT.get(key, TYPING))
    return Tool(key, label, about, Sprite(Swatch(key), (0, 0)), put, lift, digit=digit)


def _owner(board: Board, square: Square) -> Wording | None:
    if not (pirate := dict(board.chests).get(square)):
        return None
    shown = known_as(pirate)

    def rename(typed: str) -> Board:
        return edit.put_chest(board, square, pirate if typed == shown else typed)

    return Wording("owner", _("Whose chest is it?"), shown, rename)
