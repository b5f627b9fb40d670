"""The voyage: a sea chart with an island for each stop."""

from functools import partial
from math import dist

from pygame import FRect

from game.core.language import Phrase, _, ngettext
from game.match.setup import STOP
from game.match.voyage import Stop, stops
from game.play.solo import Solo
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, between
from game.ui.screens.crew import cabin
from game.ui.screens.playing import aims
from game.ui.screens.playing.services import TableServices
from game.ui.screens.solo import stop_card
from game.ui.screens.solo.room import ChartRoom, SoloRoutes
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns

ISLAND, BERTH, STAR = (104, 78), (108, 122), 17
MIST, UNSAILED, LABEL = "#a9cfccb4", "#2a566690", "#f8edd2e0"


class VoyageChart(ChartRoom):
    tab, title, emblem = "voyage", Phrase("The voyage"), Art("voyage/scroll")

    def __init__(self, services: TableServices, routes: SoloRoutes, solo: Solo) -> None:
        super().__init__(services, routes, solo)
        self.take_stock()

    def take_stock(self) -> None:
        self.log, self._begun = self.solo.voyage(self.sailor), self.solo.under_way(STOP)
        begun = (stops()[name] for name in self._begun if name in stops())
        self.chosen = self._here = next(begun, self.log.next_stop())
        self._tally = _stars(self.log.total, sum(len(stop.aims) for stop in stops().values()))
        about = _("{name}’s voyage: {stars}.").format(name=self.sailor.name, stars=self._tally)
        self.speech.say(f"{about} {stop_card.in_words(self.chosen, self.log)}", interrupt=True)

    def draw_body(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        chart, card = columns(rect, [FILL, 324], 12)
        canvas.glow(chart.move(0, 3), "#000000b0", 9, 4)
        opened = tuple(map(self.log.is_open, stops().values()))
        passed = tuple(map(self.log.has_passed, stops().values()))
        canvas.layer(("chart", opened, passed), chart, partial(self._paint_sea, chart))
        sail = partial(self.routes.sail_to, self.chosen)
        begun = self.chosen.name in self._begun
        stop_card.draw_card(ui, card, self.chosen, self.log, self.sailor, begun, sail)
        for stop in stops().values():
            self._draw_stop(ui, _place_of(stop, chart), stop)
        x, y = _place_of(self._here, chart)
        canvas.picture(Art("voyage/ship", self.sailor.colour), around((x - 42, y + 4), 46), 1.2)
        cabin.draw_plate(canvas, around((chart.centerx, chart.bottom - 6), 240, 24), self._tally)

    def _paint_sea(self, chart: FRect, canvas: Canvas) -> None:
        canvas.texture("chart", chart, 4, stretch=True)
        for stop in stops().values():
            for before in (stops()[name] for name in stop.after):
                start, end = _place_of(before, chart), _place_of(stop, chart)
                clear = 50 / dist(start, end)
                route = [between(start, end, clear), between(start, end, 1 - clear)]
                if self.log.has_passed(before):
                    canvas.dots(route, "#8a1f20", 2.6, 9, None)
                else:
                    canvas.dots(route, UNSAILED, 1.6, 9, None)

    def _draw_stop(self, ui: Ui, at: Point, stop: Stop) -> None:
        canvas, (x, y), opened = ui.canvas, at, self.log.is_open(stop)
        won, chosen = self.log.stars[stop.name], stop is self.chosen
        state = _stars(len(won), len(stop.aims)) if opened else _("not open yet")
        label = f"{stop.title}, {stop.rules.title}: {state}"
        pick = partial(self._pick, stop)
        berth = around((x, y + 6), *BERTH)
        control = Control(
            ("stop", stop.name), berth, pick, label=widgets.spoken_choice(label, chosen)
        )
        if widgets.clickable(ui, control, 14) or chosen:
            canvas.oval_glow(around((x, y), 104, 78), "#ffd45e" if chosen else "#fff3d0", 12)
        island = around((x, y - 12), *ISLAND)
        canvas.picture(Art(f"voyage/{stop.name}"), island)
        if not opened:
            canvas.picture(Art(f"voyage/{stop.name}", tint=MIST), island)
        canvas.picture(Art(f"{stop.rules.name}/badge"), around((x + 40, y + 12), 26))
        name = around((x, y + 38), berth.width + 2, 20)
        if chosen:
            cabin.draw_plate(canvas, name, stop.title)
        else:
            style = theme.STRONG.sized(15).tinted(theme.INK)
            width = min(name.width, canvas.measure(stop.title, style) + 10)
            canvas.box(around(name.center, width, 18), LABEL if opened else MIST, 9)
            canvas.text(stop.title, style, name.center, "centre", name.width - 6)
        if not opened:
            canvas.icon("lock", (x, y + 57), 15, theme.SOFT_INK)
        row = around((x, y + 57), STAR * len(stop.aims), STAR)
        for index, cell in enumerate(columns(row, len(stop.aims)) if opened else ()):
            aims.draw_star(canvas, cell, index in won)

    def _pick(self, stop: Stop) -> None:
        """A second click on an island sails to it."""
        if stop is self.chosen and self.log.is_open(stop):
            self.routes.sail_to(stop)
        else:
            self.chosen = stop
            self.speech.say(stop_card.in_words(stop, self.log), interrupt=True)


def _stars(won: int, most: int) -> str:
    # Translators: the plural goes by {all}.
    text = ngettext("{won} of {all} star", "{won} of {all} stars", most)
    return text.format(won=won, all=most)


def _place_of(stop: Stop, chart: FRect) -> Point:
    x, y = stop.place
    return chart.x + chart.width * x / 100, chart.y + chart.height * y / 100
