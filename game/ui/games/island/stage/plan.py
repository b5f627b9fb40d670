"""Where things stand on the stage. It is drawn for the least room, and enlarged to fill more."""

from pygame import FRect

from game.rules.island.cards import KINDS
from game.ui.paint.geometry import Point, around
from game.ui.table import woodwork
from game.ui.widgets.layout import FILL, columns, rows

LEAST, MOST_SCALE = (514, 384), 1.75
SHELF, BANNER, DECK, TRAY = 52, 58, 100, 66
HEADROOM = 79
"""What a captain needs above the highest heap."""


class StagePlan:
    def __init__(self, board: FRect, players: int) -> None:
        self.case, self.inside = board, woodwork.inside_of(board)
        inside = self.inside
        self.scale = scale = min(inside.width / LEAST[0], inside.height / LEAST[1], MOST_SCALE)
        self.shelf, self.cove, self.deck = rows(inside, [SHELF * scale, FILL, DECK * scale])
        self.banner: Point = inside.centerx, self.cove.y + (BANNER / 2 + 3) * scale
        self.tokens = [each.center for each in columns(self.shelf.inflate(-22, 0), len(KINDS))]

        width = min(inside.width - 12 * scale, players * 170 * scale)
        stands = columns(around(self.deck.center, width, self.deck.height), players)
        self.trays = {
            seat: FRect(stand.x, stand.y + 28 * scale, stand.width, TRAY * scale).inflate(
                -4 * scale, 0
            )
            for seat, stand in enumerate(stands, 1)
        }
        """Where each seat's cards are counted and its dice thrown."""
        self.tray_width = round(self.trays[1].width / scale)
        self.tallest_heap = self.cove.height / scale - BANNER - HEADROOM
        """Like `tray_width`, it is in the units of the stage's looks."""

    def foot(self, seat: int) -> Point:
        """Where a seat's heap stands."""
        return self.trays[seat].centerx, self.deck.y + 2 * self.scale
