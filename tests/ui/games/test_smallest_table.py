"""A table that writes only what it must, here for Capture the Flag, can be played."""

from game.core.hexes import each
from game.core.language import Phrase
from game.match.match import Match
from game.rules.flag import RULES, turns
from game.ui.games import TABLES
from game.ui.motion.looks import Picture, portrait
from game.ui.motion.scene import Sprite
from game.ui.paint.geometry import around, shifted
from game.ui.screens.playing.result import ResultCard
from game.ui.table.interaction import Interaction
from game.ui.table.narration import Line, Narration, Prompt, Result
from game.ui.table.offers import Offer, move
from game.ui.table.painter import Painter
from game.ui.table.table import Table
from tests.support import SHORT, play_on, setup_for


def cell(layout, state, space):
    right, down = state.board.grid.place(space)
    return around(shifted(layout.picture.center, right * 60, down * 60), 56)


class SmallestPainter(Painter):
    def paint_board(self, canvas):
        canvas.box(self.layout.picture, "#125470")

    def scene(self, moment):
        look, state = Picture(portrait("red")), moment.state
        return {
            at: Sprite(look, cell(self.layout, state, at).center) for at in each(state.occupied)
        }


class SmallestInteraction(Interaction):
    def offers(self, moment):
        for action in moment.position.legal():
            _verb, spaces = turns.parse(moment.state.board.grid, action)
            yield Offer(move(action), *reversed(spaces))

    def refusal(self, view, spot):
        return view.moment.position.refusal("move")

    def spot_at(self, point, moment):
        spaces = moment.state.board.grid.names
        return next((at for at in spaces if self.rect_of(at, moment).collidepoint(point)), None)

    def rect_of(self, spot, moment):
        return cell(self.layout, moment.state, spot)


class SmallestNarration(Narration):
    def prompt(self, view):
        return Prompt("Play", "Make a move.")

    def tell(self, moment):
        return [Line(type(event).__name__) for event in moment.events]

    def read_out(self, moment):
        return ["Some pyramids."]

    def result(self, moment):
        return Result("The end", "It is over.", ["Seat"], [(1, ["1"]), (2, ["2"])])


class SmallestTable(Table):
    rules = RULES
    blurb = length = log_title = panel_tip = Phrase("Smallest")
    summary = ()

    def __init__(self, setup):
        super().__init__(setup)
        self.painter = SmallestPainter(setup)
        self.interaction = SmallestInteraction(setup)
        self.narration = SmallestNarration(setup)


def test_the_defaults_are_enough_for_a_whole_game(drive, monkeypatch):
    monkeypatch.setitem(TABLES, "flag", SmallestTable)
    setup = setup_for("flag", **SHORT["flag"])
    first, *later = play_on(Match(setup), 1000).now.actions()
    app = drive(Match(setup), speed="normal")
    assert setup.board.name.upper() in app.text and setup.player(2).name in app.text
    app.act(first, drag=True)
    assert app.settle() > 0
    for action in later:
        app.act(action)
        app.settle()
    app.wait(0)
    assert isinstance(app.screen, ResultCard) and "The end" in app.text


def test_the_parts_outlast_a_change_of_shape(drive):
    app = drive(Match(setup_for("flag")))
    scene = app.play.table.painter.scene
    before = scene(app.match.now)
    app.resize((1600, 720))
    assert before != scene(app.match.now) == app.play.table.painter.scene(app.match.now)
