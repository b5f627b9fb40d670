import csv
import json
import os
import re
import subprocess
import sys

import pygame
import pytest

import game
from game import cli
from game.ui import launch
from tests.play.evening import beat, finish, flag, join
from tests.support import DATA, ROOT

SAVE = DATA / "formats" / "save-1-pirates.sandbar"
BOARD = DATA / "formats" / "board-1-flag.yaml"


@pytest.fixture
def opened(monkeypatch):
    """What the window would have been opened on."""
    setups = []
    monkeypatch.setattr(launch, "run", setups.append)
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


def test_check_depends_on_the_content_alone(capsys, tmp_path):
    copy = tmp_path / "another name.txt"
    copy.write_bytes(SAVE.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert cli.main(["check", str(SAVE)]) == 0
    summary = capsys.readouterr().out
    assert "Björn and 李雷" in summary and "Actions: 95, all legal" in summary
    assert cli.main(["check", str(copy)]) == 0
    assert capsys.readouterr().out == summary


@pytest.mark.parametrize("command", [["check"], ["picture", "--out", "unwritten.png"]])
def test_a_damaged_save_gives_exit_1_and_the_action(capsys, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.sandbar").write_bytes(SAVE.read_bytes().replace(b"die 1", b"die 7", 1))
    assert cli.main([*command, "bad.sandbar"]) == 1
    assert "bad.sandbar, line 31: Action 6, “die 7”" in capsys.readouterr().err
    assert not (tmp_path / "unwritten.png").exists()


@pytest.mark.parametrize("file", [SAVE, BOARD], ids=["save", "board"])
def test_picture_draws_a_table_and_saves_no_game(tmp_path, home, file):
    out = tmp_path / "table.png"
    assert cli.main(["picture", str(file), "--out", str(out), "--size", "800x500"]) == 0
    picture = pygame.image.load(out)
    assert picture.get_size() == (800, 500)
    assert len({tuple(picture.get_at((x, 250))) for x in range(800)}) > 50
    assert not list(home.rglob("*.sandbar"))


def test_a_file_opens_the_window_unless_it_is_past_opening(opened, capsys, tmp_path):
    empty = tmp_path / "empty.sandbar"
    empty.touch()
    assert [cli.main([str(file)]) for file in (SAVE, BOARD, empty)] == [0, 0, 1]
    assert opened == [SAVE, BOARD]
    assert "empty.sandbar: The file is empty." in capsys.readouterr().err


def test_the_documented_commands_run(capsysbinary, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [example] = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    for line in example.splitlines():
        command, _, target = line.partition(" > ")
        assert cli.main(command.split()[1:]) == 0
        if target:
            (tmp_path / target).write_bytes(capsysbinary.readouterr().out)
    assert pygame.image.load("mine.png").size == (800, 500)
    assert b"gunner" in capsysbinary.readouterr().out


def sandbar(*arguments, **streams):
    command = [sys.executable, "main.py", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, **streams)
    return done.returncode, done.stderr.splitlines()


PRINTING = [["island"], ["check", BOARD], ["arena", "robinson", "deckhand", "--games", "1"]]


@pytest.mark.parametrize("arguments", [*PRINTING, ["--help"]], ids=lambda words: words[0])
def test_output_that_nobody_reads_gets_one_line(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        status, [line] = sandbar(*arguments, stdout=pipe)
    assert status == 1 and line.startswith("sandbar: Input or output has failed: ")


@pytest.mark.parametrize("arguments", PRINTING, ids=lambda words: words[0])
def test_a_closed_output_gets_one_line(arguments, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert cli.main(list(map(str, arguments))) == 1
    assert capsys.readouterr().err == "sandbar: There is no standard output to print to.\n"


@pytest.mark.parametrize("path", ["x" * 5000, "x" * 5000 + ".sandbar"], ids=["bare", "save"])
@pytest.mark.parametrize(
    "command",
    [
        [],
        ["check"],
        ["picture", "--out", "unwritten.png"],
        ["picture", str(BOARD), "--size", "160x100", "--out"],
        ["play", "flag", "--board"],
        ["arena", "flag", "mate", "mate", "--board"],
    ],
    ids=range(6),
)
def test_a_path_that_is_too_long_gets_one_line(opened, capsys, command, path):
    assert cli.main([*command, path]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert path in line and opened == []


POSITION = DATA / "formats" / "position-1-pirates.yaml"


def test_a_position_is_checked_drawn_and_opened(opened, capsys, tmp_path):
    assert cli.main(["check", str(POSITION)]) == cli.main([str(POSITION)]) == 0
    assert "Position in Pirates Backgammon" in capsys.readouterr().out and opened == [POSITION]
    assert cli.main(["picture", str(POSITION), "--out", str(tmp_path / "here.png")]) == 0
    assert pygame.image.load(tmp_path / "here.png").size == (1600, 1000)
    (tmp_path / "cut.txt").write_bytes(POSITION.read_bytes()[:-30])
    assert cli.main(["check", str(tmp_path / "cut.txt")]) == 1
    assert re.search(r"cut\.txt, line \d+: This is cut off", capsys.readouterr().err)


def test_a_position_with_a_die_due_is_drawn_as_it_is_written(tmp_path, monkeypatch):
    lines, draw = [], launch.App.draw
    monkeypatch.setattr(launch.App, "draw", lambda app: draw(app) or lines.extend(app.on_top))
    keys = "position: 1; game: pirates; phase: throw; dice: [3]; seats: {1: {point: 9}}"
    text = f"{keys}; board: four-seas; end: of position".replace("; ", "\n")
    (tmp_path / "due.txt").write_text(text, "utf-8")
    assert cli.main(["picture", str(tmp_path / "due.txt"), "--out", str(tmp_path / "a.png")]) == 0
    assert lines and not [text for text, _rect in lines if "round" in text]


def test_a_seed_that_no_save_could_hold_is_refused(opened, capsys):
    assert cli.main(["play", "flag", "--seed", "9" * 401]) == 1
    assert "400 digits" in capsys.readouterr().err and opened == []


def test_logbook_lists_the_finished_games_oldest_first(host, home, capsys):
    assert cli.main(["logbook", "--json"]) == cli.main(["logbook"]) == 0
    assert capsys.readouterr().out == "[]\n" and not home.exists()
    finish(host.begin(flag(("李雷", "a\x1b[2J"), levels={2: "mate"})))
    old = (DATA / "formats" / "logbook-1.json").read_bytes().replace(b"2026", b"2006")
    (home / "logbook.json").write_bytes(old)
    assert cli.main(["logbook", "--json"]) == 0
    games = json.loads(capsys.readouterr().out)
    assert [each["game"] for each in games] == ["pirates", "robinson", "flag"]
    seats = [
        [seat[key] for key in ("name", "level", "won", "assisted")] for seat in games[2]["seats"]
    ]
    assert seats == [["李雷", None, True, False], ["a\x1b[2J", "mate", False, False]]
    assert cli.main(["logbook"]) == 0
    _first, second, third = capsys.readouterr().out.splitlines()
    assert second == "2006-12-21 09:05  robinson  The Redoubt: Björn (won, assisted)"
    assert third.endswith("李雷 (won), a?[2J (mate)")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((each, f"'{each}") for each in ("=1+1", "+1", "-2", "@A1", " =1", "＝1", "007", "1/2")),  # noqa: RUF001
        *((each, f"'{each}") for each in ("TRUE", "May 4", "'q")),
        *((each, each) for each in ("Björn", "李雷", 'Jo "Red", Jr', "Anne-Marie", "May")),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_the_logbook_as_csv_keeps_every_name_as_text(host, capsysbinary, name, cell):
    finish(host.begin(flag((name, "Barnacle"), levels={2: "mate"})))
    assert cli.main(["logbook", "--csv"]) == 0
    data = capsysbinary.readouterr().out
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 3
    first, second = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert (first["name"], first["won"], second["level"]) == (cell, "yes", "mate")


def test_the_logbook_leaves_out_what_is_struck_and_knows_todays_names(host, capsys):
    mum, dad = join(host, "Mum", "Dad")
    host.crew.strike(beat(host, dad, mum), True)
    beat(host, mum, dad)
    host.crew.keep(mum._replace(name="Mother"))
    assert cli.main(["logbook", "--json"]) == 0
    [game] = json.loads(capsys.readouterr().out)
    assert (game["seats"][0]["name"], game["seats"][0]["person"]) == ("Mum", mum.id)
    assert cli.main(["logbook", "--csv"]) == 0 and ",Mother,Mum," in capsys.readouterr().out


def test_a_logbook_that_cannot_be_read_gives_exit_1_and_the_cause(home, capsys):
    (home / "logbook.sqlite").mkdir(parents=True)
    assert cli.main(["logbook"]) == 1
    assert "logbook.sqlite: This is not a file." in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such locale")
def test_a_bare_locale_gets_utf_8():
    bare = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "main.py", "check", SAVE]
    assert "Björn and 李雷" in subprocess.check_output(command, cwd=ROOT, env=bare).decode()
