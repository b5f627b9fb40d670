"""The command line."""

import argparse
import sys
from collections.abc import Sequence

from game.core import boards
from game.core.language import _
from game.match.setup import Setup, default_players, new_seed
from game.rules import GAMES, rules_named
from game.rules.island import generator


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    if args.command == "island":
        return _print_island(args.size, args.seed)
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
    island = commands.add_parser(
        "island", help=_("print a new Treasure Island board file"), allow_abbrev=False
    )
    island.add_argument("--size", type=int, default=12, metavar="N", help=_("squares along a side"))
    island.add_argument(
        "--seed", type=int, metavar="N", help=_("the same seed gives the same island")
    )
    return parser


def _print_island(size: int, seed: int | None) -> int:
    if size not in generator.SIZES:
        message = _("An island is from {low} to {high} squares across, not {size}.")
        return _fail(message.format(low=generator.SIZES[0], high=generator.SIZES[-1], size=size))
    # As bytes, because a board file is UTF-8 whatever the console's encoding.
    sys.stdout.buffer.write(generator.generate(size, new_seed() if seed is None else seed).encode())
    return 0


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
