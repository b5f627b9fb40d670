"""Setting type, in pixels: lines of coloured runs, fitted and wrapped."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from string import Formatter
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core import letters
from game.ui.paint import shapes, shaping
from game.ui.paint.cache import cached
from game.ui.paint.shaping import Piece
from game.ui.paint.theme import STRONG, Style

LONGEST_LINE = 600
"""In characters. No window has room for more, so the rest need not be measured."""
SHRINKS = (1, 1), (0.93, 1), (0.86, 1), (0.86, 0.92), (0.8, 0.9), (0.72, 0.9), (0.72, 0.8)
"""For a line that is too long: shares of its size, and then of its letters' width."""


class Run(NamedTuple):
    """A stretch of text. One with a colour of its own is set in bold."""

    text: str
    colour: str | None = None


Rich = tuple[Run, ...]
Text = str | Rich


class Setting(NamedTuple):
    """A line as it will be drawn."""

    runs: Rich
    style: Style
    words: str
    width: int


def say(sentence: str, **values: object) -> Rich:
    """Fills in a sentence's named placeholders. Values are never read as markup."""
    runs = []
    for literal, name, _spec, _conversion in Formatter().parse(sentence):
        runs.append(Run(literal))
        if name:
            value = values[name]
            runs.append(value if isinstance(value, Run) else Run(str(value)))
    return tuple(run for run in runs if run.text)


@lru_cache(maxsize=1024)
def rich(text: Text) -> Rich:
    # A file's name may hold bytes that are no characters, which fonts refuse.
    return (Run(text.encode(errors="replace").decode()),) if isinstance(text, str) else text


def plain(text: Text) -> str:
    return "".join(run.text for run in rich(text))


def cut(text: Rich, longest: int) -> Rich:
    """If it has more than so many characters: as many whole letters as fit, and an ellipsis."""
    kept: list[Run] = []
    for run in text:
        if len(run.text) > longest:
            return (*kept, run._replace(text=letters.cut(run.text, longest) + "…"))
        kept.append(run)
        longest -= len(run.text)
    return text


def _pieces(text: Rich, style: Style) -> Iterator[tuple[Piece, str]]:
    """From left to right, each with its colour."""
    for run in text:
        face = STRONG.face if run.colour and style.face.startswith("Alegreya") else style.face
        for piece in shaping.pieces(run.text, face):
            # Spacing out the letters of other scripts would break their joins.
            if style.tracking and not (piece.borrowed or piece.backwards):
                parts = [piece._replace(text=each) for each in letters.split(piece.text)]
            else:
                parts = [piece]
            yield from ((part, run.colour or style.colour) for part in parts)


@lru_cache(maxsize=512)
def scaled(style: Style, factor: float) -> Style:
    return style._replace(size=style.size * factor, tracking=style.tracking * factor)


def _enlarged(style: Style) -> tuple[Style, int]:
    """Small type is set large and shrunk, because whole-pixel spacing runs its letters together."""
    factor = 3 if style.size < 22 else 2 if style.size < 40 else 1
    return scaled(style, factor), factor


@lru_cache(maxsize=2048)
def _advance(text: Rich, style: Style) -> float:
    large, factor = _enlarged(style)
    advances = (piece.advance(large.size) + large.tracking for piece, _ in _pieces(text, large))
    return sum(advances) / factor * style.narrowing


def width(text: Rich, style: Style) -> int:
    return round(_advance(text, style))


def spans(text: str, style: Style) -> list[tuple[float, float]]:
    """The x at which each letter begins and ends, which for one that runs backwards decreases."""
    (large, factor), x = _enlarged(style), 0.0
    found: dict[int, tuple[float, float]] = {}
    for piece in shaping.pieces(text, style.face):
        ends = [0, *accumulate(map(len, letters.split(piece.text)))]
        across = [piece._replace(text=piece.text[:end]).advance(large.size) for end in ends]
        edges = [(x + (across[-1] - each if piece.backwards else each)) / factor for each in across]
        found.update(zip((piece.start + end for end in ends), pairwise(edges), strict=False))
        x += across[-1]
    return [found[start] for start in sorted(found)]


