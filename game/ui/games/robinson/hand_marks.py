"""What goes with the hand: the names on the bench, and the cards that are lit or lifted."""

from game.rules.robinson.cards import NAMES
from game.rules.robinson.state import State
from game.ui.games.robinson import pieces
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import held_cards
from game.ui.motion import scene
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.view import View


def paint_bench(canvas: Canvas, layout: RobinsonLayout, state: State, camp: CampDraft) -> None:
    for member in camp.waiting(state):
        seat = layout.bench(member)
        plate = around((seat.centerx, seat.bottom - 12), min(70, seat.width - 3), 20)
        canvas.box(plate, "#0a1820e8", 10, theme.LINE)
        canvas.text(
            str(NAMES[member]), theme.STRONG.sized(15), plate.center, "centre", plate.width - 6
        )


def paint_cards(canvas: Canvas, layout: RobinsonLayout, view: View[State]) -> None:
    """Over the cards, since they may overlap. The one that is pointed at shows whole."""
    state = view.state
    lit = {offer.target for offer in view.offers}
    if view.picked is None and view.phase == "attack":
        lit.update(view.sources)
    for held in sorted(held_cards(state), key=lambda each: each == view.hover):
        rect = layout.rect_of(state, held)
        if held == view.hover != view.picked:
            rect = layout.card(state, held)
            with canvas.unwritten():
                scene.draw(canvas, [pieces.card_sprite(layout, state, held)])
        if held == view.picked or held in lit:
            white = held in (view.picked, view.hover)
            canvas.box(rect.inflate(7, 7), None, 11, theme.INK, 6.5)
            canvas.box(rect.inflate(5, 5), None, 10, "#ffffff" if white else "#ffd45e", 4)
