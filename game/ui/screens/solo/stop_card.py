"""The page beside the chart that tells of one stop."""

from functools import lru_cache

from pygame import FRect

from game.core.language import _, alternatives, listed
from game.core.levels import number_of
from game.match.characters import NAMES
from game.match.setup import Player, Setup
from game.match.voyage import Stop, stops
from game.progress.people import Person
from game.progress.voyage import VoyageLog
from game.ui import widgets
from game.ui.games import table_of
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.playing import aims
from game.ui.table.preview import draw_cover, draw_preview
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, inset, rows

STORY = theme.CHART.sized(16)._replace(colour=theme.INK, tracking=0)


def draw_card(
    ui: Ui, rect: FRect, stop: Stop, log: VoyageLog, sailor: Person, begun: bool, sail: Action
) -> None:
    canvas, kind = ui.canvas, table_of(stop.rules.name)
    widgets.parchment(canvas, rect)
    heights = [30, 22, 166, FILL, 48, 108, 48]
    title, idea, picture, story, rivals, goals, button = rows(
        inset(rect, 18, 14, 18, 16), heights, 5
    )
    heading = theme.TITLE.sized(25).tinted(theme.INK)
    canvas.text(stop.title, heading, title.center, "centre", title.width)
    style = theme.STRONG.sized(16).tinted(theme.SOFT_INK)
    canvas.text(stop.idea, style, (idea.centerx, idea.y + 7), "centre", idea.width)
    if stop.start:
        setup = _setup_of(stop.name, sailor.player)
        canvas.box(picture, theme.WELL, 6, cabin.RULE)
        draw_preview(canvas, picture.inflate(-8, -8), kind, setup)
        _draw_company(canvas, rivals, stop, setup)
    else:
        draw_cover(canvas, picture, kind, theme.SOFT_INK)
        _draw_company(canvas, rivals, stop, None)
    canvas.paragraph("\n".join(stop.story), STORY, story, "centre", middle=True)
    aims.draw_aims(canvas, goals, stop.aims, log.stars[stop.name], cabin.INK)
    if log.is_open(stop):
        label = _("Sail again") if log.stars[stop.name] else _("Set sail")
        widgets.button(ui, "sail", button, _("Continue") if begun else label, sail, "main", "play")
    else:
        canvas.box(button, cabin.WASH, 8, cabin.RULE)
        canvas.paragraph(_opened_by(stop), cabin.FAINT, button.inflate(-16, -4), "centre", True)


@lru_cache(maxsize=32)
def _setup_of(name: str, player: Player) -> Setup:
    return stops()[name].setup(player, seed=0)


def _draw_company(canvas: Canvas, rect: FRect, stop: Stop, setup: Setup | None) -> None:
    canvas.box(rect, cabin.WASH, 8)
    faces = [face_of(setup, seat) for seat in setup.levels] if setup else []
    faces = faces or [Art(f"{stop.rules.name}/badge")]
    _edge, pictures, words = columns(rect, [0, 18 + 24 * len(faces), FILL], 5)
    for index, face in enumerate(faces):
        canvas.picture(face, around((pictures.x + 21 + 24 * index, rect.centery), 42))
    game, company = rows(inset(words, 0, 4, 6, 4), 2)
    canvas.text(
        str(stop.rules.title), theme.STRONG.tinted(theme.INK), game.midleft, room=game.width
    )
    canvas.text(_company(stop), cabin.FAINT, company.midleft, room=company.width)


def _company(stop: Stop) -> str:
    if len(stop.opponents) == 1:
        [level] = stop.opponents
        return _("Against {name}, level {level}").format(name=NAMES[level], level=number_of(level))
    if stop.opponents:
        return _("Against {names}").format(names=listed(NAMES[each] for each in stop.opponents))
    return _("On your own") if stop.start else _("A lesson of about three minutes")


def _opened_by(stop: Stop) -> str:
    titles = alternatives(stops()[name].title for name in stop.after)
    # Translators: “it” is a stop on the voyage. {stops} is the titles of one or two others.
    return _("To open it, win a star at {stops}.").format(stops=titles)


def in_words(stop: Stop, log: VoyageLog) -> str:
    about = f"{stop.title}. {stop.rules.title}. {stop.idea}. {_company(stop)}."
    goals = aims.in_words(stop.aims, log.stars[stop.name])
    return " ".join([about, *stop.story, goals if log.is_open(stop) else _opened_by(stop)])
