"""Draws the shelf and every table with an installed copy of the package."""

import os
import sys
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import game
from game.match.draft import Draft
from game.match.match import Match
from game.match.settings import Settings
from game.rules import GAMES
from game.ui import launch
from game.ui.window import Window

assert Path(game.__file__).is_relative_to(sys.prefix), game.__file__
window, settings = Window((1280, 720)), Settings(Path.cwd())
for match in (None, *(Match(Draft(rules, settings).setup()) for rules in GAMES.values())):
    assert launch.build(window, settings, match).frame(0)
print("The installed copy finds its boards and art.")
