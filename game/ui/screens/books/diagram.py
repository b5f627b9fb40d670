"""The rule book's diagrams: real positions, drawn by the tables' own code.

A diagram is written in YAML, with these keys:

    caption    what to see in it
    play       actions from the opening, with commas between them; digits stand for dice
    board      a bundled board, if not the standard one
    players    how many, if not the fewest
    pick       a legal action, whose piece is picked up so that its targets are lit
    aim        the same, with the pointer over the action's target as well
    margin     crops to what is lit, with this much room round it
    crop       or to a left, top, width and height, in hundredths of the board's picture
"""

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.core import boards, document
from game.core.language import pgettext
from game.core.rulebook import Rulebook
from game.match.moment import Moment
from game.match.setup import Setup, default_players
from game.ui.games import table_of
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.books.markdown import typeset
from game.ui.table import display
from game.ui.table.view import View

_KEYS = ["play", "board", "players", "pick", "aim", "margin", "crop"]
_NARROWEST = 0.8


class Diagram:
    def __init__(self, rules: Rulebook[Any], source: str) -> None:
        nodes = document.parse(source, str(rules.title)).fields(["caption"], _KEYS)
        fields = {key: node.text() for key, node in nodes.items()}
        self.caption = caption_of(source)
        self._key = "diagram", rules.name, source
        players = int(fields.get("players", rules.seats[0]))
        board = boards.choose(rules, fields.get("board"), players)
        setup = Setup(rules, board, default_players(players), seed=0)
        self._table = table = table_of(rules.name)(setup)
        table.arrange(table.layout_for(FRect(0, 0, 1280, 720)))
        self.view: View[Any] = View(
            Moment(setup.opening()).after(*_actions(fields.get("play", "")))
        )
        if action := fields.get("aim") or fields.get("pick"):
            self.view = self._offering(action, "aim" in fields)
        self.part = self._close_up(int(fields["margin"])) if "margin" in fields else table.picture
        if "crop" in fields:
            left, top, across, down = (int(each) / 100 for each in fields["crop"].split(","))
            x, y, width, height = self.part
            self.part = FRect(x + left * width, y + top * height, across * width, down * height)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """`rect` has the shape of `part`."""
        table = self._table

        def paint(small: Canvas) -> None:
            table.painter.paint_board(small)
            table.painter.paint_marks(small, self.view)
            display.draw_pieces(
                small, table, self.view, [*table.painter.scene(self.view.moment).values()]
            )

        canvas.miniature(self._key, rect, self.part, paint)

    def _offering(self, action: str, aimed: bool) -> View[Any]:
        moment = self.view.moment
        *source, target = self._table.interaction.spots_of(moment, action)
        picked = source[0] if source else None
        offers = [each for each in self._table.interaction.offers(moment) if each.source == picked]
        hover = target if aimed else None
        return replace(self.view, live=True, offers=offers, picked=picked, hover=hover)

    def _close_up(self, margin: int) -> FRect:
        view, whole = self.view, self._table.picture
        targets = [view.hover] if view.hover else [offer.target for offer in view.offers]
        spots = (spot for spot in (view.picked, *targets) if spot is not None)
        rects = (self._table.interaction.rect_of(spot, view.moment) for spot in spots)
        first, *others = (rect for rect in rects if whole.collidepoint(rect.center))
        lit = first.unionall(others).inflate(2 * margin, 2 * margin)
        side = max(lit.size) * _NARROWEST
        part = around(lit.center, max(lit.width, side), max(lit.height, side))
        return part.clamp(whole).clip(whole)


def caption_of(source: str) -> str:
    return typeset(pgettext("book", document.parse(source, "").field("caption").text()))


def _actions(play: str) -> list[str]:
    actions = []
    for each in filter(None, map(str.strip, play.split(","))):
        actions += [f"die {n}" for n in each if n != " "] if each[0].isdigit() else [each]
    return actions
