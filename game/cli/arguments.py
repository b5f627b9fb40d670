"""The commands' arguments, and their help."""

import argparse
from pathlib import Path

from game.core.levels import LEVELS
from game.rules import GAMES


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sandbar",
        usage="%(prog)s [FILE | COMMAND ...]",
        description=(
            "Tabletop games at one computer. "
            "Opens the window, on a saved game, a board or a position if one is given."
        ),
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="sandbar")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    play = command("play", "go straight to a table")
    play.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    play.add_argument("--players", type=int, metavar="N", help="default: the fewest allowed")
    play.add_argument("--board", metavar="B", help="a bundled board's name, or a board file")
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    command("check", "check a board, a position or a saved game").add_argument(
        "file", type=Path, metavar="FILE"
    )
    picture = command("picture", "draw the table of a saved game, a board or a position")
    picture.add_argument("file", type=Path, metavar="FILE")
    picture.add_argument("--out", type=Path, required=True, metavar="PNG")
    picture.add_argument("--size", default="1600x1000", metavar="WxH", help="default: 1600x1000")
    contest = command("arena", "play computer players against each other")
    contest.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    contest.add_argument(
        "levels",
        nargs="+",
        metavar="LEVEL",
        help="FILE.py:NAME for your own player, 1 to 9, or: {levels}".format(
            levels=", ".join(LEVELS)
        ),
    )
    contest.add_argument("--games", type=int, default=20, metavar="N", help="default: 20")
    contest.add_argument("--board", metavar="B", help="a bundled board's name, or a board file")
    contest.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    contest.add_argument("--json", action="store_true", help="as JSON, with every detail")
    trial = command("trial", "play a board between equal computer players, to see if it is fair")
    trial.add_argument("file", type=Path, metavar="FILE")
    trial.add_argument("--players", type=int, metavar="N", help="default: the fewest allowed")
    trial.add_argument("--games", type=int, metavar="N", help="default: 400")
    trial.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    trial.add_argument("--json", action="store_true", help="as JSON, with every detail")
    island = command("island", "print a new Treasure Island board file")
    island.add_argument("--size", type=int, default=12, metavar="N", help="squares along a side")
    island.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same map")
    logbook = command("logbook", "list the finished games, oldest first")
    form = logbook.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="as JSON, with every detail")
    form.add_argument("--csv", action="store_true", help="for a spreadsheet, a row to a seat")
    export = command("export", "pack people, logbook, saves, boards and settings into one file")
    export.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: in Documents")
    command("import", "merge an exported file into this computer’s games").add_argument(
        "file", type=Path, metavar="FILE"
    )
    return parser
