"""What the texts of all games' positions share."""

import json
import re
import textwrap
from itertools import pairwise

import pytest
import yaml

import game
from game.core import document, language, positions
from game.core.document import FileError
from game.core.grid import Grid
from game.rules import GAMES, read_any_position
from tests.rules.position_fuzz import fuzz
from tests.support import DATA, ROOT

FORMATS = DATA / "formats"
SAMPLES = {name: (FORMATS / f"position-1-{name}.yaml").read_text("utf-8") for name in GAMES}
BRIEF = "position: 1\ngame: pirates\nplayers: 2\nphase: roll\nboard: four-seas\nend: of position\n"
DOCS = (ROOT / "docs/positions.md").read_text("utf-8")


@pytest.mark.parametrize("name", GAMES)
def test_format_1_opens_whole(name):
    position = game.position(SAMPLES[name])
    found = {"to_act": position.to_act, "legal": position.legal(), "snapshot": position.snapshot()}
    assert found == json.loads((FORMATS / f"position-1-{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("name", GAMES)
def test_what_is_left_out_is_as_at_the_opening(name):
    board = GAMES[name].standard_board(GAMES[name].seats[0])
    opening = game.start(name)
    assert game.position(f"position: 1\ngame: {name}\nboard: {board}\nend: of position") == opening
    assert list(positions.write(opening)) == [
        "position",
        "game",
        "players",
        "phase",
        "board",
        "end",
    ]


def test_a_position_gives_its_terms():
    position = game.position(SAMPLES["pirates"])
    board, players, options = position.rules.terms_of(position)
    assert (board.name, players, options) == ("The Four Seas", 3, {"goal": 30, "typhoon": True})


def test_a_position_can_be_part_of_another_document():
    position = game.position(SAMPLES["robinson"])
    root = document.parse(document.write({"start": positions.write(position)}), "save")
    assert read_any_position(root.field("start")) == position
    with pytest.raises(FileError, match="“robinson” is not known here"):
        positions.read(GAMES["flag"], root.field("start"))


PASTED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "indented": lambda text: textwrap.indent(text, "    "),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "comments": lambda text: "# mine\n\n" + text.replace("\n", "  # so\n") + "# that is all",
    "capitals": lambda text: re.sub(r"(?s)^.*\nboard:|end: of.*", lambda m: m[0].upper(), text),
    "reordered": lambda text: document.write(dict(reversed(yaml.safe_load(text).items()))),
}


@pytest.mark.parametrize("change", PASTED.values(), ids=PASTED)
@pytest.mark.parametrize("name", GAMES)
def test_text_as_it_is_pasted_gives_the_same_position(name, change):
    assert game.position(change(SAMPLES[name])) == game.position(SAMPLES[name])


@pytest.mark.parametrize("name", GAMES)
def test_text_that_is_cut_off_says_so(name):
    text = SAMPLES[name].rstrip()
    # Reading is slow, and one part of a board is much like another.
    board = range(text.index("board:") + 30, len(text) - 30)
    for length in range(1, len(text)):
        if length not in board or length % 17 == 0:
            with pytest.raises(FileError, match="cut off"):
                game.position(text[:length])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "A position is text, not NoneType."),
        (BRIEF.encode(), "not bytes"),
        ("", "The text is empty."),
        (" \r\n", "The text is empty."),
        (BRIEF + " " * 10**7, "longer than the limit"),
        ("Dear Ben,", "is not a position"),
        ("[a, b]", "is not a position"),
        ((FORMATS / "board-1-flag.yaml").read_text("utf-8"), "This is not a position"),
        ("position: 2\nall: new", "line 1: This position is in format 2, which needs a newer"),
        (BRIEF + "---\n" + BRIEF, "line 8: A second document"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_not_a_position_is_refused(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        game.position(text)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("position: 1", "position: one", "line 1: Expected a whole number"),
        ("position: 1", "position:", "line 1: A value is missing"),
        ("pirates", "pirate", "line 2: “pirate” is not known here. Did you mean “pirates”?"),
        ("players: 2", "players: 7", "line 3: The Four Seas is for 2 to 6 players, not 7."),
        ("players: 2", "playrs: 2", "line 3: “playrs” is not known here. Did you mean “players”?"),
        ("players: 2", "options: {goal: 4}", "line 3: Expected a whole number from 5 to 100"),
        ("players: 2", "options: {fog: yes}", "line 3: “fog” is not known here."),
        ("players: 2", "seat: 3", "line 3: There is no seat “3”: the last one is 2."),
        ("players: 2", "turn: -1", "line 3: Expected a whole number from 0 to 500000"),
        ("players: 2", "winner: 1", "line 3: There is no winner until the phase is “over”."),
        ("players: 2", "players: [2", "line 3: This is not valid YAML"),
        ("players: 2", "dice: [2]", "line 3: The key “dice” has no place in the phase “roll”."),
        ("roll", "next turn", "line 4: “next turn” is not known here."),
        ("four-seas", "boards/pirates/four-seas.yaml", "line 5: “boards/pirates/four-seas.yaml”"),
        ("board: four-seas\n", "", "The key “board” is missing."),
    ],
)
def test_a_mistake_in_a_shared_key_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(FileError, match=re.escape(message)):
        game.position(BRIEF.replace(old, new))


