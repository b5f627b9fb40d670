"""Treasure Island's cards, and islands that people write."""

import re

import pytest

import game
from game.core.grid import Grid
from game.rules.island import RULES
from game.rules.island.cards import INDEX, KINDS, by_name, standard
from tests.rules.island_scripts import LAND, TINY_CAY, ashore, island, squares_of
from tests.support import ROOT, play

CLEAN = TINY_CAY.read_text("utf-8")
RULEBOOK = {
    "diamonds": (6, 16),
    "rubies": (6, 14),
    "gold": (6, 12),
    "sapphires": (7, 10),
    "emeralds": (7, 9),
    "pearls": (7, 8),
    "topazes": (7, 7),
    "silver": (7, 6),
    "amethysts": (7, 5),
    "opals": (7, 4),
    "gunpowder": (8, 3),
    "spices": (8, 3),
    "silk": (8, 2),
    "rum": (8, 2),
    "tobacco": (8, 1),
}


def figures(cards):
    return {kind: (cards.copies[INDEX[kind]], cards.points[INDEX[kind]]) for kind in KINDS}


def test_the_standard_cards_are_the_rulebooks():
    cards = standard()
    assert list(figures(cards).items()) == list(RULEBOOK.items())
    others = {name: n for name, n in by_name(cards.copies).items() if name not in KINDS}
    assert others == {"purple-cannon": 14, "gold-cannon": 7, "jolly-roger": 2}
    assert (sum(cards.copies), cards.legacy) == (130, 4)


def test_the_rules_page_gives_the_same_cards_and_an_example_that_loads(load):
    page = (ROOT / "docs/rules/island.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Z]\w+)[^|]*\| (\d+)[^|]*\| (\d+)", page, re.M)
    assert {kind.lower(): (int(cards), int(points)) for kind, cards, points in rows} == RULEBOOK
    (example,) = re.findall(r"```yaml\n(.*?)```", page, re.S)
    assert load(RULES, CLEAN + example).cards != standard()


@pytest.mark.parametrize(("players", "side"), [(2, 12), (4, 12), (5, 14), (6, 14)])
def test_the_small_board_is_standard_for_up_to_four(players, side):
    assert game.start("island", players).state.board.grid == Grid(side, side)


def test_format_1_opens_whole(load):
    board = load(RULES, CLEAN)
    terrain = board.terrain
    assert (board.name, board.grid, board.seats) == ("Tiny Cay", Grid(5, 4), range(2, 7))
    numbers = {str(square): terrain.number(square) for square in board.grid.squares()}
    rows = ["".join(str(numbers[file + rank]) for file in "abcde") for rank in "4321"]
    assert rows == ["01230", "34056", "61234", "05410"]
    assert set(map(str, terrain.squares(terrain.land))) == LAND
    assert set(terrain.squares(terrain.anchorages)) == set(squares_of("b4 a2 d1"))
    assert board.lakes == set(squares_of("c3"))
    assert board.chests == ((*squares_of("c2"), "Ben Gunn"),)
    assert board.rivers == {squares_of("b2 b3"), squares_of("d2 e2")}
    assert (board.fords, board.cards) == (set(), standard())


def test_a_side_may_be_named_either_way_round(load):
    assert load(RULES, CLEAN + "fords: [C2-B2]").fords == {squares_of("b2 c2")}


def test_a_board_changes_only_the_figures_that_it_gives(load):
    changes = "{treasures: {rum: {points: 5}, silk: {cards: 3}}, others: {jolly-roger: 0}"
    cards = load(RULES, f"{CLEAN}cards: {changes}, limits: {{3: 4}}}}").cards
    assert figures(cards) == RULEBOOK | {"rum": (8, 5), "silk": (3, 2)}
    assert (sum(cards.copies), cards.limits) == (123, (9, 4, 7, 6, 5))
    assert (cards.legacy, cards.bonuses) == (4, standard().bonuses)


def test_a_boards_figures_are_played_with():
    changes = "cards: {legacy: 2, treasures: {rum: {points: 20}}, bonuses: {2: 5}}"
    position = ashore("bearings", island("1 2", "a1", "", changes), ({"a1", "b1"},))
    position = play(position, "open legacy", "card rum", "card rum")
    assert (position.winners, position.snapshot()["players"][0]["score"]) == ((1,), 25)


