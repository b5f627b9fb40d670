"""A line of text that can be edited, with a selection, the clipboard and input methods."""

import unicodedata
from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.controls import Control, has_command
from game.ui.geometry import Point
from game.ui.widgets import Ui

STYLE = theme.STRONG.sized(20)
PADDING = 12


def printable(text: str) -> str:
    """Without line breaks and control characters, which no font can draw."""
    spaced = (" " if character.isspace() else character for character in text)
    return "".join(each for each in spaced if unicodedata.category(each) not in ("Cc", "Cs"))


class TextField:
    def __init__(self, text: str, longest: int, placeholder: str = "") -> None:
        self.text = printable(text)[:longest]
        self.placeholder = placeholder
        self._longest = longest
        self._anchor, self._caret = 0, len(self.text)
        self._composing = ""
        self._focused = self._selecting = False
        self._edges: list[float] = [0]
        """The x of each place that the caret can take."""

    def draw(self, ui: Ui, key: Hashable, rect: FRect) -> None:
        canvas = ui.canvas
        ui.controls.add(
            Control(
                key,
                rect,
                repeats=True,
                press=self._press,
                drag=self._drag,
                keys=self._handle,
                label=self.text or self.placeholder,
            )
        )
        self._focused = ui.controls.focus == key
        if not self._focused:
            # Ready for typing to replace it all.
            self._anchor, self._caret, self._composing = 0, len(self.text), ""
        edge = theme.ACCENT if self._focused else theme.LINE
        canvas.box(rect, theme.WELL, 8, edge, 2 if self._focused else 1)
        inside = rect.inflate(-2 * PADDING, -12)
        if not self._focused:
            style = STYLE if self.text else STYLE.tinted(theme.MUTED)
            canvas.text(self.text or self.placeholder, style, inside.midleft, room=inside.width)
            return
        shown = self.text[: self._caret] + self._composing + self.text[self._caret :]
        widths = [canvas.measure(shown[:i], STYLE) for i in range(len(shown) + 1)]
        caret = self._caret + len(self._composing)
        left = inside.x - max(0, widths[caret] - inside.width)
        self._edges = [left + width for width in widths]
        with canvas.clipped(inside.inflate(6, 8)):
            low, high = sorted((self._edges[self._anchor], self._edges[caret]))
            if high > low:
                canvas.box(FRect(low, inside.y, high - low, inside.height), "#2f6f8a", 2)
            canvas.text(shown, STYLE, (left, inside.centery))
            canvas.box(FRect(self._edges[caret], inside.y, 2, inside.height), theme.ACCENT)

    def _press(self, point: Point) -> None:
        # The click that brings the focus leaves everything selected.
        self._selecting = self._focused
        if self._selecting:
            self._anchor = self._caret = self._index_at(point)

    def _drag(self, point: Point) -> None:
        if self._selecting:
            self._caret = self._index_at(point)

    def _index_at(self, point: Point) -> int:
        nearest = min(range(len(self._edges)), key=lambda i: abs(self._edges[i] - point[0]))
        return min(nearest, len(self.text))

    def _handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self._composing = printable(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._replace(event.text)
        elif self._composing:
            pass  # the keys belong to the input method
        elif has_command(event):
            self._command(event.key)
        else:
            return self._edit(event)
        return True

    def _command(self, key: int) -> None:
        low, high = sorted((self._anchor, self._caret))
        if key == pygame.K_a:
            self._anchor, self._caret = 0, len(self.text)
        with suppress(pygame.error):  # not every desktop has a clipboard
            if key in (pygame.K_c, pygame.K_x) and low < high:
                pygame.scrap.put_text(self.text[low:high])
            if key == pygame.K_x:
                self._replace("")
            if key == pygame.K_v:
                self._replace(pygame.scrap.get_text())

    def _edit(self, event: pygame.Event) -> bool:
        low, high = sorted((self._anchor, self._caret))
        extend = event.mod & pygame.KMOD_SHIFT
        collapse = low < high and not extend
        before, after = max(0, self._caret - 1), min(len(self.text), self._caret + 1)
        places = {
            pygame.K_LEFT: low if collapse else before,
            pygame.K_RIGHT: high if collapse else after,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if event.key in places:
            self._caret = places[event.key]
            self._anchor = self._anchor if extend else self._caret
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if low == high:
                self._caret = before if event.key == pygame.K_BACKSPACE else after
            self._replace("")
        else:
            return event.key not in (
                pygame.K_TAB,
                pygame.K_RETURN,
                pygame.K_KP_ENTER,
                pygame.K_ESCAPE,
            )
        return True

    def _replace(self, typed: str) -> None:
        low, high = sorted((self._anchor, self._caret))
        typed = printable(typed)[: self._longest - len(self.text) + high - low]
        self.text = self.text[:low] + typed + self.text[high:]
        self._anchor = self._caret = low + len(typed)
