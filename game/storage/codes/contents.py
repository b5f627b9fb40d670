"""The text that each kind of code holds. The files' own readers check it."""

from collections.abc import Iterator
from typing import Any

from game.core import document
from game.core.document import FileError
from game.core.language import _
from game.core.machine import DRAW, RESIGN, IllegalAction, Position
from game.match.puzzle import Puzzle, bundled
from game.rules import GAMES
from game.storage import files, record
from game.storage.codes.wrapping import (
    BOARD,
    GAME,
    POSITION,
    PUZZLE,
    BadCode,
    NoCode,
    damaged,
    unwrap,
    wrap,
)
from game.storage.files import GameBoard
from game.workshop.sketch import tidy_file

Shared = GameBoard | Position[Any] | Puzzle | record.Loaded
MOST_ACTIONS = 20_000
_ACTIONS, _FIRST = "\nactions:\n", ord("0")


def pack(thing: Shared) -> str:
    """Raises `BadCode` if it is too large."""
    if isinstance(thing, GameBoard):
        return wrap(BOARD, tidy_file(*thing))
    if isinstance(thing, Position):
        return wrap(POSITION, thing.text())
    if isinstance(thing, Puzzle):
        own = f"{thing.lines[0][0]}\n{thing.slip}\n{thing.text}"
        return wrap(PUZZLE, own if thing.slip else thing.id)
    return wrap(GAME, _game_text(thing))


def unpack(message: str) -> Shared:
    """Raises `BadCode`. The plain text of a board or a position is taken too."""
    try:
        try:
            kind, text = unwrap(message)
        except NoCode:
            if not files.is_start(message):
                raise
            return _start(message, _("What was pasted"))
        if kind == GAME:
            return _game(text)
        return _puzzle(text) if kind == PUZZLE else _start(text, _("The code"))
    except FileError as error:
        raise BadCode(str(error)) from None


def _start(text: str, source: str) -> GameBoard | Position[Any]:
    within_limits = text if files.is_position(text) else document.check_size(text, source)
    return files.parse_start(within_limits, source)


def _puzzle(text: str) -> Puzzle:
    """A bundled one goes by its id. So no code can claim a forced win, which is slow to check."""
    if "\n" not in text:
        game = text.partition("-")[0]
        for puzzle in bundled(game) if game in GAMES else ():
            if puzzle.id == text:
                return puzzle
        raise BadCode(_("This puzzle needs a newer Sandbar."))
    better, slip, written = f"{text}\n".split("\n", 2)
    position = _start(written, _("The code"))
    if not (isinstance(position, Position) and position.to_act):
        raise damaged()
    if better == slip or not {better, slip} <= set(position.legal()):
        raise damaged()
    return Puzzle(position.rules.name, written[:-1], ((better,),), slip=slip)


def _game_text(game: record.Loaded) -> str:
    """A save, with each action as one character: its place among those that were possible."""
    if game.match.now.played > MOST_ACTIONS:
        raise BadCode(_("This game is too long for a code. Export it from the saved games."))
    head = record.write(game.match, game.label).rpartition(_ACTIONS)[0]
    steps = (step for step in game.match.now.steps_back() if step.action)
    places = [_possible(step.before).index(str(step.action)) for step in steps]
    return head + _ACTIONS + "".join(chr(_FIRST + place) for place in reversed(places))


def _game(text: str) -> record.Loaded:
    head, _key, letters = text.rpartition(_ACTIONS)
    if len(letters) > MOST_ACTIONS:
        raise BadCode(_("The game has more than {limit} actions.").format(limit=MOST_ACTIONS))
    begun = record.parse(head + _ACTIONS, _("The code")).match.now
    if begun.played:
        raise damaged()
    lines = (f"- {action}\n" for action in _actions(begun.position, letters))
    game = record.parse(head + _ACTIONS + "".join(lines), _("The code"))
    if game.fault:
        raise game.fault
    return game


def _actions(position: Position[Any], letters: str) -> Iterator[str]:
    for letter in letters:
        possible, place = _possible(position), ord(letter) - _FIRST
        if not 0 <= place < len(possible):
            raise damaged()
        try:
            position = position.steps(possible[place])[-1].after
        except IllegalAction:  # a concession, where there is none
            raise damaged() from None
        yield possible[place]


def _possible(position: Position[Any]) -> list[str]:
    """Sorted, so that a code does not depend on the order in which the rules find actions."""
    return [*sorted(position.legal()), RESIGN, DRAW]
