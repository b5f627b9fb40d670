"""What the file holds. It is a ZIP file, and nothing in it is trusted."""

import re
from contextlib import suppress
from pathlib import Path

from game.storage import record
from game.storage.library import is_save_name
from game.storage.own_boards import is_board_name

FORMAT = 2
SUFFIX = ".sandbar-home"
MANIFEST, LOGBOOK, SETTINGS = "sandbar-home.json", "logbook.json", "settings.json"
GAMES, BOARDS = "games", "boards"
MOST_BYTES, MOST_UNPACKED, MOST_FILES = 200_000_000, 500_000_000, 50_000
LARGEST_LOGBOOK, DEEPEST, LONGEST_NAME = 100_000_000, 8, 240

_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^[. ]|[. ]$')
"""What some system takes for a way out of a folder or for a hidden stream, or cannot store."""
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|com.|lpt.) *(\.|$)", re.I)


def limit_for(name: str) -> int:
    return LARGEST_LOGBOOK if name == LOGBOOK else record.MAX_BYTES


def belongs(name: str) -> bool:
    """Whether it names a save or a board, and can lead nowhere but into that folder."""
    folder, *parts = name.split("/")
    if not (0 < len(parts) <= DEEPEST and all(map(_is_fit, parts))):
        return False
    if folder == GAMES:
        return len(parts) == 1 and is_save_name(parts[0])
    return folder == BOARDS and is_board_name(parts[-1])


def _is_fit(part: str) -> bool:
    return (
        not (_UNFIT.search(part) or _DEVICE.match(part)) and 0 < len(part.encode()) <= LONGEST_NAME
    )


def is_archive(path: Path) -> bool:
    """By its name, so that a damaged one gets the right message; or else by how it begins."""
    with suppress(OSError):
        if path.suffix.lower() != SUFFIX and path.is_file():
            with path.open("rb") as file:
                return file.read(4) == b"PK\x03\x04"
    return path.suffix.lower() == SUFFIX
