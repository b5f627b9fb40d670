"""The first screen: a box for each game."""

from functools import partial
from pathlib import Path
from typing import Any, Protocol

from pygame import FRect

from game.core.language import _, listed
from game.core.rulebook import Rulebook, players_in_words
from game.play.crew import Crew
from game.play.draft import last_table
from game.play.nights import is_awaited
from game.rules import GAMES
from game.storage.library import READING_SECONDS, Library
from game.storage.settings import Settings
from game.ui import widgets
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.fitting import cells_for
from game.ui.screens.screen import Screen, paint_cloth
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows

WIDEST_BOX, BOX_HEIGHT, BOX_GAP = 520, 484, 20


class ShelfRoutes(Protocol):
    def choose(self, rules: Rulebook[Any]) -> None: ...

    def learn(self, rules: Rulebook[Any]) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def show_library(self) -> None: ...

    def show_voyage(self) -> None: ...

    def show_puzzles(self) -> None: ...

    def show_day(self) -> None: ...

    def show_workshop(self) -> None: ...

    def paste(self) -> object: ...

    def show_wall(self) -> None: ...

    def show_night(self) -> None: ...

    def show_settings(self) -> None: ...

    def show_keys(self) -> None: ...

    def show_credits(self) -> None: ...


class Shelf(Screen):
    keeps_focus = True

    def __init__(
        self, routes: ShelfRoutes, library: Library | None, settings: Settings, crew: Crew
    ) -> None:
        self._routes, self._library, self._night = routes, library, is_awaited(settings)
        self._last_game, chairs = last_table(settings)
        self._last_table = [each._replace(player=crew.recognise(each.player)) for each in chairs]
        if library:
            library.refresh()
        self._latest = library.latest_unfinished if library else None

    @property
    def summary(self) -> str:
        return _("Sandbar’s shelf. Tab goes through the games, and a question mark lists the keys.")

    def update(self, seconds: float) -> bool:
        if not (self._library and self._library.read_on(READING_SECONDS)):
            return False
        self._latest = self._library.latest_unfinished
        return True

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        page = around(canvas.rect.center, 1224, 720)
        width = min(page.width, len(GAMES) * (WIDEST_BOX + BOX_GAP) - BOX_GAP)
        row = around((page.centerx, page.y + 132 + BOX_HEIGHT / 2), width, BOX_HEIGHT)
        boxes = dict(zip(GAMES, columns(row, len(GAMES), BOX_GAP), strict=True))

        def paint_backdrop(layer: Canvas) -> None:
            paint_cloth(layer)
            _draw_plank(layer, FRect(layer.rect.x, row.bottom - 16, layer.rect.width, 56))
            for name, rect in boxes.items():
                _draw_cover(layer, rect, name)

        canvas.backdrop(("shelf", *GAMES), paint_backdrop)
        _draw_name(canvas, FRect(page.x, page.y + 14, page.width, 96))
        for name, rect in boxes.items():
            self._draw_box(ui, rect, GAMES[name])
        self._draw_saved(ui, FRect(page.x, page.y + 32, page.width, 50))
        self._draw_foot(ui, around((page.centerx, page.bottom - 28), page.width, 42))

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.CONFIRM and self._latest:
            self._routes.open_file(self._latest.path)
        elif command is KeyCommand.CONFIRM and self._night:
            self._routes.show_night()

    def _draw_saved(self, ui: Ui, row: FRect) -> None:
        button, _name, browse, paste = columns(row, [290, FILL, 232, 50], 8)
        widgets.button(
            ui, "library", browse, _("Saved games"), self._routes.show_library, icon="clock"
        )
        tip = _("Paste a code: opens a board, a position, a puzzle or a game from a friend.")
        widgets.button(ui, "paste", paste, "", self._routes.paste, icon="paste", tip=tip)
        if not self._latest:
            if self._night:
                back = self._routes.show_night
                widgets.button(ui, "tonight", button, _("Back to game night"), back, "main", "play")
            return
        path, saved = self._latest
        resume = partial(self._routes.open_file, path)
        widgets.button(ui, "continue", button, _("Continue"), resume, "main", "play")
        about = _("{game}: {names}").format(
            game=saved.title or saved.rules.title, names=listed(each.name for each in saved.players)
        )
        ui.controls.on_screen["continue"].label += f". {about}"
        at = button.centerx, button.bottom + 16
        ui.canvas.text(about, ui.canvas.label(theme.NOTE), at, "centre", button.width)

    def _draw_box(self, ui: Ui, rect: FRect, rules: Rulebook[Any]) -> None:
        canvas = ui.canvas
        choose = partial(self._routes.choose, rules)
        ui.controls.add(
            Control(("box", rules.name), rect, press=lambda point: choose(), inviting=True)
        )
        if ui.controls.hovers(rect):
            canvas.box(rect.inflate(2, 2), None, 11, theme.BRASS, 4 if canvas.high_contrast else 3)
        inside = inset(rect, 16, _cover_in(rect).bottom - rect.y, 16, 14)
        _badge, name, words, facts, _gap, buttons = rows(inside, [24, 36, 66, 34, FILL, 46])
        canvas.text(str(rules.title), theme.TITLE.sized(25), name.center, "centre", name.width)
        canvas.paragraph(
            str(rules.blurb), theme.BODY.tinted("#cfdfe2"), words, "centre", middle=True
        )
        facts = around(facts.center, min(inside.width, 280), 20)
        for (icon, text), cell in zip(
            (("players", _players(rules.seats)), ("clock", str(rules.length))),
            columns(facts, 2),
            strict=True,
        ):
            style = theme.STRONG.sized(16).tinted(theme.ACCENT)
            written = canvas.text(
                text, style, (cell.centerx + 12, cell.centery), "centre", cell.width - 28
            )
            canvas.icon(icon, (written.x - 14, cell.centery), 19, theme.ACCENT)
        play, learn = columns(around(buttons.center, facts.width, 46), [FILL, 100], 8)
        again = rules.name == self._last_game
        label, spoken = _("Play"), _("Play {game}")
        if self._latest and self._latest.summary.rules is rules:
            label, spoken = _("New game"), _("A new game of {game}")
        elif again:
            label, spoken = _("Play again"), _("Play {game} again")
        widgets.button(ui, rules.name, play, label, choose, "main")
        said = spoken.format(game=rules.title), _players(rules.seats), str(rules.blurb)
        ui.controls.on_screen[rules.name].label = ". ".join(said)
        for index, (player, level, _step) in enumerate(self._last_table if again else ()):
            face = FRect(rect.x + 14 + 43 * index, rect.y + 14, 46, 46)
            canvas.picture(portrait(player.colour, level, player.face), face)
        tip = _("A short lesson in {game}, on the real table.").format(game=rules.title)
        learn, teach = inset(learn, bottom=2), partial(self._routes.learn, rules)
        widgets.button(ui, ("learn", rules.name), learn, _("Learn"), teach, icon="book", tip=tip)
        ui.controls.on_screen["learn", rules.name].label = tip

    def _draw_foot(self, ui: Ui, rect: FRect) -> None:
        """What one does alone lies on the left, and what all do together on the right."""
        routes = self._routes
        alone = [
            ("voyage", _("Voyage"), "voyage/scroll", routes.show_voyage),
            ("puzzles", _("Puzzles"), "voyage/riddle", routes.show_puzzles),
            ("day", _("Daily challenge"), "voyage/sunrise", routes.show_day),
            ("workshop", _("Workshop"), "keepsakes/toolbox", routes.show_workshop),
        ]
        tools = [
            ("settings", _("Settings"), "settings", routes.show_settings),
            ("keys", _("Keys"), "keys", routes.show_keys),
            ("credits", _("Credits"), "info", routes.show_credits),
        ]
        left, middle, right = columns(rect, [FILL, 310, 150], 18)
        cells = cells_for(ui.canvas, left, (each[1] for each in alone), 10, 62, theme.HEADING)
        for (key, label, art, action), cell in zip(alone, cells, strict=True):
            _draw_thing(ui, Control(key, cell, action, label=label), Art(art))
        night, wall = columns(middle, 2, 10)
        kind: widgets.Kind = "main" if self._night else "plain"
        tip = _("Back to game night") if self._night else ""
        widgets.button(ui, "night", night, _("Game night"), routes.show_night, kind, "dice", tip)
        widgets.button(ui, "wall", wall, _("The wall"), routes.show_wall, icon="players")
        for (key, label, icon, action), cell in zip(tools, columns(right, 3, 6), strict=True):
            widgets.button(ui, key, cell, "", action, icon=icon, tip=label)


