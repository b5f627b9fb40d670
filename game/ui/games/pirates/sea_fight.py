"""A sinking, staged large over the chart: who sank whom, and what became of the gold."""

from collections.abc import Sequence
from math import pi, sin

from pygame import FRect

from game.core.language import _, listed, ngettext
from game.match.setup import Setup
from game.rules.pirates.events import PirateSunk
from game.rules.pirates.state import TYPHOON, Ship
from game.ui.games.pirates import pieces
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.pieces import COIN, WATERLINE, Miniature, Storm
from game.ui.motion import motions
from game.ui.motion.looks import Picture, Ripple, face_of
from game.ui.motion.motions import Motion, ease, ease_out, ramp
from game.ui.motion.scene import AIRBORNE, Look, Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Text, say
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table.narration import named

WITH_GOLD, EMPTY = 2.1, 1.5
"""Seconds on the screen."""
EMPTY_SIZE = 0.75
"""Empty ships are sunk often, so their scene is the smaller as well as the shorter."""
FADE, FIRE, HIT, UNDER = 0.15, 0.25, 0.45, 1.25
"""Seconds from the start."""
FRAME = around((0, 0), 600, 340)
HORIZON, SEA_LEVEL, APART, SHIP_SIZE = 26, 60, 140, 1.4
WRECKED = 0.66
"""How far under a wreck ends up. Its masthead still shows whose it was."""
SKY = ("#0b1c2c", "#27405c", "#b0603c", "#f0b060")
BLAST, SMOKE = Picture(Art("common/blast")), Picture(Art("common/smoke"))


class Seascape(Look):
    """The setting and the words, which tell it all even when nothing moves."""

    bounds = (-330, -200, 660, 400)
    headline: Text
    outcome: Text
    victor: Art | None
    """The face of the pirate who did it, if one did."""
    victim: Art | None

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(FRAME.move(0, 5), "#000000e0", 22, 16)
        canvas.box(FRAME, theme.PANEL, 16)
        view = FRect(FRAME.x + 2, FRAME.y + 66, FRAME.width - 4, FRAME.height - 132)
        sea = FRect(view.x, HORIZON, view.width, view.bottom - HORIZON)
        canvas.box(FRect(view.topleft, (view.width, HORIZON - view.y + 1)), SKY)
        with canvas.clipped(view):
            canvas.oval_glow(around((0, HORIZON), 170, 70), "#ffd98a90", 34)
            canvas.disc((0, HORIZON + 4), 30, "#ffe9b0")
        canvas.box(sea, ("#1f7f92", "#0f4860"))
        for row, width in enumerate((74, 56, 62, 36, 22)):
            glint = around((row % 2 * 8 - 4, HORIZON + 6 + row * 9), width, 2.5)
            canvas.box(glint, "#ffe0a090", 1)
        for y in (view.top, view.bottom):
            canvas.box(around((0, y), view.width, 2), theme.BRASS[1])
        canvas.box(FRAME, None, 16, theme.BRASS, 3)
        for face, x in ((self.victor, FRAME.left + 38), (self.victim, FRAME.right - 38)):
            if face:
                canvas.picture(face, around((x, FRAME.top + 34), 54))
        room = FRAME.width - (150 if self.victor or self.victim else 40)
        _write(canvas, self.headline, theme.TITLE.sized(36), FRAME.top + 34, room)
        outcome = theme.TITLE.sized(30).tinted(theme.ACCENT)
        _write(canvas, self.outcome, outcome, FRAME.bottom - 34, FRAME.width - 40)


def _write(canvas: Canvas, text: Text, style: theme.Style, y: float, room: float) -> None:
    """As large as will fit, since long names must not push the news off the end."""
    size = style.size * min(1, room / canvas.measure(text, style))
    canvas.text(text, style.sized(max(16, size)), (0, y), "centre", room)


class InTheWater(Miniature):
    """A ship without its base, which lies still for long enough to be worth keeping."""

    sunk: float = 0.01

    @property
    def fleeting(self) -> bool:
        return False

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((0, WATERLINE), 92, 8), "#e8fbf5e0", 4)
        super().paint(canvas)


