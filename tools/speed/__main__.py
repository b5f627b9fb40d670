import argparse

from tools import speed
from tools.speed import outside, rules, saves, wall, window

PARTS: dict[str, speed.Part] = {
    "launch": outside.launch,
    "library": outside.library,
    "wall": wall.wall,
    "frames": window.frames,
    "openings": window.openings,
    "stalls": window.stalls,
    "idle": outside.idle,
    "memory": window.memory,
    "steps": rules.steps,
    "saves": saves.saves,
    "scaling": rules.scaling,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.speed", description=speed.__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in names:
        for line in PARTS[name]():
            print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()
