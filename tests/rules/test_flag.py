from random import Random

import pytest

import game
from game.core import boards
from game.core.hexes import each
from game.rules.flag import RULES
from game.rules.flag.state import State
from tests.rules.flag_scripts import board_from, field, nowhere_to_remove
from tests.support import DATA, play, refusal

SAMPLE = DATA / "formats" / "board-1-flag.yaml"


def ends(position, origin):
    return {a.split()[2] for a in position.legal() if a.startswith(f"move {origin} ")}


def pieces(position):
    return position.snapshot()["pieces"]


def removed(position):
    return set(position.snapshot()["removed"])


def concede(position, action):
    return position.steps(action)[-1].after


# Set-up


@pytest.mark.parametrize(
    ("players", "spaces", "homes"), [(2, 61, ["e1", "e9"]), (3, 91, ["f1", "a6", "k6"])]
)
def test_each_seat_has_five_of_each_size_and_a_large_one_at_home(players, spaces, homes):
    position = game.start("flag", players)
    assert position.state.spaces.bit_count() == spaces and position.to_act == 1
    for seat, home in enumerate(homes, 1):
        assert pieces(position)[home] == [seat, 3]
        assert [list(pieces(position).values()).count([seat, n]) for n in (1, 2, 3)] == [5, 5, 5]


def test_the_quick_copies_of_a_state_change_only_what_they_say():
    state = State(*State._fields)._replace(playing=(1, 3), seat=1, turn=7)
    assert state.with_next_seat() == state._replace(seat=3, turn=8)
    assert state.with_next_seat().with_next_seat() == state._replace(seat=1, turn=9)
    assert state.with_pyramids((1,), (2,), 3) == state._replace(sides=(1,), sizes=(2,), quiet=3)


@pytest.mark.parametrize("board", boards.bundled(RULES))
def test_actions_are_listed_by_size_and_then_in_reading_order(board):
    position, random = game.start("flag", board=board), Random(1)
    while not position.over:
        state, names = position.state, position.state.board.grid.names
        if position.phase == "remove":
            assert position.legal() == [f"remove {names[s]}" for s in each(state.removable)]
        elif not state.may_promote(state.seat):
            reaches = state.reaches()
            assert position.legal() == [
                f"move {names[origin]} {names[end]}"
                for size in (1, 2, 3)
                for origin in each(state.pyramids(state.seat, size))
                for end in each(reaches[origin])
            ]
        position = position.after(random.choice(position.legal()))


def test_turns_go_in_seat_order():
    position, seats = game.start("flag", 3), []
    for action in ("move f3 f4", "move c6 d6", "move i6 h6"):
        position = position.after(action)
        seats.append(position.to_act)
    assert seats == [2, 3, 1]


@pytest.mark.parametrize("name", ["quick-raid", "broken-causeway"])
def test_our_boards_say_so_and_are_the_same_from_both_sides(name):
    board = boards.choose(RULES, name, None)
    turned = dict(zip(board.grid.names, reversed(board.grid.names), strict=True))
    west, east = ((start.home, *start.pyramids, board.removed) for start in board.starts)
    assert tuple(sum(turned[space] for space in each(spaces)) for spaces in west) == east
    assert "our own" in board.about


# Moving


def test_a_small_pyramid_steps_onto_an_empty_space_or_an_opponent():
    position = field("Se5 Me4", "Me6", removed="d4")
    assert ends(position, "e5") == {"d5", "e6", "f4", "f5"}


def test_a_medium_pyramid_goes_one_or_two_in_a_line_over_any_pyramid():
    position = field("Me5 Se4", "Me6")
    assert ends(position, "e5") == {
        "d4",
        "d5",
        "e6",
        "f4",
        "f5",
        "c3",
        "c5",
        "e3",
        "e7",
        "g3",
        "g5",
    }


def test_a_medium_pyramid_jumps_a_gap_to_the_first_space_beyond():
    in_row = {end for end in ends(field("Me2", "Ma1", removed="e3 e4 e5"), "e2") if end[0] == "e"}
    assert in_row == {"e1", "e6"}


def test_a_large_pyramid_takes_up_to_three_steps_and_not_back_to_its_start():
    found = ends(field("Le5 Ma1", "Me9"), "e5")
    assert len(found) == 6 + 12 + 18 and "e5" not in found


def test_a_large_pyramid_stops_at_a_capture_and_never_jumps():
    assert ends(field("La1 Mb1", "Ma2", removed="b2"), "a1") == {"a2"}


