"""The shelf on the wall: the cups of game nights, the latest keepsakes, and some to try for."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, zip_longest
from typing import NamedTuple

from pygame import FRect

from game.core.language import _, listed, ngettext
from game.match.setup import Player
from game.play.crew import Crew
from game.play.nights import Nights
from game.progress import achievements
from game.progress.games import honours_of
from game.progress.night import GameNight
from game.progress.people import Person
from game.rules import GAMES
from game.ui import widgets
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.portraits import draw_owners
from game.ui.screens.crew.words import day_of
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import columns

PLACES, MOST_CUPS = 12, 4


class Exhibit(NamedTuple):
    art: Art
    label: str
    tip: str
    action: Action
    owners: Sequence[Player] = ()


def exhibits(
    crew: Crew,
    nights: Nights,
    show_night: Callable[[GameNight | None], object],
    show_person: Callable[[Person], object],
) -> list[Exhibit]:
    found = list(islice(_cups(nights, show_night), MOST_CUPS))
    if not found:
        tip = _("The cup goes to whoever wins a game night. Click to hold one.")
        cup = cabin.keepsake("trophy", earned=False)
        found.append(Exhibit(cup, _("Game night"), tip, partial(show_night, None)))
    known = achievements.by_keepsake()
    owners, latest = defaultdict[str, list[Person]](list), dict[str, str]()
    for person in crew.aboard:
        for name, (when, _game) in crew.career(person.id).keepsakes.items():
            owners[name].append(person)
            latest[name] = max(when, latest.get(name, ""))
    for name in sorted(latest, key=latest.__getitem__, reverse=True):
        prize, names = known[name], listed(each.name for each in owners[name])
        tip = _("{name}: {title}. {task}").format(name=names, title=prize.title, task=prize.task)
        show, players = partial(show_person, owners[name][0]), [p.player for p in owners[name]]
        found.append(Exhibit(cabin.keepsake(name), _label(players), tip, show, players))
    easiest_first = zip_longest(*(honours_of(game).achievements for game in GAMES))
    for row in easiest_first:
        for game, wanted in zip(GAMES.values(), row, strict=True):
            if wanted and wanted.keepsake not in latest:
                tip = _("To be won in {game}: {task}").format(game=game.title, task=wanted.task)
                found.append(Exhibit(cabin.keepsake(wanted.keepsake, False), "", tip, lambda: None))
    return found[:PLACES]


def _cups(nights: Nights, show: Callable[[GameNight], object]) -> Iterator[Exhibit]:
    for night in nights.latest:
        board = nights.scoreboard(night)
        if board.winners:
            winners = [board.night.players[each] for each in board.winners]
            names = listed(each.name for each in winners)
            # Translators: {day} is “Today”, “Yesterday” or a date.
            tip = _("Game night, {day}: won by {names}.").format(
                day=day_of(night.started), names=names
            )
            yield Exhibit(cabin.TROPHY, _label(winners), tip, partial(show, night), winners)


def _label(owners: Sequence[Player]) -> str:
    if not owners[1:]:
        return owners[0].name
    # Translators: how many people own a keepsake. About 14 letters fit.
    return ngettext("{count} of you", "{count} of you", len(owners)).format(count=len(owners))


def draw_trophies(ui: Ui, rect: FRect, things: list[Exhibit]) -> None:
    canvas, room = ui.canvas, cabin.draw_shelf(ui.canvas, rect)
    for index, (thing, cell) in enumerate(zip(things, columns(room, PLACES, 4), strict=False)):
        hovered = widgets.clickable(ui, Control(("exhibit", index), cell, thing.action, thing.tip))
        place = around(cell.center, cell.height - (0 if thing.art == cabin.TROPHY else 16))
        place.bottom = cell.bottom + 2
        if hovered:
            canvas.oval_glow(place.inflate(-16, -16), "#ffd45e70", 14)
        canvas.picture(thing.art, place)
        draw_owners(canvas, cell, thing.owners)
        at = cell.centerx, cell.bottom + cabin.PLANK / 2 + 1
        canvas.text(thing.label, canvas.label(cabin.CHALK.sized(15)), at, "centre", cell.width)
