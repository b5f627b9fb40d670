"""A picture as a list of the smaller ones that make it, so that two frames can be compared."""

from collections.abc import Iterable, Iterator
from itertools import chain, compress, count, filterfalse, zip_longest
from math import ceil
from operator import ne

from pygame import SRCALPHA, Rect, Surface

Pixel = tuple[int, int]
Area = tuple[int, int, int, int]
Blit = tuple[Area, Surface, Pixel, int]
"""Where it goes, a picture, the corner of the part that is used, and its opacity out of 255.

Plain tuples, since a frame may have thousands. Pictures are compared by identity.
"""
SOLID = 255
NEAR, OVERHEAD = 60, 6000
"""In pixels: how far apart patches may be joined, and what it costs to paint one more."""
BANDS = 12


class DrawList:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.blits: list[Blit] = []
        self.clip: Rect | None = None

    def put(self, picture: Surface, corner: Pixel, alpha: int = SOLID) -> None:
        blit = (*corner, *picture.size), picture, (0, 0), alpha
        if self.clip is None:
            self.blits.append(blit)
        else:
            self.extend([blit])

    def extend(self, blits: Iterable[Blit]) -> None:
        self.blits += blits if self.clip is None else _clipped(blits, self.clip)

    def flattened(self, opaque: bool = False) -> Surface:
        surface = Surface(self.size, 0, 32) if opaque else Surface(self.size, SRCALPHA)
        _paint(self.blits, surface)
        return surface


class Repainter:
    """Keeps a surface equal to the latest draw list, by repainting only where that differs."""

    def __init__(self) -> None:
        self._painted: list[Blit] = []
        """It keeps their pictures alive, too, where the cache has had to let them go."""
        self._surface: Surface | None = None

    def forget(self) -> None:
        """For when something else has changed the surface."""
        self._painted, self._surface = [], None

    def paint(self, blits: list[Blit], surface: Surface) -> None:
        """The blits must cover the surface."""
        whole = surface.get_rect()
        patches = _merged(_changes(self._painted, blits)) if surface is self._surface else [whole]
        areas = [Rect(blit[0]) for blit in blits] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            _paint([blits[i] for i in patch.collidelistall(areas)], surface)
        surface.set_clip(None)
        self._painted, self._surface = blits, surface

    def blend(self, blits: list[Blit], surface: Surface, alpha: int) -> None:
        """Lays their picture faintly over the surface. Fresh memory is slow, so it is in bands."""
        band = Surface((surface.width, ceil(surface.height / BANDS)), 0, surface)
        areas = [Rect(blit[0]) for blit in blits]
        for top in range(0, surface.height if alpha else 0, band.height):
            band.set_alpha(None)  # or it is slower to paint on
            _paint([blits[i] for i in band.get_rect(top=top).collidelistall(areas)], band, top)
            band.set_alpha(alpha)
            surface.blit(band, (0, top))
        self._painted, self._surface = blits, None


def _paint(blits: Iterable[Blit], surface: Surface, above: int = 0) -> None:
    """`above` is how many of the picture's rows lie above the surface."""
    for (x, y, width, height), picture, (left, top), alpha in blits:
        if alpha == SOLID:
            surface.blit(picture, (x, y - above), (left, top, width, height))
        else:
            picture.set_alpha(alpha)
            surface.blit(picture, (x, y - above), (left, top, width, height))
            picture.set_alpha(SOLID)


def _clipped(blits: Iterable[Blit], clip: Rect) -> Iterator[Blit]:
    for area, picture, (left, top), alpha in blits:
        x, y, width, height = clip.clip(area)
        if width and height:
            yield (x, y, width, height), picture, (left + x - area[0], top + y - area[1]), alpha


def _changes(old: list[Blit], new: list[Blit]) -> set[Area]:
    """Where the blits lie that are not in both lists, in the same order."""
    same = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
    old, new = old[same:], new[same:]
    changed = set(old).symmetric_difference(new)
    staying = (filterfalse(changed.__contains__, blits) for blits in (old, new))
    swapped = (pair for pair in zip_longest(*staying) if pair[0] != pair[1])
    return {blit[0] for blit in chain(changed, *swapped) if blit}


def _merged(areas: set[Area]) -> list[Rect]:
    """Rectangles that cover the areas, joined wherever that saves more painting than it adds."""
    patches: list[Rect] = []
    for patch in sorted(map(Rect, areas), key=_cost, reverse=True):
        for near in reversed(patch.inflate(NEAR, NEAR).collidelistall(patches)):
            joined = patch.union(patches[near])
            if _cost(joined) <= _cost(patch) + _cost(patches[near]):
                patch = joined
                del patches[near]
        patches.append(patch)
    return patches


def _cost(patch: Rect) -> int:
    return patch.width * patch.height + OVERHEAD
