"""Pictures that are slow to make, kept on disk from one run to the next.

Each is a BMP, the only format that pygame reads nearly as fast as bare pixels. BMP has no checksum,
so a file is named KEY-CHECKSUM.bmp.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from hashlib import sha256
from pathlib import Path
from threading import Lock, Thread
from zlib import crc32

import pygame
from pygame import SRCALPHA, Surface, image, version

from game.core.language import LOCALE
from game.core.resources import ASSETS, edition

MOST_BYTES = 150_000_000
LARGE = 200_000
"""Pixels. Looking through the folder after every small picture would cost more than it saves."""
_WRITING = Lock()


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
        name = _digest((self._edition, key))
        with suppress(OSError):
            if kept := _read(self._folder, name):
                return kept
        picture = make()
        # The writer needs a copy, since a picture cannot be drawn while it is being saved.
        copy = _in_depth(picture, 24)
        self._writers = [
            *filter(Thread.is_alive, self._writers),
            Thread(target=_write, args=(self._folder, name, copy)),
        ]
        self._writers[-1].start()
        return picture

    def close(self) -> None:
        for writer in self._writers:
            writer.join()


def _read(folder: Path, name: str) -> Surface | None:
    for path in folder.glob(f"{name}-*.bmp"):
        with suppress(OSError, pygame.error):
            if path.stem.endswith(_checksum(path)):
                path.touch()
                return _in_depth(image.load(bytes(path)), 32)
    return None


def _write(folder: Path, name: str, picture: Surface) -> None:
    with _WRITING, suppress(OSError, pygame.error):
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f"draft-{os.getpid()}.bmp"
        image.save(picture, bytes(draft))  # pygame refuses a `Path` that is not valid Unicode
        draft.replace(folder / f"{name}-{_checksum(draft)}.bmp")
        if picture.width * picture.height > LARGE:
            _prune(folder)


def _prune(folder: Path) -> None:
    """Each size of window adds pictures, so those longest unused make room."""
    for path in folder.glob("*.raw"):  # as earlier versions kept them
        path.unlink()
    room = MOST_BYTES
    for path in sorted(folder.glob("*.bmp"), key=os.path.getmtime, reverse=True):
        room -= path.stat().st_size
        if room < 0:
            path.unlink()


def _in_depth(picture: Surface, bits: int) -> Surface:
    """A copy. Opaque pictures have 24 bits in a BMP, but are drawn faster with 32."""
    if picture.get_flags() & SRCALPHA:
        return picture.copy()
    return picture.convert(Surface((1, 1), 0, bits))


def _checksum(path: Path) -> str:
    checksum = 0
    with path.open("rb") as file:
        while part := file.read(65536):
            checksum = crc32(part, checksum)
    return f"{checksum:08x}"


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
    """Changes with anything that could change a picture: the program, its art, its words."""
    places = Path(__file__).parent.parent, ASSETS / "sprites", ASSETS / "textures", LOCALE
    return _digest(f"{edition(*places)} {version.ver}")


DISK_CACHE = DiskCache()
