"""Board files as people save them, and their mistakes."""

import re

import pytest

import game
from game.core import boards
from game.rules import GAMES
from tests.support import DATA, ROOT

SAMPLE = DATA / "formats" / "board-1-pirates.yaml"
CLEAN = SAMPLE.read_text("utf-8")


@pytest.fixture
def load(tmp_path):
    def read(content):
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return boards.choose(GAMES["pirates"], path, None)

    return read


def test_format_1_opens_whole(load):
    board = load(CLEAN)
    assert (board.name, board.bar, board.last) == ("The Four Seas", "Sand Bar", 24)
    assert board.seas[1] == ("Great Sea", range(7, 13), False, False)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", " \t\n").replace("  - ", "\t- "),
        CLEAN.replace("corner: top", "Corner: TOP").replace("pirates", "Pirates"),
        f"# mine\n---\n{CLEAN}\n\n",
    ],
)
def test_harmless_differences_give_the_same_board(load, content):
    assert load(content) == load(CLEAN)


@pytest.mark.parametrize("name", ["No", "1715", "null", "1e3", "Björn"])
def test_names_stay_text(load, name):
    assert load(CLEAN.replace("The Four Seas", name)).name == name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bar:", "barr:", "line 5: “barr” is not known here. Did you mean “bar”?"),
        ("bar: Sand Bar\n", "", "line 1: The key “bar” is missing."),
        ("bar: Sand Bar", "bar: A\nBar: B", "line 6: The key “Bar” is repeated."),
        ("bar: Sand Bar", "bar:", "line 5: A value is missing here."),
        ("bar: Sand Bar", "bar: [A]", "line 5: Expected text here"),
        ("bar: Sand Bar", "bar: *a", "line 5: Aliases are not allowed"),
        ("bar: Sand Bar", "bar: " + "[" * 5000, "line 5: This is nested more than 12 levels"),
        ("bar: Sand Bar", "bar: a: b", "line 5: This is not valid YAML"),
        ("bar: Sand Bar", "bar: \0", "line 5: This line holds a control character."),
        ("bar: Sand Bar", 'bar: "a\\0b"', "line 5: This line holds a control character."),
        ("bar: Sand Bar", 'bar: "\\ud800"', "line 5: This line holds a character code that"),
        ("Great Sea, points: 6", "Great Sea, points: 5", "line 8: Expected a whole number from 6"),
        ("top left", "top right", "line 9: The seas must run in a horseshoe"),
        ("format: 1", "format: 2", "line 1: This board is in format 2, which needs a newer"),
        ("game: pirates", "game: flag", "line 2: This board is for “flag”, not “pirates”."),
        ("  - {name: Inner", "# ", "line 7: A board has four seas, one in each corner, not 3."),
        ("Sand Bar", "x" * 70_000, "larger than the limit"),
        (CLEAN, "", "The file is empty."),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_mistake_names_the_file_the_line_and_the_cause(load, old, new, message):
    with pytest.raises(ValueError, match=r"mine\.yaml.*" + re.escape(message)):
        load(CLEAN.replace(old, new))


def test_another_encoding_is_refused_rather_than_guessed(load):
    with pytest.raises(ValueError, match="line 5: This is not UTF-8"):
        load(CLEAN.replace("Sand Bar", "Sandbänke").encode("latin-1"))


def test_the_documented_examples_load(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/boards.md").read_text("utf-8"), re.S)
    games = [re.search(r"^game: (\w+)", example, re.M)[1] for example in examples]
    assert set(games) == set(GAMES)
    for name, example in zip(games, examples, strict=True):
        (tmp_path / "example.yaml").write_text(example, "utf-8")
        assert game.start(name, board=tmp_path / "example.yaml").legal()
