"""Runs inside a copy of the project to which Dash has been added."""

import sys
from pathlib import Path
from random import Random

import pygame

import game
from game import cli
from game.match import setup
from game.ui.screens.playing.result import ResultScene
from tests.driver import Driver
from tests.play.evening import standing
from tests.test_contract import play_checked

assert Path(game.__file__).is_relative_to(Path.cwd())
home = Path(sys.argv[1])
setup._SEEDS = Random(1)  # after a 1 there is only one move, and the hint would be free

for seed in range(5):
    play_checked("dash", None, 2 + seed % 3, None, seed)
position = game.start("dash").after("roll").after("die 5")
assert game.bot("mate").choose(game.position(position.text())) == "run"
assert cli.main(["arena", "dash", "mate", "deckhand", "--games", "4"]) == 0

app = Driver(home, newcomer=True)
assert "Race along the beach." in app.text
for key in ("dash", "yes"):
    app.click(key)
for action in ("roll", "run"):
    app.act(action)
for key in ("finish", "new person"):
    app.click(key)
app.type("Mia")
for key in ("yes", "start"):
    app.click(key)
app.key(pygame.K_F1)
assert "The first to the end wins." in app.text
app.key(pygame.K_ESCAPE)
app.act("roll")
app.key(pygame.K_h)
app.key(pygame.K_h)
assert "It goes furthest." in app.text and app.match.levels == {2: "stowaway"}

app = Driver(home, speed="normal")
app.click("continue")
while not isinstance(app.screen, ResultScene):
    app.settle()
    if app.match.position.to_act == 1:
        app.act(app.match.position.legal()[-1])
    app.wait(0.1)
assert cli.main(["check", str(app.save_path)]) == 0
won = 1 in app.match.position.winners
[result] = app.host.logbook.games()
assert standing(app.host, "Mia", "dash").assisted_wins == won and result.seats[0].tallies["moves"]
app.click("review")
app.wait(0)
assert len(app.screen.review) == len(app.match.stops())
for key in ("close", "leave", "wall", ("person", 0), ("rank", "dash")):
    app.click(key)
assert f"{won:d} – {not won:d} Mia Pip" in app.text and app.host.home.notices == []
