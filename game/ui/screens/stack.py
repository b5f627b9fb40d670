"""The screens that are open, from the bottom up."""

from game.ui.screens.screen import Screen
from game.ui.widgets.controls import Action


class ScreenStack:
    def __init__(self, changed: Action) -> None:
        self.screens: list[Screen] = []
        self._changed = changed

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def in_sight(self) -> list[Screen]:
        return self.screens[max(i for i, screen in enumerate(self.screens) if screen.opaque) :]

    def open(self, screen: Screen) -> None:
        """Shows a screen in place of all others."""
        while self.screens:
            self.screens.pop().closed()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed()

    def pop(self) -> None:
        self.screens.pop().closed()
        self._changed()
