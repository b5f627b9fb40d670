"""Measures the app's speed and memory, on Linux with Xvfb."""

from collections.abc import Callable, Iterator
from time import perf_counter

Part = Callable[[], Iterator[str]]
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)


def report(name: str, part: Part) -> None:
    for line in part():
        print(f"{name}: {line}", flush=True)


def milliseconds(task: Callable[[], object]) -> float:
    began = perf_counter()
    task()
    return (perf_counter() - began) * 1000
