"""Events as motion."""

from math import pi, sin

from game.core.hexes import each
from game.core.language import _
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.state import State
from game.ui.games.flag import backdrop, fanfare, marks, panel, pieces, standing
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion import motions
from game.ui.motion.looks import Label, Ripple
from game.ui.motion.motions import Motion
from game.ui.motion.scene import Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.geometry import shifted
from game.ui.table.animation import Animation

STEP, JUMP, TOPPLE, CARRY, SINKING = 0.2, 0.45, 0.3, 0.4, 0.8
LOWERING, RAISING, PROCLAIMING = 0.35, 0.5, 2.2
BEFORE_TURNING = 0.45
NEWS_SIZE = 1.25


class FlagAnimation(Animation[State, FlagLayout]):
    def __init__(self, layout: FlagLayout, setup: Setup, moment: Moment[State], clip: Clip) -> None:
        super().__init__(layout, setup, moment, clip)
        assert moment.previous
        self.before, self.after = moment.previous.state, moment.state
        self.keys = pieces.keys(moment.previous)

    def play(self, event: Event) -> None:
        match event:
            case on.Moved(origin=origin, to=to):
                self._move(origin, to)
            case on.Captured():
                self._capture(event)
            case on.SpaceRemoved(space=space):
                self._sink(space)
            case on.Promoted(space=space):
                key = self.keys[space]
                self.clip.move(key, motions.appear(self.clip.after[key]), 0, 0.4)
                # Translators: said of a pyramid that has become a medium one.
                self._announce(_("Promoted"), space)
                self.clip.cue("bell", 0)
            case on.HomeTaken():
                self._take_flag(event)
            case on.WentOut():
                self._go_out(event)
            case on.GameDrawn():
                self.clip.cue("bell", self.time)
            case GameWon():
                self.clip.cue("victory", self.time)
        if self.layout.frame.facing and event is self.moment.events[-1]:
            self._hold_the_board()

    def _hold_the_board(self) -> None:
        """It may turn as soon as the turn is over, which would cut short what is being shown."""
        if self.moment.position.phase == "next turn":
            ends = (effect.end for effect in self.clip.effects)
            self.clip.last_until(max([self.clip.length + BEFORE_TURNING, *ends]))

    def _move(self, origin: int, to: int) -> None:
        key = self.keys[origin]
        start, end = self.clip.before[key], self.clip.after[key]
        if height := marks.jump_height(self.layout, self.before, origin, to):
            self.time = self.clip.travel(key, motions.arc(start, end, height), JUMP)
            self.clip.cue("move", self.time)
            return
        via = marks.path(self.layout, self.before, origin, to)[1:-1]
        steps = len(via) + 1
        walk = _walk(motions.glide(start, end, via), steps)
        self.time = self.clip.travel(key, walk, 0.08 + STEP * steps)
        self.clip.cue("move", self.time)

    def _capture(self, event: on.Captured) -> None:
        key = self.keys[event.space]
        upright, struck = self.clip.before[key], max(0, self.time - 0.1)
        fallen = _fallen(upright)
        down = self.clip.move(key, _topple(upright), struck, TOPPLE)
        self._strike(event, struck)
        self.clip.cue("topple", down - TOPPLE / 2)
        count = len(self.after.captured_by(event.seat))
        shelved = panel.trophy(
            self.layout.frame.panels[event.seat - 1], fallen.look, count - 1, count
        )
        # The picture shrinks on the way, rather than being painted again at a new size.
        shelved = shelved._replace(size=fallen.size, zoom=shelved.size / fallen.size)
        self.clip.move(key, motions.arc(fallen, shelved, 40), down + 0.08, CARRY)

    def _strike(self, event: on.Captured, time: float) -> None:
        at, unit = self.layout.centres[event.space], self.layout.unit
        captor, victim = (self.setup.player(seat) for seat in (event.seat, event.victim.seat))
        self.clip.effect(fanfare.impact(at, unit, captor.colour), time, 0.55)
        for flight in fanfare.splinters(at, unit, victim.colour):
            self.clip.effect(flight, time, 0.75)
        if self.after.winners:
            return
        ahead = standing.ahead(self.before) != event.seat == standing.ahead(self.after)
        news = _("{name} captures, and goes ahead!") if ahead else _("{name} captures!")
        colour = theme.LIVERIES[captor.colour].text
        self._announce(news.format(name=captor.name), event.space, colour)

    def _take_flag(self, event: on.HomeTaken) -> None:
        """The owner's flag falls and the captor's rises, under a ribbon and a shower of flags."""
        clip, layout, key = self.clip, self.layout, pieces.flag_key(event.owner)
        old, new, captor = clip.before[key], clip.after[key], self.setup.player(event.seat)
        home = layout.centres[self.before.board.home(event.owner)]
        for wave in range(3):
            ring = fanfare.impact(home, layout.unit, captor.colour)
            clip.effect(ring, self.time + 0.2 * wave, 0.8)
        fallen = old._replace(angle=80 if old.at[0] < home[0] else -80, alpha=0)
        self.time = clip.move(key, motions.glide(old, fallen), self.time, LOWERING)
        clip.move(key, motions.appear(new), self.time, RAISING)
        self.fountain(new._replace(size=0.55), layout.water.inflate(-70, -30))
        text = _("{name} takes the flag!").format(name=captor.name)
        # On the side of the middle that leaves the flag in sight.
        aside = layout.water.height * (0.24 if home[1] < layout.water.centery - 1 else -0.24)
        ribbon = Sprite(
            fanfare.Proclamation(text, captor.colour),
            shifted(layout.water.center, 0, aside),
            layout.water.width / 680,
        )
        clip.effect(motions.flash(ribbon), self.time, PROCLAIMING)

    def _sink(self, space: int) -> None:
        """The water is painted without the chip once the clip ends, and this stands in for it."""
        chip = backdrop.chip(self.layout, self.setup, self.before, space)
        under = chip._replace(at=self.layout.near(space, 0, 20), alpha=0, zoom=0.72, angle=9)
        self.clip.effect(motions.glide(chip, under), self.time, SINKING)
        self.clip.cue("sinking", self.time)
        ripple = Sprite(Ripple(), self.layout.near(space, 0, 12), chip.size, z=-1, zoom=0.4)
        self.clip.effect(motions.vanish(ripple, 1.4), self.time + SINKING / 3, SINKING)

    def _go_out(self, event: on.WentOut) -> None:
        name = self.setup.player(event.seat).name
        home = self.before.board.home(event.seat)
        self._announce(_("{name} is out").format(name=name), home, theme.BAD)
        if not event.sunk:
            return
        self.clip.cue("topple", 0.2 + TOPPLE / 2)
        self.time = self.clip.last_until(1.1)
        for space in each(event.sunk):
            if key := self.keys.get(space):
                upright = self.clip.before[key]
                self.clip.move(key, _topple(upright), 0.2, TOPPLE)
                self.clip.move(key, motions.vanish(_fallen(upright)), self.time - 0.3, 0.3)
            self._sink(space)

    def _announce(self, text: str, space: int, colour: str = theme.ACCENT) -> None:
        room = self.layout.water.inflate(-320 * NEWS_SIZE, -70)
        x, y = shifted(self.layout.near(space, 0, -80), 0, -14)
        at = min(max(x, room.left), room.right), max(y, room.top)
        news = Sprite(Label(text, colour), at, NEWS_SIZE)
        self.clip.effect(motions.flash(news, 14), self.time, 1.3)


def _walk(glide: Motion, steps: int) -> Motion:
    """With a small hop for each step."""

    def pose(t: float) -> Sprite:
        sprite = glide(t)
        hop = abs(sin(pi * steps * motions.ease(t))) * 7 * sprite.size
        return sprite._replace(at=shifted(sprite.at, 0, -hop))

    return pose


def _fallen(upright: Sprite) -> Sprite:
    assert isinstance(upright.look, pieces.Glass)
    return upright._replace(
        look=upright.look.but(standing=False),
        at=shifted(upright.at, 26 * upright.size, -8 * upright.size),
        angle=panel.LYING,
        z=2,
    )


def _topple(upright: Sprite) -> Motion:
    return motions.glide(upright, _fallen(upright))
