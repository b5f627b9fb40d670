"""Input. Screens declare their controls as they draw, so what is hit is what was drawn."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import dist, inf
from typing import Protocol

import pygame
from pygame import FRect

from game.ui.paint.geometry import Point
from game.ui.system.keys import ARROWS, KeyCommand

Action = Callable[[], object]
DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_REACH = 8


class Editor(Protocol):
    """What takes the keyboard's text while its control has the focus."""

    def set_focus(self, focused: bool) -> None: ...

    def compose(self, unfinished: str) -> None:
        """Shows what an input method has so far."""

    def insert(self, typed: str) -> None: ...

    def obey(self, command: KeyCommand) -> bool:
        """Returns whether it had a use for the command."""


@dataclass
class Control:
    key: Hashable
    rect: FRect
    click: Action | None = None
    tip: str = ""
    repeats: bool = False
    """Whether each of several quick clicks counts, as on a plus button."""
    probe: Callable[[Point], Hashable] | None = None
    """For a control with parts, such as a board: which one is under a point."""
    press: Callable[[Point], object] | None = None
    drag: Callable[[Point], object] | None = None
    release: Callable[[Point], object] | None = None
    wheel: Callable[[float], object] | None = None
    editor: Editor | None = None
    abandon: Action | None = None
    """Called in place of `release` when a press is broken off."""
    has_preview: Callable[[Point], bool] | None = None
    """Whether hovering over a point shows what a press there would do."""
    label: str = ""
    """What is spoken when it gets the focus, if not the tip."""
    pointable: bool = True
    """False for one that only the keyboard reaches, because another takes its clicks."""
    main: bool = False
    """Whether it is the gold button."""
    inviting: bool = False
    """For one without `click`: whether a press where the pointer is would do something."""


class Controls:
    """The controls on the screen, and the state of the pointer and the focus."""

    def __init__(self) -> None:
        self.on_screen: dict[Hashable, Control] = {}
        self.pointer: Point | None = None
        self.pressed: Hashable = None
        self.focus: Hashable = None
        self.focus_visible = False
        self.browsing = True
        """False from a click until the pointer moves on: what is under it was not asked about."""
        self.tapped: Hashable = None
        """What a finger has touched once, to see its preview, since a finger cannot hover."""
        self.editor: Editor | None = None
        """That of the focus, as last drawn."""
        self._last_press: tuple[float, Point, Hashable] = (-inf, (0, 0), None)
        self._extra_clicks = 0
        self._drawn_hover: Hashable = None

    def add(self, control: Control) -> None:
        self.on_screen[control.key] = control

    def hovers(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def under_pointer(self) -> Control | None:
        topmost = reversed(self.on_screen.values())
        return next((each for each in topmost if each.pointable and self.hovers(each.rect)), None)

    def pointer_shape(self) -> int:
        control = self.under_pointer()
        if control and (control.click or control.inviting):
            return pygame.SYSTEM_CURSOR_HAND
        typing = control and control.editor
        return pygame.SYSTEM_CURSOR_IBEAM if typing else pygame.SYSTEM_CURSOR_ARROW

    def drawn(self) -> bool:
        """Returns whether a text field has just been left, and so may have changed."""
        self._drawn_hover = self._hover()
        focused, left = self.on_screen.get(self.focus), self.editor
        self.editor = focused.editor if focused else None
        if left is self.editor:
            return False
        for editor in filter(None, (left, self.editor)):
            editor.set_focus(editor is self.editor)
        return left is not None

    def move(self, point: Point | None) -> bool:
        """Returns whether the picture must change."""
        if point is None and self.tapped:  # the finger has been lifted
            return False
        self.pointer = point
        woken = not self.browsing and (
            not point or dist(point, self._last_press[1]) > DOUBLE_CLICK_REACH
        )
        self.browsing |= woken
        held = self.on_screen.get(self.pressed)
        if held and held.drag and point:
            held.drag(point)
            return True
        return woken or self._hover() != self._drawn_hover

    def press(self, point: Point, time: float, by_finger: bool = False) -> None:
        self.pointer, self.focus_visible, self.browsing = point, False, False
        control = self.under_pointer()
        if self._echoes(control, point, time):
            return
        self.focus = control.key if control and control.editor else None
        seen, self.tapped = self.tapped == self._hover(), None
        has_preview = control.has_preview if control else None
        if by_finger and not seen and has_preview and has_preview(point):
            self.tapped = self._hover()
            self._last_press = -inf, point, None  # so that the second tap is no echo
            return
        self.pressed = control.key if control else None
        if control and control.press:
            control.press(point)

    def abandon(self) -> None:
        """Breaks off a press or a drag, so that letting go does nothing."""
        control, self.pressed, self.tapped = self.on_screen.get(self.pressed), None, None
        if control and control.abandon:
            control.abandon()

    def release(self, point: Point) -> None:
        self.pointer = point
        control, self.pressed = self.on_screen.get(self.pressed), None
        if control and control.release:
            control.release(point)
        if control and control.click and control is self.under_pointer():
            control.click()

    def wheel(self, notches: float) -> None:
        for control in self.on_screen.values():
            if control.wheel and self.hovers(control.rect):
                control.wheel(notches)

    def key(self, command: KeyCommand) -> bool:
        """Returns whether the focus used the command."""
        focused, self.tapped = self.on_screen.get(self.focus), None
        if self.editor and self.editor.obey(command):
            return True
        if command in (KeyCommand.NEXT, KeyCommand.PREVIOUS):
            self._move_focus(1 if command is KeyCommand.NEXT else -1)
            return True
        if focused and focused.click and command is KeyCommand.CONFIRM:
            focused.click()
            return True
        return False

    def step_focus(self, arrow: KeyCommand) -> None:
        """To the nearest control in an arrow's direction, favouring those in line."""
        dx, dy = ARROWS[arrow]
        if not (focused := self.on_screen.get(self.focus)):
            self._move_focus(1)
            return
        remoteness = {}
        for key, control in self.on_screen.items():
            x, y = pygame.Vector2(control.rect.center) - focused.rect.center
            if (control.click or control.editor) and (ahead := x * dx + y * dy) > 4:
                remoteness[key] = ahead + 3 * abs(x * dy + y * dx)
        if remoteness:
            self.focus, self.focus_visible = min(remoteness, key=remoteness.__getitem__), True

    def press_main(self) -> None:
        for control in self.on_screen.values():
            if control.main and control.click:
                control.click()
                return

    def _hover(self) -> Hashable:
        control = self.under_pointer()
        if not (control and self.pointer):
            return None
        return control.key, control.probe(self.pointer) if control.probe else None

    def _echoes(self, control: Control | None, point: Point, time: float) -> bool:
        """Whether this is the rest of a double or triple click, which must not act on what the
        first click brought up."""
        then, where, key = self._last_press
        quick = time - then < DOUBLE_CLICK_SECONDS and dist(point, where) < DOUBLE_CLICK_REACH
        wanted = control is not None and control.repeats and control.key == key
        echo = quick and not wanted and self._extra_clicks < 2
        self._extra_clicks = self._extra_clicks + 1 if echo else 0
        self._last_press = time, point, key if echo or not control else control.key
        return echo

    def _move_focus(self, step: int) -> None:
        keys = [key for key, control in self.on_screen.items() if control.click or control.editor]
        if keys:
            at = keys.index(self.focus) + step if self.focus in keys else min(step, 0)
            self.focus, self.focus_visible = keys[at % len(keys)], True
