"""The table for Dash. It writes only what a table must. A spot is a seat and a place."""

from game.rules.dash import RULES, Advanced

from game.core.language import Phrase, _
from game.ui.motion.looks import Picture, portrait
from game.ui.motion.scene import Sprite
from game.ui.paint.fonts import say
from game.ui.table.interaction import Interaction
from game.ui.table.narration import Line, Narration, Prompt, Result, named
from game.ui.table.offers import Choice, Offer, move
from game.ui.table.painter import Painter
from game.ui.table.table import Table
from game.ui.widgets.layout import grid


def cells(layout, setup):
    places = range(setup.board.length + 1)
    spots = [(seat, place) for seat in setup.seats for place in places]
    return dict(zip(spots, grid(layout.picture, len(setup.seats), len(places), 4), strict=True))


class DashPainter(Painter):
    def paint_board(self, canvas):
        for cell in cells(self.layout, self.setup).values():
            canvas.box(cell, "#125470", 8)

    def scene(self, moment):
        where, places = cells(self.layout, self.setup), enumerate(moment.state.places, 1)
        return {
            seat: Sprite(Picture(portrait(self.setup.colours[seat - 1])), where[seat, at].center)
            for seat, at in places
        }


class DashInteraction(Interaction):
    def offers(self, moment):
        position = moment.position
        for action in position.legal() if position.phase == "move" else ():
            seat = position.to_act
            yield Offer(move(action), (seat, position.after(action).state.places[seat - 1]))

    def refusal(self, view, spot):
        return view.moment.position.refusal("")

    def spot_at(self, point, moment):
        spots = cells(self.layout, self.setup).items()
        return next((spot for spot, cell in spots if cell.collidepoint(point)), None)

    def rect_of(self, spot, moment):
        return cells(self.layout, self.setup)[spot]


class DashNarration(Narration):
    def prompt(self, view):
        name = self.setup.player(view.state.seat).name
        if view.phase == "move":
            return Prompt(name, _("Run {steps}, or creep one.").format(steps=view.state.die))
        return Prompt(name, _("Throw the die."), [Choice("roll", _("Roll"), move("roll"))])

    def tell(self, moment):
        return [
            Line(
                say(_("{name} goes {steps}."), name=named(self.setup, each.seat), steps=each.steps)
            )
            for each in moment.events
            if isinstance(each, Advanced)
        ]

    def read_out(self, moment):
        return map(str, moment.state.places)

    def result(self, moment):
        rows = [(seat, [str(place)]) for seat, place in enumerate(moment.state.places, 1)]
        return Result(_("The dash is over"), "", [_("Steps")], rows)


class DashTable(Table):
    rules = RULES
    summary = (Phrase("Throw the die, and run or creep."),)
    log_title = Phrase("Moves")
    panel_tip = Phrase("A runner.")

    def __init__(self, setup):
        super().__init__(setup)
        self.painter = DashPainter(setup)
        self.interaction = DashInteraction(setup)
        self.narration = DashNarration(setup)


TABLE = DashTable
