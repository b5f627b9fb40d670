"""What `sandbar check` says of a file. It depends on the content alone."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from game.core import boards, document
from game.core.language import _, listed
from game.core.options import settle
from game.core.rulebook import Board, Rulebook
from game.match.match import Match
from game.rules import read_any_board
from game.storage import record


def summary_of(path: Path) -> str:
    """Raises `FileError` for anything wrong with the file."""
    if not record.is_record(path):
        return "\n".join(_board_lines(*read_any_board(document.read(path))))
    match, fault = record.load(path)
    if fault:
        raise fault
    return "\n".join([*_match_lines(match), *_board_lines(match.setup.rules, match.setup.board)])


def _board_lines(rules: Rulebook[Any], board: Board) -> list[str]:
    low, high = board.seats[0], board.seats[-1]
    return [
        _("Board for {game}: {name}").format(game=rules.title, name=board.name),
        _("Takes players: {players}").format(players=low if low == high else f"{low}–{high}"),
        _("Fingerprint of the board: {digest}").format(
            digest=_digest(document.write(boards.write(rules, board)))
        ),
    ]


def _match_lines(match: Match) -> list[str]:
    setup, position, actions = match.setup, match.position, match.now.actions()
    if position.winners:
        standing = _("Won by {names}.").format(
            names=listed(setup.player(seat).name for seat in position.winners)
        )
    elif position.over:
        standing = _("Over, with no winner.")
    elif position.to_act:
        standing = _("{name} is to act.").format(name=setup.player(position.to_act).name)
    else:
        standing = _("A die or a card is due.")
    options = ", ".join(
        f"{name} {value}" for name, value in settle(setup.rules.options, setup.options).items()
    )
    return [
        _("Saved game: {title}").format(title=match.title or setup.rules.title),
        _("Players: {names}").format(names=listed(player.name for player in setup.players)),
        *([_("Options: {options}").format(options=options)] if options else []),
        _("Seed: {seed}").format(seed=setup.seed),
        _("Actions: {count}, all legal ({digest})").format(
            count=len(actions), digest=_digest("\n".join(actions))
        ),
        _("Take-backs: {count}").format(count=match.take_backs),
        _("Hints: {count}").format(count=match.hints),
        standing,
    ]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]
