"""Renders SVG to the pictures that the app loads, since that is too slow to do while it draws."""

import argparse
import io
import shutil
from collections.abc import Iterator
from pathlib import Path

import pygame
import resvg_py

from game.core.resources import ASSETS
from game.ui.paint import art
from game.ui.paint.theme import LIVERIES

SOURCES = Path(__file__).resolve().parent / "art"
TEXTURES, SPRITES = ASSETS / "textures", ASSETS / "sprites"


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


def sprites() -> Iterator[tuple[Path, bytes]]:
    """Each sprite in each colour that it wears: where it belongs, and its PNG."""
    for source in sorted(SPRITES.rglob("*.svg")):
        name = source.relative_to(SPRITES).with_suffix("").as_posix()
        for colour in _colours_of(name):
            yield art.baked_path(name, colour), art.rendered(name, colour, art.baked_height(name))


def _colours_of(name: str) -> list[str | None]:
    if art.markup(name, "green") == art.markup(name, None):
        return [None]
    return [colour for colour in LIVERIES if name.endswith(f"-{colour}")] or [*LIVERIES]


def bake_sprites() -> None:
    shutil.rmtree(ASSETS / "baked", ignore_errors=True)
    for path, png in sprites():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png)


def main() -> None:
    textures = {path.stem: path for path in sorted(SOURCES.glob("*.svg"))}
    known = ["sprites", *textures]
    parser = argparse.ArgumentParser(prog="python -m tools.bake", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; or else all")
    names: list[str] = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no picture called {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names or known:
        print(name)
        bake_sprites() if name == "sprites" else bake_texture(textures[name])


if __name__ == "__main__":
    main()
