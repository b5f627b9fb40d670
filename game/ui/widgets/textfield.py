"""A line of text that can be edited, with a selection, the clipboard and input methods."""

import unicodedata
from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from game.core import letters
from game.ui.paint import shaping, theme
from game.ui.paint.geometry import Point
from game.ui.system import clipboard
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control

STYLE = theme.STRONG.sized(20)
PADDING = 12
_SELECTING = {
    KeyCommand.SELECT_LEFT: KeyCommand.LEFT,
    KeyCommand.SELECT_RIGHT: KeyCommand.RIGHT,
    KeyCommand.SELECT_TO_FIRST: KeyCommand.FIRST,
    KeyCommand.SELECT_TO_LAST: KeyCommand.LAST,
}


def printable(text: str) -> str:
    """Without line breaks and control characters, which no font can draw and no save can hold."""
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(
        each
        for each in spaced
        if unicodedata.category(each) not in ("Cc", "Cs") and each not in "\ufffe\uffff"
    )


class TextField:
    """The caret and the anchor of the selection count whole letters."""

    def __init__(self, text: str, longest: int, placeholder: str = "") -> None:
        self.text = letters.cut(printable(text), longest)
        self.placeholder = placeholder
        self._longest = longest
        self._unfinished = ""
        self._focused = self._selecting = False
        self._select_all()

    # Picture. Drawing changes nothing, since a field is also drawn unseen and under dialogs.

    def draw(self, ui: Ui, key: Hashable, rect: FRect) -> None:
        canvas, focused = ui.canvas, ui.controls.focus == key
        canvas.box(rect, theme.WELL, 8, theme.ACCENT if focused else theme.LINE, 1 + focused)
        inside, edges = rect.inflate(-2 * PADDING, -12), [0.0]
        if focused:
            with canvas.clipped(inside.inflate(6, 10)):
                edges = self._draw_editing(ui, inside)
        else:
            style = STYLE if self.text else STYLE.tinted(theme.MUTED)
            canvas.text(self.text or self.placeholder, style, inside.midleft, room=inside.width)
        ui.controls.add(
            Control(
                key,
                rect,
                repeats=True,
                press=partial(self._press, edges),
                drag=partial(self._drag, edges),
                editor=self,
                label=self.text or self.placeholder,
            )
        )

    def _draw_editing(self, ui: Ui, inside: FRect) -> list[float]:
        """Returns the x of each place that the caret can take."""
        canvas, (low, high), shown, caret = ui.canvas, self._selection, self.text, self._caret
        if self._unfinished:
            before, _selected, after = self._parts
            shown = before + self._unfinished + after
            high = caret = len(letters.split(before + self._unfinished))
        spans = canvas.spans(shown, STYLE)
        edges = [spans[0][0] if spans else 0, *(end for _start, end in spans)]
        left = inside.x - max(0, edges[caret] - inside.width)
        for span in spans[low:high]:
            mark = FRect(left + min(span), inside.y, max(span) - min(span) + 1, inside.height)
            if self._unfinished:
                canvas.box(FRect(mark.x, mark.bottom - 2, mark.width, 2), theme.TEXT)
            else:
                canvas.box(mark, "#2f6f8a")
        canvas.text(shown, STYLE, (left, inside.centery))
        canvas.box(FRect(left + edges[caret], inside.y, 2, inside.height), theme.ACCENT)
        return [left + edge for edge in edges]

    # Input

    def set_focus(self, focused: bool) -> None:
        """It keeps any unfinished text as it is left, and is ready for typing to replace it all."""
        self._focused = focused
        if not focused:
            if self._unfinished:
                self.insert(self._unfinished)
            self._select_all()

    def compose(self, unfinished: str) -> None:
        self._unfinished = printable(unfinished)

    def insert(self, typed: str) -> None:
        before, _selected, after = self._parts
        before += letters.cut(printable(typed), self._longest - len(before + after))
        self.text, self._unfinished = before + after, ""
        self._anchor = self._caret = len(letters.split(before))

    def obey(self, command: KeyCommand) -> bool:
        match command:
            case KeyCommand.LEFT | KeyCommand.RIGHT | KeyCommand.FIRST | KeyCommand.LAST:
                self._anchor = self._caret = self._place(command, self._selection)
            case _ if command in _SELECTING:
                self._caret = self._place(_SELECTING[command], (self._caret, self._caret))
            case KeyCommand.SELECT_ALL:
                self._select_all()
            case KeyCommand.ERASE_BEFORE | KeyCommand.ERASE_AFTER:
                if self._anchor == self._caret:
                    self._caret = self._beside(-1 if command is KeyCommand.ERASE_BEFORE else 1)
                self.insert("")
            case KeyCommand.CUT | KeyCommand.COPY | KeyCommand.PASTE:
                self._use_clipboard(command)
            case _:
                return False
        return True

    def _use_clipboard(self, command: KeyCommand) -> None:
        if command is KeyCommand.PASTE:
            if pasted := clipboard.paste():
                self.insert(pasted)
        elif (
            (selected := self._parts[1]) and clipboard.copy(selected) and command is KeyCommand.CUT
        ):
            self.insert("")

    def _place(self, command: KeyCommand, selection: tuple[int, int]) -> int:
        """Where a move takes the caret. An arrow leaves a selection at its end."""
        if command in (KeyCommand.FIRST, KeyCommand.LAST):
            return 0 if command is KeyCommand.FIRST else len(letters.split(self.text))
        onward = (command is KeyCommand.RIGHT) != shaping.runs_backwards(self.text)
        low, high = selection
        return (high if onward else low) if low < high else self._beside(1 if onward else -1)

    def _beside(self, step: int) -> int:
        return min(max(self._caret + step, 0), len(letters.split(self.text)))

    def _press(self, edges: Sequence[float], point: Point) -> None:
        # The click that brings the focus leaves everything selected.
        self._selecting = self._focused and not self._unfinished
        self._drag(edges, point)
        if self._selecting:
            self._anchor = self._caret

    def _drag(self, edges: Sequence[float], point: Point) -> None:
        if self._selecting and not self._unfinished:
            places = range(min(len(edges), len(letters.split(self.text)) + 1))
            self._caret = min(places, key=lambda place: abs(edges[place] - point[0]))

    def _select_all(self) -> None:
        self._anchor, self._caret = 0, len(letters.split(self.text))

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    @property
    def _parts(self) -> tuple[str, str, str]:
        """Before the selection, in it, and after it."""
        split, (low, high) = letters.split(self.text), self._selection
        return "".join(split[:low]), "".join(split[low:high]), "".join(split[high:])
