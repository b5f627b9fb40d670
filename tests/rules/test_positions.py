"""Each game's positions, composed by hand: those that are possible and those that are not."""

import random

import pytest

import game
from game.core.document import FileError
from tests.rules.island_scripts import LAND, TINY_CAY
from tests.rules.position_fuzz import check_playable
from tests.support import play

BOARDS = {
    "pirates": "four-seas",
    "robinson": "redoubt",
    "flag": "two-flags",
    "island": "\n  " + TINY_CAY.read_text("utf-8").replace("\n", "\n  "),
}


def composed(name, lines):
    """`lines` are parted by semicolons, and start on line 3."""
    board = "three-flags" if name == "flag" and "players: 3" in lines else BOARDS[name]
    body = lines.replace("; ", "\n")
    return game.position(f"position: 1\ngame: {name}\n{body}\nboard: {board}\nend: of position")


def cases(**by_game):
    return [(name, *case) for name, each in by_game.items() for case in each]


AT_SEA = "seats: {1: {point: 9}}"
FATHER = "family: {father: d2}"
ALL = "family: {father: a1, fritz: b1, ernest: c1, mother: d1, jenny: e1, franz: f1}"
CLIMB = f"phase: climb; {FATHER}; pirates: [d6, e6]; hand: {{steep-climb: 1}}"
FULL = f"seats: {{1: {{counters: [{', '.join(sorted(LAND))}]}}}}"
RUM = "seats: {1: {treasure: {rum: 1}}, 2: {treasure: {rum: 2}, protected: [rum]}}"
FIGHT = f"phase: skirmish; {RUM}; skirmish: {{for: pile, kind: rum, defender: 2"
RAIDED = "seats: {1: {medium: [e9]}, 2: {medium: [a1]}}"
FLEET = ", ".join(["{kind: merchant, point: 12, gold: 9}"] * 64)

