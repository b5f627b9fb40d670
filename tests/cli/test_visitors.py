"""People's own players in `sandbar arena`."""

import json
import re
import sys
from pathlib import Path

import pytest

import game
from game import cli
from game.cli import visitors
from tests.support import DATA, ROOT

RAID = ["--board", "quick-raid"]
PLAYER = """import random, sys
class Mine:
    def __init__(self, seed):
        self.random = random.Random(seed)
        {making}
    def choose(self, position):
        {choosing}
        return self.random.choice(position.legal())
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path="mine.py", making="pass", choosing="pass", more=""):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(PLAYER.format(making=making, choosing=choosing) + more, "utf-8")
    return f"{path}:Mine"


@pytest.fixture
def arena(capsys):
    return lambda *words: (cli.main(["arena", *words]), *capsys.readouterr())


def test_the_documented_player_plays(arena):
    page = (ROOT / "docs/api.md").read_text("utf-8").partition("## Your own player")[2]
    [code] = re.findall(r"```python\n(.*?)```", page, re.S)
    [command] = re.findall(r"`sandbar arena (.*?)`", page)
    assert len(code.splitlines()) == 20
    Path("careful.py").write_text(code, "utf-8")
    status, out, _err = arena(*command.split(), "--games", "2")
    assert status == 0 and out.splitlines()[1].startswith("careful.py:Careful")


def test_the_json_adds_up_whatever_a_player_prints(arena):
    player = write("Björn’s bots/my 李.py", "print('made')", "print('hm')", "print('loaded')")
    status, out, err = arena("flag", player, "mate", *RAID, "--games", "3", "--json")
    results = json.loads(out)
    mine, mate = results["players"]
    assert status == 0 and {"loaded", "made", "hm"} == set(err.split())
    assert (mine["name"], mine["games_by_seat"], mine["wins"]) == (player, [2, 1], 0)
    assert mate["wins_by_seat"] == results["wins_by_seat"] == [1, 2] and results["draws"] == 0


def test_each_game_and_seat_gets_its_own_seed_and_the_same_one_again(arena):
    player = write(making="print(seed)")
    words = "flag", player, player, *RAID, "--games", "2"
    first = arena(*words)
    assert first == arena(*words) != arena(*words, "--seed", "9")
    assert first[0] == 0 and len(set(first[2].split())) == 4


def test_a_player_is_asked_even_when_it_has_no_choice(arena):
    player = write(choosing="print(position.legal()); sys.exit()")
    assert arena("pirates", player, "1")[2].startswith("['roll']\n")


def test_in_a_solo_game_each_plays_alone(arena):
    status, out, _err = arena("robinson", write(), "deckhand", "--games", "2", "--json")
    results = json.loads(out)
    assert status == 0 and results["draws"] == 0
    assert [each["games_by_seat"] for each in results["players"]] == [[2], [2]]


def test_a_player_may_have_dataclasses_and_its_own_siblings(arena):
    search_path = list(sys.path)
    for version in "old", "new":
        write(f"{version}/mine.py", "print(Note(helpers.NAME).text)", "import late")
        path = Path(version, "mine.py")
        head = "from __future__ import annotations\nimport dataclasses, helpers\n"
        note = "@dataclasses.dataclass\nclass Note:\n    text: str\n"
        path.write_text(head + note + path.read_text())
        Path(version, "helpers.py").write_text(f"NAME = '{version}'")
        Path(version, "late.py").touch()
    status, _out, err = arena("flag", "old/mine.py:Mine", "new/mine.py:Mine", *RAID, "--games", "1")
    sys.modules.pop("late", None)
    assert (status, err.split(), sys.path) == (0, ["old", "new"], search_path)


@pytest.mark.parametrize(
    ("choosing", "message"),
    [
        ("random.choice([])", "mine.py, line 7: IndexError"),
        ("position.after('no')", "mine.py, line 7: game.core.machine.IllegalAction"),
        ("sys.exit(0)", "mine.py, line 7: SystemExit"),
        ("return None", "chose None in seat 2, but an action is a string"),
        ("return ['move']", "an action is a string"),
        ("return 'resign'", "“resign” in seat 2, which is illegal"),
        ("return 'move a1 {z9}'", "which is illegal"),
    ],
)
def test_a_foul_is_named_with_a_position_that_can_be_read(arena, choosing, message):
    status, out, err = arena("flag", "1", write(choosing=choosing), *RAID, "--json")
    said, text = err.split("\nThe position was:\n")
    assert (status, out) == (1, "") and said.startswith("sandbar: mine.py:Mine ")
    assert message in said and game.position(text).to_act == 2


@pytest.mark.parametrize(
    ("word", "parts", "message"),
    [
        (r"C:\no such\bot.py:Mine", {}, r"There is no file “C:\no such\bot.py”."),
        (r"C:\bots\mine.py", {}, r"as in “C:\bots\mine.py:Player”"),
        ("mine.py:", {}, "as in “mine.py:Player”"),
        ("mine.py:Other", {}, "mine.py has no class or function “Other”"),
        ("mine.py:random", {}, "no class or function"),
        ("mine.py:Mine", {"more": "def ("}, "mine.py, line 9: SyntaxError"),
        ("mine.py:Mine", {"more": "import nowhere"}, "mine.py, line 9: ModuleNotFoundError"),
        ("mine.py:Mine", {"more": "sys.exit(0)"}, "mine.py, line 9: SystemExit"),
        ("mine.py:Mine", {"making": "1 / 0"}, "mine.py, line 5: ZeroDivisionError"),
        ("mine.py:Mine", {"more": "Mine = lambda: 0"}, "takes 0 positional arguments"),
        ("mine.py:Mine", {"more": "Mine = str"}, "has no method “choose”"),
    ],
)
def test_a_player_that_cannot_start_gets_one_line(arena, word, parts, message):
    write(**parts)
    status, out, err = arena("flag", word, "1")
    assert (status, out) == (1, "") and message in err and len(err.splitlines()) == 1


def test_ctrl_c_in_a_player_is_no_foul(arena):
    assert arena("flag", write(choosing="raise KeyboardInterrupt"), "1") == (130, "", "")


def test_only_the_command_line_can_run_a_file():
    ways = r"runpy|spec_from_file|FileLoader|(?<![.\w])(exec|eval|__import__)\(|sys\.path"
    sources = (ROOT / "game").rglob("*.py")
    users = [path for path in sources if re.search(ways, path.read_text("utf-8"))]
    assert users == [Path(visitors.__file__)]


def test_a_save_or_a_script_cannot_name_a_player(capsys):
    player = write(more="open('ran', 'w').close()")
    saves = (path.read_text("utf-8") for path in sorted(DATA.glob("formats/save-*.sandbar")))
    named = (re.subn(r"(computers:\s*\{?\s*\d: )\w+", rf"\1'{player}'", text) for text in saves)
    Path("game.sandbar").write_text(next(text for text, count in named if count), "utf-8")
    assert cli.main(["check", "game.sandbar"]) == 1 and player in capsys.readouterr().err
    with pytest.raises(ValueError, match="no level"):
        game.bot(player)
    assert not Path("ran").exists()
