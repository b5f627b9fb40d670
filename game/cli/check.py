"""What `sandbar check` says of a file. It depends on the content alone."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from game.core import boards, document
from game.core.language import listed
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
        f"Board for {rules.title}: {board.name}",
        "Takes players: {players}".format(players=low if low == high else f"{low}–{high}"),
        f"Fingerprint of the board: {_digest(document.write(boards.write(rules, board)))}",
    ]


def _match_lines(match: Match, title: str) -> list[str]:
    setup, actions = match.setup, match.now.actions()
    return [
        f"Saved game: {title or setup.rules.title}",
        f"Players: {listed(player.name for player in setup.players)}",
        *_option_lines(setup),
        f"Seed: {setup.seed}",
        *_start_lines(setup),
        *(
            f"Head start for {setup.player(seat).name}: step {step}"
            for seat, step in setup.head_starts.items()
        ),
        "Actions: {count}, all legal ({digest})".format(
            count=len(actions), digest=_digest("\n".join(actions))
        ),
        f"Take-backs: {sum(match.help.take_backs.values())}",
        f"Hints: {sum(match.help.hints.values())}",
        "Its turns have run out."
        if match.over and not match.position.over
        else _standing(match.position, [player.name for player in setup.players]),
    ]


def _position_lines(setup: Setup, position: Position[Any]) -> list[str]:
    return [
        f"Position in {setup.rules.title}",
        f"Players: {len(setup.players)}",
        *_option_lines(setup),
        *_start_lines(setup),
        _standing(position, [f"Seat {seat}" for seat in setup.seats]),
    ]


def _option_lines(setup: Setup) -> list[str]:
    chosen = settle(setup.rules.options, setup.options)
    options = ", ".join(f"{name} {value}" for name, value in chosen.items())
    return [f"Options: {options}"] if options else []


def _start_lines(setup: Setup) -> list[str]:
    if not setup.start:
        return []
    return [f"Fingerprint of the position: {_digest(setup.start.text())}"]


def _standing(position: Position[Any], names: list[str]) -> str:
    if position.winners:
        return f"Won by {listed(names[seat - 1] for seat in position.winners)}."
    if position.over:
        return "Over, with no winner."
    if position.to_act:
        return f"{names[position.to_act - 1]} is to act."
    return "A die or a card is due."


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
