"""The field, the camp, the pace and the deck."""

from collections.abc import Callable
from dataclasses import replace

from game.core import boards
from game.core.grid import Grid, Square
from game.core.language import Phrase
from game.rules.robinson import RULES
from game.rules.robinson.board import Board
from game.rules.robinson.cards import MEMBERS, Card
from game.rules.robinson.state import put

NAME = Phrase("My siege", "board")


def published() -> Board:
    board = boards.choose(RULES, None, None)
    assert isinstance(board, Board)
    return board


def blank() -> Board:
    return replace(published(), name=NAME.english, about="", pirates=(), camp=(), suggested=())


def clear(board: Board, square: Square) -> Board:
    return _moved(board, lambda each: None if each == square else each)


def put_pirate(board: Board, square: Square) -> Board:
    board = clear(board, square)
    return replace(board, pirates=tuple(sorted((*board.pirates, square))))


def put_camp(board: Board, square: Square) -> Board:
    if square in board.camp:
        return board
    return replace(clear(board, square), camp=tuple(sorted((*board.camp, square))))


def suggest(board: Board, square: Square, member: str) -> Board:
    """Whoever stood there takes the member's old place."""
    board, index = put_camp(board, square), MEMBERS.index(member)
    if len(board.suggested) < len(MEMBERS):
        return board
    swapped = tuple(board.suggested[index] if each == square else each for each in board.suggested)
    return replace(board, suggested=put(swapped, index, square))


def with_files(board: Board, files: int) -> Board:
    board = _moved(board, lambda each: each if each.file < files else None)
    return replace(board, grid=Grid(files, board.grid.ranks))


def with_ranks(board: Board, ranks: int) -> Board:
    """Ranks come and go in the middle, so that the pirates keep their beach."""
    old = board.grid.ranks
    kept = min(old, ranks) // 2

    def place(square: Square) -> Square | None:
        if square.rank < kept:
            return square
        return square.step((0, ranks - old)) if square.rank + ranks - old >= kept else None

    return replace(_moved(board, place), grid=Grid(board.grid.files, ranks))


def with_pace(board: Board, face: int, steps: int) -> Board:
    return replace(board, pace=put(board.pace, face - 1, steps))


def with_three_stars(board: Board, turns: int) -> Board:
    return replace(board, par=(turns, max(turns, board.par[1])))


def with_two_stars(board: Board, turns: int) -> Board:
    return replace(board, par=(min(turns, board.par[0]), turns))


def card_named(board: Board, name: str) -> Card:
    """One that is not in the deck is as the published game has it, with no copies."""
    absent = (card._replace(copies=0) for card in published().cards)
    return next(card for card in (*board.cards, *absent) if card.name == name)


def with_card(board: Board, card: Card) -> Board:
    cards = {each.name: each for each in board.cards} | {card.name: card}
    return replace(board, cards=tuple(each for each in cards.values() if each.copies))


def _moved(board: Board, place: Callable[[Square], Square | None]) -> Board:
    """A member whose square has gone is given a free one, if there is one."""
    camp = tuple(filter(None, map(place, board.camp)))
    kept = [*map(place, board.suggested)]
    free = (square for square in camp if square not in kept)
    suggested = tuple(filter(None, [square or next(free, None) for square in kept]))
    pirates = tuple(filter(None, map(place, board.pirates)))
    return replace(board, pirates=pirates, camp=camp, suggested=suggested)
