"""Opens the window on the shelf, or straight on a table."""

from game.match.match import Match
from game.match.settings import Settings
from game.match.setup import Setup
from game.ui.app import App
from game.ui.screens.play import PlayScreen
from game.ui.screens.shelf import Shelf
from game.ui.window import Window


def build(window: Window, settings: Settings, match: Match | None = None) -> App:
    app = App(window, settings)
    shelf = Shelf(app)
    app.open(PlayScreen(app, match, shelf.reopen) if match else shelf)
    return app


def run(setup: Setup | None) -> None:
    window = Window()
    try:
        build(window, Settings(), Match(setup) if setup else None).run()
    finally:
        window.close()
