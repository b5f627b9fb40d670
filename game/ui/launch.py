"""Starting the app: in a window, or unseen to take a picture."""

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pygame

from game import ui
from game.core.language import _
from game.match.match import Match
from game.play.host import Host
from game.rules import GAMES
from game.storage.home import Home, unused
from game.ui.app import App
from game.ui.navigator import Navigator
from game.ui.paint.cache import PICTURES
from game.ui.paint.disk_cache import DISK_CACHE
from game.ui.system import allocator
from game.ui.system.preferences import placement_of, remember
from game.ui.system.window import Window

Opening = Match | Path | None
"""A match to play, a file to open, or nothing for the shelf."""
LIBRARIES = ("markdown_it.tree", "openskill.models")
"""Those that are slow to import, and that the first screen does without."""


class Failure(Exception):
    """Not even a bare shelf can be shown. The message says where the report is."""


def build(window: Window, host: Host, opening: Opening = None) -> Navigator:
    navigator = Navigator(App(window, host.settings), host)
    _begin(navigator, opening)
    return navigator


def _begin(navigator: Navigator, opening: Opening) -> None:
    if isinstance(opening, Match):
        navigator.begin(opening)
        return
    navigator.show_shelf()
    if opening:
        navigator.open_file(opening)


def _load_the_rest() -> None:
    """While the player looks at the first screen, so that no click has to wait for it."""
    from pkgutil import walk_packages

    from game.match import puzzle, voyage

    for name in [*(each.name for each in walk_packages(ui.__path__, "game.ui.")), *LIBRARIES]:
        import_module(name)
    voyage.stops()
    for name in GAMES:
        puzzle.bundled(name)
    allocator.all_is_imported()


def run(opening: Opening) -> None:
    allocator.return_large_blocks()
    PICTURES.on_clear = allocator.return_gaps
    host = Host(Home.find())
    DISK_CACHE.keep_in(host.home.cache / "pictures")
    window = Window(wanted=placement_of(host.settings))
    app: App | None = None
    try:
        app = App(window, host.settings)
        navigator = Navigator(app, host)
        with _recovering(navigator):
            _begin(navigator, opening)
            app.frame(0)
        Thread(target=_load_the_rest).start()
        while app.running:
            with _recovering(navigator):
                app.run()
        remember(host.settings, window.placement)
    except Exception:
        raise Failure(_report(host.home, app)) from None
    finally:
        if app:
            app.speech.end_trial()
        window.close()
        host.close()
        DISK_CACHE.close()


@contextmanager
def _recovering(navigator: Navigator) -> Iterator[None]:
    """After an error: saves the game, writes a report, and says where both are."""

    def explain(text: str, bare: bool) -> None:
        PICTURES.clear()
        navigator.show_shelf(bare)
        navigator.tell(_("Something went wrong"), text)
        navigator.app.draw()

    try:
        yield
    except Exception:
        text = _report(navigator.host.home, navigator.app)
        with suppress(OSError):
            print(text, file=sys.stderr)
        try:
            explain(text, bare=False)
        except Exception:
            # The fault is in something that the shelf reads by itself, so it does without them all.
            DISK_CACHE.leave()
            explain(text, bare=True)


def _report(home: Home, app: App | None) -> str:
    versions = f"Python {sys.version}, pygame-ce {pygame.version.ver}, {sys.platform}"
    details = f"{versions}\n\n{traceback.format_exc()}"
    sentences = [_("Sandbar has met an unexpected error.")]
    try:
        from game.ui.screens.playing.play import PlayScreen

        tables = (
            each for each in (app.stack.screens if app else ()) if isinstance(each, PlayScreen)
        )
        saved = next((each.sitting.keeper.save.path for each in tables if each.secure()), None)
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
    from game.ui.screens.playing.play import PlayScreen

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window(size)
    try:
        with TemporaryDirectory() as folder:
            host = Host(Home.at(Path(folder)))
            given, app = match.now, build(window, host, match).app
            host.close()
            assert isinstance(app.top, PlayScreen)
            if match.setup.start:  # as it is written, even if a die is due
                match.now = given
                app.top.director.glide()
            app.top.director.timeline.finish()
            app.draw()
        return pygame.transform.scale(app.canvas.draw_list.flattened(opaque=True), size)
    finally:
        window.close()


def save_png(surface: pygame.Surface, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(surface, file, "png")
