"""The set-up's seats, the crew who can take them, and what would make the game even."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core import boards
from game.core.language import _, pgettext
from game.core.rulebook import LARGEST_HEAD_START
from game.match.setup import COLOURS, LONGEST_NAME, Setup
from game.play import suggestions
from game.play.draft import Draft
from game.progress.people import Person
from game.ui import widgets
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.crew.line_up import LineUp, seat_button
from game.ui.screens.crew.person_card import PersonCard, draw_swatches, newcomer
from game.ui.screens.crew.portraits import Frame, PortraitRow
from game.ui.screens.crew.words import rank_name
from game.ui.screens.stack import ScreenStack
from game.ui.table.opponents import OPPONENTS, full_name
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.textfield import TextField

HEAD, BENCH, SEAT, GAP, SWATCH = 54, 76, 48, 4, 38


class Suggestion(NamedTuple):
    key: str
    label: str
    tip: str
    take: Action
    icon: str = "hint"


class PlayersPanel:
    def __init__(self, stack: ScreenStack, draft: Draft) -> None:
        self._stack, self._draft, self._seating = stack, draft, draft.seating
        self._bench = PortraitRow(62, 78, centred=False)
        self._names: list[TextField] = []
        self.change(lambda: None)

    @property
    def height(self) -> float:
        return HEAD + BENCH + (SEAT + GAP) * self._seating.sizes[-1] + 16

    def take_names(self) -> None:
        for index, field in enumerate(self._names):
            self._seating.rename(index, field.text)

    def change(self, change: Action) -> None:
        """Does something that may alter who is playing."""
        self.take_names()
        change()
        names = (each.player.name for each in self._seating.chairs)
        self._names = [TextField(name, LONGEST_NAME, _("Type a name")) for name in names]

    def draw(self, ui: Ui, rect: FRect, setup: Setup) -> None:
        canvas, seating = ui.canvas, self._seating
        widgets.panel(canvas, rect)
        head, bench, seats = rows(inset(rect, 14, 0, 14), [HEAD, BENCH, FILL])
        self._draw_head(ui, inset(head, 4, 8, 0, 6))
        self._draw_bench(ui, bench)
        for index, row in enumerate(rows(inset(seats, top=8), [SEAT] * seating.sizes[-1], GAP)):
            if index < len(seating.chairs):
                self._draw_seat(ui, row, index, setup)
            elif index == len(seating.chairs):
                add = partial(self.change, seating.add)
                widgets.button(ui, "add", row.inflate(0, -4), _("Add a player"), add, icon="plus")
            else:
                canvas.box(row.inflate(0, -4), "#0a182060", 9)
                canvas.text(_("Empty seat"), theme.NOTE, row.center, "centre", row.width)

    def _draw_head(self, ui: Ui, rect: FRect) -> None:
        offers = list(self._suggestions())
        title, *cells = columns(rect, [FILL, *[290] * len(offers)], 8)
        widgets.heading(ui.canvas, _("Players"), around(title.center, title.width, 20))
        for (key, label, tip, take, icon), cell in zip(offers, cells, strict=True):
            widgets.button(ui, key, cell, label, partial(self.change, take), icon=icon, tip=tip)

    def _suggestions(self) -> Iterator[Suggestion]:
        """There are at most two."""
        draft, chairs = self._draft, self._seating.chairs
        lone, last = suggestions.lone_player(draft), len(chairs) - 1
        level, board = suggestions.even_level(draft), suggestions.even_board(draft)
        about = _("By the ratings, this gives {name} an even chance.")
        about = "" if lone is None else about.format(name=chairs[lone].player.name)
        if level and any(each.level != level for i, each in enumerate(chairs) if i != lone):
            # Translators: {rival} is an opponent or a board that gives an even chance.
            label = _("Even game: {rival}").format(rival=full_name(level))
            seat = partial(suggestions.seat_even_rivals, draft, level)
            yield Suggestion("even game", label, about, seat, "computer")
        elif chairs[1:] and not any(each.level for each in chairs):
            tip = _("Choose one of nine opponents for the last seat.")
            choose = partial(self._line_up, last)
            yield Suggestion("opponent", _("Play the computer"), tip, choose, "computer")
        if board and board != draft.board_name:
            label = _("Even game: {rival}").format(
                rival=boards.translated(draft.boards[board].name)
            )
            yield Suggestion("even game", label, about, partial(draft.choose_board, board))
        steps = suggestions.head_starts(draft.crew, draft.rules.name, chairs)
        if draft.has_head_starts and steps and steps != [each.head_start for each in chairs]:
            names = [each.player.name for each, step in zip(chairs, steps, strict=True) if step]
            label = _("Suggested head starts") if names else _("No head start is needed")
            if len(names) == 1:
                label = _("A head start for {name}").format(name=names[0])
            tip = _("Sets the head starts that the ratings suggest.")
            give = partial(self._seating.give_head_starts, steps)
            yield Suggestion("even start", label, tip, give)

    def _draw_bench(self, ui: Ui, rect: FRect) -> None:
        crew, seating = self._draft.crew.aboard, self._seating
        frames = [
            Frame(
                ("person", i),
                each.name,
                partial(self._toggle, each),
                each,
                seating.index_of(each.id) is not None,
            )
            for i, each in enumerate(crew)
        ]
        self._bench.draw(
            ui, rect, frames, [Frame("new person", pgettext("person", "New"), self._add_person)]
        )
        ui.controls.on_screen["new person"].label = _("New person")
        if len(crew) < 4:
            text = (
                _("Click a portrait to seat someone.")
                if crew
                else _(
                    "Click New to keep someone’s ranks and keepsakes. A guest needs only a name."
                )
            )
            room = inset(rect, 78 * len(crew) + 94, 0, 10)
            style = ui.canvas.label(theme.NOTE.sized(17 / ui.canvas.text_scale))
            ui.canvas.paragraph(text, style, room, middle=True)

    def _draw_seat(self, ui: Ui, row: FRect, index: int, setup: Setup) -> None:
        canvas, draft, seating = ui.canvas, self._draft, self._seating
        (player, level, _step), person = seating.chairs[index], seating.person_at(index)
        widths = [SEAT, FILL, 106, len(COLOURS) * SWATCH, 76 * draft.has_head_starts, 40]
        face, field, who, swatches, head_start, remove = columns(row.inflate(0, -6), widths, 6)
        canvas.picture(face_of(setup, index + 1), face.inflate(0, 6))
        if level or person:
            standing = draft.crew.standings.of(person.id if person else "", draft.rules.name)
            rank = (
                OPPONENTS[level].rank
                if level
                else rank_name(standing.rank)
                if standing.played
                else _("New to this game")
            )
            title, note = rows(inset(field, 4), 2)
            canvas.text(setup.players[index].name, theme.HEADING, title.midleft, room=title.width)
            canvas.text(str(rank), theme.NOTE, note.move(0, 1).midleft, room=note.width)
        else:
            self._names[index].draw(ui, ("name", index), field)
        seat_button(
            ui, ("level", index), who, level, partial(self._line_up, index), guest=not person
        )
        draw_swatches(
            ui, swatches, ("colour", index), player.colour, partial(seating.recolour, index)
        )
        if draft.has_head_starts:
            self._draw_head_start(ui, head_start, index, setup)
        if len(seating.chairs) > seating.sizes[0]:
            action, tip = (
                partial(self.change, partial(seating.remove, index)),
                _("Removes this player."),
            )
            widgets.button(ui, ("remove", index), remove, "", action, icon="close", tip=tip)
        widgets.name_within(ui, who.union(remove).inflate(2, 2), setup.players[index].name)

    def _draw_head_start(self, ui: Ui, rect: FRect, index: int, setup: Setup) -> None:
        canvas, step = ui.canvas, self._seating.chairs[index].head_start
        gain, name = setup.head_start_of(index + 1), setup.players[index].name
        tip = (
            _("Head start for {name}: {gain}. Head starts are our own addition.")
            if gain
            else _("Gives {name} a head start, in three steps. Head starts are our own addition.")
        ).format(name=name, gain=gain)
        more = partial(self._seating.give_head_start, index, (step + 1) % (LARGEST_HEAD_START + 1))
        hovered = widgets.clickable(
            ui, Control(("head start", index), rect, more, tip, repeats=True)
        )
        canvas.box(rect, theme.WELL, 9, theme.ACCENT if hovered or step else theme.LINE)
        label, coins = rows(inset(rect, 6, 3, 6, 3), [16, FILL])
        canvas.text(
            # Translators: 12 letters fit.
            _("Head start"),
            theme.STRONG.sized(14).tinted(theme.MUTED),
            label.center,
            "centre",
            rect.width - 6,
        )
        for number, cell in enumerate(columns(coins, LARGEST_HEAD_START)):
            canvas.picture(
                Art("common/coin", tint=None if number < step else "#ffffff28"),
                around(cell.center, 18),
            )

    def _toggle(self, person: Person) -> None:
        index = self._seating.index_of(person.id)
        self.change(
            partial(self._seating.invite, person)
            if index is None
            else partial(self._seating.excuse, index)
        )

    def _add_person(self) -> None:
        """A guest who has been named is the likeliest."""
        seating, crew = self._seating, self._draft.crew
        named = (
            each.player
            for i, each in enumerate(seating.chairs)
            if not (each.level or seating.is_vacant(i) or seating.person_at(i))
        )
        guest = next(named, None)
        person = (
            newcomer(crew, guest.name)._replace(colour=guest.colour) if guest else newcomer(crew)
        )
        self._stack.push(
            PersonCard(
                self._stack, crew, person, lambda new: self.change(partial(seating.invite, new))
            )
        )

    def _line_up(self, index: int) -> None:
        def choose(level: str) -> None:
            if level != chair.level:
                self.change(partial(self._seating.seat, index, level))

        chair, alone = self._seating.chairs[index], suggestions.lone_player(self._draft) != index
        even = suggestions.even_level(self._draft) if alone else None
        self._stack.push(LineUp(self._stack, chair.player, chair.level, choose, even))
