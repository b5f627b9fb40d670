"""The published siege, and sieges that people write."""

import re

import pytest

import game
from game.core import boards
from game.core.grid import Grid
from game.rules.robinson import RULES
from game.rules.robinson.cards import KNIGHT, Card
from tests.support import DATA, play

CLEAN = (DATA / "formats" / "board-1-robinson.yaml").read_text("utf-8")
MEN, WOMEN, CHILD = {"father", "fritz", "ernest"}, {"mother", "jenny"}, {"franz"}
ADULTS, ANYONE = MEN | WOMEN, MEN | WOMEN | CHILD


def names(squares):
    return " ".join(map(str, squares))


def test_the_standard_deck_is_the_rulebooks():
    assert boards.choose(RULES, None, None).cards == (
        ("grapple", 2, 1, MEN, False),
        ("fisticuffs", 2, 1, MEN, False),
        ("gun-as-club", 2, 1, MEN, False),
        ("point-blank-shot", 2, 1, ADULTS, False),
        ("rifle-shot", 4, 2, ADULTS, False),
        ("coconut-bomb", 4, KNIGHT, MEN | CHILD, True),
        ("exploding-rock", 1, 3, ANYONE, True),
        ("gunpowder-trap", 4, 3, ANYONE, True),
        ("falling-log", 1, 3, MEN, True),
        ("collapsing-bridge", 1, 5, MEN, True),
        ("tiger-pit", 1, 4, ANYONE, True),
        ("spiked-pit", 2, 4, ANYONE, True),
        Card("steep-climb", 4),
    )


def test_the_standard_field_and_pace_are_the_rulebooks():
    board = boards.choose(RULES, None, None)
    assert (board.grid, board.pace) == (Grid(8, 8), (0, 0, 0, 1, 1, 2))
    assert set(map(str, board.pirates)) == {file + rank for file in "abcdefgh" for rank in "78"}
    assert set(map(str, board.camp)) == {file + rank for file in "abcdefgh" for rank in "12"}


def test_format_1_opens_whole(load):
    board = load(RULES, CLEAN)
    assert (board.name, board.about, board.grid) == ("The Cove", "A small siege.", Grid(5, 5))
    assert names(board.pirates) == "a5 c5 d4 e5"
    assert names(board.camp) == "a1 b1 b2 c1 c2 d1 d2"
    assert names(board.suggested) == "c2 b2 d2 b1 d1 a1"
    assert (board.pace, board.par) == ((0, 0, 1, 1, 2, 3), (4, 6))
    assert board.cards == (
        ("grapple", 5, 1, ADULTS, False),
        ("coconut-bomb", 3, KNIGHT, WOMEN | CHILD, True),
        ("tiger-pit", 1, 4, ANYONE, False),
        Card("steep-climb", 1),
    )


def test_the_pirates_march_at_the_boards_pace():
    position = game.start("robinson", board=DATA / "formats" / "board-1-robinson.yaml")
    for _ in range(6):
        position = position.after(position.legal()[0])
    assert set(play(position, 3, 1, 1, 6).snapshot()["pirates"]) == {"a5", "c5", "d3", "e2"}


def test_without_a_suggested_camp_the_family_stands_at_the_back(load):
    assert names(load(RULES, re.sub("suggested.*\n", "", CLEAN)).suggested) == "c1 b1 d1 a1 c2 b2"


def test_stars_go_by_the_turns_taken(load):
    assert [load(RULES, CLEAN).stars(turns) for turns in (1, 4, 5, 6, 7, 99)] == [3, 3, 2, 2, 1, 1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("field: |", "field:", "line 6: Put “|” after this key"),
        (". . . P .", ". . . X .", "line 7: “X” is not known here."),
        (". . . P .", ". . P .", "line 7: The row “. . P .” has 4 squares, but the one"),
        ("  . . . . .\n", "  . . . . .\n" * 13, "line 5: The map is 5 by 17 squares"),
        ("P . P . P\n  . . . P .", ". . . . .", "line 5: The field needs at least one pirate"),
        (". F F F .", ". F . . .", "line 5: The family needs six squares marked F, not 5."),
        ("father: c2", "father: c3", "line 11: c3 is not a free square marked F."),
        ("fritz: b2", "fritz: c2", "line 11: c2 is not a free square marked F."),
        ("father: c2", "father: f1", "line 11: “f1” is not on the map, which runs from a1 to e5."),
        (", franz: a1", "", "line 11: The key “franz” is missing."),
        ("2, 3]", "2]", "line 12: The pace needs a number for each of a die’s six faces, not 5."),
        ("2, 3]", "2, 4]", "line 12: Expected a whole number from 0 to 3, not “4”."),
        ("1, 1, 2, 3]", "0, 0, 0, 0]", "line 12: The pirates must move on at least one face"),
        ("two: 6", "two: 3", "line 13: Expected a whole number from 4 to 999, not “3”."),
        ("grapple", "graple", "line 15: “graple” is not known here. Did you mean “grapple”?"),
        ("copies: 5", "copies: 21", "line 15: Expected a whole number from 1 to 20"),
        ("copies: 5", "copies: 4", "line 15: The deck needs 7 cards that are not single-use"),
        ("who: adults", "who: []", "line 15: Somebody must be able to play this card."),
        ("who: adults", "who: dogs", "line 15: “dogs” is not known here."),
        (", who: adults", "", "line 15: The key “who” is missing."),
        ("single-use: yes", "single-use: once", "line 16: “once” is not known here."),
        ("range: 4", "range: 6", "line 17: “6” is not known here."),
        ("climb: {", "climb: {range: 1, ", "line 18: “range” is not known here."),
        (CLEAN.partition("deck:")[2], " {steep-climb: {copies: 9}}", "line 14: The deck needs 7"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_mistake_names_the_file_the_line_and_the_cause(load, old, new, message):
    with pytest.raises(ValueError, match=r"mine\.yaml, " + re.escape(message)):
        load(RULES, CLEAN.replace(old, new))
