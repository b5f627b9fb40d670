"""What the opponents say at a big event."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.table.narration import Coup
from game.ui.table.opponents import OPPONENTS
from game.ui.table.table import Switch, Table

CHATTER = Switch(
    "opponents talk",
    Phrase("Opponents talk"),
    Phrase("Lets the computer players remark on the big events."),
    default=True,
)
SECONDS = 3.2
TURNS_APART = 24
"""Before the same remark is made again."""


class Remark(NamedTuple):
    seat: int
    words: Phrase

    def quoted(self, setup: Setup) -> str:
        return _("{name}: “{words}”").format(name=setup.player(self.seat).name, words=self.words)


def _reactions(setup: Setup, coup: Coup) -> Iterator[Remark]:
    """The most natural first."""
    cast = {seat: OPPONENTS[level] for seat, level in setup.levels.items()}
    if coup.against in cast:
        yield Remark(coup.against, cast[coup.against].stung)
    if coup.by in cast:
        yield Remark(coup.by, cast[coup.by].pleased)
    elif coup.by:
        yield from (Remark(seat, each.impressed) for seat, each in cast.items())


def last_word(setup: Setup, winners: tuple[int, ...]) -> Remark | None:
    """From a computer that has won, or else from one that a person has beaten."""
    if not (winners and setup.levels):
        return None
    seat = max(setup.levels, key=winners.__contains__)
    opponent = OPPONENTS[setup.levels[seat]]
    return Remark(seat, opponent.won if seat in winners else opponent.lost)


class Remarks:
    """One at a time, as the table shows the event."""

    def __init__(self, table: Table[Any], shown: Moment[Any]) -> None:
        self.showing: Remark | None = None
        self._table, self._seen, self._age = table, shown, 0.0
        self._said: dict[Remark, int] = {}

    def follow(self, shown: Moment[Any]) -> Remark | None:
        """Returns a remark that has just been made."""
        seen, self._seen = self._seen, shown
        if shown.number < seen.number or shown.position.over:
            self.showing = None
            return None
        # After an undo, `seen` may be on another line of play.
        fresh = [each for each in shown.since(seen) if each.number > seen.number]
        turn, table = shown.state.turn, self._table
        events = (event for moment in fresh for event in moment.events)
        for coup in filter(None, map(table.narration.coup, events)):
            for remark in _reactions(table.setup, coup):
                if turn - self._said.get(remark, -TURNS_APART) >= TURNS_APART:
                    self.showing, self._age, self._said[remark] = remark, 0, turn
                    return remark
        return None

    def advance(self, seconds: float) -> None:
        self._age += seconds
        if self._age > SECONDS:
            self.showing = None

    def draw(self, canvas: Canvas) -> None:
        """Beside the speaker's portrait or, with no room there, over the name."""
        if not self.showing:
            return
        panel, words = self._table.layout.panels[self.showing.seat - 1], str(self.showing.words)
        style = canvas.reading(theme.STRONG).tinted(theme.INK)
        rect = FRect(0, 0, canvas.measure(words, style) + 28, style.size + 20)
        height = min(32, panel.height / 2)
        rect.midright, way = (panel.x - 10, panel.y + height), 1
        if rect.x < 0:
            rect.x, way = panel.x + 2 * height + 12, -1
        x, y = rect.midright if way > 0 else rect.midleft
        tail = [(x - 3 * way, y - 8), (x + 13 * way, y), (x - 3 * way, y + 8)]
        canvas.glow(rect.move(0, 3), "#000000a0", 8, 12)
        canvas.box(rect, theme.KEYLINE, 12)
        canvas.polygon(tail, theme.KEYLINE)
        canvas.text(words, style, rect.center, "centre")
