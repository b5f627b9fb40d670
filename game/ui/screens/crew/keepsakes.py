"""One person's keepsakes, on a shelf for each game, with a gap for each that is still to win."""

from functools import partial

from pygame import FRect

from game.core.language import _
from game.progress import achievements
from game.progress.games import honours_of
from game.progress.honours import Achievement
from game.progress.standings import Career
from game.rules import GAMES
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.words import day_of
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows


class KeepsakeShelves:
    def __init__(self) -> None:
        own = {str(rules.title): honours_of(game).achievements for game, rules in GAMES.items()}
        self._shelves = {title: each for title, each in own.items() if each}
        self._shelves[_("Any game")] = achievements.ANY_GAME
        self._chosen: Achievement | None = None

    def draw(self, ui: Ui, rect: FRect, career: Career) -> None:
        canvas, earned = ui.canvas, career.keepsakes
        *planks, card = rows(rect, [*[FILL] * len(self._shelves), 78], 6)
        across, shown = max(map(len, self._shelves.values())), self._chosen
        for (title, things), plank in zip(self._shelves.items(), planks, strict=True):
            room = cabin.draw_shelf(canvas, plank)
            count = sum(each.keepsake in earned for each in things)
            label = _("{game}: {count} of {all}").format(game=title, count=count, all=len(things))
            canvas.text(
                label,
                canvas.label(cabin.CHALK.sized(15)),
                (room.x + 12, room.bottom + 13),
                room=room.width - 24,
            )
            for thing, cell in zip(things, columns(room, across, 4), strict=False):
                spoken = f"{thing.title}. {_when(thing, career)} {thing.task}"
                key, choose = ("keepsake", thing.keepsake), partial(setattr, self, "_chosen", thing)
                hovered = widgets.clickable(ui, Control(key, cell, choose, label=spoken))
                if hovered or ui.controls.focus == key:
                    shown = thing
                    canvas.oval_glow(around(cell.center, cell.height - 20), "#ffd45e70", 14)
                art = cabin.keepsake(thing.keepsake, thing.keepsake in earned)
                canvas.picture(art, cell.move(0, 2))
        _draw_card(canvas, card, shown or self._next_to_try(career), career)

    def _next_to_try(self, career: Career) -> Achievement:
        """From the shelf that is barest."""
        wanted = [
            [each for each in things if each.keepsake not in career.keepsakes]
            for things in self._shelves.values()
        ]
        return (max(wanted, key=len) or achievements.ANY_GAME)[0]


def _draw_card(canvas: Canvas, rect: FRect, thing: Achievement, career: Career) -> None:
    widgets.parchment(canvas, rect)
    picture, words, when = columns(inset(rect, 14, 9, 20, 9), [60, FILL, 190], 12)
    canvas.picture(cabin.keepsake(thing.keepsake), picture)
    title, task = rows(words, 2)
    canvas.text(str(thing.title), theme.HEADING.tinted(theme.INK), title.midleft, room=title.width)
    canvas.text(str(thing.task), cabin.INK.sized(18), task.midleft, room=task.width + when.width)
    at = when.right, title.centery
    canvas.text(_when(thing, career), cabin.FAINT.sized(17), at, "right", when.width)


def _when(thing: Achievement, career: Career) -> str:
    if earned := career.keepsakes.get(thing.keepsake):
        # Translators: of a keepsake. {day} is “Today”, “Yesterday” or a date.
        return _("Won: {day}.").format(day=day_of(earned[0]))
    return _("Still to win.")
