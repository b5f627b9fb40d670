"""Builds a double-clickable app in `dist`, for this platform: `python -m tools.build_app`."""

import os
from importlib.util import find_spec
from pathlib import Path

import pygame
import PyInstaller.__main__

from game.rules import GAMES
from game.ui.paint import art, typefaces

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DATA = {
    "assets": "game/assets",
    "boards": "game/boards",
    "docs/rules": "game/docs/rules",
    "docs/credits.md": "game/docs",
    **{f"game/bots/{name}/*.json": f"game/bots/{name}" for name in GAMES},
}


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    icon = BUILD / "icon.png"
    pygame.image.save(art.sprite(art.Art("common/logo"), (512, 512)), icon)
    PyInstaller.__main__.run(
        [
            str(ROOT / "main.py"),
            *("--name=Sandbar", "--windowed", "--noconfirm", f"--icon={icon}"),
            *(f"--distpath={ROOT / 'dist'}", f"--workpath={BUILD}", f"--specpath={BUILD}"),
            f"--paths={ROOT}",
            *(f"--add-data={ROOT / source}{os.pathsep}{place}" for source, place in DATA.items()),
            # These are imported by name, which PyInstaller cannot follow.
            *(f"--hidden-import=game.bots.{name}" for name in GAMES),
            *(f"--collect-all={package}" for package in typefaces.PACKAGES.values()),
            *(
                ["--collect-all=prism", "--hidden-import=_cffi_backend"]
                if find_spec("prism")
                else []
            ),
            # pygame would load NumPy at every launch, if it were there.
            *("--exclude-module=numpy", "--exclude-module=tkinter"),
        ]
    )


if __name__ == "__main__":
    main()
