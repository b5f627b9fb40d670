"""Sets a section of a book in type, and breaks it into pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.paint import fonts, theme
from game.ui.paint.canvas import LEADING, Canvas
from game.ui.paint.fonts import Rich
from game.ui.paint.geometry import around
from game.ui.paint.theme import Style
from game.ui.screens.books.layout import RULE, WASH
from game.ui.screens.books.markdown import Paragraph, Row, Section, Tabular

PROSE = theme.BODY.sized(22).tinted(theme.INK)
NOTE = PROSE.sized(19.5)
CELL = PROSE.sized(18)
HEAD = theme.STRONG.sized(16).tinted(theme.SOFT_INK)
GAP, PADDING = 13, 10


class Strip(NamedTuple):
    """A paragraph or a row of a table, which is never split between pages."""

    height: float
    paint: Callable[[Canvas, FRect], None]
    gap: float = GAP
    head: "Strip | None" = None
    """What goes above it, if it is the first of its table on a page."""


def paginate(canvas: Canvas, section: Section, width: float, height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    for block in section.blocks:
        strips = (
            _rows(canvas, block, width)
            if isinstance(block, Tabular)
            else [_paragraph(canvas, block, width)]
        )
        for index, strip in enumerate(strips):
            headed = [strip.head, strip] if strip.head else [strip]
            longer = pages[-1] + ([strip] if index else headed)
            if pages[-1] and sum(each.height + each.gap for each in longer) - strip.gap > height:
                pages.append(headed)
            else:
                pages[-1] = longer
    return pages


def draw_page(canvas: Canvas, page: Sequence[Strip], rect: FRect) -> None:
    y = rect.y
    for strip in page:
        strip.paint(canvas, FRect(rect.x, y, rect.width, strip.height))
        y += strip.height + strip.gap


def draw_lines(canvas: Canvas, lines: Sequence[Rich], style: Style, x: float, y: float) -> None:
    for index, line in enumerate(lines):
        canvas.text(line, style, (x, y + (index + 0.5) * style.size * LEADING))


def _paragraph(canvas: Canvas, block: Paragraph, width: float) -> Strip:
    mark = block.mark
    style = canvas.reading(NOTE if mark else PROSE)
    pitch = style.size * LEADING
    indent = 16 if mark else style.size * 1.6 if block.bullet else 0
    padding = 6 if mark else 0
    lines = canvas.wrap(block.text, style, width - indent - padding)

    def paint(canvas: Canvas, rect: FRect) -> None:
        spot = rect.x + style.size * 0.6, rect.y + pitch / 2
        if mark:
            canvas.box(rect, f"{mark}1c", 5)
            canvas.box(FRect(rect.topleft, (4, rect.height)), mark, 2)
        elif block.bullet.isdigit():
            canvas.disc(spot, style.size * 0.6, theme.RAISED, RULE)
            canvas.text(block.bullet, theme.NUMBER.sized(style.size * 0.8), spot, "centre")
        elif block.bullet:
            canvas.disc(spot, style.size * 0.17, theme.SOFT_INK)
        draw_lines(canvas, lines, style, rect.x + indent, rect.y + padding)

    return Strip(len(lines) * pitch + 2 * padding, paint)


def _rows(canvas: Canvas, grid: Tabular, width: float) -> Iterator[Strip]:
    style = canvas.reading(CELL)
    picture = style.size * 1.6 if any(row.art for row in grid.rows) else 0
    widths = _widths(canvas, grid, style, width - picture - PADDING)

    def strip(row: Row, style: Style, fill: str | None) -> Strip:
        cells = [canvas.wrap(c, style, w - PADDING) for c, w in zip(row.cells, widths, strict=True)]
        pitch = style.size * LEADING

        def paint(canvas: Canvas, rect: FRect) -> None:
            if fill:
                canvas.box(rect, fill, 5)
            if row.art:
                canvas.picture(row.art, around((rect.x + 4 + picture / 2, rect.centery), picture))
            x = rect.x + picture + PADDING
            for lines, room in zip(cells, widths, strict=True):
                draw_lines(canvas, lines, style, x, rect.centery - len(lines) * pitch / 2)
                x += room

        return Strip(max(map(len, cells)) * pitch + 8, paint, gap=0)

    head = strip(grid.head, canvas.reading(HEAD), None)
    for number, row in enumerate(grid.rows, 1):
        gap = GAP if number == len(grid.rows) else 0
        yield strip(row, style, WASH if number % 2 else None)._replace(head=head, gap=gap)


def _widths(canvas: Canvas, grid: Tabular, style: Style, room: float) -> list[float]:
    """Each column holds its longest word, and what is left goes to those with more to say."""
    bold = style._replace(face=theme.STRONG.face)
    least, most = [], []
    for column in zip(*(row.cells for row in (grid.head, *grid.rows)), strict=True):
        words = (word for cell in column for word in fonts.plain(cell).split())
        least.append(max(canvas.measure(word, bold) for word in words) + PADDING + 2)
        most.append(max(canvas.measure(cell, bold) for cell in column) + PADDING + 2)
    if sum(most) <= room:
        return [each * room / sum(most) for each in most]
    # The root keeps one wordy column from squeezing the short ones into single words.
    wants = [max(0, high - low) ** 0.5 for low, high in zip(least, most, strict=True)]
    share = (room - sum(least)) / sum(wants)
    return [low + want * share for low, want in zip(least, wants, strict=True)]
