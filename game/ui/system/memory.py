"""glibc keeps the holes that large pictures leave in its heap, until it is asked for them."""

import sys
from contextlib import suppress

WORTHWHILE = 6_000_000


class SpareMemory:
    def __init__(self) -> None:
        self._given = 0

    def give_back(self, freed: int) -> None:
        """`freed` counts the bytes of all the pictures that have been dropped so far."""
        if sys.platform == "linux" and freed - self._given > WORTHWHILE:
            self._given = freed
            with suppress(ImportError, AttributeError, OSError):
                import ctypes

                ctypes.CDLL(None).malloc_trim(0)
