"""Gathers every English message: from the code, and from the data files that players read."""

import gettext
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from game.core import boards, document, language
from game.core.resources import BOARDS, DOCS
from game.core.rulebook import Board, Rulebook
from game.match import lesson, voyage
from game.rules import GAMES
from game.ui.screens.books import diagram, markdown

ROOT = Path(__file__).resolve().parents[2]
DATA = ("board", "book", "lesson", "stop")
"""The contexts of text from data files. It has no placeholders."""
_CALLS = {
    "_": None,
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Phrase": {1: (1,), 2: (1, (2, "c"))},
}
_BOARD_WORDS = ("name", "about", "bar")


def template() -> Catalog:
    """Game by game, so that a translator meets related messages together."""
    found = Catalog()
    for path in sorted((ROOT / "game").rglob("*.py"), key=_order):
        for _line, words, notes, context in extract_from_file(
            "python",
            path,
            _CALLS,  # type: ignore[arg-type]
            ["Translators:"],
            strip_comment_tags=True,
        ):
            found.add(words, locations=[_place(path)], auto_comments=notes, context=context)
    for path, load in _data_files():
        with patch.object(language, "_catalogue", _Listener(found, path)):
            load()
    for message in found:
        # Babel takes “5% risk” for a placeholder of another kind.
        message.flags -= {"python-format"}
    return found


def _order(path: Path) -> tuple[list[str], Path]:
    return [name for name in GAMES if name in (*path.parts, path.stem)], path


def _place(path: Path) -> tuple[str, int]:
    """Without a line, which would change the catalogues with every edit."""
    return path.relative_to(ROOT).as_posix(), 0


class _Listener(gettext.NullTranslations):
    """Notes what a file's own reader asks to have translated."""

    def __init__(self, found: Catalog, path: Path) -> None:
        super().__init__()
        self._found, self._path = found, path

    def pgettext(self, context: str, message: str) -> str:
        if context in DATA and message:
            self._found.add(message, locations=[_place(self._path)], context=context)
        return message


def _data_files() -> Iterator[tuple[Path, Callable[[], object]]]:
    for name, rules in GAMES.items():
        for board in boards.bundled(rules):
            path = BOARDS / name / f"{board}.yaml"
            yield path, partial(_read_board, rules, boards.choose(rules, board, None))
        yield lesson.LESSONS / f"{name}.yaml", partial(_read_lesson, name)
        yield (book := DOCS / "rules" / f"{name}.md"), partial(_read_book, book)
    for path in sorted(voyage.STOPS.glob("*.yaml")):
        yield path, partial(_read_stop, path)
    yield (credits := DOCS / "credits.md"), partial(_read_book, credits)


def _read_board(rules: Rulebook[Any], board: Board) -> None:
    def walk(data: object) -> None:
        for key, value in data.items() if isinstance(data, dict) else ():
            if key in _BOARD_WORDS:
                boards.translated(value)
            for each in value if isinstance(value, list) else ():
                walk(each)

    walk(boards.write(rules, board))


def _read_lesson(game: str) -> None:
    _read_board(GAMES[game], lesson.load(game).setup.board)


def _read_stop(path: Path) -> None:
    if (stop := voyage.read(path.stem, document.read(path))).start:
        _read_board(stop.rules, stop.rules.terms_of(stop.position()).board)


def _read_book(path: Path) -> None:
    for section in markdown.read(path.read_text("utf-8")):
        if section.diagram:
            diagram.caption_of(section.diagram)
