"""A game night, an import and an edit, as steps that can be taken up again from any screen.

Each has `prepare`, for a new home; `step`, which returns whether it made something that must now
be kept; `kept`, which counts those on the disk; and `outcome`, which is `None` until all is done.
"""

import pygame

from game.core.resources import BOARDS
from game.play.workshop import DRAFT, Workshop
from game.rules import GAMES
from game.storage import archive
from game.ui.screens.crew.transfer import Progress
from game.ui.screens.crew.wall import Wall
from game.ui.screens.dialogs import Dialog
from game.ui.screens.night.plan import PlanScreen
from game.ui.screens.night.score import ScoreScreen
from game.ui.screens.playing.play import PlayScreen
from game.ui.screens.shelf.shelf import Shelf
from game.ui.screens.workshop.editor import EditorScreen
from tests.play.evening import beat, join, launch, listed
from tests.tour import ESCAPE, catch_up, press
from tests.ui import workshop

RAID = (BOARDS / "flag" / "quick-raid.yaml").read_text("utf-8")


def _own_board(host, name):
    host.home.boards.mkdir(parents=True, exist_ok=True)
    (host.home.boards / f"{name}.yaml").write_text(RAID.replace("Quick Raid", name), "utf-8")


def _saved_matches(host):
    opened = [host.library.open(each.path) for each in listed(host)]
    assert len(opened) == len([*host.home.games.glob("[!.]*")])
    assert not any(fault for _save, fault in opened)
    return [save.match for save, _fault in opened]


class Night:
    """In each game Maya and Tom move, and then Maya or Tom resigns."""

    def prepare(self, host):
        join(host, "Maya", "Tom")

    def step(self, app):
        match app.screen:
            case Shelf():
                press(app, "night")
            case PlanScreen():
                plan = app.screen.plan
                press(app, *(("person", n) for n in range(2) if not plan.people))
                while any(each.game != "flag" for each in plan.rounds):
                    press(app, ("remove", 0))
                press(app, *[("add", "flag")] * (3 - len(plan.rounds)), "begin")
            case ScoreScreen():
                press(app, "play" if app.has("play") else ESCAPE)
            case PlayScreen() if not app.match.over:
                if app.match.now.played < 2:
                    app.act(app.match.position.legal()[0])
                else:
                    press(app, "menu", "resign", "yes")
                catch_up(app)
                return True
            case Dialog():
                press(app, ESCAPE)
            case _:
                press(app, "night")
        return False

    def kept(self, host):
        return sum(each.now.played for each in _saved_matches(host))

    def outcome(self, host):
        host.crew.refresh()
        boards = [host.nights.scoreboard(each) for each in host.nights.latest]
        if not boards or boards[0].to_play or host.nights.current():
            return None
        results = [[(seat.name, seat.won) for seat in game.seats] for game in host.logbook.games()]
        return sorted(results), boards[0].points, self.kept(host)


class Importing:
    """Into a home that has people, games and a board of its own."""

    def prepare(self, host):
        there = launch(host.home.exports / "there")
        for each, names in ((host, ("Maya", "Tom")), (there, ("Ada", "Leo", "Zoe"))):
            first, *others = join(each, *names)
            for other in others * 4:
                beat(each, first, other)
            _own_board(each, first.name)
        there.settings.set("volume", 3)
        there.close()
        list(archive.export(there.home, self._file(host)))

    def _file(self, host):
        return host.home.exports / f"there{archive.SUFFIX}"

    def step(self, app):
        match app.screen:
            case Shelf() | Wall():
                app.post(pygame.DROPFILE, file=str(self._file(app.host)))
            case Progress():
                app.wait(0)
            case _:
                press(app, "yes" if app.has("yes") else ESCAPE)
        return False

    def kept(self, host):
        """What was here before."""
        host.crew.refresh()
        assert {"Maya", "Tom"} <= {each.name for each in host.crew.aboard}
        assert min(len(host.logbook.games()), len(_saved_matches(host))) >= 4
        return 0

    def outcome(self, host):
        if not launch(host.home.settings.parent).settings.get("volume", 0):
            return None  # the settings come last
        host.crew.refresh()
        return (
            {each.name: len(host.crew.career(each.id).games) for each in host.crew.aboard},
            len(_saved_matches(host)),
            {path.name: path.read_text("utf-8") for path in host.home.boards.rglob("*.yaml")},
        )


class Editing:
    """Holes are made in a board of the player's own, which is then saved."""

    HOLES = "d3", "c3", "e3", "c2", "e2"

    def prepare(self, host):
        _own_board(host, "Mine")

    def step(self, app):
        match app.screen:
            case Shelf():
                workshop.begin(app, "flag", self._specimens(app.host)[0].kind)
            case EditorScreen() if left := self.HOLES[_holes(app.screen.sketch.board) :]:
                workshop.dab(app, "hole", left[0])
                return True
            case EditorScreen():
                press(app, *["save"] * app.has("save"))
            case _:
                press(app, "yes" if app.has("yes") else ESCAPE)
        return False

    def _specimens(self, host):
        return Workshop(host.home).kept(GAMES["flag"])

    def kept(self, host):
        return max(_holes(each.sketch.board) for each in self._specimens(host))

    def outcome(self, host):
        saved = [each.sketch for each in self._specimens(host) if each.kind != DRAFT]
        return [each.text for each in saved] if _holes(saved[0].board) else None


def _holes(board):
    """The editor gives each its twin on the other side."""
    return board.removed.bit_count() // 2


CHORES = {"night": Night(), "import": Importing(), "edit": Editing()}
