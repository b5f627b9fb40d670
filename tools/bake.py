"""Render the pictures in tools/art to assets/textures.

SVG filters are too slow to run while the app draws, so pictures that need them are baked.

    python tools/bake.py              # every picture
    python tools/bake.py sea harbour  # only these
"""

import argparse
import io
from pathlib import Path

import pygame
import resvg_py

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "tools" / "art"
TEXTURES = ROOT / "assets" / "textures"


def bake(source: Path) -> Path:
    """Render `source` at its own size: to a JPEG, or to a PNG if it has any transparency."""
    png = resvg_py.svg_to_bytes(
        svg_path=str(source), resources_dir=str(source.parent), skip_system_fonts=True
    )
    picture = pygame.image.load(io.BytesIO(png))
    opaque = min(pygame.image.tobytes(picture, "RGBA")[3::4]) == 255
    target = TEXTURES / f"{source.stem}.{'jpg' if opaque else 'png'}"
    TEXTURES.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, target)
    # An earlier bake in the other format could be loaded in place of this one.
    target.with_suffix(".png" if opaque else ".jpg").unlink(missing_ok=True)
    return target


def main() -> None:
    """Bake the pictures named on the command line, or all of them."""
    sources = {path.stem: path for path in sorted(SOURCES.glob("*.svg"))}
    parser = argparse.ArgumentParser(description="Render tools/art/NAME.svg to assets/textures.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every picture")
    names: list[str] = parser.parse_args().names
    if unknown := [name for name in names if name not in sources]:
        parser.error(f"no picture called {', '.join(unknown)}; choose from {', '.join(sources)}")
    for name in names or sources:
        target = bake(sources[name])
        print(f"{target.relative_to(ROOT)}  {target.stat().st_size // 1024} kB")


if __name__ == "__main__":
    main()