IMPOSSIBLE = cases(
    pirates=[
        ("seats: {3: {chest: 1}}", 3, "no seat “3”"),
        ("seats: {1: {}, 01: {}}", 3, "listed twice"),
        ("seats: {1: {chest: -1}}", 3, "whole number from 0"),
        ("phase: roll; seats: {1: {point: 25}}", 4, "from 0 to 24"),
        ("phase: roll; seats: {1: {point: 2, hold: 99999}}", 4, "from 0 to 2500"),
        ("seats: {1: {hold: 3}}", 3, "on the bar, so its hold is empty"),
        (AT_SEA, 3, "still to roll for its starting point"),
        ("phase: roll; seats: {1: {point: 9}, 2: {point: 9}}", 4, "Two pirates are on point 9"),
        (f"phase: roll; {AT_SEA}; ships: [{{kind: man-o-war, point: 9}}]", 4, "been sunk"),
        (f"phase: roll; {AT_SEA}; ships: [{{kind: merchant, point: 9, gold: 2}}]", 4, "captured"),
        ("ships: [{kind: man-o-war, point: 6}]", 3, "must be safe"),
        ("ships: [{kind: typhoon, point: 9}]", 3, "only with the option"),
        ("ships: [{kind: man-o-war, point: 9, gold: 2}]", 3, "Only a merchant"),
        ("ships: [{kind: merchant, point: 9}]", 3, "“gold” is missing"),
        ("ships: [{kind: man-o-war, point: 9, moved: yes}]", 3, "only in the phase “travel”"),
        (f"ships: [{FLEET}, {{}}]", 3, "room for 64 ships"),
        ("phase: travel", 3, "No ship is left to travel"),
        ("phase: berth", 3, "“sighted” is missing"),
        ("phase: wind; order: [1, 2]", 4, "some are tied"),
        ("phase: wind; dice: [1, 2]", 4, "too many dice"),
        ("phase: roll; order: [1]", 4, "after seat 1"),
        (f"phase: sail; {AT_SEA}", 3, "too few dice"),
        (f"phase: sail; {AT_SEA}; dice: [7]", 5, "from 1 to 6"),
        ("phase: sail; dice: [3]", 3, "cannot sail"),
        (f"phase: enter; {AT_SEA}", 3, "at sea already"),
        (
            f"phase: sail; {AT_SEA}; dice: [1]; "
            "ships: [{kind: man-o-war, point: 8}, {kind: man-o-war, point: 10}]",
            3,
            "no action is possible",
        ),
        ("phase: roll; seats: {2: {chest: 25}}", 3, "Seat 2 has won"),
        ("phase: over; winner: 1; seats: {1: {chest: 24}}", 4, "Seat 1 has not won"),
        ("phase: over; winner: 1; seats: {1: {chest: 25}, 2: {chest: 25}}", 5, "Only one seat"),
        ("phase: over", 3, "not over"),
    ],
    robinson=[
        ("seat: 2", 3, "no seat “2”"),
        ("family: {father: i1}", 3, "not on the map"),
        ("family: {father: a1, jenny: a1}", 3, "Two pieces stand on a1"),
        ("pirates: [d5, d5]", 3, "Two pieces stand on d5"),
        ("phase: move; family: {father: a7}", 4, "Two pieces stand on a7"),
        (f"pirates: [{'gone, ' * 16}a5]", 3, "only 16"),
        ("family: {father: d4}", 3, "squares marked F"),
        ("pirates: [a1]", 3, "making camp"),
        (ALL, 1, "All the family is placed"),
        ("hand: {grapple: 2}; discard: {grapple: 1}", 4, "more than the 2 in the deck"),
        ("spent: {grapple: 1}", 3, "not single-use"),
        ("hand: {grapple: 2, rifle-shot: 4}", 3, "holds 6 cards"),
        (f"phase: discard; {FATHER}", 3, "more than 5"),
        (f"phase: draw; {FATHER}; drawn: 2", 5, "from 0 to 1"),
        (f"phase: move; {FATHER}; moved: [jenny]", 5, "“jenny” is not known here"),
        (f"phase: pace; {FATHER}; pirates: [d5]; dice: [4]", 6, "too many dice"),
        (f"{CLIMB}; dice: [4]", 7, "too few dice"),
        (f"{CLIMB}; dice: [1, 1]", 3, "a pirate to stop"),
        (f"{CLIMB}; dice: [4, 1]; stopped: [e6]", 8, "nothing to stop"),
        ("phase: move", 3, "would be lost"),
        ("options: {defeat: all}; phase: move; family: {franz: a1}", 5, "would be lost"),
        (f"phase: move; {FATHER}; pirates: []", 3, "Seat 1 has won"),
        (f"phase: over; winner: 1; {FATHER}", 4, "has not won"),
        (f"phase: over; {ALL}", 3, "not over"),
    ],
    island=[
        ("options: {goal: 5}", 3, "no options"),
        ("seats: {1: {counters: [c3]}}", 3, "water"),
        ("seats: {1: {counters: [f1]}}", 3, "not on the map"),
        ("seats: {1: {counters: [a2]}, 2: {counters: [a2]}}", 3, "already a counter on a2"),
        (f"{RUM}; locker: {{rum: 6}}", 4, "more than the 8 in the deck"),
        (f"{RUM}; fired: {{purple-cannon: 14}}", 4, "more than the 14 in the deck"),
        ("seats: {1: {jolly-rogers: 3}}", 3, "more than the 2 in the deck"),
        ("seats: {1: {protected: [rum]}}", 3, "no such pile"),
        ("locker: {jolly-roger: 1}", 3, "never kept under “locker”"),
        (
            "locker: {diamonds: 6, rubies: 6, gold: 6, sapphires: 7, emeralds: 7, pearls: 7, "
            "topazes: 7, silver: 7, amethysts: 7, opals: 7, gunpowder: 8, spices: 8, silk: 8, "
            "rum: 8, tobacco: 8, purple-cannon: 14, gold-cannon: 7}",
            1,
            "hold 6 cards, and only 2 are left",
        ),
        ("starters: [2]", 3, "two or more"),
        ("dice: [1, 2, 3, 4]", 3, "too many dice"),
        (f"phase: throw; {FULL}", 3, "The island is full"),
        ("phase: place; dice: [6]", 4, "cut off"),
        ("phase: place; dice: [6, 5]; throw-due: yes", 5, "after doubles"),
        ("phase: place; dice: [4, 5]", 3, "no action is possible"),
        ("phase: open", 3, "needs a chest"),
        ("phase: open; unopened: [c2]", 4, "not a chest that seat 1"),
        (f"phase: open; unopened: [legacy]; {FULL}", 4, "not a chest that seat 1"),
        ("phase: cards", 3, "“to-draw” is missing"),
        ("phase: plunder", 3, "no plundering"),
        ("phase: discard", 3, "nothing to discard"),
        (f"phase: plunder; legacy-won-by: 2; {FULL}", 4, "the most counters"),
        (f"{FIGHT}}}; seat: 2", 5, "an opponent’s"),
        (f"{FIGHT}, hits: [1, 1, 1]}}", 5, "a third hit"),
        ("phase: skirmish; skirmish: {for: game, kind: rum}", 4, "no “kind”"),
        ("phase: skirmish; skirmish: {for: legacy}", 4, "once the island is full"),
        (f"phase: skirmish; skirmish: {{for: legacy}}; {FULL}", 4, "No seats are tied"),
        ("phase: over; winner: 1", 3, "not over"),
        (f"phase: over; winner: 2; {FULL[:-2]}, score: 1}}}}", 4, "Seat 2 has not won"),
    ],
    flag=[
        ("seats: {1: {small: [a9]}}", 3, "not a space"),
        ("seats: {1: {small: [e4], large: [e4]}}", 3, "already holds a pyramid"),
        ("seats: {1: {small: [e7]}}", 3, "“e7” already holds a pyramid"),
        ("removed: [e3]", 3, "“e3” is removed, so no pyramid"),
        ("removed: [e1]", 3, "a home cannot be removed"),
        ("seats: {1: {}}", 1, "no action is possible"),
        ("players: 3; out: [1]", 4, "Seat 1 is out"),
        ("players: 3; out: [2]; seats: {2: {small: [f6]}}", 5, "have left the board"),
        ("phase: over; out: [1, 2]", 4, "not all can be out"),
        ("out: [2]", 1, "Seat 1 has won"),
        (f"phase: move; {RAIDED}", 3, "Seat 1 has won"),
        (f"phase: over; winner: 2; {RAIDED}", 4, "Seat 2 has not won"),
        (f"phase: over; {RAIDED.replace('a1', 'e1')}", 4, "Only one seat"),
        ("quiet-turns: 100", 3, "a draw"),
        ("phase: remove; quiet-turns: 3", 4, "just after a capture"),
        ("captures: [{by: 1, from: 1, size: small}]", 3, "their own"),
        (f"captures: [{'{by: 1, from: 2, size: small}, ' * 32}]", 3, "never had room"),
    ],
)


