"""Reading YAML so that every mistake can be reported with its file, line and cause.

Nothing is constructed from the YAML: every scalar stays text until its reader asks for a number,
so a name such as `No` or `1715` is read as typed, and no tag can run code.
"""

from __future__ import annotations

import codecs
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from game.core.language import _, suggest

MAX_BYTES = 64_000
MAX_DEPTH = 12
MAX_VALUES = 6_000
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_NOT_UTF8 = re.compile(r"[\udc80-\udcff]")
# What word processors and web pages leave in text that is copied from them.
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
_BLOCK_KEY = re.compile(r"( *)[\w-]+ *: +\|[-+]? *(#.*)?")


class FileError(ValueError):
    """A file that cannot be used, with the place and the cause."""

    def __init__(self, source: str, line: int | None, cause: str) -> None:
        place = _("{file}, line {line}").format(file=source, line=line) if line else source
        super().__init__(f"{place}: {cause}")


class Unreadable(FileError):
    """The system would not hand the file over, so nothing is known against its content."""


def excerpt(text: str) -> str:
    """Enough of a value to recognise it in a message."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:60])
    return shown + "…" * (len(text) > len(shown))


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

    def word(self, choices: Collection[str]) -> str:
        word = normalize("NFKC", self.text()).lower()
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
        rows: list[list[Node]] = []
        for line, text in enumerate(self.value.split("\n"), self.line + 1):
            cells = "".join(text.partition("#")[0].split())
            if cells and rows and len(cells) != len(rows[0]):
                cause = _("The row “{row}” has {count} squares, but the first row has {first}.")
                raise FileError(
                    self.source,
                    line,
                    cause.format(row=excerpt(text.strip()), count=len(cells), first=len(rows[0])),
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

    def field(self, name: str) -> Node:
        for key, value in self.pairs():
            if key.text().lower() == name:
                return value
        for key, _value in self.pairs():
            if SequenceMatcher(None, key.text().lower(), name).ratio() >= 0.75:
                cause = _("The key “{key}” is missing. Is “{found}” meant for it?")
                raise key.error(cause.format(key=name, found=key.text()))
        raise self.error(_("The key “{key}” is missing.").format(key=name))

    def fields(self, required: Iterable[str], optional: Iterable[str] = ()) -> dict[str, Node]:
        """A mapping with all the required keys, and no keys but these."""
        required = list(required)
        found = {key.word([*required, *optional]): value for key, value in self.pairs()}
        return found | {name: self.field(name) for name in required}


def read(path: Path) -> Node:
    return parse(read_text(path, MAX_BYTES), str(path))


def read_text(path: Path, limit: int) -> str:
    """Bytes that are not UTF-8 are left for `parse` to refuse, so that a save's start is usable."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device might never end
            raise Unreadable(str(path), None, _("This is not a file."))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        cause = _("The file cannot be read: {reason}.").format(reason=error.strerror)
        raise Unreadable(str(path), None, cause) from None
    if len(data) > limit:
        cause = _("The file is larger than the limit of {limit} bytes.").format(limit=limit)
        raise FileError(str(path), None, cause)
    return _decode(data, str(path)).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def write(data: Mapping[str, object]) -> str:
    """YAML that `parse` reads back as the same text, lists and mappings."""
    text = yaml.dump(
        dict(data),
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=96,
    )
    # These stand only within double quotes, where an escape keeps them from `plain_spaces`.
    for pattern in (_ODD_SPACE, _INVISIBLE):
        text = pattern.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if not value.isprintable():
            is_map = value.endswith("\n") and value.replace("\n", "").isprintable()
            style = "|" if is_map else '"'
        return super().represent_scalar(tag, value, style)

    def write_plain(self, text: str, split: bool = True) -> None:
        """A name that is broken over two lines is hard to read, and easy to spoil by editing."""
        super().write_plain(text, split=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def plain_spaces(text: str) -> str:
    return _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def parse(text: str, source: str, most_values: int = MAX_VALUES) -> Node:
    if found := _NOT_UTF8.search(text):
        cause = _("This is not UTF-8 text. Save the file again as UTF-8.")
        raise FileError(source, text.count("\n", 0, found.start()) + 1, cause)
    text = "\n".join(_even_blocks(plain_spaces(text).expandtabs(2).split("\n")))
    try:
        return _Builder(text, source, most_values).document()
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text, source) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise FileError(source, line, _("This line holds a control character.")) from None


