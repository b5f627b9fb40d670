"""The markers of the moves on offer: round for one die, and a domino for both."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.language import _
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.passages import Passage
from game.ui.games.pirates import odds
from game.ui.games.pirates.helm import Buoy
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.widgets.layout import columns

FACE = 0.54
"""How much of a buoy's height is left to its face when the odds are under it."""
SMALLEST_PICTURE = 10
FIGURE = theme.NUMBER.tinted(theme.INK)


def laid_out(layout: PiratesLayout, buoys: Sequence[Buoy]) -> Iterator[tuple[Buoy, FRect]]:
    for place in dict.fromkeys(buoy.place for buoy in buoys):
        here = [buoy for buoy in buoys if buoy.place == place]
        yield from zip(here, layout.buoy_places(place, len(here)), strict=True)


def paint(
    canvas: Canvas, setup: Setup, passage: Passage, rect: FRect, hovered: bool, with_odds: bool
) -> None:
    # A ship with a die to play cannot stay where it is, so only a turn's end has odds.
    if with_odds and passage.ends_turn:
        face = FRect(rect.topleft, (rect.width, rect.height * FACE))
        _paint_odds(canvas, rect, face.bottom, passage)
    else:
        face = around(rect.center, rect.width, min(rect.height, rect.width) * 0.86)
        face = face.inflate(0, -face.height * 0.14) if passage.both_dice else face
    edge = "#ffffff" if hovered else theme.KEYLINE
    face = face.inflate(3 * hovered, 3 * hovered)
    if not passage.both_dice:
        canvas.disc(face.center, face.height / 2 + 1, theme.INK)
        canvas.disc(face.center, face.height / 2, theme.GOLD, edge, 1.6)
        figure = FIGURE.sized(max(13, face.height * 0.64))
        canvas.text(str(abs(passage.courses[0])), figure, face.center, "centre")
        return
    canvas.box(face.inflate(2, 2), theme.INK, 7)
    canvas.box(face, theme.GOLD, 6, edge, 1.6)
    if not _paint_spoils(canvas, setup, passage, face):
        _paint_domino(canvas, passage, face)


def _paint_domino(canvas: Canvas, passage: Passage, face: FRect) -> None:
    figure = FIGURE.sized(min(20, max(13, face.height * 0.74)))
    for course, half in zip(passage.courses, columns(face.inflate(-3, 0), 2), strict=True):
        canvas.text(str(abs(course)), figure, half.center, "centre")
    canvas.box(around(face.center, 1.2, face.height * 0.6), theme.SOFT_INK)


def _paint_spoils(canvas: Canvas, setup: Setup, passage: Passage, face: FRect) -> bool:
    """All that a move would win, which is what tells two routes apart. False if nothing."""
    events = passage.events
    sunk = [each for each in events if isinstance(each, on.PirateSunk)]
    captured = [each.ship for each in events if isinstance(each, on.MerchantCaptured)]
    if not (sunk or captured):
        return False
    gold = sum(each.hold for each in sunk) + sum(ship.gold for ship in captured)
    art = face_of(setup, sunk[0].seat) if sunk else Art("common/coin")
    words = _("+{gold}").format(gold=gold) if gold else ""
    figure, side = FIGURE.sized(min(18, max(13, face.height * 0.7))), face.height - 5
    width = canvas.measure(words, figure) if gold else 0
    side = min(side, face.width - width - 5)
    if side < SMALLEST_PICTURE:
        canvas.text(words, figure, face.center, "centre", face.width - 2)
        return True
    icon = around((face.centerx - width / 2, face.centery), side)
    canvas.disc(icon.center, side / 2 + 0.3, theme.INK)
    canvas.picture(art, icon.inflate(1, 1))
    if gold:
        canvas.text(words, figure, (icon.right + 1, face.centery))
    return True


def _paint_odds(canvas: Canvas, rect: FRect, top: float, passage: Passage) -> None:
    colour, height = theme.GOOD if odds.safe(passage) else theme.BAD, rect.bottom - top
    canvas.box(FRect(rect.x, top - 6, rect.width, height + 6), theme.WELL, 6, colour)
    style = theme.NUMBER.sized(min(16, max(11.5, height * 0.84))).tinted(colour)
    words = odds.in_brief(passage)
    style = style.sized(style.size * min(1, (rect.width - 4) / canvas.measure(words, style)))
    canvas.text(words, style, (rect.centerx, top + height / 2 + 0.3), "centre")
