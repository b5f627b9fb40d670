"""Reads the Markdown pages that the app shows as books.

It knows headings, paragraphs, lists, tables, bold, code and links, and these comments:

    <!-- phases: move, remove -->     the rows of the phase table that a section explains
    <!-- diagram ... -->              the section's diagram, in YAML (see `diagram.py`)
    <!-- plate: NAME -->              a texture, for a section without a diagram
    <!-- art: NAME -->                in a table, the sprite for its row
    <!-- programmers --> ... <!-- /programmers -->     left out of the book
"""

import re
from typing import NamedTuple

from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.fonts import Rich, Run

RULING, OURS = "#0f5468", "#8a1f20"
_MARKS = {"ruling": RULING, "ours": OURS}
_FENCED = re.compile(r"<!-- programmers -->.*?<!-- /programmers -->", re.S)
_COMMENT = re.compile(r"<!-- (\w+):?\s(.*?)\s*-->", re.S)
_ITEM = re.compile(r"^(-|\d+\.) ", re.M)


class Paragraph(NamedTuple):
    text: Rich
    bullet: str = ""
    """In a list: a dash, or the item's number."""

    @property
    def mark(self) -> str | None:
        """The colour of a paragraph that is all a ruling, or all ours."""
        text, colour = self.text[0]
        return colour if colour in _MARKS.values() and text.endswith(":") else None


class Row(NamedTuple):
    cells: tuple[Rich, ...]
    art: Art | None


class Tabular(NamedTuple):
    head: Row
    rows: tuple[Row, ...]


class Section(NamedTuple):
    title: str
    blocks: tuple[Paragraph | Tabular, ...]
    phases: tuple[str, ...]
    diagram: str
    plate: str


def read(markdown: str) -> list[Section]:
    """A section for each heading that has something under it."""
    _before, *parts = re.split(r"^#+ (.*)\n", _FENCED.sub("", markdown), flags=re.M)
    sections = map(_section, parts[::2], parts[1::2])
    return [section for section in sections if section.blocks]


def _section(title: str, body: str) -> Section:
    notes = dict(_COMMENT.findall(body))
    body = _COMMENT.sub(lambda found: found[0] if found[1] == "art" else "", body)
    blocks: list[Paragraph | Tabular] = []
    for chunk in filter(None, map(str.strip, re.split(r"\n{2,}", body))):
        if chunk.startswith("|"):
            head, _rule, *rows = chunk.splitlines()
            blocks.append(Tabular(_row(head), tuple(map(_row, rows))))
        elif _ITEM.match(chunk):
            _nothing, *items = _ITEM.split(chunk)
            for bullet, text in zip(items[::2], items[1::2], strict=True):
                blocks.append(Paragraph(_runs(text), bullet.rstrip(".")))
        else:
            blocks.append(Paragraph(_runs(chunk)))
    phases = tuple(filter(None, notes.get("phases", "").split(", ")))
    return Section(
        typeset(title), tuple(blocks), phases, notes.get("diagram", ""), notes.get("plate", "")
    )


def _row(line: str) -> Row:
    art = dict(_COMMENT.findall(line)).get("art")
    first, *rest = _COMMENT.sub("", line).strip("| ").split("|")
    name = first.replace("`", "")
    cells = name[:1].upper() + name[1:], *rest
    return Row(tuple(map(_runs, cells)), Art(art) if art else None)


def _runs(text: str) -> Rich:
    text = typeset(re.sub(r"\[(.*?)\]\(.*?\)", r"\1", " ".join(text.split())).replace("`", ""))
    parts = text.replace("(ours)", "**(ours)**").split("**")
    return tuple(
        Run(part, _MARKS.get(part.strip("():").lower(), theme.INK) if index % 2 else None)
        for index, part in enumerate(parts)
        if part
    )


def typeset(text: str) -> str:
    return text.replace("'", "’")