def _even_blocks(lines: Iterable[str]) -> Iterator[str]:
    """Lines up the rows of each `|` block, which YAML would end at a stray space or a comment."""
    margin = None
    for line in lines:
        content = line.lstrip(" ")
        if margin is not None and len(line) - len(content) > margin and content:
            yield " " * (margin + 1) + content
        elif margin is not None and content[:1] in ("", "#"):
            yield ""
        else:
            key = _BLOCK_KEY.fullmatch(line)
            margin = len(key[1]) if key else None
            yield line


def _not_yaml(error: yaml.MarkedYAMLError, text: str, source: str) -> FileError:
    # An open quote or bracket, or a missing colon, is noticed only on some later line.
    begun = error.context_mark if "block" not in (error.context or "") else None
    mark = begun or error.problem_mark
    line = text.count("\n", 0, mark.index if mark else 0)
    cause = _("This is not valid YAML: {problem}, in or after “{text}”.").format(
        problem=error.problem, text=excerpt(text.split("\n")[line].strip())
    )
    if "mapping values" in (error.problem or ""):
        advice = _("Check the indent and the space after each colon, and quote text with a colon.")
        cause = f"{cause} {advice}"
    return FileError(source, line + 1, cause)


def _decode(data: bytes, source: str) -> str:
    # Without a byte-order mark, UTF-16 shows by the zero beside each of its first letters.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif re.match(rb"([^\0]\0){2}|(\0[^\0]){2}", data):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        return data.decode("utf-8-sig", "surrogateescape")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = _("This is not UTF-8 text. Save the file again as UTF-8.")
        raise FileError(source, data.count(b"\n", 0, error.start) + 1, cause) from None


class _Builder:
    """Builds nodes from the parser's events, which lets it stop early at a limit."""

    def __init__(self, text: str, source: str, most_values: int) -> None:
        self._source = source
        self._events = self._scan(yaml.SafeLoader(text))
        self._values, self._most_values = 0, most_values

    def _scan(self, loader: yaml.SafeLoader) -> Iterator[yaml.Event]:
        try:
            yield from iter(loader.get_event, None)
        except (ValueError, OverflowError):  # PyYAML trusts the number in an escape or directive
            cause = _("This line holds a character code or a version that does not exist.")
            raise FileError(self._source, loader.line + 1, cause) from None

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
        if self._values > self._most_values:
            cause = _("The file holds more than {limit} values.").format(limit=self._most_values)
            raise FileError(self._source, line, cause)
        if isinstance(event, yaml.AliasEvent):
            raise FileError(self._source, line, _("Aliases are not allowed: write the value out."))
        # Ignoring these would silently drop the first word of a name such as “&Co Island”.
        tag, anchor = getattr(event, "tag", None), getattr(event, "anchor", None)
        if anchor or tag not in (None, "tag:yaml.org,2002:str"):
            cause = _("Tags and anchors such as “{mark}” are not allowed. Put text in quotes.")
            mark = f"&{anchor}" if anchor else str(tag).replace("tag:yaml.org,2002:", "!!")
            raise FileError(self._source, line, cause.format(mark=excerpt(mark)))
        if isinstance(event, yaml.ScalarEvent):
            if _UNPRINTABLE.search(event.value):
                raise FileError(self._source, line, _("This line holds a control character."))
            return Node(self._source, line, event.value, event.style == "|")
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
