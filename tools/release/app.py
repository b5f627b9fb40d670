"""Freezes the app with PyInstaller. `sandbar.spec` puts together what is listed here."""

import sys
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path

import PyInstaller.__main__

from game.rules import GAMES
from game.ui.paint import typefaces
from tools.release import BUILD, HERE, ROOT, VERSION

_PLACES = {
    "assets": "game/assets",
    "boards": "game/boards",
    "docs/rules": "game/docs/rules",
    "docs/credits.md": "game/docs",
    **{f"game/bots/{name}/*.json": f"game/bots/{name}" for name in GAMES},
}
DATA = [(str(ROOT / source), place) for source, place in _PLACES.items()]
WHOLE_PACKAGES = [*typefaces.PACKAGES.values()]
HIDDEN_IMPORTS = [
    each for name in GAMES for each in (f"game.bots.{name}", f"game.ui.games.{name}.editor")
]
"""These are imported by name, which PyInstaller cannot follow."""
# Nor can it follow compiled code, which is what openskill's modules and their shared part are.
HIDDEN_IMPORTS += [
    ".".join([*path.parts[:-1], path.name.partition(".")[0]])
    for path in files("openskill") or ()
    if path.suffix in (".so", ".pyd")
]
BINARIES: list[tuple[str, str]] = []
if (_speech := find_spec("prism")) and _speech.origin:
    HIDDEN_IMPORTS += ["prism", "_cffi_backend"]
    # The package adds this folder to its own path as it is imported.
    BINARIES.append((str(Path(_speech.origin).with_name("_native")), "prism/_native"))
EXCLUDED = ["numpy", "tkinter", "PIL", "setuptools", "pkg_resources", "ssl", "readline"]
"""Our dependencies would use these if they were there: pygame loads NumPy at every launch."""

BUNDLE_ID = "games.sandbar.Sandbar"
_SAVE_TYPE = "games.sandbar.game"
MAC_PROPERTIES = {
    "CFBundleShortVersionString": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Sandbar game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE_TYPE,
            "UTTypeDescription": "Sandbar game",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {"public.filename-extension": ["sandbar"]},
        }
    ],
}


def build(dist: Path) -> None:
    PyInstaller.__main__.run(
        [
            str(HERE / "sandbar.spec"),
            *("--noconfirm", "--clean", "--log-level=WARN"),
            *(f"--distpath={dist}", f"--workpath={BUILD / sys.platform}"),
        ]
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]))
