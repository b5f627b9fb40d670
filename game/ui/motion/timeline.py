"""Plays the steps of a match one after another, each ending on the plain scene of its position.

So skipping is always safe, and a missing animation cannot leave a wrong picture.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from itertools import chain
from math import ceil, dist, inf
from operator import attrgetter
from typing import Any, NamedTuple

from game.match.moment import Moment
from game.ui.motion import motions
from game.ui.motion.motions import Motion
from game.ui.motion.scene import Scene, Sprite

GLIDE = 0.25
RUSH_SECONDS = 1.8
"""For all the small steps of a run that nobody need follow."""
SMALL_STEP = 1.6


class Track(NamedTuple):
    start: float
    seconds: float
    motion: Motion

    @property
    def end(self) -> float:
        return self.start + self.seconds

    @property
    def stays(self) -> bool:
        """Whether it is there to be read, rather than to be seen moving."""
        early, late = self.motion(0.3), self.motion(0.7)
        return early._replace(at=late.at) == late and dist(early.at, late.at) < 8

    def pose(self, time: float) -> Sprite:
        return self.motion(motions.ramp(time, self.start, self.end))


class Clip:
    """The animation of one step. Times are seconds from its start, at normal speed.

    A piece that changes and is given no motion glides, appears or fades as the clip ends.
    """

    def __init__(self, before: Scene, after: Scene, dropped: Hashable = None) -> None:
        self.before = before
        self.after = after
        self.dropped = dropped
        """The piece that a player has dragged to its place, and that need not travel there."""
        self.length = 0.0
        self.effects: list[Track] = []
        self.cues: list[tuple[float, str]] = []
        self._tracks: dict[Hashable, list[Track]] = {}

    def move(self, key: Hashable, motion: Motion, start: float, seconds: float) -> float:
        """Moves a piece, which then holds its last pose. Returns the time at which it stops."""
        self._tracks.setdefault(key, []).append(Track(start, seconds, motion))
        return self.last_until(start + seconds)

    def travel(self, key: Hashable, motion: Motion, seconds: float) -> float:
        """The move that a player has chosen for a piece."""
        if key == self.dropped:
            return self.move(key, motions.glide(self.before[key], motion(1)), 0, 0.12)
        return self.move(key, motion, 0, seconds)

    def effect(self, motion: Motion, start: float, seconds: float) -> float:
        """Shows something that is in neither scene. The clip does not wait for it to end."""
        self.effects.append(Track(start, seconds, motion))
        return start + seconds

    def cue(self, sound: str, start: float) -> None:
        self.cues.append((start, sound))

    def linger(self, sprite: Sprite, start: float, seconds: float) -> None:
        """Leaves something that is in neither scene lying for a while, and then fades it."""
        self.effect(
            motions.vanish(sprite), self.effect(motions.still(sprite), start, seconds), 0.15
        )

    def hide(self, key: Hashable, start: float) -> None:
        """Takes a piece away, for an effect to stand in for it."""
        # One that comes and goes within the step is in neither scene, but may have a motion.
        tracks = self._tracks.get(key)
        gone = tracks[-1].motion(1) if tracks else self.before.get(key) or self.after[key]
        self.move(key, motions.still(gone._replace(alpha=0)), start, 1e-6)

    def last_until(self, time: float) -> float:
        self.length = max(self.length, time)
        return time

    def cast(self) -> Iterator[Sprite]:
        """Most of what it shows that was not there before, in the order of appearance."""
        for track in sorted(chain(self.effects, *self._tracks.values()), key=attrgetter("start")):
            yield track.motion(0.5)
        yield from (new for key, new in self.after.items() if new != self.before.get(key))

    def sprites(self, time: float, calm: bool = False) -> Iterator[Sprite]:
        ending = motions.ramp(time, max(0, self.length - GLIDE), self.length)
        ending = ceil(ending) if calm else ending
        for key in self.before | self.after | self._tracks:
            old, new = self.before.get(key), self.after.get(key)
            if key in self._tracks:
                begun = [track for track in self._tracks[key] if track.start <= time]
                if sprite := begun[-1].pose(inf if calm else time) if begun else old:
                    yield sprite
            elif old and (old == new or not ending):
                yield old
            elif old and new:
                yield motions.glide(old, new)(ending)
            elif old:
                yield motions.vanish(old)(ending)
            elif new:
                yield motions.appear(new)(ending)


class Timeline:
    def __init__(
        self,
        shown: Moment[Any],
        scene: Callable[[Moment[Any]], Scene],
        animate: Callable[[Moment[Any], Clip], None],
    ) -> None:
        self.shown = shown
        """The last moment whose step has been played out. Panels and the log follow this one."""
        self.scene = scene(shown)
        self._scene_of = scene
        self._animate = animate
        self._queue: deque[Moment[Any]] = deque()
        self.playing: tuple[Clip, Moment[Any]] | None = None
        """The clip under way, and the moment to which it leads."""
        self._foreseen: dict[Moment[Any], Clip] = {}
        self.calm = False
        """Reduced motion: the timing stays, but pieces jump and nothing flies."""
        self._effects: list[Track] = []
        self._cues: list[tuple[float, str]] = []
        self._dropped: Hashable = None
        self._rushed, self._beat = -1, 0.0
        self._clock = self._clip_began = 0.0

    @property
    def busy(self) -> bool:
        """Whether the picture is still behind the game."""
        return bool(self.playing or self._queue)

    @property
    def moving(self) -> bool:
        return self.busy or bool(self._effects)

    @property
    def played(self) -> float:
        """For how long the clip under way has been playing."""
        return self._clock - self._clip_began

    def play_to(self, moment: Moment[Any], dropped: tuple[Hashable, Sprite] | None = None) -> None:
        """Plays the steps that lead from the one shown to a later moment."""
        if dropped:
            self._dropped, self.scene = dropped[0], self.scene | dict([dropped])
        self._queue.extend(moment.since(self.shown))
        self.advance(0)

    def rush_to(self, moment: Moment[Any]) -> None:
        """The same, but until the last decision the pieces only glide, unless much happens."""
        steps = moment.since(self.shown)
        self._rushed = max((each.number for each in steps if each.position.to_act), default=-1)
        self._beat = min(GLIDE, RUSH_SECONDS / max(1, self._rushed - self.shown.number))
        self.play_to(moment)

    def glide_to(self, moment: Moment[Any], start: Scene) -> None:
        """Goes straight to any moment, with the pieces moving from where they are in `start`."""
        self.finish()
        clip = Clip(start, self._scene_of(moment))
        clip.last_until(GLIDE)
        self.shown, self.playing, self._clip_began = moment, (clip, moment), self._clock

    def cue(self, sound: str) -> None:
        self._cues.append((self._clock, sound))

    def finish(self) -> None:
        if self.playing:
            self.shown = self._queue[-1] if self._queue else self.playing[1]
            self.scene = self._scene_of(self.shown)
        self._queue.clear()
        self._foreseen.clear()
        self._effects.clear()
        self._cues = [cue for cue in self._cues if cue[0] <= self._clock]
        self.playing, self._dropped, self._rushed = None, None, -1

    def restage(self) -> None:
        """For when the same moment has a new scene, as on a table of another shape."""
        self.finish()
        self.scene = self._scene_of(self.shown)

    def pass_time(self, seconds: float, rate: float) -> None:
        if rate != inf:
            self.advance(seconds * rate)
        elif self.moving:
            self.finish()

    def advance(self, seconds: float) -> None:
        if not self.playing:
            self._clip_began = self._clock
        self._clock += seconds
        while self.busy:
            clip, moment = self.playing = self.playing or self._begin(self._queue.popleft())
            if self._clock < self._clip_began + clip.length:
                break
            self._clip_began += clip.length
            self.shown, self.scene, self.playing = moment, clip.after, None
        self._effects = [track for track in self._effects if track.end > self._clock]

    def due_sounds(self) -> list[str]:
        """Each is given once. Those of a skipped animation are never given."""
        due = [sound for time, sound in self._cues if time <= self._clock]
        self._cues = [cue for cue in self._cues if cue[0] > self._clock]
        return due

    def sprites(self, resting: Scene) -> list[Sprite]:
        """What to draw now. `resting` stands in for the scene while no step is playing."""
        if self.playing:
            pieces = list(self.playing[0].sprites(self.played, self.calm))
        else:
            pieces = list(resting.values())
        begun = (track for track in self._effects if track.start <= self._clock)
        if self.calm:
            return pieces + [track.motion(0.5) for track in begun if track.stays]
        return pieces + [track.pose(self._clock) for track in begun]

    def foresee(self) -> Iterator[tuple[Clip, Moment[Any]]]:
        """Makes the clips that will begin as this one ends, up to the first that takes time."""
        assert self.playing
        clip = self.playing[0]
        for moment in tuple(self._queue):
            clip = self._foreseen[moment] = self._compose(clip.after, moment)
            yield clip, moment
            if clip.length:
                break

    def _compose(self, before: Scene, moment: Moment[Any]) -> Clip:
        clip = Clip(before, self._scene_of(moment), self._dropped)
        self._dropped = None
        self._animate(moment, clip)
        if moment.number <= self._rushed and clip.length <= SMALL_STEP:
            clip = Clip(clip.before, clip.after)
            clip.last_until(self._beat)
        return clip

    def _begin(self, moment: Moment[Any]) -> tuple[Clip, Moment[Any]]:
        clip = self._foreseen.pop(moment, None) or self._compose(self.scene, moment)
        self._effects += [
            each._replace(start=self._clip_began + each.start) for each in clip.effects
        ]
        self._cues += [(self._clip_began + start, sound) for start, sound in clip.cues]
        return clip, moment
