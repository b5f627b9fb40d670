"""Renders SVG to the pictures that the app loads, since that is too slow to do while it draws."""

import argparse
import io
import re
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
import resvg_py
from PIL import Image

from game.core.resources import ASSETS
from game.ui.paint import art
from game.ui.paint.theme import LIVERIES

SOURCES = Path(__file__).resolve().parent / "art"
TEXTURES, SPRITES = ASSETS / "textures", ASSETS / "sprites"
LARGE_QUALITY = 88


def bake_texture(source: Path) -> None:
    """At its own size: to a JPEG, or to a PNG if it has any transparency."""
    png = resvg_py.svg_to_bytes(
        svg_path=str(source), resources_dir=str(source.parent), skip_system_fonts=True
    )
    picture = pygame.image.load(io.BytesIO(png))
    opaque = min(pygame.image.tobytes(picture, "RGBA")[3::4]) == 255
    target = TEXTURES / f"{source.stem}.{'jpg' if opaque else 'png'}"
    pygame.image.save(picture, target)
    # An earlier bake in the other format could be loaded in place of this one.
    target.with_suffix(".png" if opaque else ".jpg").unlink(missing_ok=True)


def markup(name: str, colour: str | None) -> str:
    """Sprites are painted in the red livery, and recoloured for the other seats."""
    swap = dict(zip(LIVERIES["red"][1:4], LIVERIES[colour or "red"][1:4], strict=True))
    return re.sub("|".join(swap), lambda found: swap[found[0]], art.source(name))


def rendered(name: str, colour: str | None, height: int) -> bytes:
    """As a PNG."""
    box = art.view_box(art.Art(name))
    width = max(1, round(height * box.width / box.height))
    return resvg_py.svg_to_bytes(
        markup(name, colour), width=width, height=height, skip_system_fonts=True
    )


def sprites() -> Iterator[tuple[str, str | None]]:
    """Each sprite's name, with each colour that it wears."""
    for source in sorted(SPRITES.rglob("*.svg")):
        name = source.relative_to(SPRITES).with_suffix("").as_posix()
        yield from ((name, colour) for colour in _colours_of(name))


def _colours_of(name: str) -> list[str | None]:
    if markup(name, "green") == markup(name, None):
        return [None]
    return [colour for colour in LIVERIES if name.endswith(f"-{colour}")] or [*LIVERIES]


def bake_sprites(folder: str) -> None:
    shutil.rmtree(ASSETS / "baked" / folder, ignore_errors=True)
    (ASSETS / "baked" / folder).mkdir()
    for name, colour in sprites():
        if name.startswith(f"{folder}/"):
            height = art.baked_height(name)
            art.baked_path(name, colour).write_bytes(rendered(name, colour, height))
            # As PNG the large ones would be three times the size.
            with Image.open(io.BytesIO(rendered(name, colour, 2 * height))) as large:
                large.save(art.baked_path(name, colour, large=True), quality=LARGE_QUALITY)


def main() -> None:
    textures = {path.stem: partial(bake_texture, path) for path in sorted(SOURCES.glob("*.svg"))}
    folders = (path.name for path in sorted(SPRITES.iterdir()))
    known = {f"sprites/{name}": partial(bake_sprites, name) for name in folders} | textures
    parser = argparse.ArgumentParser(prog="python -m tools.bake", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; or else all")
    names: list[str] = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no picture called {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names or known:
        print(name)
        known[name]()


if __name__ == "__main__":
    main()
