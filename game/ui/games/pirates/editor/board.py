"""The page for a board: the seas and the bar."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.boards import translated
from game.core.language import Phrase, _, pgettext
from game.rules.pirates import RULES
from game.rules.pirates.board import FEWEST_POINTS, MOST_POINTS, Board
from game.ui.editor.dials import Count, Result, Row, Wording
from game.ui.editor.pages import Glyph, MapPage, Tool
from game.ui.editor.plan import EditorPlan, laid_out
from game.ui.games.pirates.editor.plan import PointsPlan, SeasPlan
from game.ui.motion.scene import Sprite
from game.workshop.pirates import board as edit

LENGTHS = range(FEWEST_POINTS, MOST_POINTS + 1)


class SeasPage(MapPage[Board]):
    title = Phrase("Seas")

    def plan(self, subject: Board, rect: FRect, tool: str, settled: Board) -> EditorPlan:
        return (SeasPlan if tool else PointsPlan)(laid_out(RULES, subject, "set-up"), rect)

    def tools(self, subject: Board) -> Sequence[Sequence[Tool]]:
        indices = {str(sea.points[0]): index for index, sea in enumerate(subject.seas)}

        def name(place: str) -> Result:
            return _sea_name(subject, indices[place]) if place in indices else _bar_name(subject)

        def start(place: str) -> Result:
            sea = subject.seas[indices.get(place, 0)]
            return edit.starting_at(subject, sea.top, sea.right)

        naming = _("Click a sea or the bar to name it.")
        starting = _("Click the corner where the first sea is to lie, with its harbour.")
        return [
            [
                Tool(
                    "name",
                    pgettext("verb", "Name"),
                    naming,
                    Sprite(Glyph("pencil"), (0, 0)),
                    name,
                    drags=False,
                ),
                Tool(
                    "start",
                    _("First sea"),
                    starting,
                    Sprite(Glyph("flag"), (0, 0)),
                    start,
                    drags=False,
                ),
            ]
        ]

    def dials(self, subject: Board) -> Sequence[Row]:
        def row(index: int) -> Row:
            sea = subject.seas[index]
            count = len(sea.points)
            # Translators: a sea’s length on the backgammon board, from 6 to 8.
            shown = pgettext("pirates", "{count} points").format(count=count)
            change = partial(edit.with_points, subject, index)
            return [
                _sea_name(subject, index),
                Count(("points", index), shown, LENGTHS, count, change, translated(sea.name)),
            ]

        return [
            _("The seas, from point 1"),
            *map(row, range(len(subject.seas))),
            # Translators: the sand bar in the middle of the backgammon board.
            _("The bar"),
            [_bar_name(subject)],
        ]


def _sea_name(board: Board, index: int) -> Wording:
    change = partial(edit.with_name, board, index)
    return _naming(("sea", index), _("The sea’s name"), board.seas[index].name, change)


def _bar_name(board: Board) -> Wording:
    return _naming("bar", _("The bar’s name"), board.bar, lambda name: replace(board, bar=name))


def _naming(key: Hashable, label: str, name: str, rename: Callable[[str], Board]) -> Wording:
    """A translated name that is left as it was stays English in the board."""
    shown = translated(name)
    return Wording(key, label, shown, lambda typed: rename(name if typed == shown else typed))
