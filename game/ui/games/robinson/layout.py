"""Where the field, the hand and the piles lie, and the hillside itself."""

from typing import NamedTuple

from pygame import FRect

from game.core.grid import Square
from game.core.language import Phrase
from game.rules.robinson.board import Board
from game.rules.robinson.cards import MEMBERS
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, columns, rows, shifted
from game.ui.table import woodwork
from game.ui.table.layout import Layout
from game.ui.table.squares import Squares

CARD = 124, 146
PILES = {"deck": Phrase("Deck"), "discard": Phrase("Discards"), "spent": Phrase("Spent")}
SHORE, WALL, VERGE = 52, 48, 26


class Held(NamedTuple):
    """One of the copies of a card in the hand."""

    name: str
    copy: int = 0


class RobinsonLayout:
    def __init__(self, board: Board, frame: Layout) -> None:
        area = frame.board
        self.board = board
        self.tray = FRect(area.topleft, (area.width * 0.3, area.height))
        self.tray.right = area.right
        self.case = FRect(area.topleft, (self.tray.x - area.x - 10, area.height))
        self.land = land = woodwork.inside_of(self.case)
        room = FRect(
            land.x + VERGE, land.y + SHORE, land.width - 2 * VERGE, land.height - SHORE - WALL
        )
        self.squares = Squares(board.grid, room)
        self.side = self.squares.side

        inside = FRect(
            self.tray.x + 6, self.tray.y + 32, self.tray.width - 12, self.tray.height - 38
        )
        self.slots = [cell for row in rows(inside, 4, 4) for cell in columns(row, 2, 4)]
        self.card_size = min(self.slots[0].width / CARD[0], self.slots[0].height / CARD[1])
        panel = frame.panels[0]
        strip = FRect(panel.x + 10, panel.bottom - 72, panel.width - 20, 62)
        self.piles = dict(zip(PILES, columns(strip, len(PILES), 6), strict=True))

    def footing(self, square: Square) -> Point:
        """Where a figure's feet go."""
        return shifted(self.squares.centre(square), 0, self.side * 0.33)

    def bench(self, member: str) -> FRect:
        """Where a member waits to be placed."""
        return self.slots[MEMBERS.index(member)]

    def pile_place(self, pile: str) -> Point:
        return self.piles[pile].x + 22, self.piles[pile].centery + 8

    def paint(self, canvas: Canvas) -> None:
        land, grid = woodwork.draw_case(canvas, self.case), self.squares.rect
        with canvas.clipped(land):
            canvas.texture("hillside", land)
            self._paint_squares(canvas)
            self._paint_jungle(canvas)
            canvas.texture("beach", FRect(land.topleft, (land.width, grid.y - land.y + 10)))
            wall = FRect(land.x, grid.bottom - 6, land.width, land.bottom - grid.bottom + 6)
            canvas.texture("stockade", wall)
            canvas.rim(land, "#04141c60", 3)
        rim = woodwork.RIM / 2
        self.squares.paint_names(canvas, self.case.x + rim, self.case.bottom - rim - 1)
        woodwork.draw_corners(canvas, self.case)
        widgets.panel(canvas, self.tray)
        for slot in self.slots:
            canvas.box(slot.inflate(-6, -6), "#0a182070", 9)
            canvas.icon("cards", slot.center, slot.width * 0.36, "#35586a70")

    def _paint_squares(self, canvas: Canvas) -> None:
        for square in self.board.grid.squares():
            dark = (square.file + square.rank) % 2 == 0
            cell = self.squares.cell(square).inflate(-2, -2)
            canvas.box(
                cell,
                "#0c2a2434" if dark else "#ffffe81c",
                self.side * 0.1,
                ("#ffffff38", "#10201850"),
            )

    def _paint_jungle(self, canvas: Canvas) -> None:
        width = self.squares.rect.x - self.land.x + 10
        for right in (False, True):
            strip = FRect(
                self.land.right - width if right else self.land.x,
                self.land.y,
                width,
                self.land.height,
            )
            canvas.texture("jungle", strip, stretch=True, turn="mirrored" if right else None)


def paint_tray_title(canvas: Canvas, layout: RobinsonLayout, title: str, note: str) -> None:
    tray = layout.tray
    written = canvas.text(note, theme.NOTE, (tray.right - 12, tray.y + 19), "right")
    widgets.heading(canvas, title, FRect(tray.x + 12, tray.y + 10, written.x - tray.x - 20, 17))
