"""The one place where keys become named commands."""

import re
import sys
from enum import Enum
from math import inf
from string import ascii_uppercase

import pygame

from game.core.language import Phrase, _


class KeyCommand(Enum):
    """Each is followed by the chords that give it. On a Mac, Ctrl stands for Command as well."""

    NEXT = "Tab"
    PREVIOUS = "Shift+Tab"
    LEFT = "Left"
    RIGHT = "Right"
    UP = "Up"
    DOWN = "Down"
    FIRST = "Home"
    LAST = "End"
    PAGE_UP = "Page Up"
    PAGE_DOWN = "Page Down"
    CONFIRM = "Enter, Space"
    BACK = "Escape"
    UNDO = "Ctrl+Z"
    REDO = "Ctrl+Y, Ctrl+Shift+Z"
    HINT = "H"
    READ_POSITION = "P"
    RULES = "F1"
    READ_SCREEN = "F2"
    KEYS = "?"
    FULL_SCREEN = "F11, Alt+Enter"

    SELECT_LEFT = "Shift+Left"
    SELECT_RIGHT = "Shift+Right"
    SELECT_UP = "Shift+Up"
    SELECT_DOWN = "Shift+Down"
    SELECT_TO_FIRST = "Shift+Home"
    SELECT_TO_LAST = "Shift+End"
    SELECT_ALL = "Ctrl+A"
    ERASE_BEFORE = "Backspace, Shift+Backspace"
    ERASE_AFTER = "Delete"
    CUT = "Ctrl+X"
    COPY = "Ctrl+C"
    PASTE = "Ctrl+V, Shift+Insert"
    SAVE = "Ctrl+S"

    OTHER = ""
    """Any other key by itself, which can at most skip an animation."""


ARROWS = {
    KeyCommand.LEFT: (-1, 0),
    KeyCommand.RIGHT: (1, 0),
    KeyCommand.UP: (0, -1),
    KeyCommand.DOWN: (0, 1),
}
_CAPS = {
    each.english: each
    for each in (
        # Translators: keys, named as on a keyboard of your language. Keep them short.
        Phrase("Ctrl", "key"),
        Phrase("Shift", "key"),
        Phrase("Alt", "key"),
        Phrase("Tab", "key"),
        Phrase("Enter", "key"),
        Phrase("Space", "key"),
        Phrase("Escape", "key"),
        Phrase("Insert", "key"),
        Phrase("Home", "key"),
        Phrase("End", "key"),
        Phrase("Page Up", "key"),
        Phrase("Page Down", "key"),
        Phrase("Left", "key"),
        Phrase("Right", "key"),
        Phrase("Up", "key"),
        Phrase("Down", "key"),
    )
}
LATE_ENTER = 0.05
"""Seconds. Some input methods hand over their text first, and then the Enter that confirmed it."""
_COMMANDS = {chord: each for each in KeyCommand for chord in each.value.split(", ") if chord}
_UNREPEATED = (
    KeyCommand.CONFIRM,
    KeyCommand.BACK,
    KeyCommand.RULES,
    KeyCommand.FULL_SCREEN,
    KeyCommand.PASTE,
)
_BY_PLACE = dict(enumerate(f"{ascii_uppercase}1234567890", pygame.KSCAN_A))
_MODIFIER_KEYS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE)


def listing() -> dict[str, str]:
    """What the player is told: some keys, and what they do."""
    key = KeyCommand
    rows: dict[tuple[KeyCommand, ...], str] = {
        (key.NEXT, key.PREVIOUS): _("Goes through the legal choices, and then the buttons."),
        tuple(ARROWS): _("Move over the table, or turn a page."),
        (key.CONFIRM,): _("Chooses, or else presses the gold button."),
        (key.BACK,): _("Puts a piece down, closes a card, or opens the menu."),
        (key.UNDO,): _("Undoes a move."),
        (key.REDO,): _("Plays an undone move again."),
        (key.HINT,): _("Asks for a hint."),
        (key.PAGE_UP, key.PAGE_DOWN): _("Scroll the log or a list, or change the workshop’s tool."),
        (key.FIRST, key.LAST): _("Go to the start or end of a replay, a book or a list."),
        (key.COPY,): _("Copies a code of the game or the board."),
        (key.PASTE,): _("Opens a code that you have copied."),
        (key.SAVE,): _("Saves a board in the workshop."),
        (key.RULES,): _("Opens the rule book."),
        (key.READ_POSITION,): _("Reads out the position, if speech is on."),
        (key.READ_SCREEN,): _("Reads out the screen, if speech is on."),
        (key.FULL_SCREEN,): _("Turns full screen on or off."),
        (key.KEYS,): _("Shows this list."),
    }
    return {", ".join(map(_shown, commands)): does for commands, does in rows.items()}


