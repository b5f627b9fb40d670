"""Where the parts of the table go."""

from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.match.setup import Setup
from game.ui.paint.geometry import around
from game.ui.widgets.layout import columns, inset, rows

HEADER, BUTTONS, PROMPT = 54, 40, 176
ROOMY, CRAMPED = 720, 480
"""The table's height in units, with ordinary text and with the largest."""
UPRIGHT_WIDTH = 960
"""Its width in a window that is taller than wide, where the board lies above the rest."""


@dataclass(frozen=True)
class Layout:
    """The frame that all games share."""

    header: FRect
    buttons: FRect
    board: FRect
    panels: list[FRect]
    prompt: FRect
    log: FRect
    facing: int = 0
    """The seat that the board is turned towards, or 0 if it lies as it is written."""


class GameLayout:
    """Where a game's own things lie in the frame. There is a new one for each shape of window."""

    def __init__(self, setup: Setup, frame: Layout) -> None:
        self.frame = frame

    @property
    def picture(self) -> FRect:
        """The part of the table that a preview shows."""
        return self.frame.board


L = TypeVar("L", bound=GameLayout)


def zoom_for(screen: FRect, text_scale: float) -> float:
    """Larger text enlarges everything, and the table is laid out in the fewer units that remain."""
    return text_scale * (screen.width / UPRIGHT_WIDTH if _upright(screen) else 1)


def fitting_zoom(screen: FRect, text_scale: float, size: tuple[float, float]) -> float:
    """For a card that lies over a table: the table's own zoom, or as much of it as fits."""
    fits = min(screen.width / (size[0] + 12), screen.height / (size[1] + 12))
    return max(1, min(zoom_for(screen, text_scale), fits))


def lay_out(screen: FRect, players: int, tallest_panel: float) -> Layout:
    frame = _stacked if _upright(screen) else _side_by_side
    return frame(screen, players, tallest_panel)


def _upright(screen: FRect) -> bool:
    return screen.height > screen.width * 0.95


def _side_by_side(screen: FRect, players: int, tallest_panel: float) -> Layout:
    # In a very wide window the table keeps a shape that boards can fill.
    width = min(screen.width, screen.height * 2)
    room = min(1, max(0, (min(screen.height, width / 16 * 9) - CRAMPED) / (ROOMY - CRAMPED)))
    margin, gap, head = 7 + 7 * room, 5 + 5 * room, HEADER - 4 + 4 * room
    whole = around(screen.center, width, screen.height).inflate(-2 * margin, -1.6 * margin)
    whole.y -= 3 * room
    side = FRect(0, whole.y + head, 286 + 36 * room + max(0, width - 1280) / 4, whole.height - head)
    side.right = whole.right
    board = FRect(whole.x, side.y, side.x - margin - whole.x, side.height)

    shortest_log = 30 + 82 * room
    spare = side.height - PROMPT - shortest_log - 2 * gap
    panels = _panels(FRect(side.topleft, (side.width, spare)), players, tallest_panel, room)
    prompt = FRect(side.x, panels[-1].bottom + gap, side.width, PROMPT)
    log_top = prompt.bottom + gap
    return Layout(
        header=FRect(board.x, whole.y, board.width, HEADER - 10),
        buttons=FRect(side.x, whole.y + 2, side.width, BUTTONS),
        board=board,
        panels=panels,
        prompt=prompt,
        log=FRect(side.x, log_top, side.width, side.bottom - log_top),
    )


def _stacked(screen: FRect, players: int, tallest_panel: float) -> Layout:
    gap = 10
    whole = screen.inflate(-2 * gap, -2 * gap)
    below = max(BUTTONS + PROMPT + 60, min(whole.height / 3, max(320, players * tallest_panel)))
    height = min(whole.height - HEADER - below - gap, whole.width * 1.25)
    board = FRect(whole.x, whole.y + HEADER, whole.width, height)
    foot = FRect(whole.x, board.bottom + gap, whole.width, whole.bottom - board.bottom - gap)
    left, right = columns(foot, 2, gap)
    panels = _panels(left, players, tallest_panel, 1)
    prompt = FRect(right.x, right.y + BUTTONS + gap, right.width, PROMPT)
    # The log goes wherever there is more room.
    log = inset(right, top=prompt.bottom + gap - foot.y)
    if panels[-1].bottom < prompt.bottom:
        log = inset(left, top=panels[-1].bottom + gap - foot.y)
        prompt.height = foot.bottom - prompt.y
    return Layout(
        header=FRect(whole.x, whole.y, whole.width, HEADER - gap),
        buttons=FRect(right.topleft, (right.width, BUTTONS)),
        board=board,
        panels=panels,
        prompt=prompt,
        log=log,
    )


def _panels(space: FRect, players: int, tallest: float, room: float) -> list[FRect]:
    gap = 3 + (5 if players <= 3 else 2) * room
    height = min(space.height, players * (tallest + gap) - gap)
    return rows(FRect(space.topleft, (space.width, height)), players, gap)
