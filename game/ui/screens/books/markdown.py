"""Reads the Markdown pages that the app shows as books.

A book shows headings, paragraphs, lists, tables and bold, and heeds these comments:

    <!-- phases: move, remove -->     the rows of the phase table that a section explains
    <!-- diagram ... -->              the section's diagram, in YAML (see `diagram.py`)
    <!-- plate: NAME -->              a texture, for a section without a diagram
    <!-- art: NAME -->                in a table, the sprite for its row
    <!-- programmers --> ... <!-- /programmers -->     left out of the book

Each paragraph, item, cell and heading is translated by itself, so a page has one source.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from game.core.language import Phrase, pgettext
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.fonts import Rich, Run, plain

if TYPE_CHECKING:
    from markdown_it.rules_core import StateCore
    from markdown_it.tree import SyntaxTreeNode as Node

RULING, OURS = "#0f5468", "#8a1f20"
# Translators: a rule book's marks. Its paragraphs must spell them as they are here.
_MARKS = {Phrase("Ruling", "mark"): RULING, Phrase("Ours", "mark"): OURS}
_HIDDEN = re.compile(r"<!-- programmers -->.*?<!-- /programmers -->", re.DOTALL)
_COMMENT = re.compile(r"\s*<!--.*?-->", re.DOTALL)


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
    # Slow to import, and no book is open in the first frame.
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt().enable("table")
    parser.core.ruler.before("inline", "translate", _translate)
    parts: list[list[Node]] = []
    for node in SyntaxTreeNode(parser.parse(_HIDDEN.sub("", markdown))).children:
        if node.type == "heading":
            parts.append([node])
        elif parts:
            parts[-1].append(node)
    return [section for part in parts if (section := _section(*part)).blocks]


def _translate(state: StateCore) -> None:
    for token in state.tokens:
        words = " ".join(_COMMENT.sub("", token.content).split())
        if token.type == "inline" and re.search("[A-Za-z]{2}", words):
            token.content = pgettext("book", words) + "".join(_COMMENT.findall(token.content))


def _section(heading: Node, *body: Node) -> Section:
    notes = _notes(body)
    return Section(
        plain(_runs(heading)),
        tuple(block for node in body for block in _blocks(node)),
        tuple(filter(None, notes.get("phases", "").split(", "))),
        notes.get("diagram", ""),
        notes.get("plate", ""),
    )


def _notes(nodes: Iterable[Node]) -> dict[str, str]:
    """What the comments among some nodes say, by their first word."""
    notes = {}
    for node in nodes:
        if node.type in ("html_block", "html_inline"):
            words = node.content.strip().removeprefix("<!--").removesuffix("-->")
            name, *text = words.strip().split(maxsplit=1) or [""]
            notes[name.removesuffix(":")] = "".join(text)
    return notes


def _blocks(node: Node) -> Iterator[Paragraph | Tabular]:
    match node.type:
        case "paragraph":
            yield Paragraph(_runs(node))
        case "bullet_list" | "ordered_list":
            yield from (Paragraph(_runs(item), item.info or "-") for item in node.children)
        case "table":
            head, *rows = (_row(each) for each in node.walk() if each.type == "tr")
            yield Tabular(head, tuple(rows))


def _row(row: Node) -> Row:
    name, *rest = map(_runs, row.children)
    if name:
        text, colour = name[0]
        name = Run(text[:1].upper() + text[1:], colour), *name[1:]
    art = _notes(row.walk()).get("art")
    return Row((name, *rest), Art(art) if art else None)


def _runs(node: Node) -> Rich:
    runs, colours = [], {str(mark).lower(): colour for mark, colour in _MARKS.items()}
    in_brackets = "|".join(re.escape(f"({mark})") for mark in colours)
    for bold, spans in groupby(_spans(node), key=itemgetter(1)):
        text = typeset("".join(text for text, _bold in spans))
        for part in filter(None, re.split(f"({in_brackets})", text, flags=re.IGNORECASE)):
            marked = colours.get(part.strip("():\xa0\u202f").lower())
            runs.append(
                Run(part, marked or theme.INK if bold or (marked and "(" in part) else None)
            )
    return tuple(runs)


def _spans(node: Node, bold: bool = False) -> Iterator[tuple[str, bool]]:
    """The stretches of text within a node, and whether each is bold."""
    if node.type == "softbreak":
        yield " ", bold
    elif node.type in ("text", "code_inline") and node.content:
        # The space that sets off a comment is not part of the text.
        before_comment = node.next_sibling and node.next_sibling.type == "html_inline"
        yield node.content.rstrip() if before_comment else node.content, bold
    for child in node.children:
        yield from _spans(child, bold or node.type == "strong")


def typeset(text: str) -> str:
    return text.replace("'", "’")
