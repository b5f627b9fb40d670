import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # the built app is also its own computer players' worker
    raise SystemExit(main())