def test_a_large_pyramid_walks_through_an_empty_home():
    assert "f8" in ends(field("Ld8 Ma1", "Mi1", removed="c7 d7 e8"), "d8")


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        ("move a1 a3", "small pyramid moves one step, and a3 is 2 away"),
        ("move a1 a1", "cannot end where it started"),
        ("move e2 e1", "never ends on one of your own"),
        ("move e2 e3", "e3 has been removed"),
        ("move e2 e6", "first space beyond"),
        ("move e2 d4", "straight line"),
        ("move e2 h2", "one or two spaces, and h2 is 3 away"),
        ("move e2 b2", "only when they start next to it"),
        ("move i5 i1", "up to three steps, and i1 is 4 away"),
        ("move i5 i3", "never jumps"),
        ("move e9 e8", "an opponent’s"),
        ("move b3 b4", "no pyramid on b3"),
        ("move a1 z9", "a space of the board"),
        ("promote a1", "only when you have no medium"),
        ("remove b3", "only after a capture"),
    ],
)
def test_a_refusal_names_its_rule(action, rule):
    position = field("Sa1 Se1 Me2 Li5", "Me9", removed="e3 e4 c2 i4 h5")
    assert rule in refusal(position, action)


# Capturing


@pytest.mark.parametrize("captor", "SML")
@pytest.mark.parametrize("victim", "SML")
def test_any_size_captures_any_size_and_then_removes_a_space(captor, victim):
    position = play(field(f"{captor}e4 Ma1", f"{victim}e5 Mi5"), "move e4 e5")
    assert pieces(position)["e5"] == [1, " SML".index(captor)] and position.to_act == 1
    position = position.after("remove e4")
    assert removed(position) == {"e4"} and position.to_act == 2


def test_only_an_empty_space_that_is_no_home_is_removed():
    position = play(field("Me4", "Se5 Mi5", removed="a1"), "move e4 e5")
    assert len(position.legal()) == 61 - 5
    assert "is a home" in refusal(position, "remove e1")
    assert "is a home" in refusal(position, "remove e9")
    assert "only an empty space" in refusal(position, "remove i5")
    assert "already been removed" in refusal(position, "remove a1")
    assert "must remove" in refusal(position, "move e5 e6")


def test_with_no_such_space_nothing_is_removed():
    before = nowhere_to_remove()
    after = before.after("move b1 b2")
    assert after.to_act == 2 and removed(after) == removed(before)


@pytest.mark.parametrize("defenders", ["Ma1", "Le9 Ma1"])
def test_landing_on_an_opponents_home_wins_at_once(defenders):
    position = play(field("Me8", defenders, "Mi1"), "move e8 e9")
    assert position.winners == (1,) and not removed(position)


def test_landing_on_your_own_home_does_not():
    assert play(field("Me2", "Me9"), "move e2 e1").to_act == 2


# Promoting


def test_without_a_medium_pyramid_the_turn_must_promote():
    position = field("Sa1 Le1", "Me9")
    assert position.legal() == ["promote a1", "promote e1"]
    assert "must use this turn to promote" in refusal(position, "move a1 a2")
    assert "an opponent’s" in refusal(position, "promote e9")
    position = position.after("promote e1")
    assert pieces(position)["e1"] == [1, 2] and position.to_act == 2


def test_optional_promotion_allows_a_move_instead():
    legal = field("Sa1", "Me9", promotion="optional").legal()
    assert set(legal) == {"promote a1", "move a1 a2", "move a1 b1", "move a1 b2"}


def test_a_hemmed_in_player_who_can_promote_is_not_out():
    assert field("Sa1", "Me9", removed="a2 b1 b2").legal() == ["promote a1"]


# The end


def walled_in(*others):
    """Seat 2's one pyramid, in the corner i5, has only removed spaces in line with it."""
    lines = "i1 i2 i3 i4 h5 g5 f5 e5 d4 c3 b2 a1 h6 g7 f8 e9"
    return field("Me2", "Mi5", *others, removed=lines, homes=("e1", "e8", "a5"))


def test_a_player_whose_only_move_is_a_jump_is_not_out():
    position = field("Ma1", "Me7", removed="a2 b1 b2")
    assert position.to_act == 1 and ends(position, "a1") == {"a3", "c1", "c3"}


def test_the_last_player_left_wins_and_the_board_stays():
    position = walled_in().after("move e2 e3")
    assert position.winners == (1,) and "i5" in pieces(position)
    assert removed(position) == removed(walled_in())


