"""The table for Treasure Island."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.core.grid import Square
from game.core.language import Phrase, _
from game.match.moment import Moment
from game.rules.island import RULES
from game.rules.island import events as on
from game.rules.island.board import Board
from game.rules.island.state import State
from game.ui import widgets
from game.ui.games.island import (
    backdrop,
    descriptions,
    ledger,
    locker,
    log,
    offers,
    panel,
    pieces,
    previews,
    prompts,
    reckoning,
    result,
    skirmish,
    spoken,
    treasure_board,
)
from game.ui.games.island.animation import IslandAnimation
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory, tiles
from game.ui.games.island.spots import DICE, ChestSlot
from game.ui.motion.scene import Scene
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point
from game.ui.table import woodwork
from game.ui.table.layout import Layout
from game.ui.table.narration import Line, Prompt, Result
from game.ui.table.offers import Offer, Spot
from game.ui.table.table import Switch, Table
from game.ui.table.view import View
from game.ui.widgets import Ui

AUTO_THROW, AUTO_PLAY = "island.auto-throw", "island.auto-play"


class IslandTable(Table[State]):
    """`IslandLayout.spot_at` lists its spots."""

    rules = RULES
    blurb = Phrase(
        "Spread over the island, dig up chests, and turn your cannons on a rival’s hoard."
    )
    length = Phrase("45–90 min")
    summary = (
        Phrase(
            "Throw two dice and put a counter on either number: at an anchor, or beside one of "
            "yours."
        ),
        Phrase(
            "Reach a black square, or wall it in, to open its chest. "
            "Cannons steal and protect piles."
        ),
        Phrase("When the island is full, only the largest pile of each treasure scores."),
    )
    panel_tip = Phrase("This player’s counters, and what their leading piles would score now.")
    log_title = Phrase("Captain’s log")
    auto_moves = (
        Switch(
            AUTO_THROW,
            Phrase("Throw the dice for us"),
            Phrase("Throws whenever there is nothing else to do first."),
        ),
        Switch(
            AUTO_PLAY,
            Phrase("Play the only move for us"),
            Phrase("Places, opens or discards when there is no choice."),
        ),
    )
    tallest_panel = 56
    extra_height = 112

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        assert isinstance(self.setup.board, Board)
        self.game_layout = IslandLayout(self.setup.board, len(self.setup.players), layout)

    @property
    def picture(self) -> FRect:
        return self.game_layout.case

    def paint_board(self, canvas: Canvas) -> None:
        layout, rim = self.game_layout, woodwork.RIM / 2
        woodwork.draw_case(canvas, layout.case)
        backdrop.paint_map(canvas, layout.board, layout.squares, layout.water)
        woodwork.draw_corners(canvas, layout.case)
        layout.squares.paint_names(canvas, layout.case.x + rim, layout.case.bottom - rim - 1)
        ledger.paint_blank(canvas, layout, self.setup)
        locker.paint_blank(canvas, layout, len(self.setup.players))
        treasure_board.paint_blank(canvas, layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(ui.canvas, rect, self.setup, seat, view.state, reckoning.has_begun(view.moment))

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        layout, setup, state = self.game_layout, self.setup, view.state
        holdings = tuple(
            (setup.player(seat).colour, state.pirate(seat).counters) for seat in state.seats
        )
        territory.paint(canvas, layout.board, layout.squares, layout.water, holdings)
        self._paint_last_placing(canvas, view)
        for offer in view.offers:
            if isinstance(offer.target, Square):
                tiles.paint_lit(
                    canvas, layout.board, layout.squares, offer.target, offer.target == view.hover
                )
        for square in (offer.target for offer in view.offers if isinstance(offer.target, Square)):
            # Amber alone is lost among the counters in greyscale, and beside the yellow crew.
            canvas.box(layout.squares.cell(square).inflate(7, 7), None, 10, theme.INK, 6)
            canvas.box(layout.squares.cell(square).inflate(4, 4), None, 8.5, "#ffffff", 3)
        if view.phase == "place" and isinstance(view.hover, Square) and view.offer_at(view.hover):
            for square in previews.claimed(state, view.hover):
                territory.paint_claim(
                    canvas, layout.squares, square, setup.player(state.seat).colour
                )
                if square in layout.chest_slots:
                    canvas.picture(
                        Art("common/chest-open"), layout.squares.cell(square), keyline=1.2
                    )
        if isinstance(view.hover, ChestSlot) and isinstance(view.hover.chest, Square):
            canvas.disc(
                layout.squares.centre(view.hover.chest),
                layout.squares.side * 0.75,
                None,
                "#ffffff",
                3,
            )
        if view.offer_at(DICE):
            widgets.dice_cup(canvas, layout.dice_place, 22, view.hover == DICE)
        ledger.paint(canvas, layout, setup, view, self.acting(view.moment))
        locker.paint(canvas, layout, view)
        treasure_board.paint(canvas, layout, setup, view)

    def _paint_last_placing(self, canvas: Canvas, view: View[State]) -> None:
        placings = (
            each for each in view.moment.events_back() if isinstance(each, on.CounterPlaced)
        )
        if last := next(placings, None):
            centre, radius = (
                self.game_layout.squares.centre(last.square),
                self.game_layout.squares.side * 0.5,
            )
            canvas.disc(centre, radius + 1, None, theme.INK, 4.5)
            canvas.disc(centre, radius, None, "#ffffff", 2.5)

    def scene(self, moment: Moment[State]) -> Scene:
        sprites = pieces.scene(self.game_layout, moment)
        if reckoning.on_show(moment):
            sprites |= reckoning.captains(self.game_layout, self.setup, moment.state)
        return sprites

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        if view.phase in ("start", "skirmish"):
            skirmish.paint(canvas, self.game_layout, self.setup, view.state)
        elif reckoning.on_show(view.moment):
            reckoning.paint(canvas, self.game_layout, self.setup, view.state)
        elif view.phase == "cards":
            canvas.box(self.game_layout.water, "#04101a90")

    def animate(self, moment: Moment[State], clip: Clip) -> None:
        animation = IslandAnimation(self.game_layout, self.setup, moment, clip)
        for event in moment.events:
            animation.play(event)

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        for action in moment.position.legal() if moment.position.to_act else ():
            yield from offers.offers_of(self.setup, moment.state, action)

    def switch_for(self, action: str) -> str:
        return AUTO_THROW if action == "roll" else AUTO_PLAY

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        return self.game_layout.spot_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        return self.game_layout.rect_of(spot)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        """At the far edge of the map, where a note hides neither an enclosure nor the ledger."""
        water, rect = self.game_layout.water, self.rect_of(spot, moment)
        if isinstance(spot, Square):
            return FRect(
                water.x, water.bottom if rect.centery < water.centery else water.top, water.width, 0
            )
        return FRect(water.right - 330, rect.centery, 330, 0)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        return source

    def refusal(self, view: View[State], spot: Spot) -> str:
        position, action = view.moment.position, offers.attempt(view, spot)
        if view.phase == "skirmish":
            return _("The skirmish comes first. Click “Fight” to throw for it.")
        if action in position.legal():
            return _("Pick a cannon in the Locker first.")
        return position.refusal(action)

    def describe(self, view: View[State], spot: Spot) -> str:
        return descriptions.describe(self.setup, view.state, spot)

    def subtitle(self, moment: Moment[State]) -> str:
        return _("{island} · Squares left: {count}").format(
            island=moment.state.board.name, count=moment.state.empty.bit_count()
        )

    def prompt(self, view: View[State]) -> Prompt:
        return prompts.prompt(self.setup, view)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return log.tell(self.setup, moment)

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        return spoken.name_of(self.setup, moment.state, spot)

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        return spoken.read_out(self.setup, moment.state)

    def result(self, moment: Moment[State]) -> Result:
        return result.result(self.setup, moment)

    def acting(self, moment: Moment[State]) -> int | None:
        return (
            None
            if moment.position.phase == "start" or reckoning.has_begun(moment)
            else moment.state.seat
        )
