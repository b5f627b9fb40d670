"""Starting the app: in a window, or unseen to take a picture."""

import gc
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.bots.worker import Worker
from game.core.language import _
from game.match.match import Match
from game.storage.home import Home, unused
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.paint.cache import PICTURES
from game.ui.paint.disk_cache import DISK_CACHE
from game.ui.screens.dialogs import Message
from game.ui.screens.playing.play import PlayScreen
from game.ui.screens.settings.keys import KeysCard
from game.ui.screens.shelf.shelf import Shelf
from game.ui.system.preferences import placement_of, remember
from game.ui.system.window import Window

Opening = Match | Path | None
"""A match to play, a file to open, or nothing for the shelf."""


class Failure(Exception):
    """Not even a bare shelf can be shown. The message says where the report is."""


def build(window: Window, home: Home, opening: Opening = None, worker: Worker | None = None) -> App:
    app = App(window, home, worker or Worker())
    _begin(app, opening)
    return app


def _begin(app: App, opening: Opening) -> None:
    shelf = Shelf(app)
    app.on_drop = shelf.open_file
    app.on_keys = lambda: None if isinstance(app.top, KeysCard) else app.push(KeysCard(app))
    if isinstance(opening, Match):
        PlayScreen.begin(app, opening, shelf.reopen)
        return
    shelf.reopen()
    if opening:
        shelf.open_file(opening)


def prepare(home: Home) -> None:
    DISK_CACHE.keep_in(home.cache / "pictures")
    gc.freeze()  # so that no collection in mid-animation has to walk through all the modules


def run(opening: Opening) -> None:
    home, worker = Home.find(), Worker()
    settings = Settings(home)
    prepare(home)
    window = Window(wanted=placement_of(settings))
    app: App | None = None
    try:
        app = App(window, home, worker)
        with _recovering(app):
            _begin(app, opening)
        while app.running:
            with _recovering(app):
                app.run()
        remember(settings, window.placement)
    except Exception:
        raise Failure(_report(home, app)) from None
    finally:
        if app:
            app.speech.end_trial()
        worker.close()
        window.close()
        DISK_CACHE.close()


@contextmanager
def _recovering(app: App) -> Iterator[None]:
    """After an error: saves the game, writes a report, and says where both are."""
    try:
        yield
    except Exception:
        text = _report(app.home, app)
        with suppress(OSError):
            print(text, file=sys.stderr)
        try:
            _explain(app, Shelf(app).reopen, text)
        except Exception:
            # The fault is in something that the shelf reads by itself, so it does without them all.
            DISK_CACHE.leave()
            _explain(app, partial(app.open, Shelf(app)), text)


def _explain(app: App, open_shelf: Callable[[], None], text: str) -> None:
    PICTURES.clear()
    open_shelf()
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
        return pygame.transform.scale(app.canvas.draw_list.flattened(opaque=True), size)
    finally:
        window.close()


def save_png(surface: pygame.Surface, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(surface, file, "png")
