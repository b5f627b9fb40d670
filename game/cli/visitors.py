"""People's own players, named as FILE.py:NAME. Nothing else in the program runs a file's code."""

import os
import re
import reprlib
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.bots.arena import Visitor
from game.core.machine import Position

_NAMING = re.compile(r"(.+\.py)(?::([^:/\\]*))?", re.IGNORECASE | re.DOTALL)
"""The name follows the last colon, since a path may have one after its drive."""


def is_named(word: str) -> bool:
    return bool(_NAMING.fullmatch(word))


@contextmanager
def load(word: str) -> Iterator[Visitor]:
    """Like a script, the file may import the modules beside it, for as long as it plays."""
    found = _NAMING.fullmatch(word)
    if not (found and found[2]):
        message = "Name the player after its file, as in “{file}:Player”."
        raise ValueError(message.format(file=word.removesuffix(":")))
    file, name = found.groups()
    if not os.path.isfile(file):
        raise ValueError(f"There is no file “{file}”.")
    path = Path(file).resolve()
    sys.path.insert(0, str(path.parent))
    try:
        names = _run(word, path)
        if not callable(names.get(name)):
            message = "{file} has no class or function “{name}”."
            raise ValueError(message.format(file=file, name=name))
        yield Visitor(word, partial(_arrive, word, path, names[name]))
    finally:
        with suppress(ValueError):  # the player may have changed the list
            sys.path.remove(str(path.parent))


def _run(word: str, path: Path) -> dict[str, Any]:
    known = set(sys.modules)
    try:
        with _blamed(path, f"{word} cannot be loaded."):
            return runpy.run_path(str(path), run_name="sandbar_player")
    finally:
        # Two versions of a player, in two folders, must each get their own `helpers.py`.
        new = set(sys.modules) - known
        siblings = {name for name in new if _lies_in(path.parent, name)}
        for name in new:
            if name.partition(".")[0] in siblings:
                del sys.modules[name]


def _lies_in(folder: Path, module: str) -> bool:
    return os.path.isfile(folder / f"{module}.py") or os.path.isfile(
        folder / module / "__init__.py"
    )


def _arrive(
    word: str, path: Path, make: Callable[[int], Any], seed: int
) -> Callable[[Position[Any]], str]:
    with _blamed(path, f"{word} cannot be made."):
        choose = getattr(make(seed), "choose", None)
    if not callable(choose):
        raise ValueError(f"What {word} returns has no method “choose”.")
    return partial(_ask, word, path, choose)


def _ask(word: str, path: Path, choose: Callable[[Any], object], position: Position[Any]) -> str:
    seat = position.to_act
    try:
        with _blamed(path, f"{word} has failed in seat {seat}."):
            action = choose(position)
        if not isinstance(action, str):
            message = "{player} chose {action} in seat {seat}, but an action is a string."
            raise ValueError(message.format(player=word, action=reprlib.repr(action), seat=seat))
        if action not in position.legal():
            message = "{player} chose “{action}” in seat {seat}, which is illegal. {rule}"
            rule = position.refusal(action)
            raise ValueError(message.format(player=word, action=action, seat=seat, rule=rule))
    except ValueError as foul:
        message = "{foul}\nThe position was:\n{text}"
        raise ValueError(message.format(foul=foul, text=position.text().rstrip())) from None
    return action


@contextmanager
def _blamed(path: Path, heading: str) -> Iterator[None]:
    """Whatever a player raises is its own fault, even a call to exit. Only Ctrl+C is not."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise ValueError(f"{heading} {_cause(error, path)}") from None


def _cause(error: BaseException, path: Path) -> str:
    """With the last line that is the player's own, rather than ours or a library's."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        cause = f"{type(error).__name__}: {error.msg}"
    else:
        cause = "".join(traceback.format_exception_only(error)).strip()
    for file, line in reversed(places):
        if line and Path(file).parent == path.parent:
            return f"{file}, line {line}: {cause}"
    return cause
