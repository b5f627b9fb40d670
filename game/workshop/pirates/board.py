"""The seas: their names, their lengths and where they lie."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.language import Phrase
from game.rules.pirates.board import FEWEST_POINTS, Board, Sea

# A board keeps these in English, and they are translated when shown, like a bundled board's.
NAME, BAR = Phrase("My seas", "board"), Phrase("The Bar", "board")
SEAS = (
    Phrase("First Sea", "board"),
    Phrase("Second Sea", "board"),
    Phrase("Third Sea", "board"),
    Phrase("Last Sea", "board"),
)


def blank() -> Board:
    seas = [Sea(name.english, range(FEWEST_POINTS), top=False, right=True) for name in SEAS]
    return _laid_out(Board(NAME.english, "", BAR.english, ()), seas)


def with_name(board: Board, index: int, name: str) -> Board:
    return _with_sea(board, index, board.seas[index]._replace(name=name))


def with_points(board: Board, index: int, count: int) -> Board:
    return _with_sea(board, index, board.seas[index]._replace(points=range(count)))


def starting_at(board: Board, top: bool, right: bool) -> Board:
    return _with_sea(board, 0, board.seas[0]._replace(top=top, right=right))


def _with_sea(board: Board, index: int, sea: Sea) -> Board:
    return _laid_out(board, [*board.seas[:index], sea, *board.seas[index + 1 :]])


def _laid_out(board: Board, seas: Sequence[Sea]) -> Board:
    """Numbers the points, and runs the seas in a horseshoe from the first one's corner."""
    first, start, laid = seas[0], 1, []
    for index, sea in enumerate(seas):
        points = range(start, start := start + len(sea.points))
        laid.append(Sea(sea.name, points, first.top != (index > 1), first.right != (0 < index < 3)))
    return replace(board, seas=tuple(laid))
