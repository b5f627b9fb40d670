"""The table for Capture the Flag."""

from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect

from game.core.language import Phrase, _
from game.match.moment import Moment
from game.rules.flag import RULES, refusals, turns
from game.rules.flag.board import Board
from game.rules.flag.state import State
from game.ui.games.flag import (
    backdrop,
    descriptions,
    log,
    marks,
    panel,
    pieces,
    previews,
    prompts,
    result,
    spoken,
)
from game.ui.games.flag.animation import FlagAnimation
from game.ui.games.flag.layout import FlagLayout
from game.ui.motion.scene import Scene
from game.ui.motion.timeline import Clip
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point
from game.ui.table.layout import Layout
from game.ui.table.narration import Line, Prompt, Result
from game.ui.table.offers import Choice, Move, Offer, Spot, move
from game.ui.table.table import Switch, Table
from game.ui.table.view import View
from game.ui.widgets import Ui


class FlagTable(Table[State]):
    """Its spots are the spaces of the board, removed or not."""

    rules = RULES
    blurb = Phrase(
        "Race glass pyramids to a rival’s flag, across a board that sinks with every capture."
    )
    length = Phrase("10–30 min")
    summary = (
        Phrase(
            "Move one pyramid a turn. Small ones step, medium ones jump in a line, and large ones "
            "walk up to three spaces."
        ),
        Phrase("Land on any rival pyramid to capture it, and then sink one empty space."),
        Phrase("The first to land on an opponent’s flag wins."),
    )
    panel_tip = Phrase("This player’s pyramids by size, and those that they have captured.")
    log_title = Phrase("Moves")
    switches = (
        Switch(
            marks.WARNINGS,
            Phrase("Alerts"),
            Phrase("Marks a home that can be taken next turn."),
            default=True,
        ),
    )
    tallest_panel = 106

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        assert isinstance(self.setup.board, Board)
        self.game_layout = FlagLayout(self.setup.board.grid, layout.board)

    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint_water(canvas, self.game_layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        lit = seat == self.acting(view.moment)
        panel.paint(ui, rect, self.setup, seat, view.state, panel.status(view, seat), lit)

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        layout, setup, state = self.game_layout, self.setup, view.state
        # Chips lie under the marks, so they cannot be in the scene.
        canvas.group(
            ("chips", setup.board, setup.players, state.spaces, tuple(layout.water)),
            lambda group: backdrop.paint_chips(group, layout, setup, state),
        )
        marks.paint_last_turn(canvas, layout, setup, view)
        marks.paint_dangers(canvas, layout, view)
        marks.paint_targets(canvas, layout, view)

    def scene(self, moment: Moment[State]) -> Scene:
        return pieces.scene(self.game_layout, self.setup, moment)

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_hints(canvas, self.game_layout, view)

    def animate(self, moment: Moment[State], clip: Clip) -> None:
        animation = FlagAnimation(self.game_layout, self.layout, self.setup, moment, clip)
        for event in moment.events:
            animation.play(event)

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        position, state = moment.position, moment.state
        for action in position.legal():
            verb, spaces = turns.parse(state.board.grid, action)
            preview = previews.preview(self.setup, position.steps(action)[0].events)
            if verb == "move":
                yield Offer(move(action), spaces[1], spaces[0], preview)
            elif verb == "promote" and state.may_move(state.seat):
                # It takes a second click on the picked pyramid, which could be a slip.
                question = _("Promoting this pyramid uses your whole turn.")
                yield Offer(Move((action,), question), spaces[0], spaces[0], preview)
            else:
                yield Offer(move(action), spaces[0], preview=preview)

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        return pieces.pyramid_at(
            self.game_layout, moment.state, point
        ) or self.game_layout.space_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        assert isinstance(spot, int)
        return self.game_layout.face(spot)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        # Clear of the tip of a large pyramid.
        return self.rect_of(spot, moment).inflate(0, 80 * self.game_layout.unit)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        return pieces.keys(moment).get(source) if isinstance(source, int) else None

    def refusal(self, view: View[State], spot: Spot) -> str:
        position, state = view.moment.position, view.state
        verb = "remove" if view.phase == "remove" else "move"
        if position.over or not isinstance(spot, int):
            return position.refusal(verb)
        if view.phase == "remove" or not state.may_move(state.seat):
            return position.refusal(turns.spell(state.board.grid, verb, spot))
        if isinstance(view.picked, int):
            return position.refusal(turns.spell(state.board.grid, verb, view.picked, spot))
        return refusals.of_stuck(state, spot)

    def describe(self, view: View[State], spot: Spot) -> str:
        # Notes cover the pyramids near them, so the prompt describes everything but a home.
        state = view.state
        owner = state.board.whose_home(spot) if isinstance(spot, int) else None
        if not owner or owner not in state.playing or spot == view.picked:
            return ""
        return descriptions.describe_home(
            self.setup, state, owner, marks.threats(view).get(owner, 0)
        )

    def subtitle(self, moment: Moment[State]) -> str:
        state = moment.state
        return _("Turn {turn} · {count} spaces").format(
            turn=state.turn, count=state.spaces.bit_count()
        )

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return filter(None, (log.tell(self.setup, moment.state, each) for each in moment.events))

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        assert isinstance(spot, int)
        return spoken.name_of(self.setup, moment.state, spot)

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        return spoken.read_out(self.setup, moment.state)

    def result(self, moment: Moment[State]) -> Result:
        return result.result(self.setup, moment)

    def concessions(self, moment: Moment[State]) -> Sequence[Choice]:
        if moment.position.phase != "move":
            return ()
        if len(moment.state.playing) > 2:
            question = _("{name} resigns: their pyramids and home sink, and the others play on.")
        else:
            question = _("{name} resigns, and loses the game.")
        name = self.setup.player(moment.state.seat).name
        resign = Move(("resign",), question.format(name=name), _("Resign"))
        draw = Move(
            ("draw",), _("If every player agrees, the game ends now in a draw."), _("Agree a draw")
        )
        return Choice("resign", _("Resign"), resign, "flag"), Choice(
            "draw", _("Agree a draw"), draw, "players"
        )
