"""How people's ratings have gone, against the nine opponents. It shows no numbers."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from statistics import fmean

from pygame import FRect

from game.core.language import _
from game.core.levels import LEVELS
from game.match.characters import NAMES
from game.progress.games import honours_of
from game.progress.people import Person
from game.progress.ratings import NEWCOMER
from game.progress.standings import Standings
from game.ui.motion.looks import likeness, portrait
from game.ui.paint import theme
from game.ui.paint.geometry import Point, around, smoothed
from game.ui.screens.crew.cabin import FAINT, INK
from game.ui.screens.crew.words import COMPUTERS_COLOUR, day_of
from game.ui.table.opponents import full_name
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, rows

MOST_LINES, MOST_POINTS, FACE = 6, 24, 34


def draw_chart(
    ui: Ui, rect: FRect, standings: Standings, game: str, people: Sequence[Person]
) -> None:
    canvas, days = ui.canvas, standings.days.get(game, [])
    courses = {each: course for each in people if (course := standings.of(each.id, game).course)}
    crowded = len(courses) > MOST_LINES
    latest = sorted(courses, key=lambda each: courses[each][-1][0])[-MOST_LINES:]
    courses = {each: courses[each] for each in latest}
    body, dates = rows(rect, [FILL, 16], 6)
    scale, plot, ends = columns(body, [FACE + 70, FILL, FACE + 16])
    for level, row in zip(reversed(LEVELS), rows(body, len(LEVELS)), strict=True):
        mark = around((scale.x + FACE / 2, row.centery), min(FACE, row.height))
        canvas.box(FRect(plot.x, row.centery, plot.width + ends.width, 1), "#8a6a3448")
        canvas.picture(portrait(COMPUTERS_COLOUR, level), mark)
        canvas.text(NAMES[level], canvas.label(FAINT), (scale.x + FACE + 4, row.centery), room=64)
        ui.controls.add(Control(("mark", level), mark, tip=full_name(level)))
    if not courses:
        card = around(plot.center, 290, 104).move(ends.width / 2, 0)
        canvas.box(card, "parchment" if canvas.high_contrast else "#f8edd2", 8, "#b08d55")
        text = _("Finish this game without hints, and a line here shows which opponent you match.")
        canvas.paragraph(text, INK.sized(18), card.inflate(-28, -12), "centre", middle=True)
        return
    first = min(each[0][0] for each in courses.values()) - 1
    last = max(each[-1][0] for each in courses.values())

    def point(number: float, place: float) -> Point:
        across, up = (number - first) / (last - first), (place - 0.5) / len(LEVELS)
        return plot.x + 4 + (plot.width - 8) * across, plot.bottom - plot.height * up

    lines = {each: [point(*at) for at in _thinned(course)] for each, course in courses.items()}
    order = sorted(lines, key=lambda each: lines[each][-1][1])
    side = FACE - 4 * (len(order) > 3)
    heights = _spread([lines[each][-1][1] for each in order], side, body)
    for person, y in zip(order, heights, strict=True):
        livery, line = theme.LIVERIES[person.colour], lines[person]
        ink, face = (
            livery.dark if livery.mark == theme.INK else livery.mid,
            (ends.right - side / 2, y),
        )
        canvas.dots([line[-1], (plot.right, line[-1][1]), face], ink, 1.2, 6, None)
        canvas.line(smoothed(line, 1) if line[12:] else line, ink, 3)
        canvas.disc(line[-1], 4.5, livery.mid, theme.INK)
        canvas.picture(likeness(person), around(face, side))
        tip = matched(standings, game, person)
        ui.controls.add(Control(("course", person.id), around(face, side), tip=tip))
    since, until = day_of(days[int(first) + 1]), day_of(days[int(last)])
    canvas.text(until, FAINT, (plot.right, dates.centery), "right")
    if crowded:
        canvas.text(
            _("The last six to play"),
            FAINT,
            dates.move(plot.centerx - dates.centerx, 0).center,
            "centre",
            plot.width - 180,
        )
    if since != until:
        canvas.text(since, FAINT, (plot.x, dates.centery))


def matched(standings: Standings, game: str, person: Person) -> str:
    marks = honours_of(game).marks
    level = marks.even_level(standings.of(person.id, game).rating_on(marks).strength)
    return _("{name} is a match for {opponent}.").format(
        name=person.name, opponent=full_name(level)
    )


def _thinned(course: Sequence[Sequence[float]]) -> list[Sequence[float]]:
    """From where all begin. Of a long one, the means of stretches, and then its very end."""
    stride = ceil(len(course) / MOST_POINTS)
    stretches = (course[at : at + stride] for at in range(0, len(course) - stride, stride))
    means = ([*map(fmean, zip(*each, strict=True))] for each in stretches)
    return [(course[0][0] - 1, NEWCOMER), *means, course[-1]]


def _spread(heights: list[float], side: float, room: FRect) -> list[float]:
    """Moves faces, given from the top, as little apart as keeps them clear of each other."""
    down = list(accumulate(heights, lambda above, y: max(y, above + side)))
    up = list(accumulate(reversed(heights), lambda below, y: min(y, below - side)))[::-1]
    return [
        min(max((a + b) / 2, room.y + side * (i + 0.5)), room.bottom - side * (len(up) - i - 0.5))
        for i, (a, b) in enumerate(zip(down, up, strict=True))
    ]
