"""The table for Swiss Family Robinson."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import Phrase, _, listed
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson import RULES
from game.rules.robinson.board import HAND_LIMIT, Board
from game.rules.robinson.cards import CLIMB, NAMES, TITLES
from game.rules.robinson.state import State
from game.ui.games.robinson import (
    backdrop,
    descriptions,
    log,
    marks,
    panel,
    pieces,
    pile_browser,
    previews,
    prompts,
    result,
    spoken,
    tray,
)
from game.ui.games.robinson.animation import RobinsonAnimation
from game.ui.games.robinson.camp import CampDraft
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import PILES, Held, held_cards, pile_contents
from game.ui.games.robinson.tray import paint_tray_title
from game.ui.motion.scene import Scene
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point
from game.ui.table.layout import Layout
from game.ui.table.narration import Line, Prompt, Result, inked
from game.ui.table.offers import Offer, Spot, move
from game.ui.table.table import Table
from game.ui.table.view import View
from game.ui.widgets import Ui


class RobinsonTable(Table[State]):
    """Its spots are squares, the cards held, the piles, and members waiting to be placed."""

    rules = RULES
    blurb = Phrase(
        "Hold your rocky hill against the pirates, with rifles, coconuts and tiger pits."
    )
    length = Phrase("15–25 min")
    summary = (
        Phrase("Place the six of the family by their stockade. The pirates start from the beach."),
        Phrase(
            "Each turn every pirate rolls a die, and some march towards the nearest of the family."
        ),
        Phrase(
            "You move each of the family one square, or the child two, and then draw two cards."
        ),
        Phrase(
            "A card drives off a pirate who stands at just the right range from someone who may "
            "play it."
        ),
        Phrase(
            "Drive off every pirate to win. If a pirate steps onto any of the family, you lose."
        ),
    )
    panel_tip = Phrase(
        "The pirates still to drive off. Hover over a pile below to look through it."
    )
    log_title = Phrase("Journal")
    cover_focus = 0.7
    tallest_panel = 146

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        assert isinstance(setup.board, Board)
        self.board = setup.board
        self.camp = CampDraft(self.board)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        self.game_layout = RobinsonLayout(self.board, layout)

    @property
    def picture(self) -> FRect:
        return self.game_layout.case

    def paint_board(self, canvas: Canvas) -> None:
        backdrop.paint(canvas, self.game_layout)
        tray.paint_blank(canvas, self.game_layout)

    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[State]) -> None:
        panel.paint(
            ui.canvas, rect, self.game_layout, self.setup.player(seat), view.state, view.hover
        )

    def paint_marks(self, canvas: Canvas, view: View[State]) -> None:
        if view.phase == "camp":
            paint_tray_title(canvas, self.game_layout, _("The family"), "")
            for member in set(self.camp.waiting) - set(view.state.members().values()):
                bench = self.game_layout.bench(member)
                canvas.text(
                    str(NAMES[member]),
                    theme.HEADING.sized(18),
                    (bench.centerx, bench.bottom - 22),
                    "centre",
                )
        else:
            note = _("Limit {limit}").format(limit=HAND_LIMIT)
            paint_tray_title(canvas, self.game_layout, _("Your hand"), note)
        marks.paint_under(canvas, self.game_layout, view)

    def scene(self, moment: Moment[State]) -> Scene:
        colour = self.setup.player(1).colour
        return pieces.scene(
            self.game_layout, moment.state, moment.position.phase, self.camp.squares, colour
        )

    def paint_hints(self, canvas: Canvas, view: View[State]) -> None:
        marks.paint_over(canvas, self.game_layout, view)
        if view.hover in PILES:
            pile_browser.paint(canvas, self.game_layout, view.state, str(view.hover))

    def animate(self, moment: Moment[State], clip: Clip) -> None:
        animation = RobinsonAnimation(self.game_layout, moment, clip)
        for event in moment.events:
            animation.play(event)

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        if moment.position.phase == "camp":
            yield from self.camp.offers(moment.position)
        elif moment.position.to_act:
            for action in moment.position.legal():
                yield from _offers_of(moment.state, action)

    def spots_of(self, moment: Moment[State], action: str) -> list[Spot]:
        return (
            [square_in(action)] if action.startswith("place") else super().spots_of(moment, action)
        )

    def may_repick(self, picked: Spot, spot: Spot) -> bool:
        return not (isinstance(picked, Held) and isinstance(spot, Square))

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        benched = self.camp.waiting if moment.position.phase == "camp" else []
        others = (*held_cards(moment.state), *PILES, *benched)
        hits = (spot for spot in others if self.rect_of(spot, moment).collidepoint(point))
        return self.game_layout.squares.at(point) or next(hits, None)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        return marks.rect_of(self.game_layout, moment.state, spot)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        if not isinstance(spot, Square):
            return self.rect_of(spot, moment)
        # At the far end of the field, where it hides neither the moves nor the lines of fire.
        land, high = self.game_layout.land, spot.rank >= self.board.grid.ranks * 0.6
        return FRect(land.x, land.bottom if high else land.top, land.width, 0)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        if moment.position.phase == "camp":
            return self.camp.member_at(source)
        return moment.state.members().get(source) if isinstance(source, Square) else source

    def refusal(self, view: View[State], spot: Spot) -> str:
        position = view.moment.position
        if spot in PILES:
            return ""
        if not (position.to_act or position.over):
            return _("This turn is over. Click “Next turn” to go on.")
        return position.refusal(_attempt(view, spot))

    def describe(self, view: View[State], spot: Spot) -> str:
        state = view.state
        if isinstance(spot, Held) and (card := state.held(spot.name)):
            return descriptions.describe_card(card, state.up_to)
        if view.phase == "camp" and (member := self.camp.member_at(spot)):
            return descriptions.describe_member(member)
        if isinstance(spot, Square) and spot in state.members():
            return descriptions.describe_member(state.members()[spot])
        return descriptions.describe_pirate(state) if spot in state.raiders() else ""

    def subtitle(self, moment: Moment[State]) -> str:
        if not moment.state.turn:
            return self.board.name
        return _("Turn {turn} · {siege}").format(turn=moment.state.turn, siege=self.board.name)

    def prompt(self, view: View[State]) -> Prompt:
        if view.phase == "camp":
            return self.camp.prompt(inked(self.setup, 1))
        return prompts.prompt(self.setup, view)

    def tell(self, moment: Moment[State]) -> Iterator[Line]:
        return log.tell(moment)

    def name_of(self, spot: Spot, moment: Moment[State]) -> str:
        if isinstance(spot, Held):
            return str(TITLES[spot.name])
        if spot in PILES:
            return spoken.read_pile(
                str(PILES[str(spot)]), moment.state, pile_contents(moment.state, str(spot))
            )
        return str(NAMES.get(str(spot), str(spot)))

    def read_out(self, moment: Moment[State]) -> Iterator[str]:
        state = moment.state
        for square, member in state.members().items():
            yield _("{name} is on {square}.").format(name=NAMES[member], square=square)
        if state.raiders():
            yield _("Pirates are on {squares}.").format(squares=listed(state.raiders()))
        yield spoken.read_pile(_("Your hand"), state, state.hand)

    def result(self, moment: Moment[State]) -> Result:
        return result.result(moment)


def _offers_of(state: State, action: str) -> Iterator[Offer]:
    verb, *words = action.split()
    copies = [
        held
        for held in held_cards(state)
        if held.name == (words[0] if verb in ("attack", "discard") else CLIMB)
    ]
    if verb == "move":
        origin, to = square_in(action, 1), square_in(action)
        yield Offer(move(action), to, origin, previews.preview_move(state, origin, to))
    elif verb == "climb":
        for source in (None, *copies):
            yield Offer(
                move(action), square_in(action), source, _("Stop this pirate with a Steep Climb.")
            )
    elif verb == "discard":
        preview = _("Discard {card}.").format(card=TITLES[words[0]])
        yield from (Offer(move(action), held, None, preview) for held in copies)
    elif verb == "attack":
        target, member = square_in(action), state.members()[square_in(action, 2)]
        preview = _("{name} drives off the pirate on {square} with {card}.").format(
            name=NAMES[member], square=target, card=TITLES[words[0]]
        )
        for held in copies:
            yield Offer(move(action), target, held, preview)
            yield Offer(move(action), held, target, preview)


def _attempt(view: View[State], spot: Spot) -> str:
    """The action that a refused click was after, with `?` for what it left unsaid."""
    square = spot if isinstance(spot, Square) else "?"
    picked = view.picked if isinstance(view.picked, Square) else None
    if view.phase == "camp":
        return f"place father {square}"
    if view.phase == "climb":
        return f"climb {square}"
    if isinstance(spot, Held):
        return f"attack {spot.name} ? ?"
    if view.phase == "attack" and spot in view.state.members():
        return f"move {square} ?"
    if view.phase == "attack":
        return f"attack {view.picked.name if isinstance(view.picked, Held) else '?'} ? {square}"
    if picked and not (
        isinstance(spot, Square) and view.state.members().get(spot) in view.state.moved
    ):
        return f"move {picked} {square}"
    return f"move {square} ?"