@pytest.mark.parametrize("name", GAMES)
def test_the_text_is_the_same_in_every_language(name, monkeypatch):
    position = game.position(SAMPLES[name])
    english = position.text()
    monkeypatch.setattr(language._catalogue, "gettext", str.upper)
    assert language._("yes") == "YES" and position.text() == english


@pytest.mark.parametrize(
    ("about", "rivers"),
    [("'" * 20_000, 2200), ("\ue000" + "🦜" * 12_000, 0)],
    ids=["many values", "swollen by escapes"],
)
def test_the_largest_board_fits_with_its_state(tmp_path, about, rivers):
    grid = Grid(48, 48)
    squares = [str(square) for square in grid.squares()]
    sides = [f"{a}-{b}" for a, b in pairwise(grid.squares()) if a.file == b.file]
    (tmp_path / "vast.yaml").write_text(
        f"format: 1\ngame: island\nname: Vast\nabout: x{about}\nchests: {{}}\nmap: |\n"
        + f" {'1' * 48}\n" * 48
        + f"anchorages: [{','.join(squares)}]\nrivers: [{','.join(sides[:rivers])}]",
        "utf-8",
    )
    data = positions.write(game.start("island", board=tmp_path / "vast.yaml"))
    full = {"phase": "over", "winner": 1, "seats": {1: {"counters": squares}}}
    position = game.position(document.write(data | full))
    assert len(position.text()) > document.MAX_BYTES
    assert game.position(position.text()) == position


@pytest.mark.parametrize("name", GAMES)
def test_damaged_text_is_refused_or_can_be_played(name):
    outcomes = fuzz(name, 100, seed=1)
    assert outcomes["accepted"] >= 10 and outcomes["refused"] >= 10


def test_the_documented_examples_open():
    examples = [game.position(text) for text in re.findall(r"```yaml\n(.*?)```", DOCS, re.S)]
    assert {each.rules.name for each in examples} == set(GAMES)
    assert all(game.position(each.text()) == each and each.legal() for each in examples)


@pytest.mark.parametrize(
    ("name", "phases"),
    [
        ("pirates", "set-up travel luck berth wind roll enter throw sail"),
        ("robinson", "camp pace climb move draw attack discard"),
        ("island", "start throw dice place open cards plunder discard skirmish"),
        ("flag", "move remove"),
    ],
)
def test_the_phases_keep_the_names_that_format_1_gives_them(name, phases):
    assert positions.resting_phases(GAMES[name]) == phases.split()
    assert all(f"`{phase}`" in DOCS for phase in phases.split())
