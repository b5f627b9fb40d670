"""`sandbar trial`."""

import json
import os
import signal
import subprocess
import sys

import pytest

from game import cli
from game.bots.trial import running
from game.core.resources import BOARDS
from tests.bots import worker_tasks
from tests.play.evening import InlineWorker
from tests.support import DATA, ROOT

RAID = str(BOARDS / "flag/quick-raid.yaml")
UNFAIR = """format: 1
game: flag
name: Björn’s
radius: 2
seats: [{home: c1, medium: [c3]}, {home: c5, medium: [b4]}]
"""


@pytest.fixture
def inline(monkeypatch):
    monkeypatch.setattr(running, "Worker", InlineWorker)


@pytest.fixture
def unfair(tmp_path):
    (tmp_path / "mine.yaml").write_text(UNFAIR, "utf-8")
    return str(tmp_path / "mine.yaml")


@pytest.mark.parametrize("program", [["main.py"], ["-m", "game"]])
def test_it_runs_without_pygame_in_any_of_its_processes(program, unfair):
    command = [sys.executable, *program, "trial", unfair, "--games", "20", "--json"]
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and "game.bots.flag.brisk" in done.stderr
    assert "pygame" not in done.stderr
    report = json.loads(done.stdout)
    assert [report[key] for key in ("games", "wins", "draws", "turns")] == [20, [20, 0], 0, 1]
    assert report["warnings"][0].startswith("The first player wins")


def test_a_lost_siege_is_no_draw(inline, capsys):
    siege = str(BOARDS / "robinson/wet-powder.yaml")
    assert cli.main(["trial", siege, "--games", "6", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["draws"] == 0 < report["losses"] == 6 - report["wins"][0]


@pytest.mark.parametrize(
    "command",
    ["trial FILE --games 20", "check FILE", "arena flag 1 1 --games 2 --board FILE"],
)
def test_the_output_is_the_same_in_every_language(inline, unfair, capsys, monkeypatch, command):
    words = [unfair if word == "FILE" else word for word in command.split()]
    assert cli.main(words) == 0
    english = capsys.readouterr().out
    monkeypatch.setenv("LANGUAGE", "de")
    assert cli.main(words) == 0
    assert capsys.readouterr().out == english


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["gone.yaml"], "gone.yaml: The file cannot be read"),
        ([RAID, "--players", "3"], "is for 2 players, not 3"),
        ([RAID, "--games", "0"], "at least one game, not 0"),
        ([str(DATA / "formats/save-1-pirates.sandbar")], "needs a board file"),
    ],
)
def test_a_mistake_gets_one_line(capsys, words, message):
    assert cli.main(["trial", *words]) == 1
    out, err = capsys.readouterr()
    assert not out and message in err and len(err.splitlines()) == 1


def test_a_dead_worker_is_reported(monkeypatch, capsys):
    monkeypatch.setattr(running, "play", worker_tasks.die)
    assert cli.main(["trial", RAID]) == 1
    out, err = capsys.readouterr()
    assert "0 games" in out and "ended early" in err


def test_ctrl_c_while_the_workers_start_is_not_lost(monkeypatch, capsys):
    monkeypatch.setattr(running, "_cores", lambda: signal.raise_signal(signal.SIGINT) or 1)
    assert cli.main(["trial", RAID, "--games", "50"]) == 130
    assert "too few games" in capsys.readouterr().out


def test_ctrl_c_prints_the_games_so_far_and_leaves_no_process(monkeypatch, capsys):
    collect, processes = running.Trial.collect, set()

    def pressing(trial):
        processes.update(worker.process for worker in trial._workers)
        if trial.played:
            signal.raise_signal(signal.SIGINT)
        return collect(trial)

    monkeypatch.setattr(running.Trial, "collect", pressing)
    usual = signal.getsignal(signal.SIGINT)
    assert cli.main(["trial", RAID, "--games", "100000", "--json"]) == 130
    assert 0 < json.loads(capsys.readouterr().out)["games"] < 100_000
    assert processes and not any(each.is_alive() for each in processes)
    assert signal.getsignal(signal.SIGINT) is usual
