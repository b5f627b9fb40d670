"""The finished games, latest first. Each opens its replay, and can be struck out."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core import boards
from game.core.language import _, listed, ngettext
from game.play.crew import Crew
from game.progress.facts import GameFacts
from game.rules import GAMES
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.words import day_of, sitter
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList

ROW, GAP, STRIKE = 56, 4, 40


class RecentGames:
    def __init__(self, crew: Crew, replay: Callable[[GameFacts], object]) -> None:
        self.list = ScrollingList("recent")
        self._crew, self._replay = crew, replay
        self._known: dict[str, GameFacts | None] = {}
        """Only those that come into sight are read."""

    def draw(self, ui: Ui, rect: FRect, ids: Sequence[str]) -> None:
        """`ids` are oldest first."""
        inside = cabin.draw_sheet(ui.canvas, rect, _("Recent games"))
        if not ids:
            text = _("Finish a game, and it is entered here, to be watched again.")
            cabin.draw_blank(ui.canvas, inside, cabin.keepsake("bottle"), text, theme.INK)
        body = inset(inside, 2, right=BAR + 4)
        in_sight = self.list.lay_out(ui, body, len(ids), lambda i: ROW, GAP)
        if new := [
            ids[-1 - index] for index, _row in in_sight if ids[-1 - index] not in self._known
        ]:
            self._known |= dict.fromkeys(new) | {each.id: each for each in self._crew.games(new)}
        for index, row in in_sight:
            if game := self._known[ids[-1 - index]]:
                self._draw_game(ui, row, index, game)
        self.list.draw_bar(ui, FRect(inside.right - BAR, body.y, BAR, body.height))

    def _draw_game(self, ui: Ui, row: FRect, index: int, game: GameFacts) -> None:
        canvas, crew = ui.canvas, self._crew
        struck, outcome = game.id in crew.amendments.struck, _outcome(crew, game)
        kind = str(GAMES[game.game].title) if game.game in GAMES else game.game
        about = " · ".join(filter(None, [_("Struck out") if struck else kind, *_notes(game)]))
        entry, button = columns(row, [FILL, STRIKE], 4)
        # Translators: spoken. Who won, and then the game and its date.
        spoken = _("{outcome}. {about}. Opens the replay.").format(outcome=outcome, about=about)
        control = Control(("recent", index), entry, partial(self._replay, game), label=spoken)
        canvas.box(entry, cabin.LIT_WASH if widgets.clickable(ui, control) else cabin.WASH, 8)
        picture, words = columns(inset(entry, 4, 4, 6, 4), [56, FILL], 6)
        first = max(game.seats, key=lambda seat: seat.won)
        canvas.picture(sitter(crew, first).face, face := FRect(picture.topleft, (48, 48)))
        if struck:
            canvas.disc(face.center, 24, "#ead6a8a0")
        if game.game in GAMES:
            canvas.picture(
                Art(f"{game.game}/badge"), FRect(picture.right - 24, picture.y + 25, 24, 24)
            )
        title, note = rows(words, [26, FILL])
        style = canvas.label(theme.STRONG.sized(18)).tinted(theme.SOFT_INK if struck else theme.INK)
        written = canvas.text(outcome, style, title.midleft, room=title.width)
        canvas.text(about, canvas.label(cabin.FAINT), note.midleft, room=note.width)
        if struck:
            canvas.box(around(written.center, written.width + 6, 2), theme.DANGER[0])
        tip = (
            _("Counts this game again.") if struck else _("Strikes this game out. You can undo it.")
        )
        flip, cell = partial(crew.strike, game.id, not struck), around(button.center, STRIKE)
        if widgets.clickable(ui, Control(("recent", index, "strike"), cell, flip, tip)):
            canvas.box(cell, cabin.LIT_WASH, 8)
        canvas.icon("undo" if struck else "close", cell.center, 18, theme.SOFT_INK)


def _outcome(crew: Crew, game: GameFacts) -> str:
    winners, others = (
        [sitter(crew, seat).name for seat in game.seats if seat.won == won] for won in (True, False)
    )
    if winners and others[2:]:
        text = ngettext("{name} beat {count} other", "{name} beat {count} others", len(others))
        return text.format(name=listed(winners), count=len(others))
    if winners and others:
        return _("{name} beat {others}").format(name=listed(winners), others=listed(others))
    if others[1:]:
        # Translators: the game ended in a draw.
        return _("{names} drew").format(names=listed(others))
    # Translators: {board} is the title of the board in a game for one.
    text = _("{name} won {board}") if winners else _("{name} lost {board}")
    return text.format(name=listed(winners or others), board=boards.translated(game.board))


def _notes(game: GameFacts) -> list[str]:
    helped = game.from_position or any(map(game.assisted, game.seats))
    favoured = any(seat.head_start for seat in game.seats)
    return [day_of(game.ended), _("assisted") if helped else _("head start") if favoured else ""]
