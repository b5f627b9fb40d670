"""The command line."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from game.cli import check
from game.core import boards, document
from game.core.language import _, suggest
from game.core.levels import LEVELS
from game.match.match import Match
from game.match.setup import Setup, default_players, new_seed
from game.rules import GAMES, read_any_board, rules_named
from game.rules.island import generator
from game.storage import record

LARGEST_PICTURE = 8192


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # names need not suit the console
    try:
        _run(words)
    except ValueError as error:
        return _fail(str(error))
    except OSError as error:
        place = error.filename or _("Input or output has failed")
        return _fail(f"{place}: {error.strerror or error}.")
    except KeyboardInterrupt:
        return 130
    return 0


def names_file(words: Sequence[str]) -> bool:
    return len(words) == 1 and words[0] not in COMMANDS and not words[0].startswith("-")


def _run(words: list[str]) -> None:
    try:
        if names_file(words):
            _open_file(Path(words[0]))
        elif (args := _parser().parse_args(words)).command:
            COMMANDS[args.command](args)
        else:
            _open_window(None)
    finally:
        _flush(sys.stdout)


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"sandbar: {message}", file=sys.stderr)
    with suppress(OSError):
        _flush(sys.stderr)
    return 1


def _flush(stream: TextIO | None) -> None:
    """Fails now, and not again as Python exits, which would print more and change the status."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            raise


def _output() -> TextIO:
    if sys.stdout is None:
        raise ValueError(_("There is no standard output to print to."))
    return sys.stdout


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sandbar",
        usage="%(prog)s [FILE | COMMAND ...]",
        description=_(
            "Tabletop games at one computer. "
            "Opens the window, on a saved game or a board file if one is given."
        ),
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="sandbar")

    def command(name: str, about: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    play = command("play", _("go straight to a table"))
    play.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    play.add_argument("--players", type=int, metavar="N", help=_("default: the fewest allowed"))
    play.add_argument("--board", metavar="B", help=_("a bundled board's name, or a board file"))
    play.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same dice"))
    command("check", _("check a board or a saved game")).add_argument(
        "file", type=Path, metavar="FILE"
    )
    picture = command("picture", _("draw the table of a saved game, or of a board"))
    picture.add_argument("file", type=Path, metavar="FILE")
    picture.add_argument("--out", type=Path, required=True, metavar="PNG")
    picture.add_argument("--size", default="1600x1000", metavar="WxH", help=_("default: 1600x1000"))
    contest = command("arena", _("play computer players against each other"))
    contest.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    contest.add_argument("levels", nargs="+", metavar="LEVEL", help=", ".join(LEVELS))
    contest.add_argument("--games", type=int, default=20, metavar="N", help=_("default: 20"))
    contest.add_argument("--board", metavar="B", help=_("a bundled board's name, or a board file"))
    contest.add_argument("--seed", type=int, default=0, metavar="N", help=_("default: 0"))
    island = command("island", _("print a new Treasure Island board file"))
    island.add_argument("--size", type=int, default=12, metavar="N", help=_("squares along a side"))
    island.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same map"))
    return parser


def _play(args: argparse.Namespace) -> None:
    rules = rules_named(args.game)
    board = boards.choose(rules, args.board, args.players)
    count = board.seats[0] if args.players is None else args.players
    seed = new_seed() if args.seed is None else args.seed
    _open_window(Match(Setup(rules, board, default_players(count), seed=seed)))


def _check(args: argparse.Namespace) -> None:
    print(check.summary_of(args.file), file=_output())


def _picture(args: argparse.Namespace) -> None:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", args.size)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not 1 <= min(size) <= max(size) <= LARGEST_PICTURE:
        message = _("The size must be like 1600x1000, with sides up to {limit}, not “{size}”.")
        raise ValueError(message.format(limit=LARGEST_PICTURE, size=args.size))
    if record.is_record(args.file):
        match, fault = record.load(args.file)
        if fault:
            raise fault
    else:
        rules, board = read_any_board(document.read(args.file))
        match = Match(Setup(rules, board, default_players(board.seats[0]), seed=0))
    if os.path.exists(args.out) and args.out.samefile(args.file):
        raise ValueError(_("The picture would overwrite {file}.").format(file=args.file))
    from game.ui import launch

    try:
        launch.save_png(launch.picture(match, size), args.out)
    except OSError as error:
        raise ValueError(
            _("{file} cannot be written: {reason}.").format(file=args.out, reason=error.strerror)
        ) from None


def _arena(args: argparse.Namespace) -> None:
    from game.bots import tournament

    rules = rules_named(args.game)
    print(tournament.run(rules, args.board, args.levels, args.games, args.seed), file=_output())


def _island(args: argparse.Namespace) -> None:
    seed = new_seed() if args.seed is None else args.seed
    # As bytes, because a board file is UTF-8 whatever the console's encoding.
    _output().buffer.write(generator.generate(args.size, seed).encode())


def _open_file(path: Path) -> None:
    if not os.path.exists(path) and not path.suffix:
        message = _("There is no command or file “{word}”. {advice}")
        raise ValueError(message.format(word=path, advice=suggest(path, COMMANDS)))
    # Whatever is past opening is said here too, where a script can see it.
    record.load(path) if record.is_record(path) else read_any_board(document.read(path))
    _open_window(path)


def _open_window(opening: Match | Path | None) -> None:
    from game.ui import launch
    from game.ui.system import window  # pygame is loaded only when it is needed

    try:
        launch.run(opening)
    except launch.Failure as failure:
        message = _("The window has had to close.\n{report}")
        raise ValueError(message.format(report=failure)) from None
    except window.NoDisplay:
        raise ValueError(_("There is no display to open a window on.")) from None


COMMANDS: dict[str, Callable[[argparse.Namespace], None]] = {
    "play": _play,
    "check": _check,
    "picture": _picture,
    "arena": _arena,
    "island": _island,
}
