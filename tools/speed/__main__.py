import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tools import speed
from tools.speed import outside, rules, window

PARTS: dict[str, speed.Part] = {
    "launch": outside.launch,
    "frames": window.frames,
    "stalls": window.stalls,
    "idle": outside.idle,
    "memory": window.memory,
    "steps": rules.steps,
    "saves": window.saves,
    "scaling": rules.scaling,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.speed", description=speed.__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in names:
        # A process each, so that no part inherits another's caches or memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            pool.submit(speed.report, name, PARTS[name]).result()


if __name__ == "__main__":
    main()
