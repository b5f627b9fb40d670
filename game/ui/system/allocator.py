"""How the app has Python and the system manage its memory."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

LARGE = 256 * 1024
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def return_large_blocks() -> None:
    """Left alone, glibc keeps the most that each thread has ever needed, which doubles our size."""
    if libc := _glibc():
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE)
        libc.mallopt(_M_ARENA_MAX, 1)


def return_gaps() -> None:
    """It keeps those that small pictures have left, too, and large ones cannot use them."""
    if libc := _glibc():
        libc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


@contextmanager
def collector_resting() -> Iterator[None]:
    """Until `all_is_imported`. It would take a seventh of the launch, and find nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def all_is_imported() -> None:
    gc.freeze()  # so that no collection in mid-animation has to walk through all the modules
    gc.enable()
