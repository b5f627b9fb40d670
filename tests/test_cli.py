import os
import subprocess
import sys

import pytest

import game
from game import cli
from game.ui import launch
from tests.support import ROOT


@pytest.fixture
def opened(monkeypatch):
    """What the window would have been opened on."""
    setups = []
    monkeypatch.setattr(launch, "run", lambda opening: not setups.append(opening))
    return setups


def test_no_command_opens_the_shelf(opened):
    assert cli.main([]) == 0
    assert opened == [None]


def test_play_goes_straight_to_a_table(opened):
    assert (
        cli.main(["play", "pirates", "--players", "5", "--board", "long-voyage", "--seed", "0"])
        == 0
    )
    setup = opened[0].setup
    assert (len(setup.players), setup.board.name, setup.seed) == (5, "The Long Voyage", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "chess"], "no game “chess”"),
        (["play", "pirates", "--players", "9"], "2 to 6 players, not 9"),
        (["play", "pirates", "--players", "0"], "2 to 6 players, not 0"),
        (["play", "pirates", "--board", "gone.yaml"], "gone.yaml: The file cannot be read"),
    ],
)
def test_a_mistake_gets_a_message_and_no_window(opened, capsys, arguments, message):
    assert cli.main(arguments) == 1
    assert message in capsys.readouterr().err
    assert opened == []


@pytest.mark.parametrize("program", [["main.py"], ["-m", "game"]])
def test_without_a_display_it_says_so(program):
    done = subprocess.run(
        [sys.executable, *program],
        cwd=ROOT,
        env=os.environ | {"SDL_VIDEODRIVER": "no-such-driver"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (
        1,
        "sandbar: There is no display to open a window on.\n",
    )


def test_island_prints_a_board_that_plays(capsysbinary, tmp_path):
    assert cli.main(["island", "--size", "9", "--seed", "4"]) == 0
    (tmp_path / "new.yaml").write_bytes(capsysbinary.readouterr().out)
    assert game.start("island", board=tmp_path / "new.yaml").state.board.grid == (9, 9)
    assert cli.main(["island", "--size", "2"]) == 1
    assert b"squares across, not 2" in capsysbinary.readouterr().err
