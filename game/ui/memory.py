"""Sets the process up for a program that makes and drops large pictures all the time."""

import gc
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # glibc's numbers for these


def prepare() -> None:
    gc.freeze()  # so that no collection in mid-animation has to walk through all the modules
    if sys.platform == "linux":
        # Left alone, glibc comes to keep large pictures in its heap, whose holes it never returns.
        with suppress(ImportError, AttributeError, OSError):
            import ctypes

            library = ctypes.CDLL(None)
            library.mallopt(_MMAP_THRESHOLD, 1 << 19)
            library.mallopt(_TRIM_THRESHOLD, 4 << 20)
