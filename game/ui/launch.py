"""Starting the app: in a window, or unseen to take a picture."""

import gc
import os
import sys
import traceback
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.bots.worker import Worker
from game.core.language import _
from game.match.home import Home, unused
from game.match.match import Match
from game.match.settings import Settings
from game.ui.app import App
from game.ui.paint.archive import ARCHIVE
from game.ui.paint.cache import STORE
from game.ui.preferences import window_size_of
from game.ui.screens.dialogs import Message
from game.ui.screens.keys import KeysCard
from game.ui.screens.play import PlayScreen
from game.ui.screens.shelf import Shelf
from game.ui.window import Window

Opening = Match | Path | None
"""A match to play, a file to open, or nothing for the shelf."""


def build(window: Window, home: Home, opening: Opening = None, worker: Worker | None = None) -> App:
    app = App(window, home, worker or Worker())
    shelf = Shelf(app)
    app.on_drop = shelf.open_file
    app.on_keys = lambda: None if isinstance(app.top, KeysCard) else app.push(KeysCard(app))
    if isinstance(opening, Match):
        PlayScreen.begin(app, opening, shelf.reopen)
        return app
    shelf.reopen()
    if opening:
        shelf.open_file(opening)
    return app


def prepare(home: Home) -> None:
    ARCHIVE.keep_in(home.cache / "pictures")
    gc.freeze()  # so that no collection in mid-animation has to walk through all the modules


def run(opening: Opening) -> bool:
    """Returns False if the app could not go on."""
    home, worker = Home.find(), Worker()
    settings = Settings(home)
    prepare(home)
    window = Window(remembered=window_size_of(settings))
    if settings.get("full screen", False):
        window.toggle_full_screen()
    app: App | None = None
    try:
        app = build(window, home, opening, worker)
        while app.running:
            try:
                app.run()
            except Exception:
                recover(app)
        settings.set("window", window.size)
        settings.set("full screen", window.full_screen)
    except Exception:
        # Even the shelf has failed, so the terminal is all that is left.
        print(_report(home, app), file=sys.stderr)
        return False
    finally:
        worker.close()
        window.close()
        ARCHIVE.close()
    return True


def recover(app: App) -> None:
    """For an exception being handled: saves the game, writes a report, and says where both are."""
    text = _report(app.home, app)
    print(text, file=sys.stderr)
    STORE.clear()
    Shelf(app).reopen()
    app.push(Message(app, _("Something went wrong"), text))
    app.draw()


def _report(home: Home, app: App | None) -> str:
    versions = f"Python {sys.version}, pygame-ce {pygame.version.ver}, {sys.platform}"
    details = f"{versions}\n\n{traceback.format_exc()}"
    sentences = [_("Sandbar has met an unexpected error.")]
    try:
        saved = app.screens[0].rescue() if app and app.screens else None
    except Exception:
        saved, details = None, f"{details}\nAnd while saving:\n{traceback.format_exc()}"
    if saved:
        sentences.append(_("Your game is saved in {file}").format(file=saved))
    try:
        report = unused(home.reports / f"{datetime.now():%Y-%m-%d-%H%M%S}.txt")
        home.reports.mkdir(parents=True, exist_ok=True)
        report.write_text(details, "utf-8", "backslashreplace")
        sentences.append(_("A report is in {file}").format(file=report))
    except OSError as error:
        sentences.append(_("No report could be written: {reason}.").format(reason=error.strerror))
    return "\n".join(sentences)


def picture(match: Match, size: tuple[int, int]) -> pygame.Surface:
    """The table as it stands. Needs no display, and touches none of the user's files."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window(size)
    try:
        with TemporaryDirectory() as folder:
            app = build(window, Home.at(Path(folder)), match)
            assert isinstance(app.top, PlayScreen)
            app.top.director.timeline.finish()
            app.draw()
        return pygame.transform.scale(app.canvas.sheet.flattened(opaque=True), size)
    finally:
        window.close()


def save_png(surface: pygame.Surface, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(surface, file, "png")
