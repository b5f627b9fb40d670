"""The looks of the things on the stage."""

from math import ceil

from pygame import FRect

from game.rules.island.skirmish import HITS_TO_WIN
from game.ui import widgets
from game.ui.games.island.pieces import icon
from game.ui.games.island.stage.plan import TRAY
from game.ui.motion.looks import emblem
from game.ui.motion.scene import Look
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around

COIN, COIN_WIDTH = 4, 22
MOST_FANNED = 8
BANNER_WIDTH = 330


class Billing(Look):
    """The parchment that says what is at stake, and what came of it."""

    bounds = (-185, -40, 370, 80)
    art: Art
    title: str
    note: str

    def paint(self, canvas: Canvas) -> None:
        rect = around((0, 0), BANNER_WIDTH, 48)
        canvas.glow(rect.move(0, 2), "#000000b0", 8, 24)
        canvas.texture("parchment", rect, 24)
        canvas.box(rect, None, 24, theme.BRASS, 1.5)
        medal = rect.x + 24, 0
        canvas.disc(medal, 27, theme.PANEL, theme.BRASS, 2.2)
        canvas.picture(self.art, around(medal, 42))
        ink, room = theme.INK, rect.width - 76
        canvas.text(self.title, theme.HEADING.sized(22).tinted(ink), (20, -10), "centre", room)
        canvas.text(self.note, theme.STRONG.sized(16).tinted(ink), (20, 12), "centre", room)


class KindToken(Look):
    """A kind on the shelf, with its points. Once scored, it bears the scorer's emblem."""

    bounds = (-22, -30, 44, 60)
    kind: str
    figure: str
    colour: str = ""
    lit: bool = False

    def paint(self, canvas: Canvas) -> None:
        rect, ink = around((0, 0), 30, 44), theme.TEXT
        if self.lit:
            canvas.glow(rect, "#ffd45eb0", 5, 6)
        canvas.box(rect, theme.WELL, 6, theme.KEYLINE if self.lit else theme.LINE)
        canvas.picture(icon(self.kind), around((0, -8), 24))
        if self.colour:
            livery = theme.LIVERIES[self.colour]
            canvas.box(FRect(-15, 6, 30, 16), livery.mid, 5, livery.light)
            canvas.picture(emblem(self.colour), around((-8, 14), 11))
            ink = livery.mark
        at, room = ((6, 14), 16) if self.colour else ((0, 14), 26)
        canvas.text(self.figure, theme.NUMBER.sized(13).tinted(ink), at, "centre", room)


class GoldHeap(Look):
    """Stacks of coins, the tallest in the middle, standing on (0, 0)."""

    coins: int
    wings: int
    """How many stacks there are on each side of the tallest."""

    @property
    def area(self) -> FRect:
        half, height = (self.wings + 1) * COIN_WIDTH, self.coins * COIN + 12
        return FRect(-half, -height, 2 * half, height + 6)

    def paint(self, canvas: Canvas) -> None:
        for place in sorted(range(-self.wings, self.wings + 1), key=abs, reverse=True):
            share = 1 - abs(place) * (0.2 if place < 0 else 0.27)
            self._stack(canvas, place, int(self.coins * share))

    def _stack(self, canvas: Canvas, place: int, coins: int) -> None:
        for i in range(coins):
            x = place * (COIN_WIDTH - 1) + (i * 7 + place * 3) % 5 * 0.6 - 1.2
            coin = around((x, -(i + 0.5) * COIN), COIN_WIDTH, COIN + 0.8)
            canvas.box(coin, theme.GOLD, 2, "#6b4214", 0.6)
            canvas.box(around((x - 5, coin.centery), 3, COIN - 1.6), "#fff8d8b0", 1)


