"""Reading YAML so that every mistake can be reported with its file, line and cause.

Nothing is constructed from the YAML: every scalar stays text until its reader asks for a number,
so a name such as `No` or `1715` is read as typed, and no tag can run code.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from game.core.language import _, suggest

MAX_BYTES = 64_000
MAX_DEPTH = 12
MAX_VALUES = 6_000
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")


class FileError(ValueError):
    """A file that cannot be used, with the place and the cause."""

    def __init__(self, source: str, line: int | None, cause: str) -> None:
        place = _("{file}, line {line}").format(file=source, line=line) if line else source
        super().__init__(f"{place}: {cause}")


@dataclass(frozen=True)
class Node:
    """A value in a document, which knows where it stands."""

    source: str
    line: int
    value: str | list[Node] | dict[str, tuple[Node, Node]]
    """Text, a list, or a mapping from each lower-cased key to the key as typed and its value."""
    block: bool = False
    """Whether the text was written as a `|` block, whose lines are the file's."""

    def error(self, cause: str) -> FileError:
        return FileError(self.source, self.line, cause)

    def text(self) -> str:
        """One line of text, as typed but for stray spaces."""
        if not isinstance(self.value, str):
            raise self.error(_("Expected text here, not a list or a mapping."))
        if not self.value.strip():
            raise self.error(_("A value is missing here."))
        return " ".join(self.value.split())

    def typed(self, longest: int) -> str:
        """What a player typed, with its spaces."""
        text = self.text() and str(self.value)
        if len(text) > longest:
            raise self.error(
                _("“{value}” is longer than {limit} characters.").format(value=text, limit=longest)
            )
        return text

    def word(self, choices: Collection[str]) -> str:
        word = self.text().lower()
        if word not in choices:
            raise self.error(
                _("“{value}” is not known here. {advice}").format(
                    value=self.text(), advice=suggest(word, choices)
                )
            )
        return word

    def number(self, low: int, high: int) -> int:
        text = self.text()
        if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
            raise self.error(
                _("Expected a whole number from {low} to {high}, not “{value}”.").format(
                    low=low, high=high, value=text
                )
            )
        return int(text)

    def yes(self) -> bool:
        return self.word(("yes", "no", "true", "false")) in ("yes", "true")

    def rows(self) -> list[list[Node]]:
        """The cells of a map that is drawn as a block of text, one character to a cell."""
        if not (self.block and isinstance(self.value, str)):
            raise self.error(_("Put “|” after this key, and then the rows, one to a line."))
        rows: list[list[Node]] = []
        for line, text in enumerate(self.value.split("\n"), self.line + 1):
            cells = "".join(text.partition("#")[0].split())
            if cells and rows and len(cells) != len(rows[0]):
                cause = _("The row “{row}” has {count} squares, but the first row has {first}.")
                raise FileError(
                    self.source,
                    line,
                    cause.format(row=text.strip(), count=len(cells), first=len(rows[0])),
                )
            if cells:
                rows.append([Node(self.source, line, cell) for cell in cells])
        if not rows:
            raise self.error(_("A value is missing here."))
        return rows

    def items(self) -> list[Node]:
        if self.value == "":
            return []
        if not isinstance(self.value, list):
            raise self.error(_("Expected a list here, such as [a, b]."))
        return self.value

    def pairs(self) -> list[tuple[Node, Node]]:
        """A mapping's keys and values."""
        if self.value == "":
            return []
        if not isinstance(self.value, dict):
            raise self.error(_("Expected keys and values here, such as “name: value”."))
        return list(self.value.values())

    def field(self, name: str) -> Node:
        for key, value in self.pairs():
            if key.text().lower() == name:
                return value
        raise self.error(_("The key “{key}” is missing.").format(key=name))

    def fields(self, required: Iterable[str], optional: Iterable[str] = ()) -> dict[str, Node]:
        """A mapping with all the required keys, and no keys but these."""
        required = list(required)
        found = {key.word([*required, *optional]): value for key, value in self.pairs()}
        return found | {name: self.field(name) for name in required}


def read(path: Path) -> Node:
    return parse(read_text(path, MAX_BYTES), str(path))


def read_text(path: Path, limit: int) -> str:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device might never end
            raise FileError(str(path), None, _("This is not a file."))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        cause = _("The file cannot be read: {reason}.").format(reason=error.strerror)
        raise FileError(str(path), None, cause) from None
    if len(data) > limit:
        cause = _("The file is larger than the limit of {limit} bytes.").format(limit=limit)
        raise FileError(str(path), None, cause)
    return _decode(data, str(path)).replace("\r\n", "\n").replace("\r", "\n")


def write(data: Mapping[str, object]) -> str:
    """YAML that `parse` reads back as the same text, lists and mappings."""
    return yaml.dump(
        dict(data),
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=96,
    )


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if value.endswith("\n") else style)

    def ignore_aliases(self, data: object) -> bool:
        return True


def parse(text: str, source: str) -> Node:
    try:
        return _Builder(text.expandtabs(2), source).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        cause = _("This is not valid YAML: {problem}.").format(problem=error.problem)
        raise FileError(source, line, cause) from None
    except yaml.reader.ReaderError as error:
        line = text.expandtabs(2).count("\n", 0, error.position) + 1
        raise FileError(source, line, _("This line holds a control character.")) from None


def _decode(data: bytes, source: str) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = _("This is not UTF-8 text. Save the file again as UTF-8.")
        raise FileError(source, line, cause) from None


class _Builder:
    """Builds nodes from the parser's events, which lets it stop early at a limit."""

    def __init__(self, text: str, source: str) -> None:
        self._events = yaml.parse(text, yaml.SafeLoader)
        self._source = source
        self._values = 0

    def document(self) -> Node:
        roots = [
            self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
        ]
        roots = [root for root in roots if root.value]
        if not roots:
            raise FileError(self._source, None, _("The file is empty."))
        if len(roots) > 1:
            raise roots[1].error(_("A second document starts here; a file holds only one."))
        return roots[0]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        self._values += 1
        if self._values > MAX_VALUES:
            cause = _("The file holds more than {limit} values.").format(limit=MAX_VALUES)
            raise FileError(self._source, line, cause)
        if isinstance(event, yaml.ScalarEvent):
            if _UNPRINTABLE.search(event.value):
                raise FileError(self._source, line, _("This line holds a control character."))
            return Node(self._source, line, event.value, event.style == "|")
        if isinstance(event, yaml.AliasEvent):
            raise FileError(self._source, line, _("Aliases are not allowed: write the value out."))
        if depth >= MAX_DEPTH:
            cause = _("This is nested more than {limit} levels deep.").format(limit=MAX_DEPTH)
            raise FileError(self._source, line, cause)
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(self._source, line, children)
        pairs: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text().lower() in pairs:
                raise key.error(_("The key “{key}” is repeated.").format(key=key.text()))
            pairs[key.text().lower()] = key, value
        return Node(self._source, line, pairs)
