"""The scene of a skirmish, and of the throw for the start: white dice against black."""

from pygame import FRect

from game.core.language import _, pgettext
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.skirmish import HITS_TO_WIN
from game.rules.island.state import Contest, State
from game.ui.games.island.pieces import icon
from game.ui.games.island.words import stake
from game.ui.motion import motions
from game.ui.motion.looks import Die, Label, Picture, emblem, face_of
from game.ui.motion.scene import AIRBORNE, Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.table.layout import GameLayout
from game.ui.widgets.layout import columns

PHASES = "start", "skirmish"
THROW, READING = 0.55, 0.85
LID, WORDS = 360, 116
"""The lid's full height, and what the words above and below it need."""


def die_of(face: int, place: int) -> Die:
    return Die(face, body="#3a3c46", ink="#ffffff") if place % 2 else Die(face)


def _lid(layout: GameLayout) -> FRect:
    board = layout.frame.board
    width, height = min(board.width - 24, 760), min(board.height - WORDS, LID)
    return around(shifted(board.center, 0, 20), width, height)


def _stations(layout: GameLayout, seats: tuple[int, ...]) -> dict[int, FRect]:
    lid = _lid(layout)
    return dict(zip(seats, columns(lid.inflate(-36, -0.3 * lid.height), len(seats)), strict=True))


def _down(station: FRect, share: float) -> Point:
    return station.centerx, station.y + share * station.height


def _corners(layout: GameLayout) -> list[list[Point]]:
    """Two corners for each side. The third hit needs none, because it wins."""
    studs = _lid(layout).inflate(-58, -58)
    return [[studs.topleft, studs.bottomleft], [studs.topright, studs.bottomright]]


def _hit_places(layout: GameLayout, contest: Contest) -> list[tuple[Point, int]]:
    sides = contest.fighters if len(contest.fighters) == 2 else contest.hits[:1]
    pairs = zip(sides, _corners(layout), strict=False)
    return [(at, seat) for seat, corners in pairs for at in corners[: contest.hits.count(seat)]]


def paint(canvas: Canvas, layout: GameLayout, setup: Setup, state: State) -> None:
    contest, lid = state.contest, _lid(layout)
    canvas.box(layout.frame.board, "#04101ae8", 9)
    canvas.text(
        _("Skirmish!") if contest else _("Who starts?"),
        theme.TITLE.sized(36).tinted(theme.ACCENT),
        (lid.centerx, lid.y - 54),
        "centre",
        lid.width,
    )
    about = stake(contest) if contest else _("The highest total throws first.")
    canvas.text(about, theme.CHART.sized(21), (lid.centerx, lid.y - 20), "centre", lid.width)
    canvas.glow(lid, "#000000", 12, 14)
    canvas.texture("locker", lid, 14, stretch=True)
    canvas.box(lid, None, 14, theme.BRASS, 2.5)
    for seat, station in _stations(layout, contest.fighters if contest else state.starters).items():
        player, side = setup.player(seat), min(station.height * 0.35, station.width - 10)
        canvas.picture(face_of(setup, seat), around(_down(station, 0.18), side))
        at = _down(station, 0.42)
        canvas.text(player.name, theme.HEADING, at, "centre", station.width - 6, shadow="#000000")
    if not contest:
        return
    rule = _("The highest total scores a hit, and {count} hits win.").format(count=HITS_TO_WIN)
    canvas.text(rule, theme.BODY.sized(19), (lid.centerx, lid.bottom + 20), "centre", lid.width)
    if contest.kind and len(contest.fighters) == 2:
        prize = around((lid.centerx, lid.y + 0.29 * lid.height), 84)
        canvas.oval_glow(prize, "#ffd45e90", 22)
        canvas.picture(icon(contest.kind), prize)
    for at in (corner for side in _corners(layout) for corner in side):
        canvas.disc(at, 22, "#06120fd0", theme.BRASS, 2.5)
        _paint_no_hit(canvas, at)
    for at, seat in _hit_places(layout, contest):
        colour = setup.player(seat).colour
        canvas.disc(at, 22, theme.LIVERIES[colour].mid, theme.KEYLINE, 2.5)
        canvas.picture(emblem(colour), around(at, 28))


def _paint_no_hit(canvas: Canvas, at: Point) -> None:
    # Translators: a noun, on the place for a hit. Beyond 5 letters a picture stands in.
    word = pgettext("skirmish", "Hit").upper()
    if canvas.measure(word, theme.CAPTION) <= 44:
        canvas.text(word, theme.CAPTION, at, "centre", 38)
    else:
        canvas.picture(Art("common/blast"), around(at, 26))
        canvas.disc(at, 19, "#06120f90")


def animate(clip: Clip, layout: GameLayout, throws: on.Throws, verdict: str, hit: int = 0) -> None:
    """One round of throws. `verdict` says what came of it."""
    stations = _stations(layout, tuple(seat for seat, _faces in throws))
    clip.cue("dice", THROW / 5)
    for place, (seat, faces) in enumerate(throws):
        station = stations[seat]
        size, below = min(station.height / 250, station.width / 140), _down(station, 0.89)
        for i, face in enumerate(faces):
            at = shifted(_down(station, 0.65), (i - 0.5) * 66 * size, 0)
            die = Sprite(die_of(face, place), at, size, z=AIRBORNE)
            clip.effect(motions.tumble(die, shifted(die.at, 0, 90), frames=12), 0, THROW)
            clip.effect(motions.still(die), THROW, READING)
        total = Label(str(sum(faces)), theme.ACCENT if seat == hit else theme.TEXT)
        clip.effect(motions.still(Sprite(total, below, 1.3, z=AIRBORNE + 1)), THROW, READING)
        if seat == hit:
            blast = Sprite(Picture(Art("common/blast")), below, 1.2, z=AIRBORNE)
            clip.effect(motions.appear(blast), THROW, READING)
            clip.cue("shot", THROW)
    lid = _lid(layout)
    clip.effect(
        motions.flash(Sprite(Label(verdict), (lid.centerx, lid.bottom - 24), 1.2)), THROW, READING
    )
    clip.last_until(THROW + READING)
