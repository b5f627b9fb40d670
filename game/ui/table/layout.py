"""Where the parts of the table go."""

from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.match.setup import Setup
from game.ui.paint.geometry import around
from game.ui.widgets.layout import rows

MARGIN, GAP = 14, 10
HEADER, PROMPT, SHORTEST_LOG, ONE_LINE_LOG = 54, 176, 112, 76


@dataclass(frozen=True)
class Layout:
    """The frame that all games share."""

    header: FRect
    buttons: FRect
    board: FRect
    panels: list[FRect]
    prompt: FRect
    extra: FRect
    """Between the prompt and the log, for a table that asks for it."""
    log: FRect


class GameLayout:
    """Where a game's own things lie in the frame. There is a new one for each shape of window."""

    def __init__(self, setup: Setup, frame: Layout) -> None:
        self.frame = frame

    @property
    def picture(self) -> FRect:
        """The part of the table that a preview shows."""
        return self.frame.board


L = TypeVar("L", bound=GameLayout)


def lay_out(
    screen: FRect, players: int, tallest_panel: float, extra: float = 0, text_scale: float = 1
) -> Layout:
    # In a very wide or very tall window the table keeps a shape that boards can fill.
    width, height = min(screen.width, screen.height * 2), min(screen.height, screen.width * 0.7)
    whole = around(screen.center, width, height).inflate(-2 * MARGIN, -2 * MARGIN + 6).move(0, -3)
    side = FRect(0, whole.y + HEADER, 322 + (width - 1280) * 0.25, whole.height - HEADER)
    side.right = whole.right
    board = FRect(whole.x, side.y, side.x - MARGIN - whole.x, side.height)

    gap = 8 if players <= 3 else 5
    room = side.height - PROMPT - SHORTEST_LOG - 2 * GAP - extra
    panels = FRect(side.topleft, (side.width, min(room, players * (tallest_panel + gap) - gap)))
    # Larger text takes its room from the log, down to a heading and one line.
    spare = side.bottom - panels.bottom - PROMPT - extra - 2 * GAP - ONE_LINE_LOG
    prompt = FRect(
        side.x, panels.bottom + GAP, side.width, PROMPT + min(spare, 200 * (text_scale - 1))
    )
    log_top = prompt.bottom + extra + GAP
    return Layout(
        header=FRect(board.x, whole.y, board.width, HEADER - GAP),
        buttons=FRect(side.x, whole.y + 2, side.width, 40),
        board=board,
        panels=rows(panels, players, gap),
        prompt=prompt,
        extra=FRect(side.x, prompt.bottom + GAP, side.width, max(0, extra - GAP)),
        log=FRect(side.x, log_top, side.width, side.bottom - log_top),
    )
