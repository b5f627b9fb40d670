"""Which font file has some letters: one of ours, or else any that is installed."""

from collections.abc import Container, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Font

PACKAGES = {"Spectral": "fontpkg_spectral", "AlegreyaSans": "fontpkg_alegreya_sans"}
SPARE_FACE = "AlegreyaSans-Bold"
"""It has the most letters of ours."""
_FAVOURITES = (
    *("segoeui", "nirmalaui", "leelawadeeui", "microsoftyahei", "malgungothic"),
    *("pingfang", "hiraginosans", "applesdgothicneo", "geezapro", "kohinoor", "thonburi"),
    *("notosanscjksc", "notosans", "droidsans", "wenquanyi", "dejavusans"),
)
"""The starts of the names of fonts that sit well beside ours. They are tried first."""
_LAST_RESORTS = ("unifont", "lastresort")
"""They claim every character, and shape none."""


class Contents(NamedTuple):
    characters: Container[int]
    bitmaps: bool = False
    """Whether its glyphs are pictures of a fixed size, as some fonts' emoji are."""


@cache
def own(face: str) -> str:
    return str(files(PACKAGES[face.split("-")[0]]) / "files" / f"{face}.ttf")


@lru_cache(maxsize=4096)
def having(characters: str, face: str, emoji: bool) -> str | None:
    """The best font that has all the characters, to go with a face of ours."""
    wanted = set(map(ord, characters))
    for path in _candidates(face, emoji):
        if all(map(contents(path).characters.__contains__, wanted)) and _opens(path):
            return path
    return None


@cache
def contents(path: str) -> Contents:
    import uharfbuzz  # not on the way to the first frame

    try:
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
    except uharfbuzz.HarfBuzzError:
        return Contents(())
    if face.has_color_paint and not (face.has_color_layers or face.has_color_png):
        return Contents(())  # SDL draws this newest kind of colour font as blanks
    return Contents(face.unicodes, face.has_color_png)


@lru_cache(maxsize=60)
def font(path: str, size: int, script: str = "", backwards: bool = False) -> Font:
    pygame.font.init()
    opened = Font(path, size)
    if script:
        opened.set_script(script)
    if backwards:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def _candidates(face: str, emoji: bool) -> Iterator[str]:
    if emoji:
        yield from _installed(False, "emoji")
    yield own(face)
    yield own(SPARE_FACE)
    yield from _installed("Bold" in face, "")


@cache
def _installed(bold: bool, word: str) -> list[str]:
    def rank(name: str) -> tuple[bool, int, str]:
        liked = (i for i, start in enumerate(_FAVOURITES) if name.startswith(start))
        return name.startswith(_LAST_RESORTS), next(liked, len(_FAVOURITES)), name

    names = sorted((name for name in pygame.font.get_fonts() if word in name), key=rank)
    return [*dict.fromkeys(filter(None, (pygame.font.match_font(name, bold) for name in names)))]


@cache
def _opens(path: str) -> bool:
    try:
        return font(path, 20).get_height() > 0
    except (pygame.error, OSError):
        return False
