"""Uses every kind of bundled file from an installed copy of the package."""

import sys
from pathlib import Path

import game
from game.bots import engine_for
from game.core import boards, language
from game.core.resources import DOCS
from game.match import lesson, voyage
from game.match.match import Match
from game.match.setup import Setup, default_players
from game.rules import GAMES
from game.storage import codes
from game.ui import launch

assert Path(game.__file__).is_relative_to(sys.prefix), game.__file__
for rules in GAMES.values():
    board = boards.choose(rules, None, None)
    launch.picture(Match(Setup(rules, board, default_players(board.seats[0]))), (1280, 720))
    assert lesson.load(rules.name).steps and (DOCS / "rules" / f"{rules.name}.md").is_file()
    assert game.puzzles(rules.name)[0].position.legal()
    assert engine_for(game.start(rules.name)).levels
    assert codes.unpack(codes.pack(game.start(rules.name))) == game.start(rules.name)
assert all(stop.position().legal() for stop in voyage.stops().values() if stop.start)
assert voyage.stops() and (DOCS / "credits.md").is_file()
assert "Deutsch" in map(language.own_name, language.languages())
print("The installed copy finds its boards, art, lessons, puzzles, stops, books and languages.")
