"""What a game has just put on the wall: keepsakes and new ranks."""

from collections.abc import Sequence

from pygame import FRect

from game.core.language import _
from game.play.crew import Earned
from game.progress.standings import Rank
from game.ui import widgets
from game.ui.motion.looks import likeness
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.screens.crew import cabin
from game.ui.screens.crew.words import rank_name
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows

HEIGHT, WIDEST, NARROWEST = 72, 250, 168


def in_words(earned: Earned) -> str:
    person, prize = earned
    if isinstance(prize, Rank):
        return _("{name} is promoted to {rank}.").format(name=person.name, rank=rank_name(prize))
    text = _("{name} wins “{title}”: {task}")
    return text.format(name=person.name, title=prize.title, task=prize.task)


def draw_prizes(ui: Ui, rect: FRect, earned: Sequence[Earned], show_wall: Action) -> None:
    """With their titles if there is room, and otherwise as pictures alone."""
    canvas = ui.canvas
    widgets.panel(canvas, rect, lit=True)
    label, row = columns(inset(rect, 14, 5, 8, 5), [86, FILL], 8)
    style = theme.HEADING.sized(18 / canvas.text_scale).tinted(theme.ACCENT)
    canvas.paragraph(_("New on the wall"), style, label, middle=True)
    width = min(WIDEST, row.width / len(earned))
    for index, (each, cell) in enumerate(
        zip(earned, columns(row, [width] * len(earned)), strict=True)
    ):
        person, prize = each
        if widgets.clickable(ui, Control(("earned", index), cell, show_wall, in_words(each))):
            canvas.box(cell, theme.RAISED, 8)
        picture, words = columns(cell, [min(cell.width, 76), FILL], 4)
        promoted = isinstance(prize, Rank)
        art = Art("common/star") if isinstance(prize, Rank) else cabin.keepsake(prize.keepsake)
        canvas.picture(art, inset(picture, right=picture.width * 0.16))
        side = min(30, picture.width * 0.6)
        canvas.picture(
            likeness(person), FRect(picture.right - side, picture.bottom - side, side, side)
        )
        if width >= NARROWEST:
            title, name = rows(inset(words, 2, 8, 4, 8), 2)
            text = rank_name(prize) if isinstance(prize, Rank) else str(prize.title)
            about = _("{name}’s new rank").format(name=person.name) if promoted else person.name
            canvas.text(text, theme.STRONG.sized(18), title.midleft, room=title.width)
            canvas.text(about, theme.NOTE, name.midleft, room=name.width)
