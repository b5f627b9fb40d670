"""The ledger: a row for each kind, with every player's pile and the Locker's."""

from functools import partial

from pygame import FRect

from game.core.language import _
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island.cards import INDEX, PURPLE, ROGER, TITLES
from game.rules.island.state import LEGACY, State
from game.ui import widgets
from game.ui.games.island import worth
from game.ui.games.island.layout import FOOT, HEAD, IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import LOCKER, Pile
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.view import View

COUNT = theme.NUMBER.sized(17)


def paint_blank(canvas: Canvas, layout: IslandLayout, setup: Setup) -> None:
    widgets.panel(canvas, layout.ledger)
    canvas.box(layout.columns[LOCKER].inflate(-2, -6), "#2c7a6a50", 7)
    for index, (name, row) in enumerate(layout.rows.items()):
        if index % 2 == 0:
            canvas.box(row, "#00000030", 5)
        canvas.picture(icon(name), around((row.x + 16, row.centery), min(30, row.height - 2)))
        room = layout.columns[1].x - row.x - 62
        if room > 52:
            canvas.text(
                str(TITLES[name]),
                theme.NOTE.tinted(theme.TEXT),
                (row.x + 59, row.centery),
                room=room,
            )
    for seat, column in layout.columns.items():
        head = around((column.centerx, column.y + HEAD / 2 + 1), min(32, column.width - 3))
        canvas.picture(portrait(setup.player(seat).colour) if seat else icon(LEGACY), head)
    left, caption = layout.ledger.x + 10, theme.CAPTION.sized(11)
    canvas.text(_("Points").upper(), caption, (left, layout.ledger.y + HEAD - 12), room=50)
    foot = layout.columns[LOCKER].centerx, layout.ledger.bottom - FOOT / 2 - 1
    canvas.text(_("Locker"), theme.NOTE.sized(12), foot, "centre", layout.columns[LOCKER].width)
    canvas.text(_("Kinds").upper(), caption, (left, layout.ledger.bottom - FOOT / 2 - 1), room=50)


def paint(
    canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State], acting: int | None
) -> None:
    state = view.state
    if acting:
        canvas.box(layout.columns[acting].inflate(0, -5), "#ecc26118", 7, "#ecc26190")
    fixed = state.board.cards, setup.players, tuple(layout.ledger)
    for name in layout.rows:
        piles = tuple((each.held(name), name in each.protected) for each in state.pirates)
        canvas.group(
            (("ledger", name), fixed, piles, state.in_locker(name)),
            partial(_paint_row, layout=layout, setup=setup, state=state, name=name),
        )
    for seat in state.seats:
        _paint_limit(canvas, layout, state, seat)
    for offer in view.offers:
        if isinstance(offer.target, Pile):
            _paint_offer(canvas, layout, view, offer.target)


def _count(state: State, pile: Pile) -> int:
    return state.pirate(pile.seat).held(pile.name) if pile.seat else state.in_locker(pile.name)


def _paint_row(canvas: Canvas, layout: IslandLayout, setup: Setup, state: State, name: str) -> None:
    row, cards = layout.rows[name], state.board.cards
    leaders = {} if name == ROGER else ending.prospects(state, name)
    if name != ROGER:
        value = cards.worth(name, max(ending.holdings(state, name).values()))
        style = COUNT.sized(16).tinted(
            theme.ACCENT if value == cards.points[INDEX[name]] else theme.GOOD
        )
        canvas.text(str(value), style, (row.x + 43, row.centery), "centre", 24)
    for seat in layout.columns:
        pile = Pile(seat, name)
        cell, style = layout.cell(pile), COUNT
        if not _count(state, pile):
            canvas.disc(cell.center, 1.2, theme.LINE)
            continue
        if seat in leaders:
            # The leader's pile is filled in; piles tied for the lead are only ringed.
            livery, alone = theme.LIVERIES[setup.player(seat).colour], len(leaders) == 1
            canvas.box(
                cell.inflate(-5, -4),
                livery.mid if alone else None,
                7,
                theme.KEYLINE if alone else livery.text,
                1.3,
            )
            style = COUNT.tinted(livery.mark) if alone else COUNT
        canvas.text(str(_count(state, pile)), style, cell.center, "centre")
        _paint_protection(canvas, layout, state, pile)
    if not (
        canvas.high_contrast or any(_count(state, Pile(each, name)) for each in layout.columns)
    ):
        canvas.box(
            layout.rect_of(name), "#10232d60", 5
        )  # so that the eye goes to what has been found


def _paint_protection(canvas: Canvas, layout: IslandLayout, state: State, pile: Pile) -> None:
    if pile.seat and pile.name in state.pirate(pile.seat).protected:
        cell = layout.cell(pile)
        canvas.picture(icon(PURPLE), around((cell.right - 6, cell.bottom - 8), 18), keyline=1)


def _paint_limit(canvas: Canvas, layout: IslandLayout, state: State, seat: int) -> None:
    held, limit, column = len(state.pirate(seat).kinds()), state.limit(seat), layout.columns[seat]
    style = COUNT.sized(14).tinted(theme.BAD if held > limit else theme.TEXT)
    at = column.centerx, column.bottom - FOOT / 2 - 1
    canvas.text(f"{held}/{limit}", style, at, "centre", column.width - 2)


def _paint_offer(canvas: Canvas, layout: IslandLayout, view: View[State], pile: Pile) -> None:
    """A lit pile, with what a cannon would win there or a discard give up."""
    state, cell = view.state, layout.cell(pile)
    edge = "#ffffff" if view.hover == pile else theme.INK
    canvas.box(cell.inflate(-1, -1), theme.GOLD, 6, edge, 1.5)
    if view.phase == "discard":
        tag = f"−{worth.points(worth.pile(state, pile.seat, pile.name))}"
    elif pile.seat not in (LOCKER, state.seat) and pile.name != ROGER:
        tag = f"+{worth.points(worth.swing(state, pile.seat, pile.name)[0])}"
    else:
        canvas.text(str(_count(state, pile)), COUNT.tinted(theme.INK), cell.center, "centre")
        return
    top, bottom = (
        FRect(cell.x, y, cell.width, cell.height / 2) for y in (cell.y + 1, cell.centery - 1)
    )
    canvas.text(str(_count(state, pile)), COUNT.sized(14).tinted(theme.INK), top.center, "centre")
    canvas.text(tag, COUNT.sized(13).tinted("#7a1410"), bottom.center, "centre", cell.width - 4)
    _paint_protection(canvas, layout, state, pile)
