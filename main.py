import sys

from game import cli

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        from game.cli import windowed

        multiprocessing.freeze_support()  # the built app is also its own computer players' worker
        raise SystemExit(windowed.main())
    raise SystemExit(cli.main())
