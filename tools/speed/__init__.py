"""Measures the app's speed and memory, on Linux with Xvfb."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Part = Callable[[], Iterator[str]]
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)


def apart(task: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs in a process of its own, so as to inherit no caches or memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(task, *args, **kwargs).result()


def milliseconds(task: Callable[[], object]) -> float:
    began = perf_counter()
    task()
    return (perf_counter() - began) * 1000
