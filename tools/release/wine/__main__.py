import argparse

from tools.release import DIST, downloads, wine
from tools.release.wine.machine import FOLDER, new_machine
from tools.release.wine.trial import PICTURES, Trial

STEPS = "build", "test", "try"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.release.wine", description=wine.__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(STEPS)}")
    steps = parser.parse_args().steps or STEPS
    if unknown := set(steps) - set(STEPS):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    with new_machine() as machine:
        if "build" in steps:
            machine.python("-m", "tools.release.app", f"Z:{FOLDER / 'dist'}")
            print(f"built: {downloads.windows(FOLDER / 'dist')}", flush=True)
        if "test" in steps:
            print(machine.python("-m", "pytest", "-q", "-p", "no:cacheprovider"), flush=True)
        if "try" in steps:
            Trial(machine, DIST / downloads.INSTALLER).run()
            print(f"The screenshots are in {PICTURES}")


if __name__ == "__main__":
    main()