def test_bonuses_are_replaced_as_a_whole(load):
    cards = load(RULES, CLEAN + "cards: {bonuses: {6: 9, 3: 1}}").cards
    assert [cards.worth("rum", held) for held in (2, 3, 5, 6, 8)] == [2, 3, 3, 11, 11]


def test_the_chests_may_hold_126_cards_and_no_more():
    chests = ", ".join(f"{file}1: Flint" for file in "bcdefghijklmnopqrstuv")
    assert len(island("1" + "6" * 21 + "1", "a1", chests).chests) == 21
    with pytest.raises(ValueError, match="line 7: The chests hold 127 cards, and there are only"):
        island("1" + "6" * 21 + "1", "a1", chests + ", w1: Pew")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4 o 5", "4 7 5", "line 6: “7” is not known here."),
        ("4 o 5", "4 5", "line 6: The row “3 4 5 6” has 4 squares"),
        ("  ~ 5 4 1 ~\n", "  ~ 5 4 1 ~\n" * 46, "line 4: The map is 5 by 49 squares"),
        ("[b4, a2, d1]", "[]", "line 9: An island needs at least one anchorage."),
        ("[b4,", "[a4,", "line 9: a4 is water, not land."),
        ("[b4,", "[f4,", "line 9: “f4” is not on the map, which runs from a1 to e4."),
        ("[b4,", "[a2,", "line 9: “a2” is listed twice."),
        ("{c2:", "{c3:", "line 10: c3 is water, not land."),
        ("{c2:", "{a2:", "line 10: a2 cannot be both an anchorage and a chest."),
        ("Ben Gunn", "", "line 10: A value is missing here."),
        ("chests: {c2: Ben Gunn}\n", "", "line 1: The key “chests” is missing."),
        ("b2-b3", "b2-c4", "line 11: “b2-c4” must name two squares that share a side"),
        ("b2-b3", "b2", "line 11: “b2” must name two squares that share a side"),
        ("b2-b3", "b3-c3", "line 11: c3 is water, not land."),
        ("b2-b3", "e2-d2", "line 11: “d2-e2” is listed twice."),
        ("b2-b3", "e2-e3", "line 7: The land on e2 cannot be reached from any anchorage."),
        ("rivers:", "river:", "line 11: “river” is not known here. Did you mean “rivers”?"),
        ("rivers:", "fords: [b3-b2]\nrivers:", "line 11: “b3-b2” is listed twice."),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_mistake_names_the_file_the_line_and_the_cause(load, old, new, message):
    with pytest.raises(ValueError, match=r"mine\.yaml, " + re.escape(message)):
        load(RULES, CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("treasures: {rubys: {cards: 1}}", "“rubys” is not known here. Did you mean “rubies”?"),
        ("treasures: {rum: {cards: 100}}", "Expected a whole number from 0 to 99, not “100”."),
        ("treasures: {rum: {worth: 1}}", "“worth” is not known here."),
        ("treasures: {rum: 3}", "Expected keys and values here"),
        ("others: {rum: 3}", "“rum” is not known here."),
        ("legacy: 0", "Expected a whole number from 1 to 6"),
        ("bonuses: {5: -1}", "Expected a whole number from 0 to 99"),
        ("limits: {7: 4}", "Expected a whole number from 2 to 6"),
        ("limits: {2: 0}", "Expected a whole number from 1 to 15"),
    ],
)
def test_a_mistake_in_the_cards_does_too(load, entry, cause):
    with pytest.raises(ValueError, match=r"mine\.yaml, line 13: " + re.escape(cause)):
        load(RULES, f"{CLEAN}cards:\n  {entry}\n")


def test_there_must_be_cards_enough_for_the_legacy():
    none = ", ".join(f"{kind}: {{cards: 0}}" for kind in KINDS)
    cards = f"cards: {{treasures: {{{none}}}, others: {{purple-cannon: 1, gold-cannon: 0}}}}"
    with pytest.raises(ValueError, match="line 8: Davy Jones’ Legacy needs 4 cards"):
        island("1 2", "a1", "", cards)
