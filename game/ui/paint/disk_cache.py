"""Pictures that are slow to make, kept on disk from one run to the next."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from hashlib import sha256
from pathlib import Path
from struct import Struct
from threading import Thread
from typing import Any
from zlib import crc32

from pygame import SRCALPHA, Surface, image, version

from game.core.language import language
from game.core.resources import ASSETS

MOST_BYTES = 150_000_000
LARGE = 200_000
"""Pixels. Looking through the folder after every small picture would cost more than it saves."""
ROWS = 128
_HEAD = Struct("<HH?I")
"""Width, height, whether it has alpha, and a checksum. The pixels follow."""


class DiskCache:
    """Whatever is missing or damaged is made again, so the folder can be deleted at any time."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._edition = ""
        self._writers: list[Thread] = []

    def keep_in(self, folder: Path) -> None:
        with suppress(OSError):
            self._folder, self._edition = folder, _edition()

    def leave(self) -> None:
        self._folder = None

    def get(self, key: object, make: Callable[[], Surface]) -> Surface:
        """The key is plain data, and tells apart all pictures that differ."""
        if not self._folder:
            return make()
        path = self._folder / f"{_digest((self._edition, key))}.raw"
        with suppress(OSError):
            if kept := _read(path):
                path.touch()
                return kept
        picture = make()
        self._writers = [
            *filter(Thread.is_alive, self._writers),
            Thread(target=_write, args=(path, picture)),
        ]
        self._writers[-1].start()
        return picture

    def close(self) -> None:
        for writer in self._writers:
            writer.join()


def _write(path: Path, picture: Surface) -> None:
    """A few rows at a time, since a picture cannot be drawn while its buffer is lent out."""
    whole, checksum = picture.get_rect(), 0
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.seek(_HEAD.size)
            for top in range(0, whole.height, ROWS):
                rows = image.tobytes(
                    picture.subsurface(whole.clip(0, top, whole.width, ROWS)), "BGRA"
                )
                checksum = crc32(rows, checksum)
                file.write(rows)
            file.seek(0)
            file.write(_HEAD.pack(*whole.size, picture.get_flags() & SRCALPHA, checksum))
        if whole.width * whole.height > LARGE:
            _prune(path.parent)


def _prune(folder: Path) -> None:
    """Each size of window adds pictures, so those longest unused make room."""
    room = MOST_BYTES
    for path in sorted(folder.glob("*.raw"), key=os.path.getmtime, reverse=True):
        room -= path.stat().st_size
        if room < 0:
            path.unlink()


def _read(path: Path) -> Surface | None:
    with path.open("rb") as file:
        width, height, alpha, checksum = _HEAD.unpack(file.read(_HEAD.size).ljust(_HEAD.size))
        if not width or path.stat().st_size != _HEAD.size + 4 * width * height:
            return None
        picture = Surface((width, height), SRCALPHA if alpha else 0, 32)
        file.readinto(_pixels(picture))
    return picture if crc32(_pixels(picture)) == checksum else None


def _pixels(picture: Surface) -> Any:
    return picture.get_buffer()  # which pygame's stubs do not declare to be a buffer


def _digest(key: object) -> str:
    return sha256(_spelt(key).encode()).hexdigest()[:32]


def _spelt(value: object) -> str:
    """The same in every run, as the `repr` of a set of strings is not."""
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, frozenset):
        return f"{{{','.join(sorted(map(_spelt, value)))}}}"
    return f"({','.join(map(_spelt, value))})" if isinstance(value, tuple | list) else ascii(value)


def _edition() -> str:
    """Changes with anything that could change a picture: the program, its art, the language."""
    places = Path(__file__).parent.parent, ASSETS / "sprites", ASSETS / "textures"
    files = [sys.executable, *(each for place in places for each in _files_under(place))]
    stamps = sorted((stat.st_mtime_ns, stat.st_size) for stat in map(os.stat, files))
    return _digest(f"{stamps} {version.ver} {language()}")


def _files_under(place: Path) -> list[str]:
    walk = (each for each in os.walk(place) if not each[0].endswith("__pycache__"))
    return [f"{folder}/{name}" for folder, _folders, names in walk for name in names]


DISK_CACHE = DiskCache()