@cached
def line(text: Rich, style: Style) -> Surface:
    """One line, with the middle of its capitals at the middle of the surface."""
    large, factor = _enlarged(style)
    pieces = list(_pieces(text, large))
    # Other scripts stack their marks higher and lower than ours.
    reach = 1.1 if any(piece.borrowed for piece, _colour in pieces) else 0.8
    size = width(text, style) + 2 + round(style.size * 0.2), 2 * round(style.size * reach) + 2
    surface = shapes.blank(
        (round(size[0] * factor / style.narrowing), size[1] * factor), f"{style.colour[:7]}00"
    )
    baseline, x = (size[1] // 2 + round(style.size * 0.33)) * factor, 0.0
    for piece, colour in pieces:
        piece.draw(surface, (round(x), baseline), large.size, colour)
        x += piece.advance(large.size) + large.tracking
    return pygame.transform.smoothscale(surface, size)


@lru_cache(maxsize=1024)
def setting(text: Text, style: Style, room: int | None) -> Setting:
    runs = cut(rich(text), LONGEST_LINE)
    if room is not None:
        runs, style = _fitted(runs, style, room)
    return Setting(runs, style, plain(runs), width(runs, style))


def _fitted(text: Rich, style: Style, room: int) -> tuple[Rich, Style]:
    """The text made to fit: a little smaller if that is enough, and otherwise cut short."""
    for shrink, narrowing in SHRINKS:
        smaller = style._replace(size=style.size * shrink, narrowing=narrowing)
        if width(text, smaller) <= room:
            return text, smaller
    lengths = range(len(plain(text)))
    fitting = bisect_right(lengths, room, key=lambda length: width(cut(text, length), smaller))
    return cut(text, max(0, fitting - 1)), smaller


@lru_cache(maxsize=512)
def wrapped(text: Rich, style: Style, room: int) -> tuple[Rich, ...]:
    lines: list[Rich] = [()]
    used = 0.0
    for word in (part for whole in _words(text) for part in _broken(whole, style, room)):
        # Most words have been measured before, so a whole line is only when it is nearly full.
        nearly = used + _advance(word, style) > room * 0.97
        if lines[-1] and (
            "\n" in plain(word) or (nearly and width(lines[-1] + word, style) > room)
        ):
            lines[-1], used = _trimmed(lines[-1]), 0
            lines.append(())
        if lines[-1] or not word[0].text.isspace():
            lines[-1] += word
            used += _advance(word, style)
    return tuple(_fitted(_trimmed(each), style, room)[0] for each in lines if each)


@lru_cache(maxsize=256)
def balanced(text: Rich, style: Style, room: int) -> tuple[Rich, ...]:
    """In as many lines as `wrapped` needs, but without a last one that is nearly empty."""
    lines = wrapped(text, style, room)
    if lines[1:] and "\n" not in plain(text) and width(lines[-1], style) < room * 0.3:
        longest_word = max(width(word, style) for word in _words(text))
        for share in (0.6, 0.7, 0.8, 0.9):
            narrower = wrapped(text, style, max(round(room * share), min(room, longest_word)))
            if len(narrower) == len(lines):
                return narrower
    return lines


def _broken(word: Rich, style: Style, room: int) -> list[Rich]:
    """A word, in single letters if it is too long for a line, as a path may be."""
    if len(plain(word)) <= LONGEST_LINE and width(word, style) <= room:
        return [word]
    return [(run._replace(text=each),) for run in word for each in letters.split(run.text)]


def _words(text: Rich) -> list[Rich]:
    """Words and the spaces between them. A word may span runs, as a name and its comma do."""
    parts = [
        run._replace(text=part) for run in text for part in re.split(r"( +|\n)", run.text) if part
    ]
    return [tuple(group) for _, group in groupby(parts, key=lambda part: part.text.isspace())]


def _trimmed(text: Rich) -> Rich:
    """Without its closing space, and with neighbours of one colour joined so that they kern."""
    text = text[:-1] if text and text[-1].text.isspace() else text
    groups = groupby(text, key=lambda run: run.colour)
    return tuple(Run("".join(run.text for run in runs), colour) for colour, runs in groups)
