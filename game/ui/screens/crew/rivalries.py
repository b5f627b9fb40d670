"""Who beats whom: a tug of war for each pair."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.core.language import _
from game.play.crew import Crew
from game.progress.people import Person, spelling
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.words import Someone, someone
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList

ROW, GAP = 47, 3


class Rivalry(NamedTuple):
    one: Someone
    other: Someone
    won: int
    lost: int

    def __str__(self) -> str:
        # Translators: spoken. Two names, each with its number of wins.
        text = _("{name} {won}, {rival} {lost}.")
        return text.format(name=self.one.name, won=self.won, rival=self.other.name, lost=self.lost)


def rivalries(crew: Crew, people: Sequence[Person], games: Iterable[str]) -> list[Rivalry]:
    """Those within the crew come first, and of them the most played."""
    wins: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0])
    guests: dict[str, str] = {}
    for game, person in product(games, people):
        for id, (won, lost) in crew.standings.of(person.id, game).against.items():
            if rival := crew.anyone(id):
                if rival.ashore:
                    continue
                # A guest has a new id each time that their name is typed.
                id = id if crew.person(id) else guests.setdefault(spelling(rival.name), id)
            wins[person.id, id][0] += won
            wins[person.id, id][1] += lost
    found = []
    for own, id in sorted(wins, key=lambda pair: (not crew.person(pair[1]), -sum(wins[pair]))):
        (won, lost), one, other = wins[own, id], someone(crew, own), someone(crew, id)
        # A pair that is there both ways round is shown once, with the leader first.
        if one and other and ((id, own) not in wins or (won, id) > (lost, own)):
            found.append(Rivalry(one, other, won, lost))
    return found


class RivalrySlate:
    def __init__(self) -> None:
        self.list = ScrollingList("rivalries")

    def draw(self, ui: Ui, rect: FRect, pairs: Sequence[Rivalry]) -> None:
        inside = cabin.draw_slate(ui.canvas, rect, _("Who beats whom"))
        if not pairs:
            text = _("Every win is chalked up here, against the crew and the computer alike.")
            cabin.draw_blank(ui.canvas, inside, cabin.keepsake("pistols"), text, theme.TEXT)
        body = inset(inside, 2, right=BAR + 4)
        for index, row in self.list.lay_out(ui, body, len(pairs), lambda i: ROW, GAP):
            _draw_pair(ui, row, index, pairs[index])
        self.list.draw_bar(ui, FRect(inside.right - BAR, body.y, BAR, body.height))


def _draw_pair(ui: Ui, row: FRect, index: int, pair: Rivalry) -> None:
    canvas = ui.canvas
    # It does nothing, but the keyboard can reach it, and so have it read out.
    widgets.clickable(
        ui, Control(("rivalries", index), row, lambda: None, label=str(pair), pointable=False)
    )
    left, middle, right = columns(row, [ROW - 5, FILL, ROW - 5], 6)
    canvas.picture(pair.one.face, left)
    canvas.picture(pair.other.face, right)
    words, rope = rows(inset(middle, top=3, bottom=7), [FILL, 9], 2)
    score = canvas.text(f"{pair.won} – {pair.lost}", theme.NUMBER.sized(19), words.center, "centre")
    room, style = (words.width - score.width) / 2 - 6, canvas.label(cabin.CHALK.sized(16))
    canvas.text(pair.one.name, style, words.midleft, room=room)
    canvas.text(pair.other.name, style, words.midright, "right", room)
    knot = rope.x + rope.width * pair.won / (pair.won + pair.lost)
    for side, start, end in ((pair.one, rope.x, knot), (pair.other, knot, rope.right)):
        if end > start:
            livery = theme.LIVERIES[side.colour]
            canvas.box(
                FRect(start, rope.y, end - start, rope.height), (livery.light, livery.mid), 4
            )
    canvas.box(rope, None, 4, theme.LINE)
    canvas.box(around((knot, rope.centery), 4, 13), theme.KEYLINE, 2)
