"""What must hold whenever the monkey pauses."""

import json
from unittest.mock import patch

from game.match.setup import STOP
from game.progress.amendments import Amendments
from game.progress.facts import facts_of
from game.progress.standings import Standings
from game.ui.paint.cache import PICTURES
from game.ui.screens.playing.play import PlayScreen

LONGEST_MOTION = 600
"""In frames. A replay that is playing goes on for longer."""


def check_picture(driver, forget):
    """The settled picture equals a fresh drawing. Returns False if it does not settle."""
    app, screen = driver.app, driver.screen
    at_a_table = type(screen) is PlayScreen
    if at_a_table:
        _let_go(driver, screen)
    driver.resize(driver.window.size)
    # Nobody moves while the animations run out, in frames that only they ask for.
    with patch("game.play.sitting.Sitting.advance"):
        for _frame in range(LONGEST_MOTION):
            driver.frame(0.05)
            if not app.moving:
                break
    if app.moving or app.top is not screen:
        return False
    settled, screens = driver.pixels(), app.stack.screens
    # A camp is arranged on the table alone, until it is confirmed.
    if at_a_table and screen.match.position.phase != "camp":
        screens = [_table_anew(driver.navigator, screen)]
    if forget:
        PICTURES.clear()
    with patch.object(app.stack, "screens", screens):
        assert driver.fresh_pixels() == settled, f"a stale picture in {type(screen).__name__}"
    driver.resize(driver.window.size)
    return True


def _let_go(driver, play):
    """Drops what belongs to the player rather than to the position."""
    controls = driver.app.controls
    controls.focus = controls.pressed = controls.pointer = controls.tapped = None
    play.director.gestures.cancel()
    play.notes.refuse(None)
    play.sitting.stop_thinking()
    play.log.list.scroll(-len(play.log.lines))


def _table_anew(navigator, play):
    play.sitting.opened_at = play.match.now
    fresh = PlayScreen(navigator.services, navigator, play.sitting)
    fresh.breeze, fresh.director.facing = play.breeze, play.director.facing
    fresh.remarks = play.remarks  # which go by the clock
    return fresh


class Purser:
    """Checks the logbook against the saved games, and against what it held before."""

    def __init__(self, host):
        self.host = host
        self.rows = {game.id: game for game in host.logbook.games()}
        self.entered = 0
        self._read = set()
        self._brought = {each.label.id for each in self._changed_saves() if each.match.over}
        """The tour seats games that are over already, and such a game is not entered."""

    def check(self):
        host = self.host
        host.home.writer.wait()
        games = host.logbook.games()
        rows = {game.id: game for game in games}
        assert len(rows) == len(games), "a game is counted twice"
        assert all(rows.get(id) == row for id, row in self.rows.items()), "a result has changed"
        new = {id: row for id, row in rows.items() if id not in self.rows}
        for save in self._changed_saves():
            self._check_save(save, rows, new)
        assert not new, "a result is that of no finished game"
        self.entered += len(rows) - len(self.rows)
        self.rows = rows
        self._check_standings(games)

    def _changed_saves(self):
        for path in self.host.library.paths():
            if _version(path) not in self._read:
                self._read.add(_version(path))
                save, fault = self.host.library.open(path)
                assert fault is None
                yield save

    def _check_save(self, save, rows, new):
        match, label = save.match, save.label
        stop = match.setup.errand and match.setup.errand.kind == STOP
        if match.over and match.help.people_played and not (label.practice or stop):
            assert label.id in {*rows, *self._brought}, "a finished game has no result"
            # Copies of a game share its id, and only one of their endings is entered.
            row = new.get(label.id)
            if row and row == facts_of(match, row.id, row.started, row.ended):
                del new[label.id]

    def _check_standings(self, games):
        amendments = Amendments(each.amendment for each in self.host.logbook.amendments())
        anew = Standings()
        for game in games:
            anew.add(game, amendments)
        self.host.crew.refresh()
        kept, anew = (json.dumps(each, default=vars) for each in (self.host.crew.standings, anew))
        assert kept == anew, "the standings do not follow from the logbook"


def _version(path):
    return path, path.stat().st_mtime_ns