def _shown(command: KeyCommand) -> str:
    chords = command.value.replace("Ctrl", "Cmd") if sys.platform == "darwin" else command.value
    return "".join(str(_CAPS.get(part, part)) for part in re.split(r"(\+|, )", chords))


class Keyboard:
    """Knows which keys are held, and which belong to a text field or to an input method."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._field: object = None
        self._composing = self._entered = False
        self._composed = -inf

    def type_in(self, field: object) -> None:
        """Names the text field that has the focus, or None."""
        if field is self._field:
            return
        if self._composing:
            pygame.key.stop_text_input()  # so that the input method lets go of its text
        self._field, self._composing = field, False
        if field is not None:
            pygame.key.start_text_input()

    def compose(self, unfinished: str, time: float) -> None:
        """Follows an input method. Its text is empty once it has been confirmed or dropped."""
        if self._field is None:
            if unfinished:  # it would go on taking every key, with nowhere to show its text
                pygame.key.stop_text_input()
            return
        if self._composing and not unfinished and not self._entered:
            self._composed = time
        self._composing, self._entered = bool(unfinished), False

    def press(self, event: pygame.Event, time: float) -> KeyCommand | int | None:
        """A command, the digit of a number key, or nothing."""
        chord, repeated = _chord(event), event.key in self._held
        self._held.add(event.key)
        if self._composing or (chord == "Enter" and time - self._composed < LATE_ENTER):
            self._entered, self._composed = chord == "Enter", -inf
            return None
        if self._field is not None and (len(chord) == 1 or chord == "Space"):
            return None  # it arrives as text too
        if chord.isdecimal():
            return None if repeated else int(chord)
        alone = event.key not in _MODIFIER_KEYS and not _modifiers(event)
        command = _COMMANDS.get(chord, KeyCommand.OTHER if alone else None)
        return None if repeated and command in _UNREPEATED else command

    def release(self, key: int) -> None:
        self._held.discard(key)

    def release_all(self) -> None:
        self._held.clear()


def _chord(event: pygame.Event) -> str:
    """As the commands write it, such as `Ctrl+Z`."""
    modifiers, typed = _modifiers(event), getattr(event, "unicode", "")
    # Layouts differ in where these are, and in whether they need Shift.
    if modifiers in ("", "Shift+") and (typed == "?" or typed.isdecimal()):
        return typed
    chord = modifiers + _key_name(event)
    return "?" if chord == "Shift+/" else chord  # while text input is off, nothing is typed


def _modifiers(event: pygame.Event) -> str:
    # Elsewhere than on a Mac, that key belongs to the system.
    command = pygame.KMOD_GUI if sys.platform == "darwin" else 0
    names = {
        "Ctrl+": pygame.KMOD_CTRL | command,
        "Alt+": pygame.KMOD_ALT | pygame.KMOD_MODE,
        "System+": pygame.KMOD_GUI & ~command,
        "Shift+": pygame.KMOD_SHIFT,
    }
    return "".join(name for name, bits in names.items() if event.mod & bits)


def _key_name(event: pygame.Event) -> str:
    """A key that bears no Latin letter, as on a Russian layout, is named for its place."""
    place = _BY_PLACE.get(getattr(event, "scancode", 0), "")
    if place.isdecimal() or (place and not 0 < event.key < 128):
        return place
    name = pygame.key.name(event.key).strip("[]").title()
    return "Enter" if name == "Return" else name
