"""The treasures, and the other figures of an island's deck."""

from dataclasses import replace

from game.rules.island.board import Board
from game.rules.island.cards import INDEX, SEATS, Cards, Counts, added


def counted(counts: Counts, name: str, count: int) -> Counts:
    return added(counts, name, count - counts[INDEX[name]])


def with_copies(board: Board, name: str, copies: int) -> Board:
    return _with(board, replace(board.cards, copies=counted(board.cards.copies, name, copies)))


def with_points(board: Board, name: str, points: int) -> Board:
    return _with(board, replace(board.cards, points=counted(board.cards.points, name, points)))


def with_legacy(board: Board, legacy: int) -> Board:
    return _with(board, replace(board.cards, legacy=legacy))


def with_limit(board: Board, players: int, kinds: int) -> Board:
    limits = dict(zip(SEATS, board.cards.limits, strict=True)) | {players: kinds}
    return _with(board, replace(board.cards, limits=tuple(limits.values())))


def bonus(cards: Cards, held: int) -> int:
    return next((points for least, points in reversed(cards.bonuses) if held >= least), 0)


def with_bonus(board: Board, held: int, points: int) -> Board:
    """A step that is level with the one below it is left out."""
    steps = dict(board.cards.bonuses) | {held: points}
    if points == bonus(board.cards, held - 1):
        del steps[held]
    return _with(board, replace(board.cards, bonuses=tuple(sorted(steps.items()))))


def _with(board: Board, cards: Cards) -> Board:
    return replace(board, cards=cards)
