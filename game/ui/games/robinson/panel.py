"""The player's panel: the pirates left, the turns that earn each star, and the three piles."""

from pygame import FRect

from game.core.language import _, ngettext, pgettext
from game.match.setup import Setup
from game.rules.robinson.state import State
from game.ui import widgets
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import PILES, pile_contents
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.panels import nameplate
from game.ui.table.view import View


def paint(canvas: Canvas, layout: RobinsonLayout, setup: Setup, view: View[State]) -> None:
    state = view.state
    left = len(state.raiders())
    status = ngettext("{count} pirate left", "{count} pirates left", left).format(count=left)
    plate, turn = layout.nameplate.copy(), FRect(0, 0, 52, layout.nameplate.height)
    turn.topright = plate.topright
    if state.turn:
        plate.width -= turn.width
        # Translators: over the number of the turn: 7 letters at most.
        caption = pgettext("robinson", "Turn").upper()
        canvas.text(caption, theme.CAPTION, (turn.centerx, turn.y + 9), "centre", 52)
        at = turn.centerx, turn.centery + 9
        canvas.text(str(state.turn), theme.NUMBER.sized(27), at, "centre", turn.width)
    nameplate(canvas, plate, setup, 1, status, True)

    if setup.errand and setup.from_position:  # a stop or a puzzle has aims of its own
        _paint_progress(canvas, layout.stars[0].union(layout.stars[-1]), setup, left)
    else:
        lost = view.moment.position.over and not state.winners
        best = 0 if lost else state.board.stars(state.turn)
        # Translators: what earns some stars: 16 letters at most, as for “Any win”.
        goals = [*(_("By turn {turn}").format(turn=n) for n in state.board.par), _("Any win")]
        for stars, goal, well in zip((3, 2, 1), goals, layout.stars, strict=True):
            _paint_goal(canvas, well, stars, goal, best)
    for pile, well in layout.piles.items():
        canvas.box(well, theme.WELL, 7, theme.ACCENT if view.hover == pile else None)
        _paint_pile(canvas, layout, pile, sum(pile_contents(state, pile)))


def _paint_progress(canvas: Canvas, well: FRect, setup: Setup, left: int) -> None:
    every = max(1, len(setup.opening().state.raiders()))
    canvas.box(well, theme.WELL, 7)
    # Translators: pirates. The form follows {count}.
    text = ngettext("{count} of {all} driven off", "{count} of {all} driven off", every - left)
    words = text.format(count=every - left, all=every)
    style = theme.STRONG.sized(15)
    canvas.text(words, style, (well.centerx, well.centery - 8), "centre", well.width - 8)
    track = around((well.centerx, well.centery + 10), well.width - 24, 8)
    widgets.gauge(canvas, track, 1 - left / every or None, theme.LINE)


def _paint_goal(canvas: Canvas, well: FRect, stars: int, goal: str, best: int) -> None:
    """The best that can still be earned is framed, and any that has passed is struck out."""
    missed = stars > best
    canvas.box(well, theme.RAISED if stars == best else theme.WELL, 7)
    if stars == best:
        canvas.box(well, None, 7, theme.KEYLINE, 1.5)
    star = Art("common/star", tint=theme.LINE if missed else None)
    for index in range(stars):
        at = well.centerx + (index - (stars - 1) / 2) * 19, well.centery - 9
        canvas.picture(star, around(at, 19))
    style = theme.STRONG.sized(15).tinted(theme.TEXT if stars == best else theme.MUTED)
    words = canvas.text(goal, style, (well.centerx, well.centery + 11), "centre", well.width - 8)
    if missed:
        canvas.box(around(words.center, words.width + 4, 1.3), theme.MUTED)


def _paint_pile(canvas: Canvas, layout: RobinsonLayout, pile: str, count: int) -> None:
    well, card = layout.piles[pile], around(layout.pile_place(pile), 21, 30)
    if count:
        canvas.picture(Art("robinson/card-back"), card, keyline=0.7)
    else:
        canvas.box(card, None, 3, theme.LINE)
    left = card.right + 5
    name = theme.NOTE.sized(14)
    canvas.text(str(PILES[pile]), name, (left, well.centery - 11), room=well.right - left - 2)
    canvas.text(str(count), theme.NUMBER.sized(20), (left, well.centery + 9))
    canvas.icon("eye", (well.right - 12, well.centery + 9), 14, theme.MUTED)
