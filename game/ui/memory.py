"""Housekeeping for a program that makes and drops large pictures."""

import sys
from contextlib import suppress


def give_back() -> None:
    """glibc keeps the holes that large pictures leave in its heap, until it is asked for them."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError, OSError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(0)