class PointsPill(Look):
    """A number on a pill: a running total, or the points on their way to one."""

    bounds = (-36, -18, 72, 36)
    text: str
    golden: bool = False

    def paint(self, canvas: Canvas) -> None:
        style = theme.NUMBER.sized(20).tinted(theme.INK if self.golden else theme.KEYLINE)
        pill = around((0, 0), min(66, max(34, canvas.measure(self.text, style) + 16)), 24)
        fill, edge = (theme.GOLD, theme.INK) if self.golden else (theme.WELL, theme.ACCENT)
        canvas.box(pill, fill, 12, edge, 1.3)
        canvas.text(self.text, style, (0, 0), "centre", pill.width - 8)


class InTray(Look):
    width: int

    @property
    def area(self) -> FRect:
        return around((0, 0), self.width + 24, TRAY + 24)


class TrayLight(InTray):
    def paint(self, canvas: Canvas) -> None:
        rect = around((0, 0), self.width, TRAY)
        canvas.glow(rect, "#ffd45eb0", 7, 7)
        canvas.box(rect, theme.RAISED, 7, theme.KEYLINE, 2.2)


class CardFan(InTray):
    """A pile spread out, and its count."""

    kind: str
    count: int

    def paint(self, canvas: Canvas) -> None:
        shown = min(self.count, MOST_FANNED)
        pitch = min(16, (self.width - 44) / max(1, shown - 1))
        for i in range(shown):
            card = around(((i - (shown - 1) / 2) * pitch, -7), 32, 44)
            canvas.box(card, ("#f8edd2", "#ead6a8"), 4, theme.INK, 0.9)
            canvas.disc((card.centerx, card.y + 17), 13.5, theme.PANEL)
            canvas.picture(icon(self.kind), around((card.centerx, card.y + 17), 22))
        canvas.disc((0, 18), 12, theme.WELL, theme.KEYLINE, 1.3)
        canvas.text(str(self.count), theme.NUMBER.sized(18), (0, 18), "centre", 20)


class Winnings(InTray):
    """The kinds that a captain has scored."""

    kinds: tuple[str, ...]

    def paint(self, canvas: Canvas) -> None:
        count, width, height = len(self.kinds), self.width - 8, TRAY - 8
        side, lines = max((min(40, height / n, width / ceil(count / n)), -n) for n in (1, 2, 3))
        across = ceil(count / -lines)
        for i, kind in enumerate(self.kinds):
            line, place = divmod(i, across)
            beside = min(across, count - line * across)
            at = (place - (beside - 1) / 2) * side, (line + (lines + 1) / 2) * side
            canvas.picture(icon(kind), around(at, side - 2))


class HitMarks(Look):
    bounds = (-32, -12, 64, 24)
    hits: int

    def paint(self, canvas: Canvas) -> None:
        for i in range(HITS_TO_WIN):
            at = (i - (HITS_TO_WIN - 1) / 2) * 20, 0
            if i < self.hits:
                canvas.picture(Art("common/blast"), around(at, 22))
            else:
                canvas.disc(at, 5.5, theme.WELL, theme.MUTED, 1.2)


class ThrowTotal(Look):
    bounds = (-14, -14, 28, 28)
    total: int
    hit: bool

    def paint(self, canvas: Canvas) -> None:
        if self.hit:
            canvas.disc((0, 0), 11, theme.GOLD)
        style = theme.NUMBER.sized(16).tinted(theme.INK if self.hit else theme.TEXT)
        canvas.text(str(self.total), style, (0, 0), "centre", 20)


class Wreath(Look):
    bounds = (-80, -80, 160, 160)

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((0, 0), 84), "#ffd45ec0", 30)
        canvas.picture(Art("common/laurel"), around((0, 0), 86))


class Overture(Look):
    """What the curtain bears, before the stage is set."""

    bounds = (-245, -165, 490, 270)
    title: str
    note: str

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((0, -70), 110), "#ffd45e70", 40)
        canvas.picture(Art("common/chest-open"), around((0, -70), 130))
        canvas.text(self.title, theme.TITLE.sized(40).tinted(theme.ACCENT), (0, 22), "centre", 480)
        widgets.flourish(canvas, (0, 56), 260)
        canvas.text(self.note, theme.CHART, (0, 84), "centre", 480)
