"""Turns SVG into pixels. That is slow, so each picture is kept on disk once it is made."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.paint.shapes import Size

MOST_KEPT = 1500


@dataclass
class Rasteriser:
    folder: Path | None = None
    """Whatever is missing from it or damaged is made again, so it can be deleted at any time."""

    def keep_in(self, folder: Path) -> None:
        """Each size of window adds pictures, so the folder is emptied when it has many."""
        self.folder = folder
        with suppress(OSError):
            kept = list(folder.glob("*.png"))
            for path in kept if len(kept) > MOST_KEPT else ():
                path.unlink()

    def draw(self, markup: str, size: Size) -> Surface:
        name = sha256(f"{size}{markup}".encode()).hexdigest()[:32]
        path = self.folder and self.folder / f"{name}.png"
        if path:
            with suppress(OSError, pygame.error):
                return pygame.image.load(BytesIO(path.read_bytes()), "png")
        import resvg_py

        png = resvg_py.svg_to_bytes(markup, width=size[0], height=size[1], skip_system_fonts=True)
        if path:
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(png)
        return pygame.image.load(BytesIO(png), "png")


RASTERISER = Rasteriser()