def _draw_thing(ui: Ui, control: Control, art: Art) -> None:
    """It lies under the shelf with its name beside it, and is less than a button."""
    canvas, hovered = ui.canvas, widgets.clickable(ui, control)
    picture, words = columns(control.rect, [54, FILL], 8)
    picture = around((picture.centerx, picture.centery - 3), 54)
    canvas.oval_glow(picture.inflate(-12, -12), "#ffd45e" if hovered else "#00000090", 9)
    canvas.picture(art, picture)
    style = canvas.label(theme.HEADING).tinted(theme.ACCENT if hovered else theme.TEXT)
    if canvas.measure(control.label, style) > words.width:
        style = style.sized(theme.HEADING.size)
    canvas.text(control.label, style, words.midleft, room=words.width, shadow="#000000")


def _players(seats: range) -> str:
    if len(seats) == 1:
        return players_in_words(seats[0])
    return _("{low}–{high} players").format(low=seats[0], high=seats[-1])


def _draw_name(canvas: Canvas, rect: FRect) -> None:
    name = theme.TITLE.sized(58).tinted(theme.KEYLINE)
    written = canvas.text(
        "Sandbar", name, (rect.centerx + 44, rect.y + 34), "centre", shadow="#000000"
    )
    canvas.picture(Art("common/logo"), around((written.x - 50, written.centery), 76))
    motto = _("Little-known games for everyone round one table")
    canvas.text(
        motto,
        theme.CHART.tinted(theme.ACCENT),
        (rect.centerx, rect.y + 92),
        "centre",
        rect.width - 600,
    )


def _cover_in(box: FRect) -> FRect:
    return FRect(box.x + 8, box.y + 8, box.width - 16, 250)


def _draw_cover(canvas: Canvas, box: FRect, game: str) -> None:
    cover = _cover_in(box)
    canvas.glow(box.move(0, 6), "#000000d0", 14, 10)
    widgets.panel(canvas, box)
    canvas.texture(f"cover-{game}", cover, 6)
    canvas.box(cover, None, 6, theme.BRASS, 1.5)
    canvas.picture(Art(f"{game}/badge"), around(cover.midbottom, 46))


def _draw_plank(canvas: Canvas, rect: FRect) -> None:
    canvas.glow(rect.move(0, 16), "#000000e0", 24)
    canvas.texture("wood", rect, stretch=True)
    canvas.box(FRect(rect.x, rect.y, rect.width, 30), ("#00000070", "#ffd9a030"))
    canvas.box(FRect(rect.x, rect.y + 30, rect.width, 1.5), "#e0ad72a0")
    canvas.box(
        FRect(rect.x, rect.y + 31.5, rect.width, rect.height - 31.5), ("#00000010", "#00000080")
    )
