"""The values of a document, and the errors that name their place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import NamedTuple
from unicodedata import normalize

from game.core.language import _, labelled, ngettext, suggest

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
"""What word processors make of a hyphen."""
_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))


class FileError(ValueError):
    """A file that cannot be used, with the place and the cause."""

    def __init__(self, source: str, line: int | None, cause: str) -> None:
        place = _("{file}, line {line}").format(file=source, line=line) if line else source
        super().__init__(labelled(place, cause))
        self.source, self.line, self.cause = source, line, cause

    def __reduce__(self) -> tuple[object, ...]:
        """Lets it be pickled, as `multiprocessing` does to an error in a script's worker."""
        return type(self), (self.source, self.line, self.cause), vars(self)


class Unreadable(FileError):
    """The system would not hand the file over, so nothing is known against its content."""


class Complaint(NamedTuple):
    """A mistake past which reading can go on."""

    cause: str
    places: tuple[str, ...] = ()
    """The squares, spaces or points at fault."""


def stray_words() -> str:
    return _("Delete any words that do not belong to the file, such as a greeting or a signature.")


def excerpt(text: str) -> str:
    """Enough of a value to recognise it in a message."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:60])
    return shown + "…" * (len(text) > len(shown))


@dataclass(frozen=True, slots=True)
class Node:
    """A value in a document, which knows where it stands."""

    source: str
    line: int
    value: str | list[Node] | dict[str, tuple[Node, Node]]
    """Text, a list, or a mapping from each lower-cased key to the key as typed and its value."""
    block: bool = False
    """Whether the text was written as a `|` block, whose lines are the file's."""
    complaints: list[Complaint] | None = field(default=None, compare=False)
    """Where the whole document's are collected, if it is read for the workshop."""

    def error(self, cause: str) -> FileError:
        return FileError(self.source, self.line, cause)

    def complain(self, cause: str, *places: object, remedy: str = "") -> None:
        """Raises, unless complaints are being collected. `remedy` is for whoever edits text."""
        if self.complaints is None:
            raise self.error(f"{cause} {remedy}".strip())
        self.complaints.append(Complaint(cause, tuple(map(str, places))))

    def text(self) -> str:
        """One line of text, as typed but for stray spaces."""
        if not isinstance(self.value, str):
            raise self.error(_("Expected text here, not a list or a mapping."))
        if not self.value.strip():
            raise self.error(_("A value is missing here."))
        return normalize("NFC", " ".join(self.value.split()))

    def typed(self, longest: int) -> str:
        """What a player typed, with its spaces."""
        text = self.value if isinstance(self.value, str) and self.value else self.text()
        if len(text) > longest:
            raise self.error(
                _("“{value}” is longer than {limit} characters.").format(
                    value=excerpt(text), limit=longest
                )
            )
        return text

    def keyword(self) -> str:
        """Text that is notation rather than prose: in lower case, with plain hyphens."""
        word = normalize("NFKC", self.text()).lower().translate(_HYPHENS)
        return word.removesuffix(".") or word  # a full stop alone is a square on a map

    def word(self, choices: Collection[str]) -> str:
        word = self.keyword()
        if word not in choices:
            raise self.error(
                _("“{value}” is not known here. {advice}").format(
                    value=excerpt(self.text()), advice=suggest(word, choices)
                )
            )
        return word

    def number(self, low: int, high: int) -> int:
        text = self.text()
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise self.error(
                _("Expected a whole number from {low} to {high}, not “{value}”.").format(
                    low=low, high=high, value=excerpt(text)
                )
            )
        return int(text)

    def yes(self) -> bool:
        return self.word(("yes", "no", "true", "false")) in ("yes", "true")

    def rows(self) -> list[list[Node]]:
        """The cells of a map that is drawn as a block of text, one character to a cell."""
        if not (self.block and isinstance(self.value, str)):
            raise self.error(_("Put “|” after this key, and then the rows, one to a line."))
        lines = self.value.split("\n")
        rows = {
            number: cells
            for number, text in enumerate(lines, self.line + 1)
            if (cells := "".join(text.partition("#")[0].split()))
        }
        if not rows:
            raise self.error(_("A value is missing here."))
        [(usual, _count)] = Counter(map(len, rows.values())).most_common(1)
        model = next(number for number, cells in rows.items() if len(cells) == usual)
        for number, cells in rows.items():
            if len(cells) != usual:
                cause = ngettext(
                    "The row “{row}” has {count} square, but the one on line {line} has {usual}.",
                    "The row “{row}” has {count} squares, but the one on line {line} has {usual}.",
                    len(cells),
                )
                row = excerpt(lines[number - self.line - 1].strip())
                raise FileError(
                    self.source,
                    number,
                    cause.format(row=row, count=len(cells), line=model, usual=usual),
                )
        return [
            [Node(self.source, number, cell, False, self.complaints) for cell in cells]
            for number, cells in rows.items()
        ]

    def items(self) -> list[Node]:
        if self.value == "":
            return []
        if not isinstance(self.value, list):
            raise self._misshapen(_("Expected a list here, such as [a, b]."))
        return self.value

    def pairs(self) -> list[tuple[Node, Node]]:
        """A mapping's keys and values."""
        if self.value == "":
            return []
        if not isinstance(self.value, dict):
            raise self._misshapen(_("Expected keys and values here, such as “name: value”."))
        return list(self.value.values())

    def _misshapen(self, cause: str) -> FileError:
        if isinstance(self.value, str):
            cause = _("{cause} Found “{value}”.").format(cause=cause, value=excerpt(self.value))
        return self.error(cause)

    def field(self, name: str, known: Collection[str] = ()) -> Node:
        """`known` are keys that belong here, and so are no misspelling of this one."""
        for key, value in self.pairs():
            if key.keyword() == name:
                return value
        for key, _value in self.pairs():
            if (
                SequenceMatcher(None, key.keyword(), name).ratio() >= 0.75
                and key.keyword() not in known
            ):
                cause = _("The key “{key}” is missing. Is “{found}” meant for it?")
                raise key.error(cause.format(key=name, found=key.text()))
        raise self.error(_("The key “{key}” is missing.").format(key=name))

    def fields(self, required: Iterable[str], optional: Iterable[str] = ()) -> dict[str, Node]:
        """A mapping with all the required keys, and no keys but these."""
        required = list(required)
        for key, _value in self.pairs()[:1]:
            if key.text().count(" ") > 2:
                cause = _("“{value}” is not known here. {advice}")
                raise key.error(cause.format(value=excerpt(key.text()), advice=stray_words()))
        found = {key.word([*required, *optional]): value for key, value in self.pairs()}
        return found | {name: self.field(name, found) for name in required}
