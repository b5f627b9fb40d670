"""Gets ready for the end of a step while the step is playing.

The frame in which a step ends draws the whole table, and is slow if much on it is new. The frames
before it have time to spare. So they draw it unseen, a part each, which leaves the wrapped text and
the pictures in their caches. Nothing depends on it, and it is dropped when a step is cut short.
"""

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import Any

from game.match.moment import Moment
from game.ui.motion import scene
from game.ui.motion.timeline import Clip, Timeline
from game.ui.paint.canvas import Canvas
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Controls

WAIT = 0.4
"""A step's first frames have enough to do, as its effects fade in."""
SECONDS = 0.0005
"""Once a frame has spent this long on it, no further part is begun."""


class Rehearsal:
    def __init__(
        self, timeline: Timeline, parts: Callable[[Ui, Moment[Any]], Iterable[Action]]
    ) -> None:
        """Each of the `parts` draws some of the table as it will be at a moment."""
        self._timeline, self._parts = timeline, parts
        self.canvas: Canvas | None = None
        """A blank one, like that on which the table was last drawn."""
        self._clip: Clip | None = None
        self._work: Iterator[None] = iter(())

    def advance(self) -> None:
        playing, end = self._timeline.playing, perf_counter() + SECONDS
        if not (playing and self.canvas):
            return
        clip, moment = playing
        if self._timeline.played < min(WAIT, clip.length / 3):
            return
        if clip is not self._clip:
            self._clip, self._work = clip, self._rehearse(self.canvas, clip, moment)
        for _done in self._work:
            if perf_counter() > end:
                break

    def _rehearse(self, canvas: Canvas, clip: Clip, moment: Moment[Any]) -> Iterator[None]:
        yield from scene.prepare(canvas, clip.cast())
        for following, reached in self._timeline.foresee():
            yield
            yield from scene.prepare(canvas, following.cast())
            moment = moment if following.length else reached
        for part in self._parts(Ui(canvas, Controls()), moment):
            part()
            canvas.draw_list.blits.clear()  # or it would keep pictures that the cache lets go
            yield
