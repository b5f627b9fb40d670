"""The pages for a position: the figures on the field, and the piles of cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import Phrase, _
from game.core.machine import Position
from game.rules.robinson.state import State
from game.ui.editor.common_dials import cards_count
from game.ui.editor.dials import Count, Deed, Pick, Result, Row
from game.ui.editor.pages import CardsPage, Leaflet, MapPage, Tool, eraser
from game.ui.editor.plan import EditorPlan
from game.ui.games.robinson.cards import CardFace
from game.ui.games.robinson.editor.board import TURNS
from game.ui.games.robinson.editor.plan import FieldPlan, member_tools, pirate_tool
from game.workshop.robinson import position as edit
from game.workshop.robinson.position import at_rest

PHASES = {
    edit.PACE: Phrase("Pirates move"),
    edit.MOVE: Phrase("Family moves"),
    edit.ATTACK: Phrase("Attack", "robinson"),
}
PILES = {
    "hand": Phrase("Hand", "robinson"),
    "discard": Phrase("Discards", "robinson"),
    "spent": Phrase("Spent", "robinson"),
}


class FiguresPage(MapPage[Position[State]]):
    title = Phrase("Field", "robinson")

    def plan(self, subject: Position[State], rect: FRect, tool: str, settled: object) -> EditorPlan:
        return FieldPlan(subject, rect)

    def tools(self, subject: Position[State]) -> Sequence[Sequence[Tool]]:
        def on_square(change: Callable[[State, Square], State]) -> Callable[[str], Result]:
            return lambda name: at_rest(change(subject.state, square_in(name)), subject.phase)

        def put(member: str, name: str) -> Result:
            return on_square(partial(edit.put_member, member=member))(name)

        clear = on_square(edit.clear)
        return [
            [
                pirate_tool(on_square(edit.put_pirate), clear),
                eraser(_("Leaves open ground."), clear),
            ],
            member_tools(
                # Translators: “them” is one of the family, a man or a woman.
                _("Click a square to move them there, and again to take them off."),
                put,
                clear,
            ),
        ]

    def dials(self, subject: Position[State]) -> Sequence[Row]:
        state, phase = subject.state, subject.phase
        turn = _("Turn {turn}").format(turn=state.turn)
        clear = partial(at_rest, edit.without_pirates(state), phase)
        return [
            _("What comes next"),
            *(
                [Pick("phase", {each: title}, phase, partial(at_rest, state))]
                for each, title in PHASES.items()
            ),
            [
                Count(
                    "turn",
                    turn,
                    TURNS,
                    state.turn,
                    lambda n: at_rest(state._replace(turn=n), phase),
                )
            ],
            [Deed("clear", _("Take off all the pirates"), clear, "eraser")],
        ]


class PilesPage(CardsPage[Position[State]]):
    title = Phrase("Cards")
    about = Phrase("Cards that are in none of these piles are in the deck.")
    across = 5

    def __init__(self) -> None:
        self._pile = "hand"

    def leaflets(self, subject: Position[State]) -> Sequence[Leaflet]:
        state = subject.state

        def leaflet(index: int, held: int) -> Leaflet:
            def change(count: int) -> Result:
                return at_rest(edit.with_cards(state, self._pile, index, count), subject.phase)

            card = state.board.cards[index]
            most = held + state.deck[index] * (card.single_use or self._pile != "spent")
            count = cards_count(card.name, card.title, held, most, change)
            return Leaflet(card.name, CardFace(card, state.up_to), [[count]], not held)

        return [leaflet(*each) for each in enumerate(edit.pile_of(state, self._pile))]

    def dials(self, subject: Position[State]) -> Sequence[Row]:
        return [
            _("The pile on show"),
            [Pick("pile", PILES, self._pile, partial(setattr, self, "_pile"))],
        ]
