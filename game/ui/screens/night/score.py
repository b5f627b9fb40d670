"""A game night's score, with the game that is next; or, at its end, the cup."""

from functools import partial
from math import inf
from typing import Protocol

from pygame import FRect

from game.core import boards
from game.core.language import _, listed, ngettext
from game.match.setup import Setup
from game.play.nights import Nights
from game.progress.night import Fixture, GameNight
from game.rules import GAMES
from game.storage.savefile import SaveFile
from game.ui import widgets
from game.ui.games import table_of
from game.ui.motion.looks import Picture, face_of, likeness
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.cabin import Way
from game.ui.screens.crew.words import day_of
from game.ui.screens.dialogs import Question
from game.ui.screens.night.plan import POINTS
from game.ui.screens.playing import honours
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen
from game.ui.system.keys import KeyCommand
from game.ui.system.preferences import is_animated
from game.ui.table.preview import draw_cover
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset, rows


class ScoreRoutes(Protocol):
    def show_shelf(self) -> None: ...

    def show_wall(self) -> None: ...

    def show_night(self, night: GameNight | None = None) -> None: ...

    def resume(self, save: SaveFile) -> None: ...


class ScoreScreen(Screen):
    narrates = confirms_main = True

    def __init__(
        self, services: TableServices, routes: ScoreRoutes, nights: Nights, night: GameNight
    ) -> None:
        self._stack, self._routes, self._nights = services.stack, routes, nights
        self.board, self._age, self._stage = nights.scoreboard(night), inf, FRect()
        self._night, self._tonight = self.board.night, nights.includes(night.id)
        self._next = self.board.to_play[0] if self.board.to_play else None
        self._save = nights.save_for(self._night, self._next) if self._next else None
        if self._tonight and not self._next:
            nights.close()
            services.speaker.play("victory")
            self._age = 0 if is_animated(services.settings) else inf
        services.speech.say(self._in_words(), interrupt=True)

    @property
    def moving(self) -> bool:
        return self._age < honours.SECONDS

    def update(self, seconds: float) -> bool:
        was_moving = self.moving
        self._age += seconds
        return was_moving != self.moving

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            (self._routes.show_shelf if self._tonight else self._routes.show_wall)()

    def draw(self, ui: Ui) -> None:
        routes = self._routes
        title = _("Game night · {day}").format(day=day_of(self._night.started))
        ways = [Way("back", _("Shelf"), "left", routes.show_shelf)]
        if self._next:
            ways.insert(0, Way("stop", _("End the night here"), "close", self._ask_to_stop))
        sheet, side = columns(
            cabin.draw_cabin(ui, cabin.keepsake("candle"), title, ways), [FILL, 430], 20
        )
        self._draw_score(ui.canvas, sheet)
        card, button = rows(side, [FILL, 54], 12)
        if self._next and self._save:
            self._draw_next(ui.canvas, card, self._next, self._save.match.setup)
            label = _("Continue") if self._save.path else _("Play")
            widgets.button(
                ui, "play", button, label, partial(routes.resume, self._save), "main", "play"
            )
        else:
            self._draw_cup(ui.canvas, card)
            widgets.button(ui, "wall", button, _("See the wall"), routes.show_wall, "main", "chart")

    def draw_moving(self, ui: Ui) -> None:
        if winners := self.board.winners:
            cup = Sprite(Picture(cabin.TROPHY), (0, 0), 1.05)
            honours.draw_piece(ui.canvas, self._stage, cup, self._age)
            if self.moving:
                colour = self._night.players[winners[0]].colour
                honours.draw_streamers(ui.canvas, ui.canvas.rect, colour, self._age)

    @property
    def _ranking(self) -> list[int]:
        return sorted(range(len(self._night.players)), key=self.board.total, reverse=True)

    def _draw_score(self, canvas: Canvas, room: FRect) -> None:
        board, night = self.board, self._night
        sheet = around(room.center, room.width, min(room.height, 200 + 104 * len(night.players)))
        inside = cabin.draw_sheet(canvas, sheet, _("The score")).inflate(-12, 0)
        head, body, foot = rows(inset(inside, top=-16), [76, FILL, 40], 4)
        widths = [FILL, *[min(110, 380 / max(1, len(night.rounds)))] * len(night.rounds), 96]
        _names, *tops, total = columns(head, widths)
        for number, (round, cell) in enumerate(zip(night.rounds, tops, strict=True)):
            badge = around(cell.center, 56)
            if self._next and number == self._next.round:
                canvas.box(
                    FRect(cell.topleft, (cell.width, body.bottom - cell.y)),
                    "#eab94f50",
                    10,
                    cabin.RULE,
                )
            canvas.picture(Art(f"{round.game}/badge"), badge)
        canvas.picture(cabin.TROPHY, around(total.center, 66))
        for player, row in zip(self._ranking, rows(body, len(night.players), 6), strict=True):
            canvas.box(row, theme.GOLD[:2] if player in board.winners else "#8a6a3424", 10)
            who, *cells, total = columns(row, widths)
            face, name = columns(inset(who, 8, 4, 4, 4), [min(84, who.height - 8), FILL], 12)
            canvas.picture(likeness(night.players[player]), face)
            style = theme.HEADING.sized(26).tinted(theme.INK)
            canvas.text(night.players[player].name, style, name.midleft, room=name.width)
            for number, cell in enumerate(cells):
                told = board.solo_result(number, player)
                _draw_points(canvas, cell, board.points[number].get(player, 0), told)
            canvas.text(str(board.total(player)), style.sized(38), total.center, "centre")
        canvas.text(str(POINTS), cabin.FAINT.sized(17), foot.center, "centre", foot.width)

    def _draw_next(self, canvas: Canvas, rect: FRect, fixture: Fixture, setup: Setup) -> None:
        widgets.panel(canvas, rect, lit=True)
        heights = [FILL, 24, 38, 24, 8, *[44] * len(setup.players), 40]
        cover, place, title, board, _gap, *seats, later = rows(rect.inflate(-24, -24), heights, 2)
        draw_cover(canvas, inset(cover, bottom=8), table_of(setup.rules.name))
        canvas.text(
            self._place(fixture),
            theme.STRONG.tinted(theme.ACCENT),
            place.center,
            "centre",
            place.width,
        )
        canvas.text(str(setup.rules.title), theme.TITLE, title.center, "centre", title.width)
        canvas.text(
            boards.translated(setup.board.name), theme.NOTE, board.center, "centre", board.width
        )
        for seat, row in zip(setup.seats, seats, strict=True):
            widgets.well(canvas, row.inflate(0, -2))
            face, name, note = columns(inset(row, 4, 3, 10, 3), [38, 118, FILL], 8)
            canvas.picture(face_of(setup, seat), face)
            canvas.text(
                setup.player(seat).name, theme.STRONG.sized(19), name.midleft, room=name.width
            )
            canvas.paragraph(
                _seat_note(setup, seat),
                theme.NOTE.sized(16 / canvas.text_scale),
                note,
                "right",
                middle=True,
            )
        canvas.paragraph(self._later(fixture), theme.NOTE, later, "centre", middle=True)

    def _draw_cup(self, canvas: Canvas, rect: FRect) -> None:
        winners = [self._night.players[each] for each in self.board.winners]
        stage, faces, title = rows(rect, [FILL, 96, 84], 4)
        self._stage = around(stage.center, min(stage.size))
        honours.draw_stage(canvas, self._stage, winners[0].colour if winners else None)
        row = around(faces.center, min(faces.width, 100 * len(winners)), faces.height)
        for winner, cell in zip(winners, columns(row, len(winners), 4), strict=True):
            canvas.picture(likeness(winner), cell)
        style = theme.TITLE.sized(34 / canvas.text_scale).tinted(theme.ACCENT)
        canvas.paragraph(self._verdict, style, title, "centre", middle=True)

    @property
    def _verdict(self) -> str:
        names = [self._night.players[each].name for each in self.board.winners]
        if not names:
            return _("Nobody takes the cup.")
        text = _("{names} share the cup!") if names[1:] else _("{names} wins the cup!")
        return text.format(names=listed(names))

    def _place(self, fixture: Fixture) -> str:
        return _("Game {number} of {count}").format(
            number=fixture.round + 1, count=len(self._night.rounds)
        )

    def _later(self, fixture: Fixture) -> str:
        """Who else has this game still to play."""
        others = [each for each in self.board.to_play[1:] if each.round == fixture.round]
        names = [self._night.players[player].name for each in others for player in each.players]
        if not names:
            return ""
        text = (
            # Translators: those who play next.
            _("Then {names}.")
            if fixture.players[1:]
            else _("Then {names}, with the same dice. No peeking!")
        )
        return text.format(names=listed(names))

    def _in_words(self) -> str:
        told = [_("Game night.")]
        for player in self._ranking if self.board.leaders else ():
            total = self.board.total(player)
            text = ngettext("{name} has {count} point.", "{name} has {count} points.", total)
            told.append(text.format(name=self._night.players[player].name, count=total))
        for index, each in enumerate(self._night.players):
            if self._next and (result := self.board.solo_result(self._next.round, index)):
                told.append(f"{each.name}: {result}.")
        if not (self._next and self._save):
            return " ".join([*told, self._verdict])
        setup, game = self._save.match.setup, GAMES[self._night.rounds[self._next.round].game]
        seats = (" ".join([f"{setup.player(s).name}.", _seat_note(setup, s)]) for s in setup.seats)
        return " ".join(
            [*told, f"{self._place(self._next)}: {game.title}.", *seats, self._later(self._next)]
        )

    def _ask_to_stop(self) -> None:
        def stop() -> None:
            if self._nights.cut_short(self.board):
                self._routes.show_night()

        counted = self._next and self._next.round
        text = (
            _("The cup goes by the games that everyone has played.")
            if counted
            else _("No game is complete, so there will be no cup.")
        )
        self._stack.push(Question(self._stack, _("End the night here?"), text, _("End it"), stop))


def _seat_note(setup: Setup, seat: int) -> str:
    if gain := setup.head_start_of(seat):
        # Translators: {gain} is a few words, such as “5 gold in the chest”.
        return _("Head start: {gain}.").format(gain=gain)
    return _("First seat.") if seat == 1 and setup.players[1:] else ""


def _draw_points(canvas: Canvas, cell: FRect, count: int, result: str) -> None:
    if result:
        at = cell.centerx, cell.centery + 21 * bool(count)
        canvas.text(result, cabin.INK.sized(15), at, "centre", cell.width - 4)
        cell = cell.move(0, -8)
    elif not count:
        canvas.disc(cell.center, 3, "#8a6a3470")
    for index in range(count):
        at = cell.centerx + 17 * (index - (count - 1) / 2), cell.centery
        canvas.picture(Art("common/coin"), around(at, 34))
