"""Drawing in layout units, so that no screen needs to know the window's size in pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from math import ceil, floor, inf
from typing import Literal

from pygame import FRect, Rect, Surface

from game.core.language import language
from game.ui.paint import art, fonts, shapes
from game.ui.paint.art import Art
from game.ui.paint.cache import PICTURES
from game.ui.paint.disk_cache import DISK_CACHE
from game.ui.paint.draw_list import SOLID, DrawList, Pixel
from game.ui.paint.fonts import Rich, Run, Text
from game.ui.paint.geometry import Point, around, spaced
from game.ui.paint.shapes import Fill, Size
from game.ui.paint.theme import HIGH_CONTRAST, INK, KEYLINE, Style

Align = Literal["left", "centre", "right"]
Key = tuple[Hashable, ...]
Paint = Callable[["Canvas"], None]
LEADING = 1.22
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    def __init__(self, size: Size, scale: float, origin: Pixel = (0, 0)) -> None:
        """`size` is in pixels, `scale` is pixels to a unit, and `origin` the top left pixel."""
        self.draw_list = DrawList(size)
        self.scale = scale
        self.origin = origin
        self.rect = FRect(*(side / scale for side in (*origin, *size)))
        self.written: list[tuple[str, FRect]] = []
        """Each line of text and where it went."""
        self.text_scale = 1.0
        self.high_contrast = False
        self.deadline = inf
        """After this `perf_counter` time, pieces without a picture wait for a later frame."""

    def blank(self) -> "Canvas":
        """One like this, with nothing on it."""
        twin = copy(self)
        twin.draw_list, twin.written, twin.deadline = DrawList(self.draw_list.size), [], inf
        return twin

    def copy(self) -> "Canvas":
        """One that starts as this is, to draw more on."""
        twin = self.blank()
        twin.draw_list.extend(self.draw_list.blits)
        twin.written += self.written
        return twin

    def zoomed(self, zoom: float) -> "Canvas":
        """The same picture in larger units. Text that is still too small is enlarged by itself."""
        twin = copy(self)
        twin.scale, twin.text_scale = self.scale * zoom, max(1, self.text_scale / zoom)
        twin.rect = FRect(*(side / zoom for side in self.rect))
        return twin

    def pixel(self, point: Point) -> Pixel:
        x, y = point
        return round(x * self.scale) - self.origin[0], round(y * self.scale) - self.origin[1]

    def pixels(self, rect: FRect) -> Rect:
        # The size is rounded by itself, so that equal shapes share one cached picture.
        (x, y, width, height), (left, top), scale = rect, self.origin, self.scale
        size = max(1, round(width * scale)), max(1, round(height * scale))
        return Rect((round(x * scale) - left, round(y * scale) - top), size)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, area = self.draw_list.clip, self.pixels(rect)
        self.draw_list.clip = area if before is None else area.clip(before)
        try:
            yield
        finally:
            self.draw_list.clip = before

    @contextmanager
    def unwritten(self) -> Iterator[None]:
        """For text that may be covered, and so should not be read out."""
        count = len(self.written)
        yield
        del self.written[count:]

    # Reuse. Each key starts with a name, and only the latest of a name is kept.

    def layer(self, key: Key, rect: FRect, paint: Paint) -> None:
        """Paints part of the canvas as one picture, which is reused while the key is equal."""
        area = self.pixels(rect)
        origin = area.x + self.origin[0], area.y + self.origin[1]

        def make() -> Surface:
            return self._painted(paint, area.size, self.scale, origin).flattened()

        slot = key[0], tuple(area)
        self.draw_list.put(PICTURES.get_latest(slot, (key, self._settings), make), area.topleft)

    def backdrop(self, key: Key, paint: Paint) -> None:
        """An opaque layer that fills the canvas. It is kept on disk too."""
        size = self.draw_list.size
        key = key, self._settings, size

        def make() -> Surface:
            return self._painted(paint, size, self.scale, self.origin).flattened(opaque=True)

        kept = PICTURES.get_backdrop(key, lambda: DISK_CACHE.get(key, make))
        self.draw_list.put(kept, (0, 0))

    def miniature(self, key: Key, rect: FRect, part: FRect, paint: Paint) -> None:
        """A layer that shows `part` of a table, scaled to the width of `rect`."""

        def shrink(layer: Canvas) -> None:
            size, scale = layer.draw_list.size, layer.draw_list.size[0] / part.width
            origin = round(part.x * scale), round(part.y * scale)
            layer.draw_list = self._painted(paint, size, scale, origin)

        self.layer(key, rect, shrink)

    def group(self, key: Key, paint: Paint) -> None:
        """Like a layer, but its pictures stay apart, so that a small change to it costs little."""
        place = self.draw_list.size, self.scale, self.origin
        blits = PICTURES.get_group(
            key[0], (key, self._settings, place), lambda: self._painted(paint, *place).blits
        )
        self.draw_list.extend(blits)

    @property
    def _settings(self) -> Key:
        return self.scale, self.high_contrast, language()

    def _painted(self, paint: Paint, size: Size, scale: float, origin: Pixel) -> DrawList:
        part = Canvas(size, scale, origin)
        part.high_contrast = self.high_contrast
        paint(part)
        return part.draw_list

    # Shapes

    def box(
        self,
        rect: FRect,
        fill: Fill | None,
        radius: float = 0,
        edge: Fill | None = None,
        width: float = 1,
    ) -> None:
        area = self.pixels(rect)
        if self.high_contrast:
            fill, edge = (each and HIGH_CONTRAST.get(each, each) for each in (fill, edge))
        corner = min(round(radius * self.scale), min(area.size) // 2)
        stroke = self._stroke(width)
        if max(area.size) <= shapes.TILE:
            self.draw_list.put(shapes.box(area.size, corner, fill, edge, stroke), area.topleft)
            return
        margin = corner + ceil(stroke) + 1
        across, down = shapes.core_of(area.size, margin)
        graded = isinstance(fill, tuple) or isinstance(edge, tuple)
        core = shapes.box((across, area.height if graded else down), corner, fill, edge, stroke)
        self.draw_list.extend(shapes.spread(core, margin, area))

    def rim(self, rect: FRect, colour: Fill, width: float) -> None:
        """A square-cornered border, in strips, since a picture of a large one is mostly hole."""
        area, side = self.pixels(rect), self._span(width)
        height = max(1, area.height - 2 * side)
        top, bottom = (colour, colour) if isinstance(colour, str) else (colour[0], colour[-1])
        for size, fill, corner in (
            ((area.width, side), top, area.topleft),
            ((area.width, side), bottom, (area.x, area.bottom - side)),
            ((side, height), colour, (area.x, area.y + side)),
            ((side, height), colour, (area.right - side, area.y + side)),
        ):
            self.draw_list.put(shapes.strip(size, fill), corner)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Fill | None,
        edge: Fill | None = None,
        width: float = 1,
    ) -> None:
        self.box(around(centre, 2 * radius), fill, radius, edge, width)

    def polygon(
        self, points: Sequence[Point], fill: Fill | None, edge: Fill | None = None, width: float = 1
    ) -> None:
        area, inside = self._bounds(points, width)
        picture = shapes.figure(area.size, inside, fill, edge, self._stroke(width), True)
        self.draw_list.put(picture, area.topleft)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        area, inside = self._bounds(points, width)
        picture = shapes.figure(area.size, inside, None, colour, self._stroke(width), False)
        self.draw_list.put(picture, area.topleft)

    def dots(
        self,
        path: Sequence[Point],
        fill: str = KEYLINE,
        radius: float = 3,
        pitch: float = 10,
        edge: str | None = INK,
    ) -> None:
        side = self._span(2 * radius)
        dot = shapes.box((side, side), side // 2, fill, edge, self._stroke(1))
        corners = _dotted(tuple(path), pitch, radius, self.scale, self.origin)
        self.draw_list.extend([((x, y, side, side), dot, (0, 0), SOLID) for x, y in corners])

    def glow(self, rect: FRect, colour: str, reach: float, radius: float = 0) -> None:
        """A soft light or shadow round a rounded rectangle."""
        area, blur = self.pixels(rect), self._span(reach)
        corner = round(radius * self.scale)
        core = shapes.box_glow(shapes.core_of(area.size, corner + blur), corner, colour, blur)
        self.draw_list.extend(
            shapes.spread(core, corner + 2 * blur, area.inflate(2 * blur, 2 * blur))
        )

    def oval_glow(self, rect: FRect, colour: str, reach: float) -> None:
        area, blur = self.pixels(rect), self._span(reach)
        self.draw_list.put(
            shapes.oval_glow(area.size, colour, blur), (area.x - blur, area.y - blur)
        )

    def polygon_glow(self, points: Sequence[Point], colour: str, reach: float) -> None:
        (area, inside), blur = self._bounds(points, 0), self._span(reach)
        picture = shapes.figure_glow(area.size, inside, colour, blur)
        self.draw_list.put(picture, (area.x - blur, area.y - blur))

    # Pictures

    def picture(self, sprite: Art, rect: FRect | None = None, keyline: float = 0) -> None:
        """A sprite fitted into a rectangle or, without one, at its own coordinates."""
        bounds = art.view_box(sprite)
        area = self.pixels(bounds.fit(rect) if rect else bounds)
        rim = self._span(keyline) if keyline else 0
        self.draw_list.put(art.sprite(sprite, area.size, rim), (area.x - rim, area.y - rim))

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.picture(Art(f"icons/{name}", tint=colour), around(centre, size))

    def texture(
        self,
        name: str,
        rect: FRect,
        radius: float = 0,
        stretch: bool = False,
        turn: art.Turn = None,
    ) -> None:
        if self.high_contrast and name in HIGH_CONTRAST:
            self.box(rect, name, radius)
            return
        area = self.pixels(rect)
        picture = art.texture(name, area.size, round(radius * self.scale), stretch, turn)
        self.draw_list.put(picture, area.topleft)

    # Text

    def reading(self, style: Style) -> Style:
        """A style for running text, enlarged by the player's text size."""
        return style.sized(style.size * self.text_scale)

    def label(self, style: Style) -> Style:
        """The same for a control's label, which grows less, because the control cannot."""
        return style.sized(style.size * (1 + (self.text_scale - 1) * 0.3))

    def measure(self, text: Text, style: Style) -> float:
        return fonts.setting(text, self._in_pixels(style), None).width / self.scale

    def spans(self, text: str, style: Style) -> list[tuple[float, float]]:
        """How far from the left of a line each of its letters begins and ends."""
        found = fonts.spans(text, self._in_pixels(style))
        return [(start / self.scale, end / self.scale) for start, end in found]

    def text(
        self,
        text: Text,
        style: Style,
        at: Point,
        align: Align = "left",
        room: float | None = None,
        shadow: str | None = None,
    ) -> FRect:
        """One line, whose middle is at the height of `at`. It is made to fit `room`, if given."""
        pixels = None if room is None else ceil(room * self.scale)
        runs, font, words, across = fonts.setting(text, self._in_pixels(style), pixels)
        width = across / self.scale
        rect = FRect(
            at[0] - width * _SHARE[align], at[1] - style.size * 0.4, width, style.size * 0.8
        )
        x, y = self.pixel((rect.x, at[1]))
        if shadow:
            dark = fonts.line(fonts.rich(words), font.tinted(shadow))
            self.draw_list.put(dark, (x, y - dark.height // 2 + self._span(1.3)))
        picture = fonts.line(runs, font)
        self.draw_list.put(picture, (x, y - picture.height // 2))
        self.written.append((words, rect))
        return rect

    def wrap(self, text: Text, style: Style, room: float) -> Sequence[Rich]:
        return fonts.wrapped(fonts.rich(text), self._in_pixels(style), ceil(room * self.scale))

    def height_of(self, text: Text, style: Style, room: float) -> float:
        return len(self.wrap(text, style, room)) * style.size * LEADING

    def paragraph(
        self, text: Text, style: Style, rect: FRect, align: Align = "left", middle: bool = False
    ) -> None:
        """Wrapped text, at the top of a rectangle or in its middle, made smaller to fit."""
        # More would not fit even at the smallest size, so it need not be measured.
        text = fonts.cut(fonts.rich(text), round(rect.width * max(rect.height, 14) / 30))
        style = self._fitted(text, self.reading(style), rect)
        wrap = fonts.balanced if align == "centre" else fonts.wrapped
        lines = list(wrap(text, self._in_pixels(style), ceil(rect.width * self.scale)))
        last = max(0, int((rect.height + 1) / (style.size * LEADING)) - 1)
        if lines[last + 1 :]:
            lines[last:] = [(*lines[last], Run("…"))]
        spare = rect.height - len(lines) * style.size * LEADING if middle else 0
        x = rect.x + rect.width * _SHARE[align]
        for i, line in enumerate(lines):
            y = rect.y + spare / 2 + (i + 0.5) * style.size * LEADING
            self.text(line, style, (x, y), align, rect.width)

    def alike(self, texts: Iterable[Text], style: Style, rect: FRect) -> Style:
        """A style in which paragraphs, each in a rectangle like this, come out at one size."""
        size = min(self._fitted(text, self.reading(style), rect).size for text in texts)
        return style.sized(size / self.text_scale)

    def _fitted(self, text: Text, style: Style, rect: FRect) -> Style:
        while style.size > 11 and self.height_of(text, style, rect.width) > rect.height + 1:
            style = style.sized(style.size - 0.5)
        while style.narrowing > 0.81 and self.height_of(text, style, rect.width) > rect.height + 1:
            style = style._replace(narrowing=style.narrowing - 0.1)
        return style

    def _in_pixels(self, style: Style) -> Style:
        if self.high_contrast:
            style = style.tinted(str(HIGH_CONTRAST.get(style.colour, style.colour)))
        return fonts.scaled(style, self.scale)

    def _span(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _stroke(self, width: float) -> float:
        return max(1.0, round(width * self.scale, 1))

    def _bounds(self, points: Sequence[Point], width: float) -> tuple[Rect, tuple[Point, ...]]:
        """The pixels that a figure covers, and its points within them."""
        xs, ys = ([point[axis] * self.scale for point in points] for axis in (0, 1))
        left, top, margin = min(xs), min(ys), ceil(width * self.scale / 2) + 1
        inside = tuple(
            (round(x - left + margin, 1), round(y - top + margin, 1))
            for x, y in zip(xs, ys, strict=True)
        )
        size = floor(max(xs) - left) + 2 * margin + 1, floor(max(ys) - top) + 2 * margin + 1
        corner = round(left) - margin - self.origin[0], round(top) - margin - self.origin[1]
        return Rect(corner, size), inside


@lru_cache(maxsize=128)
def _dotted(
    path: tuple[Point, ...], pitch: float, radius: float, scale: float, origin: Pixel
) -> list[Pixel]:
    return [
        (round((x - radius) * scale) - origin[0], round((y - radius) * scale) - origin[1])
        for x, y in spaced(path, pitch)
    ]
