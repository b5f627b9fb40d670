"""Where the bundled boards and art are: inside the package in a wheel, beside it in a checkout."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
BOARDS = _ROOT / "boards"
DOCS = _ROOT / "docs"


def edition(*places: Path) -> str:
    """Changes with the program, or with any file in these folders. It is for caches' keys."""
    walks = (each for place in places for each in os.walk(place))
    files = [
        f"{folder}/{name}"
        for folder, _folders, names in walks
        if not folder.endswith("__pycache__")
        for name in names
    ]
    stats = map(os.stat, [sys.executable, *files])
    return str(sorted((stat.st_mtime_ns, stat.st_size) for stat in stats))
