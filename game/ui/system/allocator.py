"""Keeps the memory that large pictures have used from staying with the app."""

import ctypes
import platform

LARGE = 256 * 1024
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def return_large_blocks() -> None:
    """Left alone, glibc keeps the most that each thread has ever needed, which doubles our size."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, LARGE)
        libc.mallopt(_M_ARENA_MAX, 1)
