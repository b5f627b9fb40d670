"""The app's icon and the installer's picture, from the app's own art."""

from pathlib import Path

import pygame
from PIL import Image, ImageOps

from game.core.resources import ASSETS
from game.ui.paint import art


def icon(path: Path) -> Path:
    """In the format that the name ends with."""
    logo = art.sprite(art.Art("common/logo"), (512, 512))
    Image.frombytes("RGBA", logo.size, pygame.image.tobytes(logo, "RGBA")).save(path)
    return path


def side_panel(path: Path) -> Path:
    """At twice the installer's size, for dense screens."""
    with Image.open(ASSETS / "textures" / "cover-pirates.jpg") as cover:
        ImageOps.fit(cover, (328, 628)).save(path)
    return path
