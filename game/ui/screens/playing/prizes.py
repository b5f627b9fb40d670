"""What a game has just put on the wall: keepsakes and new ranks."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.language import _, listed
from game.play.crew import Earned
from game.progress.standings import Rank
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.screens.crew import cabin
from game.ui.screens.crew.portraits import draw_owners
from game.ui.screens.crew.words import rank_name
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, inset, rows

HEIGHT, WIDEST, NARROWEST = 72, 280, 150


class _Prize(NamedTuple):
    art: Art
    title: str
    owners: str
    sentence: str


def _described(earned: Earned) -> _Prize:
    names, prize = listed(each.name for each in earned.people), earned.prize
    if isinstance(prize, Rank):
        # Translators: {name} is one person, of any gender. {rank} is a title, such as Cook.
        told = _("{name} is promoted to {rank}.").format(name=names, rank=rank_name(prize))
        owner = _("{name}’s new rank").format(name=names)
        return _Prize(Art("common/star"), rank_name(prize), owner, told)
    # Translators: a keepsake, who has won it, and the sentence that says how it is won.
    told = _("“{title}”, for {names}: {task}").format(
        title=prize.title, names=names, task=prize.task
    )
    return _Prize(cabin.keepsake(prize.keepsake), str(prize.title), names, told)


def in_words(earned: Earned) -> str:
    return _described(earned).sentence


def draw_prizes(ui: Ui, rect: FRect, earned: Sequence[Earned], show_wall: Action) -> None:
    """With their titles if there is room, and otherwise as pictures alone."""
    canvas = ui.canvas
    widgets.panel(canvas, rect, lit=True)
    label, row = columns(inset(rect, 14, 5, 8, 5), [86, FILL], 8)
    style = theme.HEADING.sized(18 / canvas.text_scale).tinted(theme.ACCENT)
    canvas.paragraph(_("New on the wall"), style, label, middle=True)
    width = min(WIDEST, row.width / len(earned))
    for index, cell in enumerate(columns(row, [width] * len(earned))):
        prize, people = _described(earned[index]), earned[index].people
        if widgets.clickable(ui, Control(("earned", index), cell, show_wall, prize.sentence)):
            canvas.box(cell, theme.RAISED, 8)
        picture, words = columns(cell, [min(cell.width, 72), FILL], 2)
        canvas.picture(prize.art, inset(picture, right=picture.width * 0.14))
        draw_owners(canvas, picture, people)
        if width >= NARROWEST:
            title, owners = rows(inset(words, 2, 2, 4, 2), [FILL, 18])
            style = theme.STRONG.sized(18 / canvas.text_scale)
            canvas.paragraph(prize.title, style, title, middle=True)
            canvas.text(prize.owners, theme.NOTE, owners.midleft, room=owners.width)
