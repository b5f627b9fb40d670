"""How the app has Python and the system manage its memory."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

LARGE = 256 * 1024
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def return_large_blocks() -> None:
    """Left alone, glibc keeps the most that each thread has ever needed, which doubles our size."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE)
        libc.mallopt(_M_ARENA_MAX, 1)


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
