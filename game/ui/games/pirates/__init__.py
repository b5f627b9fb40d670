"""The table for Pirates Backgammon."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.core.language import Phrase, _
from game.match.moment import Moment
from game.rules.pirates import RULES
from game.rules.pirates.board import Board
from game.rules.pirates.sailing import sail_action
from game.rules.pirates.shipping import sinking_odds
from game.rules.pirates.state import State
from game.ui.games.pirates import (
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
from game.ui.games.pirates.animation import PiratesAnimation
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.marks import ODDS
from game.ui.games.pirates.spots import BAR, DICE
from game.ui.games.pirates.words import percent
from game.ui.motion.scene import Scene
from game.ui.motion.timeline import Clip
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around
from game.ui.table.layout import Layout
from game.ui.table.narration import Line, Prompt, Result
from game.ui.table.offers import Offer, Spot, move
from game.ui.table.table import Switch, Table
from game.ui.table.view import View
from game.ui.widgets import Ui


class PiratesTable(Table[State]):
    """Its spots are the chart's places, the dice and the bar."""

    rules = RULES
    blurb = Phrase(
        "Plunder merchants, dodge the navy, and get your gold home before a rival sinks you."
    )
    length = Phrase("15–40 min")
    summary = (
        Phrase("Roll two dice and sail your ship twice, once for each die, in either direction."),
        Phrase(
            "Stop on a merchant to take its gold, or on a rival to sink them and take theirs. "
            "A man-o’-war that lands on you sinks you."
        ),
        Phrase("Sail off either end to bank your gold. The first to fill their chest wins."),
    )
    panel_tip = Phrase("This pirate’s gold: at risk in the hold, and safe in the chest.")
    log_title = Phrase("Ship’s log")
    switches = (
        Switch(
            ODDS,
            Phrase("Odds"),
            Phrase(
                "Shows the chance of being sunk in the next Travel and Luck phases, "
                "if you stay on each lit point."
            ),
        ),
    )

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        assert isinstance(self.setup.board, Board)
        self.game_layout = PiratesLayout(self.setup.board, layout.board)

    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.game_layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        status = panel.status(view.state, view.phase, seat)
        panel.paint(
            ui, rect, self.setup, seat, view.state, status, seat == self.acting(view.moment)
        )

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        with canvas.clipped(self.game_layout.water):
            marks.paint_wake(canvas, self.game_layout, self.setup, view)
            if view.offers:
                ship = self.scene(view.moment)[pieces.pirate_key(view.state.seat)]
                marks.paint_targets(canvas, self.game_layout, view, ship)

    def scene(self, moment: Moment[State]) -> Scene:
        return pieces.scene(self.game_layout, self.setup, moment)

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_markers(canvas, self.game_layout, view)

    def animate(self, moment: Moment[State], clip: Clip) -> None:
        animation = PiratesAnimation(self.game_layout, self.layout, self.setup, moment, clip)
        for event in moment.events:
            animation.play(event)

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        position, state = moment.position, moment.state
        for action in position.legal() if position.to_act else ():
            if action == "roll":
                yield Offer(move(action), DICE)
                continue
            to = self.game_layout.place(state.mover.point + int(action.split()[1]))
            events = (event for step in position.steps(action) for event in step.events)
            effects = " ".join(previews.preview(self.setup, state.seat, events))
            preview = effects or _("Sail to point {point}.").format(point=to)
            yield Offer(move(action), to, state.mover.point, preview)

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        if moment.position.phase == "roll" and self.rect_of(DICE, moment).collidepoint(point):
            return DICE
        return BAR if self.game_layout.bar.collidepoint(point) else self.game_layout.place_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        if isinstance(spot, int):
            return self.game_layout.columns[spot].inflate(0, 16)
        return around(
            self.game_layout.near_middle if spot == DICE else self.game_layout.bar.center,
            76 * self.game_layout.unit,
        )

    def frame_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        """Clear of a point's number, which lies just beyond it."""
        return (
            self.game_layout.columns[spot] if isinstance(spot, int) else self.rect_of(spot, moment)
        )

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        return pieces.pirate_key(moment.state.seat)

    def refusal(self, view: View[State], spot: Spot) -> str:
        position = view.moment.position
        if not (position.to_act or position.over):
            return _("Everyone has sailed in this round. Click “Next round” to go on.")
        if spot == BAR and view.phase == "sail":
            return _("Only a ship that is sunk or bears off goes to the {bar}.").format(
                bar=view.state.board.bar
            )
        course = spot - view.state.mover.point if isinstance(spot, int) else 0
        return position.refusal(sail_action(course))

    def describe(self, view: View[State], spot: Spot) -> str:
        board = view.state.board
        if spot == BAR:
            return _("Pirates wait on the {bar} after they are sunk or bear off.").format(
                bar=board.bar
            )
        if not isinstance(spot, int):
            return ""
        if not board.holds(spot):
            return _("Sail past the end of the board to move your hold into your chest.")
        sentences = list(descriptions.describe_point(self.setup, view.state, spot))
        if ODDS in view.switches and view.state.seats_on(spot):
            odds = percent(sinking_odds(view.state, spot))
            sentences.append(_("The chance of being sunk here is {odds}.").format(odds=odds))
        return "\n".join(sentences)

    def subtitle(self, moment: Moment[State]) -> str:
        state = moment.state
        return _("Round {round} · First to {goal} gold").format(
            round=max(1, state.round), goal=state.goal
        )

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return filter(None, (log.tell(self.setup, moment.state, each) for each in moment.events))

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        if isinstance(spot, int):
            return (
                _("Point {point}").format(point=spot)
                if self.game_layout.board.holds(spot)
                else _("Bear off")
            )
        return self.game_layout.board.bar if spot == BAR else _("The dice")

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        return spoken.read_out(self.setup, moment.state)

    def result(self, moment: Moment[State]) -> Result:
        return result.result(self.setup, moment)

    def acting(self, moment: Moment[State]) -> int | None:
        return moment.state.seat if moment.position.phase in panel.IN_TURN else None
