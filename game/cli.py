"""The command line."""

import argparse
import sys
from collections.abc import Sequence

from game.core import boards
from game.core.language import _
from game.match.setup import Setup, default_players, new_seed
from game.rules import GAMES, rules_named


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        setup = _setup(args) if args.command == "play" else None
    except ValueError as error:
        return _fail(str(error))
    return _open_window(setup)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sandbar",
        description=_("Tabletop games at one computer. With no command, opens the window."),
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser("play", help=_("go straight to a table"), allow_abbrev=False)
    play.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    play.add_argument("--players", type=int, metavar="N", help=_("default: the fewest allowed"))
    play.add_argument("--board", metavar="B", help=_("a bundled board's name, or a board file"))
    play.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same dice"))
    return parser


def _setup(args: argparse.Namespace) -> Setup:
    rules = rules_named(args.game)
    board = boards.choose(rules, args.board, args.players)
    count = board.seats[0] if args.players is None else args.players
    seed = new_seed() if args.seed is None else args.seed
    setup = Setup(rules, board, default_players(count), seed=seed)
    setup.opening()  # refuses a number of players that the board does not take
    return setup


def _open_window(setup: Setup | None) -> int:
    from game.ui import launch, window  # pygame is loaded only for a window

    try:
        launch.run(setup)
    except window.NoDisplay:
        return _fail(_("There is no display to open a window on."))
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str) -> int:
    print(f"sandbar: {message}", file=sys.stderr)
    return 1