@pytest.mark.parametrize(("name", "lines", "line", "cause"), IMPOSSIBLE, ids=lambda v: str(v)[:30])
def test_an_impossible_position_names_the_line_and_the_cause(name, lines, line, cause):
    with pytest.raises(FileError, match=f"line {line}: .*{cause}"):
        composed(name, lines)


POSSIBLE = cases(
    pirates=[
        ("seats: {2: {chest: 24}}", "die 1"),
        ("ships: [{kind: merchant, point: 3, gold: 9}, {kind: man-o-war, point: 7}]", "die 3"),
        ("phase: sail; dice: [6, 1]; seats: {1: {point: 3, hold: 999}}", "sail -6"),
        (f"phase: sail; dice: [2, 1]; {AT_SEA}; ships: [{FLEET}]", "sail +2"),
    ],
    robinson=[
        ("hand: {rifle-shot: 4, tiger-pit: 1}; pirates: [a8, gone, h8]", "place father a1"),
        ("family: {franz: a1}", "place father b1"),
        (
            f"phase: attack; {FATHER}; pirates: [d4]; hand: {{rifle-shot: 1}}",
            "attack rifle-shot d2 d4",
        ),
        (f"{CLIMB}; dice: [4, 6]; stopped: [d6]", "climb e6"),
    ],
    island=[
        ("seats: {2: {counters: [c2, e3], treasure: {diamonds: 6}, score: 5}}", "die 1"),
        ("phase: place; dice: [6, 6]", "place a2"),
        (f"{FIGHT}, hits: [1, 2, 1]}}; dice: [6, 6, 1]; throw-due: yes", "die 1"),
        (f"phase: open; unopened: [legacy]; legacy-won-by: 1; {FULL}", "open legacy"),
        (f"phase: skirmish; skirmish: {{for: game}}; {FULL}", "die 1"),
    ],
    flag=[
        ("seats: {1: {large: [e1]}}", "promote e1"),
        ("seats: {2: {}}", "move e3 e4"),
        ("players: 3; seat: 3; out: [2]", "move k2 k1"),
    ],
)


@pytest.mark.parametrize(("name", "lines", "action"), POSSIBLE, ids=lambda v: v[:30])
def test_head_starts_and_puzzles_need_not_be_reachable(name, lines, action):
    position = composed(name, lines)
    assert action in position.legal()
    check_playable(position, random.Random(1))


@pytest.mark.parametrize(("arrived", "holds"), [("", [4, 0]), (", arrived: 1", [0, 4])])
def test_the_text_says_which_pirate_has_been_there_longest(arrived, holds):
    seats = f"seats: {{1: {{point: 3}}, 2: {{point: 3{arrived}}}}}"
    ships = "ships: [{kind: merchant, point: 5, gold: 4}]"
    position = game.position(composed("pirates", f"phase: travel; {seats}; {ships}").text())
    assert [each["hold"] for each in play(position, 2).snapshot()["pirates"]] == holds


def test_a_new_ship_is_not_mistaken_for_a_composed_one():
    ships = "ships: [{kind: merchant, point: 9, gold: 4}]"
    position = play(composed("pirates", f"phase: luck; seats: {{1: {{point: 24}}}}; {ships}"), 5, 1)
    assert position.snapshot()["ships"] == [{"kind": "merchant", "point": 9, "gold": 4}]


@pytest.mark.parametrize(
    ("players", "concessions", "winners"),
    [(2, "resign", (2,)), (2, "draw", ()), (3, "resign draw", ()), (3, "resign resign", (3,))],
)
def test_a_game_that_is_given_up_can_be_written_down(players, concessions, winners):
    position = game.start("flag", players)
    for action in concessions.split():
        position = position.steps(action)[-1].after
        assert game.position(position.text()) == position
    assert (position.to_act, position.winners) == (None, winners)


def test_an_islands_score_follows_from_the_kinds_that_have_been_scored():
    over = f"phase: over; winner: 1; {FULL[:-2]}, treasure: {{gold: 1}}"
    assert composed("island", over + "}}").snapshot()["players"][0]["score"] == 12
    with pytest.raises(ValueError, match="at least 12"):
        composed("island", over + ", score: 2}}")
