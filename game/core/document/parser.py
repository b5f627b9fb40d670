"""From YAML to nodes, within limits."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from unicodedata import combining, normalize

import yaml

from game.core.document.node import Complaint, FileError, Node, excerpt, stray_words
from game.core.document.text import read_text, tidy, too_large
from game.core.language import _

MAX_BYTES = 64_000
MAX_DEPTH = 12
MAX_VALUES = 6_000
MAX_MARKS = 1_000
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_NOT_UTF8 = re.compile(r"[\udc80-\udcff]")
_BLOCK_KEY = re.compile(r"( *)[\w-]+ *: +\|[-+]? *(#.*)?")
_LIST_KEY = re.compile(r"[\w-]+ *: *(#.*)?")
_PLAIN_ITEM = re.compile(r"( *)- *([a-zA-Z][^:#]*(#.*)?)")


def read(path: Path) -> Node:
    return parse(read_text(path, MAX_BYTES), str(path))


def check_size(text: str, source: str) -> str:
    """For a board's text that does not come from `read`."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large(source, MAX_BYTES)
    return text


def parse(
    text: str, source: str, most_values: int = MAX_VALUES, complaints: list[Complaint] | None = None
) -> Node:
    text = "\n".join(_even_lists(_even_blocks(tidy(text).split("\n"))))
    if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
        cause = _("This line holds a control character.")
        if _NOT_UTF8.match(found[0]):
            cause = _("This is not UTF-8 text. Save the file again as UTF-8.")
        raise FileError(source, text.count("\n", 0, found.start()) + 1, cause)
    try:
        return _Builder(text, source, most_values, complaints).document()
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text, source) from None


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


def _even_lists(lines: Iterable[str]) -> Iterator[str]:
    """Lines up a list of plain words under a key of the top level, such as a save's actions."""
    listing, margin = False, None
    for line in lines:
        if listing and (item := _PLAIN_ITEM.fullmatch(line)):
            margin = item[1] if margin is None else margin
            yield f"{margin}- {item[2]}"
            continue
        if line.lstrip(" ")[:1] not in ("", "#"):
            listing, margin = bool(_LIST_KEY.fullmatch(line)), None
        yield line


def _not_yaml(error: yaml.MarkedYAMLError, text: str, source: str) -> FileError:
    # An open quote or bracket, or a missing colon, is noticed only on some later line.
    begun = error.context_mark if "block" not in (error.context or "") else None
    mark = begun or error.problem_mark
    line = min(mark.line if mark else 0, text.count("\n"))
    if "nesting depth" in (error.problem or ""):  # its scanner reads ahead of our count
        return FileError(source, line + 1, _too_deep())
    if "escape code" in (error.problem or ""):
        cause = _("This line holds a character code that does not exist.")
        return FileError(source, line + 1, cause)
    cause = _("This is not valid YAML: {problem}, in or after “{text}”.").format(
        problem=error.problem, text=excerpt(text.split("\n")[line].strip())
    )
    if "mapping values" in (error.problem or ""):
        advice = _("Check the indent and the space after each colon, and quote text with a colon.")
        cause = f"{cause} {advice}"
    elif "expected ':'" in (error.problem or ""):
        cause = f"{cause} {stray_words()}"
    return FileError(source, line + 1, cause)


def _is_overloaded(text: str) -> bool:
    """Normalising a run of accents takes a time that grows with the square of its length."""
    if len(text) <= MAX_MARKS or text.isascii():
        return False
    runs = groupby(text, lambda each: combining(normalize("NFKD", each)[0]) > 0)
    return any(marks and len([*run]) > MAX_MARKS for marks, run in runs)


def _too_deep() -> str:
    return _("This is nested more than {limit} levels deep.").format(limit=MAX_DEPTH)


class _Builder:
    """Builds nodes from the parser's events, which lets it stop early at a limit."""

    def __init__(
        self, text: str, source: str, most_values: int, complaints: list[Complaint] | None
    ) -> None:
        self._source, self._complaints = source, complaints
        self._events = iter(yaml.CSafeLoader(text).get_event, None)
        self._values, self._most_values = 0, most_values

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
            if _is_overloaded(event.value):
                cause = _("A letter here has more than {limit} accents.").format(limit=MAX_MARKS)
                raise FileError(self._source, line, cause)
            return Node(self._source, line, event.value, event.style == "|", self._complaints)
        if depth >= MAX_DEPTH:
            raise FileError(self._source, line, _too_deep())
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Node(self._source, line, children, False, self._complaints)
        pairs: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.keyword() in pairs:
                raise key.error(_("The key “{key}” is repeated.").format(key=key.text()))
            pairs[key.keyword()] = key, value
        return Node(self._source, line, pairs, False, self._complaints)
