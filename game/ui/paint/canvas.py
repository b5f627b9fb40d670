"""Drawing in layout units, so that no screen needs to know the window's size in pixels."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil, floor, inf
from typing import Literal

from pygame import FRect, Rect, Surface

from game.ui.geometry import Point, around, shifted, spaced
from game.ui.paint import art, fonts, shapes
from game.ui.paint.art import Art
from game.ui.paint.cache import STORE
from game.ui.paint.fonts import Rich, Run, Text
from game.ui.paint.shapes import Fill
from game.ui.theme import HIGH_CONTRAST, INK, KEYLINE, Style

Align = Literal["left", "centre", "right"]
LEADING = 1.22
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


class Canvas:
    def __init__(self, surface: Surface, scale: float, origin: tuple[int, int] = (0, 0)) -> None:
        """`scale` is pixels to a unit, and `origin` the pixel at the surface's top left."""
        self.surface = surface
        self.scale = scale
        self.origin = origin
        self.rect = FRect(*(side / scale for side in (*origin, *surface.size)))
        self.written: list[tuple[str, FRect]] = []
        """Each line of text and where it went."""
        self.text_scale = 1.0
        self.high_contrast = False
        self.deadline = inf
        """After this `perf_counter` time, pieces without a picture wait for a later frame."""

    def pixel(self, point: Point) -> tuple[int, int]:
        x, y = point
        return round(x * self.scale) - self.origin[0], round(y * self.scale) - self.origin[1]

    def pixels(self, rect: FRect) -> Rect:
        # The size is rounded by itself, so that equal shapes share one cached picture.
        return Rect(self.pixel(rect.topleft), (self._span(rect.width), self._span(rect.height)))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def unwritten(self) -> Iterator[None]:
        """For text that may be covered, and so should not be read out."""
        count = len(self.written)
        yield
        del self.written[count:]

    def layer(
        self,
        key: tuple[Hashable, ...],
        rect: FRect,
        paint: Callable[["Canvas"], None],
        opaque: bool = False,
    ) -> None:
        """Paints part of the canvas once, and reuses the picture while the key is equal.

        The key starts with the layer's name. Only the latest of each name and place is kept.
        """
        area = self.pixels(rect)

        def make() -> Surface:
            surface = Surface(area.size, 0, 32) if opaque else shapes.blank(area.size, (0, 0, 0, 0))
            part = Canvas(surface, self.scale, (area.x + self.origin[0], area.y + self.origin[1]))
            part.high_contrast = self.high_contrast
            paint(part)
            return surface

        # The text size is there because it moves the parts of a table.
        slot, settings = (key[0], tuple(area)), (self.scale, self.high_contrast, self.text_scale)
        self.surface.blit(STORE.get_latest(slot, (key, settings), make), area)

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
        if max(area.size) <= shapes.TILE or isinstance(fill, tuple) or isinstance(edge, tuple):
            self.surface.blit(shapes.box(area.size, corner, fill, edge, stroke), area)
            return
        margin = corner + ceil(stroke) + 1
        core = shapes.box(shapes.core_of(area.size, margin), corner, fill, edge, stroke)
        shapes.spread(core, margin, self.surface, area)

    def rim(self, rect: FRect, colour: Fill, width: float) -> None:
        """A square-cornered border, in strips, since a picture of a large one is mostly hole."""
        area, side = self.pixels(rect), self._span(width)
        height = max(1, area.height - 2 * side)
        top, bottom = (colour, colour) if isinstance(colour, str) else (colour[0], colour[-1])
        upright = shapes.gradient((side, height), colour)
        self.surface.blits(
            [
                (shapes.gradient((area.width, side), top), area.topleft),
                (shapes.gradient((area.width, side), bottom), (area.x, area.bottom - side)),
                (upright, (area.x, area.y + side)),
                (upright, (area.right - side, area.y + side)),
            ]
        )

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
        self.surface.blit(picture, area)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        area, inside = self._bounds(points, width)
        picture = shapes.figure(area.size, inside, None, colour, self._stroke(width), False)
        self.surface.blit(picture, area)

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
        corners = (self.pixel(shifted(at, -radius, -radius)) for at in spaced(path, pitch))
        self.surface.fblits([(dot, corner) for corner in corners])

    def glow(self, rect: FRect, colour: str, reach: float, radius: float = 0) -> None:
        """A soft light or shadow round a rounded rectangle."""
        area, blur = self.pixels(rect), self._span(reach)
        corner = round(radius * self.scale)
        core = shapes.box_glow(shapes.core_of(area.size, corner + blur), corner, colour, blur)
        shapes.spread(core, corner + 2 * blur, self.surface, area.inflate(2 * blur, 2 * blur))

    def oval_glow(self, rect: FRect, colour: str, reach: float) -> None:
        area, blur = self.pixels(rect), self._span(reach)
        self.surface.blit(shapes.oval_glow(area.size, colour, blur), area.move(-blur, -blur))

    def polygon_glow(self, points: Sequence[Point], colour: str, reach: float) -> None:
        (area, inside), blur = self._bounds(points, 0), self._span(reach)
        picture = shapes.figure_glow(area.size, inside, colour, blur)
        self.surface.blit(picture, area.move(-blur, -blur))

    # Pictures

    def picture(self, sprite: Art, rect: FRect | None = None, keyline: float = 0) -> None:
        """A sprite fitted into a rectangle or, without one, at its own coordinates."""
        bounds = art.view_box(sprite)
        area = self.pixels(bounds.fit(rect) if rect else bounds)
        rim = self._span(keyline) if keyline else 0
        self.surface.blit(art.sprite(sprite, area.size, rim), area.move(-rim, -rim))

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.picture(Art(f"icons/{name}", tint=colour), around(centre, size))

    def texture(self, name: str, rect: FRect, radius: float = 0, stretch: bool = False) -> None:
        if self.high_contrast and name in HIGH_CONTRAST:
            self.box(rect, name, radius)
            return
        area = self.pixels(rect)
        self.surface.blit(art.texture(name, area.size, round(radius * self.scale), stretch), area)

    # Text

    def reading(self, style: Style) -> Style:
        """A style for running text, enlarged by the player's text size."""
        return style.sized(style.size * self.text_scale)

    def label(self, style: Style) -> Style:
        """The same for a control's label, which grows less, because the control cannot."""
        return style.sized(style.size * (1 + (self.text_scale - 1) * 0.3))

    def measure(self, text: Text, style: Style) -> float:
        return fonts.width(fonts.rich(text), self._in_pixels(style)) / self.scale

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
        runs, font = fonts.rich(text), self._in_pixels(style)
        if room is not None:
            runs, font = fonts.fitted(runs, font, ceil(room * self.scale))
        width = fonts.width(runs, font) / self.scale
        rect = FRect(
            at[0] - width * _SHARE[align], at[1] - style.size * 0.4, width, style.size * 0.8
        )
        x, y = self.pixel((rect.x, at[1]))
        if shadow:
            dark = fonts.line(fonts.rich(fonts.plain(runs)), font.tinted(shadow))
            self.surface.blit(dark, (x, y - dark.height // 2 + self._span(1.3)))
        picture = fonts.line(runs, font)
        self.surface.blit(picture, (x, y - picture.height // 2))
        self.written.append((fonts.plain(runs), rect))
        return rect

    def wrap(self, text: Text, style: Style, room: float) -> Sequence[Rich]:
        return fonts.wrapped(fonts.rich(text), self._in_pixels(style), ceil(room * self.scale))

    def height_of(self, text: Text, style: Style, room: float) -> float:
        return len(self.wrap(text, style, room)) * style.size * LEADING

    def paragraph(
        self, text: Text, style: Style, rect: FRect, align: Align = "left", middle: bool = False
    ) -> None:
        """Wrapped text, at the top of a rectangle or in its middle, made smaller to fit."""
        style = self.reading(style)
        while style.size > 11 and self.height_of(text, style, rect.width) > rect.height + 1:
            style = style.sized(style.size - 0.5)
        wrap = fonts.balanced if align == "centre" else fonts.wrapped
        lines = list(wrap(fonts.rich(text), self._in_pixels(style), ceil(rect.width * self.scale)))
        last = max(0, int((rect.height + 1) / (style.size * LEADING)) - 1)
        if lines[last + 1 :]:
            lines[last:] = [(*lines[last], Run("…"))]
        spare = rect.height - len(lines) * style.size * LEADING if middle else 0
        x = rect.x + rect.width * _SHARE[align]
        for i, line in enumerate(lines):
            y = rect.y + spare / 2 + (i + 0.5) * style.size * LEADING
            self.text(line, style, (x, y), align, rect.width)

    def _in_pixels(self, style: Style) -> Style:
        if self.high_contrast:
            style = style.tinted(str(HIGH_CONTRAST.get(style.colour, style.colour)))
        return style._replace(size=style.size * self.scale, tracking=style.tracking * self.scale)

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
