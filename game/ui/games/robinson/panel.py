"""The player's panel, with the three piles, and the sheet that shows what is in one."""

from pygame import FRect

from game.core.language import Phrase, _, ngettext
from game.match.setup import Player
from game.rules.robinson.state import Pile, State
from game.ui import widgets
from game.ui.games.robinson.cards import CardFace
from game.ui.games.robinson.layout import CARD, PILES, RobinsonLayout
from game.ui.motion import scene
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, columns, rows, shifted
from game.ui.table.panels import nameplate

ABOUT = {
    "deck": Phrase("These are still to be drawn, in an order that nobody knows."),
    "discard": Phrase("These are shuffled into a new deck when the deck runs out."),
    "spent": Phrase("These single-use cards have left the game."),
}


def contents(state: State, pile: str) -> Pile:
    return {"deck": state.deck, "discard": state.discard, "spent": state.spent}[pile]


def paint_panel(
    canvas: Canvas, rect: FRect, layout: RobinsonLayout, player: Player, state: State, hover: object
) -> None:
    left = len(state.raiders())
    status = ngettext("{count} pirate left", "{count} pirates left", left).format(count=left)
    nameplate(canvas, FRect(rect.x + 10, rect.y + 9, rect.width - 20, 54), player, status, True)
    for pile, well in layout.piles.items():
        canvas.box(well, theme.WELL, 7, theme.ACCENT if hover == pile else None)
        canvas.text(
            str(PILES[pile]).upper(),
            theme.CAPTION.sized(11),
            (well.x + 9, well.y + 10),
            room=well.width - 30,
        )
        canvas.icon("eye", (well.right - 12, well.y + 11), 14, theme.MUTED)
        count = sum(contents(state, pile))
        card = around(layout.pile_place(pile), 25, 35)
        if count:
            canvas.picture(Art("robinson/card-back"), card, keyline=0.7)
        else:
            canvas.box(card, None, 3, theme.LINE)
        canvas.text(str(count), theme.NUMBER.sized(25), (card.right + 12, card.centery))


def paint_sheet(canvas: Canvas, layout: RobinsonLayout, state: State, pile: str) -> None:
    sheet = layout.case.inflate(-16, -16)
    canvas.glow(sheet, "#000000c0", 14, 10)
    widgets.panel(canvas, sheet)
    widgets.heading(
        canvas, str(PILES[pile]), FRect(sheet.x + 18, sheet.y + 16, sheet.width - 36, 22)
    )
    canvas.text(str(ABOUT[pile]), theme.BODY, (sheet.x + 18, sheet.y + 54), room=sheet.width - 36)
    cards = list(state.cards_in(contents(state, pile)))
    if not cards:
        canvas.text(_("This pile is empty."), theme.NOTE.sized(19), sheet.center, "centre")
    inside = FRect(sheet.x + 10, sheet.y + 74, sheet.width - 20, sheet.height - 84)
    cells = (cell for row in rows(inside, 3) for cell in columns(row, 5, 6))
    for (card, count), cell in zip(cards, cells, strict=False):
        size = min(cell.width / CARD[0], (cell.height - 34) / CARD[1])
        at = shifted(cell.center, 0, -14)
        scene.draw(canvas, [scene.Sprite(CardFace(card, state.up_to), at, size)])
        below = shifted(at, 0, CARD[1] * size / 2 + 15)
        canvas.text(f"× {count}", theme.NUMBER.sized(18).tinted(theme.ACCENT), below, "centre")
