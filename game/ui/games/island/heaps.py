"""A pile of cards as a heap of treasure, crowned if it would score."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.island.cards import PURPLE
from game.ui.games.island import words
from game.ui.games.island.pieces import icon
from game.ui.games.island.worth import Points
from game.ui.motion.scene import Look
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around

MOST_DRAWN = 10
CAPTIONED = 36
"""A lower place has no room for words under its heap."""
ACROSS, UPWARDS = 0.58, 0.52
"""How far apart the pieces of a heap lie, in their own widths."""
AHEAD, LEVEL, BEHIND = "#b4f5c8", "#ffffff", "#ffcabd"


class Heap(Look):
    name: str
    count: int
    size: tuple[int, int]
    lead: int | None = None
    """In cards. None where there is no race: in the Locker, and for Jolly Rogers."""
    points: Points = Points()
    protected: bool = False

    @property
    def area(self) -> FRect:
        return around((0, 0), self.size[0] + 12, self.size[1] + 12)

    def paint(self, canvas: Canvas) -> None:
        place = around((0, 0), *self.size)
        raced = self.lead is not None
        caption = caption_of(place) if raced and place.height >= CAPTIONED else None
        crown = min(42, place.width, max(24, min(place.width * 0.64, place.height * 0.44)))
        top = place.y + (crown * 0.56 if caption else 2)
        floor = caption.top if caption else place.bottom - 2
        peak = self._paint_treasure(canvas, FRect(place.x + 2, top, place.width - 4, floor - top))
        if self.protected:
            side = min(28, place.width * 0.4)
            at = place.right - side * 0.4, floor - side * 0.4
            canvas.picture(icon(PURPLE), around(at, side), keyline=1)
        if self.points:
            at = 0, max(place.y + crown * 0.37, peak - crown * 0.24)
            paint_crown(canvas, at, crown, self.points)
        if caption and self.lead is not None:
            _paint_lead(canvas, caption, self.lead)

    def _paint_treasure(self, canvas: Canvas, room: FRect) -> float:
        """Returns the height of its top."""
        pieces = list(_pyramid(min(self.count, MOST_DRAWN)))
        wide, high = 1 + 2 * max(x for x, _y in pieces), 1 + max(y for _x, y in pieces)
        side = min(room.width / max(wide, 1.25), room.height / high, 54)
        floor = min(room.bottom, room.centery + side * high / 2 + room.height * 0.1)
        canvas.oval_glow(around((0, floor - 2), side * wide * 0.8, 5), "#000000c0", 3)
        for x, y in reversed(pieces):
            canvas.picture(icon(self.name), around((x * side, floor - (y + 0.5) * side), side))
        if self.count > MOST_DRAWN:
            canvas.disc(room.center, 11, theme.WELL, theme.KEYLINE)
            canvas.text(str(self.count), theme.NUMBER.sized(14), room.center, "centre")
        return floor - side * high


def _pyramid(count: int) -> Iterator[Point]:
    """From the bottom row up, in the pieces' own widths."""
    row, level = next(n for n in range(1, count + 1) if n * (n + 1) >= 2 * count), 0
    while count:
        laid = min(row, count)
        yield from (((i - (laid - 1) / 2) * ACROSS, level * UPWARDS) for i in range(laid))
        count, row, level = count - laid, row - 1, level + 1


def caption_of(place: FRect) -> FRect:
    height = min(20, max(13, min(place.height * 0.21, place.width * 0.29)))
    return FRect(place.x, place.bottom - height - 1, place.width, height)


def paint_crown(canvas: Canvas, at: Point, width: float, points: Points) -> None:
    """Gold for a lead, and silver with a question mark for a tie."""
    canvas.picture(icon("crown-tied" if points.tied else "crown"), around(at, width))
    style = theme.NUMBER.sized(width * (0.46 if points.tied else 0.52)).tinted(theme.INK)
    canvas.text(str(points), style, (at[0], at[1] + width * 0.08), "centre", width * 0.8)


def _paint_lead(canvas: Canvas, rect: FRect, lead: int) -> None:
    colour = AHEAD if lead > 0 else BEHIND if lead else LEVEL
    style = theme.STRONG.sized(rect.height * 0.88).tinted(colour)
    if not lead and canvas.measure(words.lead(0), style) * 0.8 > rect.width:
        canvas.text("=", style, rect.center, "centre")
        return
    # Every heap of a size is worded alike, so the longest wording decides.
    if not lead or canvas.measure(words.lead(-8), style) <= rect.width - 1:
        canvas.text(words.lead(lead), style, rect.center, "centre", rect.width)
        return
    (x, y), half = rect.center, rect.height * (0.3 if lead > 0 else -0.3)
    canvas.polygon([(x - 11, y + half), (x - 1, y + half), (x - 6, y - half)], colour)
    canvas.text(str(abs(lead)), theme.NUMBER.sized(rect.height + 1).tinted(colour), (x + 2, y))
