"""Setting type, in pixels. Characters that our fonts lack come from the system's."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from string import Formatter
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from game.ui.paint import shapes
from game.ui.paint.cache import cached
from game.ui.theme import STRONG, Style

PACKAGES = {"Spectral": "fontpkg_spectral", "AlegreyaSans": "fontpkg_alegreya_sans"}
_SYSTEM_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "microsoftyahei", "pingfangsc", "hiraginosansgb"),
    *("droidsansfallback", "wenquanyimicrohei", "malgungothic", "applesdgothicneo", "nirmalaui"),
    *("segoeui", "notosans", "dejavusans", "arialunicodems", "segoeuisymbol", "unifont"),
)
_LONE_ZERO = re.compile(r"(?<![\w.,:])0(?![\w]|[.,:]\d)")
SHRINKS = (1, 0.93, 0.86, 0.8, 0.72)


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


@cache
def _path(face: str) -> str:
    return str(files(PACKAGES[face.split("-")[0]]) / "files" / f"{face}.ttf")


@lru_cache(maxsize=40)
def _font(path: str, size: int) -> Font:
    pygame.font.init()
    return Font(path, size)


def _has(path: str, character: str) -> bool:
    """SDL_ttf draws a stand-in for a missing character, so compare with one that no font has."""
    font = _font(path, 24)
    ours, missing = (font.render(each, True, "white") for each in (character, "\uffff "))
    if font.metrics(character) != font.metrics("\uffff"):
        return True
    missing = missing.subsurface(ours.get_rect().clip(missing.get_rect()))
    return pygame.image.tobytes(ours, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@lru_cache(maxsize=4096)
def _path_for(face: str, character: str) -> str:
    if character.isascii():
        return _path(face)
    for path in (_path(face), _path(STRONG.face)):
        if _has(path, character):
            return path
    installed = filter(None, map(pygame.font.match_font, _SYSTEM_FONTS))
    return next((path for path in installed if _has(path, character)), _path(face))


def _pieces(text: Rich, style: Style) -> list[tuple[Font, str, str]]:
    """The text in stretches of one font and one colour."""
    pieces = []
    for run in text:
        face = STRONG.face if run.colour and style.face.startswith("Alegreya") else style.face
        for path, stretch in _by_font(run.text, face):
            font = _font(path, max(1, round(style.size)))
            parts = stretch if style.tracking else [stretch]
            pieces += [(font, part, run.colour or style.colour) for part in parts]
    return pieces


def _by_font(text: str, face: str) -> list[tuple[str, str]]:
    if text.isascii() and "0" not in text:
        return [(_path(face), text)]
    paths = [(_path_for(face, character), character) for character in text]
    if face.startswith("Alegreya"):  # whose old-style zero, alone, reads as a letter
        for zero in _LONE_ZERO.finditer(text):
            paths[zero.start()] = _path("Spectral-SemiBold"), "0"
    groups = groupby(paths, key=lambda pair: pair[0])
    return [(path, "".join(character for _, character in group)) for path, group in groups]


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
    advances = (font.size(part)[0] + large.tracking for font, part, _ in _pieces(text, large))
    return sum(advances) / factor


def width(text: Rich, style: Style) -> int:
    return round(_advance(text, style))


@cached
def line(text: Rich, style: Style) -> Surface:
    """One line, with the middle of its capitals at the middle of the surface."""
    large, factor = _enlarged(style)
    size = width(text, style) + 2 + round(style.size * 0.2), 2 * round(style.size * 0.8) + 2
    surface = shapes.blank((size[0] * factor, size[1] * factor), f"{style.colour[:7]}00")
    baseline, x = (size[1] // 2 + round(style.size * 0.33)) * factor, 0.0
    for font, part, colour in _pieces(text, large):
        if advance := font.size(part)[0]:
            surface.blit(font.render(part, True, colour), (round(x), baseline - font.get_ascent()))
        x += advance + large.tracking
    return pygame.transform.smoothscale(surface, size)


@lru_cache(maxsize=1024)
def setting(text: Text, style: Style, room: int | None) -> Setting:
    runs, style = (rich(text), style) if room is None else _fitted(rich(text), style, room)
    return Setting(runs, style, plain(runs), width(runs, style))


def _fitted(text: Rich, style: Style, room: int) -> tuple[Rich, Style]:
    """The text made to fit: a little smaller if that is enough, and otherwise cut short."""
    for shrink in SHRINKS:
        smaller = style.sized(style.size * shrink)
        if width(text, smaller) <= room:
            return text, smaller
    while text and width((*text, Run("…")), smaller) > room:
        *most, last = text
        text = (*most, last._replace(text=last.text[:-1])) if last.text[1:] else tuple(most)
    return (*text, Run("…")), smaller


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
    """A word, in single characters if it is too long for a line, as a path may be."""
    if width(word, style) <= room:
        return [word]
    return [(run._replace(text=character),) for run in word for character in run.text]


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
