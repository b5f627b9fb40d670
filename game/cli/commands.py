"""What each command does."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from game.cli import check
from game.cli.arguments import parser
from game.cli.opening import open_window, speak_as_the_system_does
from game.core import boards
from game.core.language import _, suggest
from game.match.match import Match
from game.match.setup import Setup, default_players, guest, new_seed
from game.rules import rules_named
from game.rules.island import generator
from game.storage import archive, files, record
from game.storage.files import GameBoard
from game.storage.home import Home
from game.storage.settings import Settings

LARGEST_PICTURE = 8192


def run(words: list[str]) -> None:
    if names_file(words):
        _open_file(Path(words[0]))
    elif (args := parser().parse_args(words)).command:
        COMMANDS[args.command](args)
    else:
        open_window(None)


def names_file(words: list[str]) -> bool:
    return len(words) == 1 and words[0] not in COMMANDS and not words[0].startswith("-")


def _open_file(path: Path) -> None:
    speak_as_the_system_does()
    if not os.path.exists(path) and not path.suffix:
        message = _("There is no command or file “{word}”. {advice}")
        raise ValueError(message.format(word=path, advice=suggest(path, COMMANDS)))
    if not (archive.is_archive(path) and os.path.isfile(path)):
        files.read(path)  # whatever is past opening is said here too, where a script can see it
    open_window(path)


def _play(args: argparse.Namespace) -> None:
    rules = rules_named(args.game)
    board = boards.choose(rules, args.board, args.players)
    count = board.seats[0] if args.players is None else args.players
    seed = new_seed() if args.seed is None else args.seed
    if len(str(abs(seed))) > record.LONGEST_SEED:
        raise ValueError(
            _("A seed may have up to {limit} digits.").format(limit=record.LONGEST_SEED)
        )
    guests = tuple(guest(each.name, each.colour) for each in default_players(count))
    open_window(Match(Setup(rules, board, guests, seed=seed)))


def _check(args: argparse.Namespace) -> None:
    print(check.summary_of(args.file), file=_output())


def _picture(args: argparse.Namespace) -> None:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", args.size)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not 1 <= min(size) <= max(size) <= LARGEST_PICTURE:
        message = _("The size must be like 1600x1000, with sides up to {limit}, not “{size}”.")
        raise ValueError(message.format(limit=LARGEST_PICTURE, size=args.size))
    match = _match_in(args.file)
    if os.path.exists(args.out) and args.out.samefile(args.file):
        raise ValueError(_("The picture would overwrite {file}.").format(file=args.file))
    from game.ui import launch

    try:
        launch.save_png(launch.picture(match, size), args.out)
    except OSError as error:
        raise ValueError(
            _("{file} cannot be written: {reason}.").format(file=args.out, reason=error.strerror)
        ) from None


def _match_in(path: Path) -> Match:
    found = files.read(path)
    if isinstance(found, record.Loaded):
        if found.fault:
            raise found.fault
        return found.match
    if isinstance(found, GameBoard):
        return Match(Setup(*found, default_players(found.board.seats[0]), seed=0))
    return Match(Setup.at(found, seed=0))


def _arena(args: argparse.Namespace) -> None:
    from game.cli import arena

    print(arena.run(args), file=_output())


def _trial(args: argparse.Namespace) -> None:
    from game.cli import trial

    trial.run(args, _output())


def _island(args: argparse.Namespace) -> None:
    seed = new_seed() if args.seed is None else args.seed
    # As bytes, because a board file is UTF-8 whatever the console's encoding.
    _output().buffer.write(generator.generate(args.size, seed).encode())


def _logbook(args: argparse.Namespace) -> None:
    from game.cli import logbook
    from game.progress.amendments import Amendments
    from game.storage.logbook import Logbook

    with _home() as home:
        book = Logbook(home)
        amendments = Amendments(each.amendment for each in book.amendments())
        games = [each for each in book.games() if each.id not in amendments.struck]
    if args.csv:
        _output().buffer.write(logbook.as_csv(games, amendments))
        return
    for line in [logbook.as_json(games, amendments)] if args.json else logbook.lines(games):
        print(line, file=_output())


def _export(args: argparse.Namespace) -> None:
    with _home() as home:
        path = args.file or archive.new_path(home)
        if path.is_dir():
            path /= archive.new_path(replace(home, exports=path)).name
        for _share in archive.export(home, path):
            pass
    print(path, file=_output())


def _import(args: argparse.Namespace) -> None:
    with _home() as home:
        job = archive.Import(home, Settings(home), args.file)
        for _share in job.run():
            pass
    counts = (f"{kind}: {count}" for kind, count in vars(job.arrivals).items())
    print("New or changed here:", *counts, sep="\n", file=_output())


@contextmanager
def _home() -> Iterator[Home]:
    home = Home.find()
    try:
        yield home
    finally:
        for notice in home.notices if sys.stderr else ():
            print(f"sandbar: {notice}", file=sys.stderr)


def _output() -> TextIO:
    if sys.stdout is None:
        raise ValueError(_("There is no standard output to print to."))
    return sys.stdout


COMMANDS: dict[str, Callable[[argparse.Namespace], None]] = {
    "play": _play,
    "check": _check,
    "picture": _picture,
    "arena": _arena,
    "trial": _trial,
    "island": _island,
    "logbook": _logbook,
    "export": _export,
    "import": _import,
}
