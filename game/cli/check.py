"""What `sandbar check` says of a file. It depends on the content alone."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from game.core import boards, document
from game.core.language import _, in_english, listed
from game.core.machine import Position
from game.core.options import settle
from game.core.rulebook import Board, Rulebook
from game.match.match import Match
from game.match.setup import Setup
from game.storage import files, record
from game.storage.files import GameBoard


def summary_of(path: Path) -> str:
    """Raises `FileError` for anything wrong with the file."""
    found = files.read(path)
    with in_english():
        return _summary(found)


def _summary(found: record.Loaded | Position[Any] | GameBoard) -> str:
    if isinstance(found, GameBoard):
        return "\n".join(_board_lines(*found))
    if isinstance(found, record.Loaded):
        if found.fault:
            raise found.fault
        setup, lines = found.match.setup, _match_lines(found.match, found.label.title)
    else:
        setup = Setup.at(found, seed=0)
        lines = _position_lines(setup, found)
    return "\n".join([*lines, *_board_lines(setup.rules, setup.board)])


def _board_lines(rules: Rulebook[Any], board: Board) -> list[str]:
    low, high = board.seats[0], board.seats[-1]
    return [
        _("Board for {game}: {name}").format(game=rules.title, name=board.name),
        _("Takes players: {players}").format(players=low if low == high else f"{low}–{high}"),
        _("Fingerprint of the board: {digest}").format(
            digest=_digest(document.write(boards.write(rules, board)))
        ),
    ]


def _match_lines(match: Match, title: str) -> list[str]:
    setup, actions = match.setup, match.now.actions()
    return [
        _("Saved game: {title}").format(title=title or setup.rules.title),
        _("Players: {names}").format(names=listed(player.name for player in setup.players)),
        *_option_lines(setup),
        _("Seed: {seed}").format(seed=setup.seed),
        *_start_lines(setup),
        *(
            _("Head start for {name}: step {step}").format(name=setup.player(seat).name, step=step)
            for seat, step in setup.head_starts.items()
        ),
        _("Actions: {count}, all legal ({digest})").format(
            count=len(actions), digest=_digest("\n".join(actions))
        ),
        _("Take-backs: {count}").format(count=sum(match.help.take_backs.values())),
        _("Hints: {count}").format(count=sum(match.help.hints.values())),
        _("Its turns have run out.")
        if match.over and not match.position.over
        else _standing(match.position, [player.name for player in setup.players]),
    ]


def _position_lines(setup: Setup, position: Position[Any]) -> list[str]:
    return [
        _("Position in {game}").format(game=setup.rules.title),
        _("Players: {names}").format(names=len(setup.players)),
        *_option_lines(setup),
        *_start_lines(setup),
        _standing(position, [_("Seat {seat}").format(seat=seat) for seat in setup.seats]),
    ]


def _option_lines(setup: Setup) -> list[str]:
    chosen = settle(setup.rules.options, setup.options)
    options = ", ".join(f"{name} {value}" for name, value in chosen.items())
    return [_("Options: {options}").format(options=options)] if options else []


def _start_lines(setup: Setup) -> list[str]:
    if not setup.start:
        return []
    return [_("Fingerprint of the position: {digest}").format(digest=_digest(setup.start.text()))]


def _standing(position: Position[Any], names: list[str]) -> str:
    if position.winners:
        return _("Won by {names}.").format(
            names=listed(names[seat - 1] for seat in position.winners)
        )
    if position.over:
        return _("Over, with no winner.")
    if position.to_act:
        return _("{name} is to act.").format(name=names[position.to_act - 1])
    return _("A die or a card is due.")


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
