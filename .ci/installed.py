"""Draws every table with an installed copy of the package."""

import sys
from pathlib import Path

import game
from game.core import boards
from game.match.match import Match
from game.match.setup import Setup, default_players
from game.rules import GAMES
from game.ui import launch

assert Path(game.__file__).is_relative_to(sys.prefix), game.__file__
for rules in GAMES.values():
    board = boards.choose(rules, None, None)
    launch.picture(Match(Setup(rules, board, default_players(board.seats[0]))), (1280, 720))
print("The installed copy finds its boards and art.")
