"""Text in any script, as pieces that SDL can shape: each in one font, script and direction."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple
from unicodedata import bidirectional, category, normalize

import pygame
from pygame import Font, Surface

from game.core import letters
from game.ui.paint import typefaces

EMOJI_HEIGHT = 1.15
"""As a share of the type's size."""
_EMOJI = r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u200d\u20e3\p{Emoji_Modifier}]"
_BOX_FACE = _ZERO_FACE = "Spectral-SemiBold"
"""Alegreya shows nothing for a letter that it lacks, and its zero, alone, reads as a letter."""
_LONE_ZERO = re.compile(r"(?<![\w.,:])0(?![\w]|[.,:]\d)")
_UNDRAWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WAYS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "WS": " "}
_BRACKETS = {"Ps": "(", "Pe": ")"}


class Piece(NamedTuple):
    text: str
    start: int
    """Where it begins in the whole text."""
    path: str
    script: str = ""
    backwards: bool = False
    borrowed: bool = False
    """Whether its font is the system's."""

    def advance(self, size: float) -> float:
        font, zoom = self._font(size)
        with suppress(pygame.error):  # an installed font may have a broken glyph
            return font.size(_drawable(self.text))[0] * zoom
        return 0

    def draw(self, surface: Surface, baseline: tuple[int, int], size: float, colour: str) -> None:
        font, zoom = self._font(size)
        with suppress(pygame.error):  # which is also how SDL answers text of no width
            picture = font.render(_drawable(self.text), True, colour)
            if zoom != 1:
                picture = pygame.transform.smoothscale_by(picture, zoom)
            surface.blit(picture, (baseline[0], baseline[1] - round(font.get_ascent() * zoom)))

    def _font(self, size: float) -> tuple[Font, float]:
        """With the factor by which its pictures must be scaled."""
        if self.borrowed and typefaces.contents(self.path).bitmaps:
            # For such a font SDL takes a size as a place in its list, so this gets the largest.
            font = typefaces.font(self.path, 100, self.script, self.backwards)
            return font, EMOJI_HEIGHT * size / font.get_height()
        return typefaces.font(self.path, max(1, round(size)), self.script, self.backwards), 1


class _Kind(NamedTuple):
    script: str
    """Empty for Latin, and for what all scripts share."""
    emoji: bool


@lru_cache(maxsize=2048)
def pieces(text: str, face: str) -> tuple[Piece, ...]:
    """From left to right."""
    if letters.PLAIN.fullmatch(text):
        if "0" not in text:
            return (Piece(text, 0, typefaces.own(face)),)
        singles = [Piece(each, i, typefaces.own(face)) for i, each in enumerate(text)]
        return tuple(_joined(_with_clear_zeroes(singles, text, face)))
    singles = _with_clear_zeroes([*_letter_by_letter(text, face)], text, face)
    found: list[Piece] = []
    done = 0
    for start, end, numbers in _backward_stretches([each.text for each in singles]):
        turned = [singles[i]._replace(backwards=i not in numbers) for i in range(start, end)]
        found += [*_joined(singles[done:start]), *reversed([*_joined(turned)])]
        done = end
    return (*found, *_joined(singles[done:]))


def runs_backwards(text: str) -> bool:
    """Whether all of it is read from right to left."""
    ways = {_WAYS.get(bidirectional(each[0])) for each in letters.split(text)}
    return "R" in ways and "L" not in ways


def _letter_by_letter(text: str, face: str) -> Iterator[Piece]:
    """A word in another script keeps to one font if it can, since letters join only within one."""
    start, ours = 0, tuple(map(typefaces.own, (face, typefaces.SPARE_FACE)))
    split = letters.split(text)
    _none, *kinds = accumulate(split, _kind_after, initial=_Kind("", False))
    for kind, group in groupby(zip(kinds, split, strict=True), key=lambda pair: pair[0]):
        word = [letter for _kind, letter in group]
        shared = kind.script and typefaces.having(_inked("".join(word)), face, kind.emoji)
        for letter in word:
            path = shared or _font_for(letter, face, kind.emoji)
            yield Piece(letter, start, path, kind.script, borrowed=path not in ours)
            start += len(letter)


def _font_for(letter: str, face: str, emoji: bool) -> str:
    """With no font for a letter's marks, one for its base; with none for that, ours shows a box."""
    inked = _inked(letter)
    return (
        typefaces.having(inked, face, emoji)
        or typefaces.having(inked[:1], face, emoji)
        or typefaces.own(_BOX_FACE)
    )


def _inked(text: str) -> str:
    """Without the joiners and selectors, which a font need not have."""
    import regex

    return regex.sub(r"\p{Default_Ignorable_Code_Point}", "", _drawable(text))


def _kind_after(before: _Kind, letter: str) -> _Kind:
    import regex
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([*map(ord, letter)])
    buffer.guess_segment_properties()
    # Some letters belong to several scripts, as the stroke that lengthens an Arabic word does.
    script = buffer.script or (before.script if letter.isalpha() else "")
    return _Kind("" if script == "Latn" else script, bool(regex.match(_EMOJI, letter)))


def _backward_stretches(split: list[str]) -> Iterator[tuple[int, int, set[int]]]:
    """Where the letters run from right to left, and the places of the numbers among them.

    Our sentences run from left to right, with names inside. So, unlike in Unicode's algorithm, a
    name never draws in the number or the next name in a list, unless it is all of the text.
    """
    ways = "".join(map(_way_of, split, [*split[1:], ""]))
    alone = runs_backwards("".join(split))
    for found in re.finditer(r"\S(.*\S)?" if alone else r"R([^L,]*R)?1*", ways):
        start, end = found.span()
        end += ways[end : end + 1] == ")" and found[0].count("(") > found[0].count(")")
        numbers = re.compile(r"1+(\.1+)*").finditer(ways, start, end)
        yield start, end, {i for number in numbers for i in range(*number.span())}


def _way_of(letter: str, following: str) -> str:
    """One character that stands for how a letter takes part in the order."""
    if letter + following in (", ", ": "):
        return ","
    return _WAYS.get(bidirectional(letter[0])) or _BRACKETS.get(category(letter[0]), ".")


def _with_clear_zeroes(singles: list[Piece], text: str, face: str) -> list[Piece]:
    if not face.startswith("Alegreya"):
        return singles
    zeroes = {each.start() for each in _LONE_ZERO.finditer(text)}
    return [
        each._replace(path=typefaces.own(_ZERO_FACE))
        if each.start in zeroes and each.text == "0"
        else each
        for each in singles
    ]


def _joined(singles: list[Piece]) -> Iterator[Piece]:
    for _manner, group in groupby(singles, key=attrgetter("path", "script", "backwards")):
        alike = list(group)
        yield alike[0]._replace(text="".join(each.text for each in alike))


def _drawable(text: str) -> str:
    return normalize("NFC", _UNDRAWABLE.sub(lambda found: " " * found[0].isspace(), text))