def test_of_three_a_player_who_is_out_takes_their_spaces_and_home_along():
    position = walled_in("Ma4").after("move e2 e3")
    assert position.to_act == 3 and "i5" not in pieces(position)
    assert removed(position) - removed(walled_in()) == {"i5", "e8"}
    assert play(position, "move a4 a3", "move e3 e2").to_act == 3


def test_a_player_with_no_pyramids_is_out_only_when_their_turn_comes():
    position = play(field("Me3", "Ma1", "Me4"), "move e3 e4", "remove i1")
    assert position.state.playing == (1, 2, 3)
    assert position.after("move a1 a2").state.playing == (1, 2)


def test_a_hundred_turns_without_a_capture_are_a_draw():
    shuffle = ["move e3 e4", "move e7 e6", "move e4 e3", "move e6 e7"] * 25
    position = play(field("Me3", "Me7"), *shuffle[:-1])
    assert position.to_act == 2
    position = position.after(shuffle[-1])
    assert position.to_act is None and position.winners == ()


def test_a_promotion_counts_towards_the_draw():
    assert play(field("Se3", "Me7", quiet=99), "promote e3").to_act is None


def test_a_capture_restarts_the_count():
    assert play(field("Me3", "Se4 Me7", quiet=99), "move e3 e4").state.turns_to_draw == 100


def test_the_hundredth_turn_can_still_win():
    assert play(field("Me8", "Ma1", quiet=99), "move e8 e9").winners == (1,)


def test_going_out_neither_restarts_the_count_nor_adds_to_it():
    assert walled_in("Ma4").after("move e2 e3").state.turns_to_draw == 99


def test_resigning_is_going_out():
    position = concede(game.start("flag", 3), "resign")
    assert position.to_act == 2 and len(removed(position)) == 15
    assert concede(position, "resign").winners == (3,)


def test_an_agreed_draw_has_no_winner():
    position = concede(game.start("flag"), "draw")
    assert position.over and position.winners == ()


@pytest.mark.parametrize("action", ["resign", "draw"])
def test_concessions_are_not_actions(action):
    assert action not in game.start("flag").legal()
    assert "Choose one of your own" in refusal(game.start("flag"), action)


def test_a_threat_to_a_home_needs_an_attacker_who_may_move():
    state = field("Ma1", "Me3 Sd1 Sg1").state
    assert [state.board.grid.names[space] for space in each(state.threats_to(1))] == ["d1", "e3"]
    assert not state.threats_to(2)
    assert not field("Ma1", "Sd1").state.threats_to(1)
    assert field("Ma1", "Sd1", promotion="optional").state.threats_to(1)


# Board files


def test_the_first_format_still_opens():
    position = game.start("flag", board=SAMPLE)
    assert removed(position) == {"c3"} and pieces(position)["d4"] == [2, 2]


def test_boards_are_values_and_spaces_may_be_in_any_case():
    text = SAMPLE.read_text(encoding="utf-8")
    assert len({board_from(text), board_from(text.replace("c1", "C1"))}) == 1


def test_the_seats_are_the_number_of_players():
    with pytest.raises(ValueError, match="Skirmish is for 2 players, not 3"):
        game.start("flag", 3, SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("radius: 2", "radius: 8", 4, "from 1 to 7, not “8”"),
        ("[c3]", "[c9]", 5, "“c9” is not a space"),
        ("[c3]", "[c3, C3]", 5, "“C3” is removed twice"),
        ("[c3]", "[c5]", 8, "“c5” is removed, so it cannot be a home"),
        ("[c3]", "[b1]", 7, "“b1” is removed, so no pyramid"),
        ("home: c5", "home: c1", 8, "“c1” is already the home"),
        ("[d1]", "[c5]", 7, "“c5” is an opponent’s home"),
        ("[b4]", "[b1]", 8, "“b1” already holds a pyramid"),
        ("[b4]", "[b4, b4]", 8, "“b4” already holds a pyramid"),
        (", large: [c5], medium: [d4], small: [b4]", "", 8, "“c5” has no pyramid"),
        ("  - {home: c5", "# {home: c5", 7, "two or three seats, not 1"),
        ("small: [b4]", "smal: [b4]", 8, "Did you mean “small”"),
    ],
)
def test_a_mistake_in_a_board_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(ValueError, match=f"mine.yaml, line {line}: .*{cause}"):
        board_from(SAMPLE.read_text(encoding="utf-8").replace(old, new))
