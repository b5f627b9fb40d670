"""The app's icon and the installer's picture, from the app's own art."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from game.core.resources import ASSETS
from tools import bake


def icon(path: Path) -> Path:
    """In the format that the name ends with."""
    with Image.open(BytesIO(bake.rendered("common/logo", None, 512))) as logo:
        logo.save(path)
    return path


def side_panel(path: Path) -> Path:
    """At twice the installer's size, for dense screens."""
    with Image.open(ASSETS / "textures" / "cover-pirates.jpg") as cover:
        ImageOps.fit(cover, (328, 628)).save(path)
    return path
