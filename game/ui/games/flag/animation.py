"""Events as motion."""

from math import pi, sin

from game.core.hexes import each
from game.core.language import _
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.state import State
from game.ui.games.flag import backdrop, marks, panel, pieces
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
                self._announce(_("Promoted"), space)
                self.clip.cue("bell", 0)
            case on.HomeTaken(owner=owner):
                key = pieces.flag_key(owner)
                self.clip.move(key, motions.appear(self.clip.after[key]), self.time, 0.5)
                self._announce(_("The flag is taken!"), self.before.board.home(owner))
            case on.WentOut():
                self._go_out(event)
            case on.GameDrawn():
                self.clip.cue("bell", self.time)
            case GameWon():
                self.clip.cue("victory", self.time)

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
        standing = self.clip.before[key]
        fallen = _fallen(standing)
        down = self.clip.move(key, _topple(standing), max(0, self.time - 0.1), TOPPLE)
        self.clip.cue("topple", down - TOPPLE / 2)
        count = len(self.after.captured_by(event.seat))
        shelved = panel.trophy(
            self.layout.frame.panels[event.seat - 1], fallen.look, count - 1, count
        )
        # The picture shrinks on the way, rather than being painted again at a new size.
        shelved = shelved._replace(size=fallen.size, zoom=shelved.size / fallen.size)
        self.clip.move(key, motions.arc(fallen, shelved, 40), down + 0.08, CARRY)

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
                standing = self.clip.before[key]
                self.clip.move(key, _topple(standing), 0.2, TOPPLE)
                self.clip.move(key, motions.vanish(_fallen(standing)), self.time - 0.3, 0.3)
            self._sink(space)

    def _announce(self, text: str, space: int, colour: str = theme.ACCENT) -> None:
        room = self.layout.water.inflate(-220, -70)
        x, y = self.layout.near(space, 0, -90)
        at = min(max(x, room.left), room.right), max(y, room.top)
        self.clip.effect(motions.flash(Sprite(Label(text, colour), at), 14), self.time, 1.3)


def _walk(glide: Motion, steps: int) -> Motion:
    """With a small hop for each step."""

    def pose(t: float) -> Sprite:
        sprite = glide(t)
        hop = abs(sin(pi * steps * motions.ease(t))) * 7 * sprite.size
        return sprite._replace(at=shifted(sprite.at, 0, -hop))

    return pose


def _fallen(standing: Sprite) -> Sprite:
    assert isinstance(standing.look, pieces.Glass)
    return standing._replace(
        look=standing.look.but(standing=False),
        at=shifted(standing.at, 26 * standing.size, -8 * standing.size),
        angle=panel.LYING,
        z=2,
    )


def _topple(standing: Sprite) -> Motion:
    return motions.glide(standing, _fallen(standing))