class SeaFight:
    """Adds the scene to a clip. Its places are in the seascape's own units."""

    def __init__(
        self,
        layout: PiratesLayout,
        setup: Setup,
        sinkings: Sequence[PirateSunk],
        clip: Clip,
        start: float,
    ) -> None:
        self.setup, self.sinkings, self.clip, self.start = setup, sinkings, clip, start
        self.by, self.gold = sinkings[0].by, sum(each.hold for each in sinkings)
        self.seconds = WITH_GOLD if self.gold else EMPTY
        room = layout.water
        self.centre = room.center
        self.scale = min(1.3, room.width * 0.9 / FRAME.width, room.height * 0.86 / FRAME.height)
        self.scale *= 1 if self.gold else EMPTY_SIZE

    def play(self) -> None:
        setup, by, seats = self.setup, self.by, [each.seat for each in self.sinkings]
        victor = face_of(setup, by) if isinstance(by, int) else None
        victim = None if seats[1:] else face_of(setup, seats[0])
        seascape = Seascape(self._headline(), self._outcome(), victor, victim)
        self._show(motions.still(Sprite(seascape, (0, 0))), 0, self.seconds, layer=0)
        middle = APART if by else 0
        if by:
            self._attack(by)
        size = SHIP_SIZE * (1, 0.76, 0.52, 0.4, 0.32, 0.27)[len(seats) - 1]
        for i, seat in enumerate(seats):
            at = middle + (i - (len(seats) - 1) / 2) * 122 * size, SEA_LEVEL
            self._founder(pieces.pirate_art(setup, seat, faces_left=True), at, size)
        self._spill((middle, SEA_LEVEL - 30))
        self.clip.cue("sinking", self.start + HIT)
        self.clip.last_until(self.start + self.seconds - FADE)

    def _headline(self) -> Text:
        setup, by, count = self.setup, self.by, len(self.sinkings)
        name = named(setup, self.sinkings[0].seat)
        if isinstance(by, int):
            return say(_("{rival} sinks {name}!"), rival=named(setup, by), name=name)
        if by is None:
            return say(_("{name} is trapped, and sinks!"), name=name)
        storm = by.kind == TYPHOON
        if count > 2:
            if storm:
                return _("A typhoon sinks {count} pirates!").format(count=count)
            return _("A man-o’-war sinks {count} pirates!").format(count=count)
        text = _("A typhoon sinks {names}!") if storm else _("A man-o’-war sinks {names}!")
        names = listed(setup.player(each.seat).name for each in self.sinkings)
        return say(text, names=name if count == 1 else names)

    def _outcome(self) -> Text:
        if not self.gold:
            return _("No gold was aboard")
        if isinstance(self.by, int):
            text = ngettext("{name} takes {gold} gold", "{name} takes {gold} gold", self.gold)
            return say(text, name=named(self.setup, self.by), gold=self.gold)
        text = ngettext(
            "{gold} gold is lost to the deep", "{gold} gold is lost to the deep", self.gold
        )
        return text.format(gold=self.gold)

    def _attack(self, by: Ship | int) -> None:
        if isinstance(by, Ship) and by.kind == TYPHOON:
            storm = Sprite(Storm(), (-APART, 0), 1.8)
            self._show(lambda t: storm._replace(angle=-720 * t), 0, self.seconds)
            return
        art = pieces.pirate_art(self.setup, by) if isinstance(by, int) else pieces.ship_art(by)
        ship = Sprite(InTheWater(art), (-APART, SEA_LEVEL), SHIP_SIZE)
        self._show(motions.still(ship), 0, self.seconds)
        muzzle, hull = (-APART + 72, SEA_LEVEL - 18), (APART - 24, SEA_LEVEL - 26)
        self._show(motions.vanish(Sprite(SMOKE, muzzle, 1.1, zoom=0.5), 1.4), FIRE, FIRE + 0.7, 2)
        self._show(motions.vanish(Sprite(BLAST, muzzle, 0.8)), FIRE, HIT, 3)
        shot = Sprite(Cannonball(), muzzle)
        self._show(motions.arc(shot, shot._replace(at=hull), 26), FIRE, HIT, 3)
        self._show(motions.vanish(Sprite(BLAST, hull, 1.7, zoom=0.7), 1.2), HIT, HIT + 0.45, 3)
        self.clip.cue("cannon", self.start + FIRE)

    def _founder(self, art: Art, at: Point, size: float) -> None:
        ship = Sprite(InTheWater(art), at, size)

        def going(t: float) -> Sprite:
            look = Miniature(art, sunk=0.01 + (WRECKED - 0.01) * ease(t))
            return ship._replace(look=look, angle=-5 * sin(pi * t))

        # Before and after are still pictures, so that they are shown with reduced motion too.
        self._show(motions.still(ship), 0, HIT + 0.1)
        self._show(going, HIT + 0.1, UNDER)
        self._show(motions.still(ship._replace(look=InTheWater(art, WRECKED))), UNDER, self.seconds)
        ring = Sprite(Ripple(), shifted(at, 0, WATERLINE * size), size, zoom=0.7)
        for start in (HIT + 0.1, HIT + 0.5):
            self._show(motions.vanish(ring, 1.6), start, start + 0.7, 2)

    def _spill(self, source: Point) -> None:
        """The coins leap to the victor's deck, or into the sea."""
        count = min(self.gold, 16)
        for i in range(count):
            across, start = i * 0.618 % 1 - 0.5, HIT + 0.15 + 0.55 * i / count
            if isinstance(self.by, int):
                end = Sprite(COIN, (-APART + 50 * across, SEA_LEVEL - 22), 1.3)
            else:
                end = Sprite(COIN, (source[0] + 230 * across, SEA_LEVEL + 24), 1.3, zoom=0.6)
            flight = motions.arc(Sprite(COIN, source, 1.3), end, 62 + i * 17 % 44)
            self._show(flight, start, start + 0.6, 4)
        if count:
            self.clip.cue("coins", self.start + HIT + 0.7)

    def _show(self, motion: Motion, start: float, end: float, layer: int = 1) -> None:
        """Part of the scene, which fades in and out with the whole."""

        def pose(t: float) -> Sprite:
            sprite, now = motion(t), start + (end - start) * t
            seen = ease_out(ramp(now, 0, FADE)) - ramp(now, self.seconds - FADE * 0.8, self.seconds)
            return sprite._replace(
                at=shifted(self.centre, sprite.at[0] * self.scale, sprite.at[1] * self.scale),
                size=sprite.size * self.scale,
                alpha=sprite.alpha * seen,
                z=AIRBORNE + 3 + layer,
            )

        self.clip.effect(pose, self.start + start, end - start)


class Cannonball(Look):
    bounds = (-9, -9, 18, 18)

    def paint(self, canvas: Canvas) -> None:
        canvas.disc((0, 0), 7, ("#6a6f7b", "#121318"), theme.KEYLINE)
