"""The pages for a siege: the field with the pirates' pace, and the deck."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.grid import Square, square_in
from game.core.language import Phrase, _, ngettext, pgettext
from game.rules.robinson import RULES
from game.rules.robinson.board import FASTEST_PACE, LONGEST_SIDE, Board
from game.rules.robinson.cards import (
    CHILD,
    CLIMB,
    KNIGHT,
    LONGEST_RANGE,
    MEMBERS,
    MEN,
    MOST_COPIES,
    TITLES,
    WOMEN,
    Card,
)
from game.ui.editor.common_dials import cards_count, size_row
from game.ui.editor.dials import Count, Flip, Pick, Result, Row
from game.ui.editor.pages import CardsPage, Leaflet, MapPage, Tool, eraser
from game.ui.editor.plan import EditorPlan, laid_out
from game.ui.games.robinson.cards import CardFace
from game.ui.games.robinson.editor.plan import CampSquare, FieldPlan, member_tools, pirate_tool
from game.ui.motion.scene import Sprite
from game.workshop.robinson import board as edit

TURNS = range(1, 1000)
GROUPS = {MEN: Phrase("The men"), WOMEN: Phrase("The women"), CHILD: Phrase("The child")}


class FieldPage(MapPage[Board]):
    # Translators: the ground that is fought over.
    title = Phrase("Field", "robinson")

    def plan(self, subject: Board, rect: FRect, tool: str, settled: Board) -> EditorPlan:
        position = laid_out(RULES, subject, "move")
        family = (*subject.suggested, *position.state.family)[: len(MEMBERS)]
        placed = replace(position, state=position.state._replace(family=family))
        return FieldPlan(placed, rect, subject.camp)

    def tools(self, subject: Board) -> Sequence[Sequence[Tool]]:
        def on_square(change: Callable[[Board, Square], Board]) -> Callable[[str], Result]:
            return lambda name: change(subject, square_in(name))

        clear = on_square(edit.clear)
        camp = Tool(
            "camp",
            _("Starting square"),
            _("Click or drag to mark where the family may start. They need six."),
            Sprite(CampSquare(), (0, 0)),
            on_square(edit.put_camp),
            clear,
            digit=8,
        )
        bare = eraser(_("Leaves open ground."), clear)
        members = member_tools(
            # Translators: “them” is one of the family, a man or a woman.
            _("Click the square that the game is to suggest for them."),
            lambda member, name: edit.suggest(subject, square_in(name), member),
        )
        return [[pirate_tool(on_square(edit.put_pirate), clear), camp, bare], members]

    def dials(self, subject: Board) -> Sequence[Row]:
        def pace(face: int) -> Count:
            steps = subject.pace[face - 1]
            # Translators: a roll of the die, and the steps that it gives.
            shown = _("On a {face}: {steps}").format(face=face, steps=steps)
            change = partial(edit.with_pace, subject, face)
            label = pgettext("robinson", "Steps")
            return Count(("pace", face), shown, range(FASTEST_PACE + 1), steps, change, label)

        three, two = subject.par
        files, ranks = partial(edit.with_files, subject), partial(edit.with_ranks, subject)
        return [
            size_row(subject.grid, LONGEST_SIDE, files, ranks),
            _("How many steps a pirate’s die gives"),
            *([pace(face), pace(face + 3)] for face in (1, 2, 3)),
            _("Stars for a win within so many turns"),
            [
                Count(
                    "three",
                    _("3 stars: {turns}").format(turns=three),
                    TURNS,
                    three,
                    partial(edit.with_three_stars, subject),
                ),
                Count(
                    "two",
                    _("2 stars: {turns}").format(turns=two),
                    TURNS,
                    two,
                    partial(edit.with_two_stars, subject),
                ),
            ],
        ]


class DeckPage(CardsPage[Board]):
    title = Phrase("Deck", "robinson")
    about = Phrase("Click a card to change its range, and who may play it.")
    across = 5

    def __init__(self) -> None:
        self._chosen = next(iter(TITLES))
        self._left_out: dict[str, Card] = {}
        """Cards as they were when their last copy went, so that they come back the same."""

    def _card(self, board: Board, name: str) -> Card:
        card = edit.card_named(board, name)
        return card if card.copies else self._left_out.get(name, card)

    def _change(self, board: Board, card: Card) -> Board:
        self._chosen, self._left_out[card.name] = card.name, card._replace(copies=0)
        return edit.with_card(board, card)

    def leaflets(self, subject: Board) -> Sequence[Leaflet]:
        def leaflet(card: Card) -> Leaflet:
            def copies(count: int) -> Result:
                return self._change(subject, card._replace(copies=count))

            count = cards_count(card.name, card.title, card.copies, MOST_COPIES, copies)
            choose = partial(setattr, self, "_chosen", card.name)
            face, chosen = CardFace(card._replace(copies=0), False), card.name == self._chosen
            return Leaflet(card.name, face, [[count]], not card.copies, choose, card.title, chosen)

        return [leaflet(self._card(subject, name)) for name in TITLES]

    def dials(self, subject: Board) -> Sequence[Row]:
        card, total = self._card(subject, self._chosen), sum(each.copies for each in subject.cards)
        count = ngettext("{count} card in the deck", "{count} cards in the deck", total)
        if card.name == CLIMB:
            return [count.format(count=total), card.title]
        change = partial(self._change, subject)

        def may_play(group: frozenset[str], on: bool) -> Result:
            return change(card._replace(who=card.who | group if on else card.who - group))

        def ranges(labels: dict[int, str]) -> Row:
            return [Pick("range", labels, card.range, lambda to: change(card._replace(range=to)))]

        return [
            count.format(count=total),
            _("{card}: its range").format(card=card.title),
            ranges({each: str(each) for each in range(1, LONGEST_RANGE + 1)}),
            ranges({KNIGHT: pgettext("robinson", "Knight")}),
            [
                Flip(
                    "single",
                    _("Single use"),
                    card.single_use,
                    lambda on: change(card._replace(single_use=on)),
                )
            ],
            _("Who may play it"),
            *(
                [Flip(("who", index), str(title), group <= card.who, partial(may_play, group))]
                for index, (group, title) in enumerate(GROUPS.items())
            ),
        ]
