"""Each rule and ruling of Pirates Backgammon, from a scripted position."""

from fractions import Fraction

import pytest

import game
from game.rules.pirates.shipping import sinking_odds
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tests.support import play, refusal, staged


def pirates(position):
    return [tuple(each.values()) for each in position.snapshot()["pirates"]]


def ships(position):
    return [tuple(each.values()) for each in position.snapshot()["ships"]]


def turn_order(position):
    return [position.to_act, *(seat for (seat,) in position.state.order)]


class TestSetUp:
    def test_each_player_starts_on_their_die_in_seat_order(self):
        assert pirates(play(game.start("pirates", 3), 4, 1, 4)) == [(4, 0, 0), (1, 0, 0), (4, 0, 0)]

    def test_the_first_travel_phase_is_empty(self):
        assert play(game.start("pirates"), 1, 2).phase == "luck"

    def test_set_up_counts_as_arriving_in_seat_order(self):
        assert play(game.start("pirates", 3), 2, 5, 5).state.seats_on(5) == [2, 3]


class TestTravel:
    def test_ships_move_towards_point_1_lowest_first(self):
        position = at_sea("new round", [1, 1], [merchant(20, 3), man_o_war(9)])
        assert ships(play(position, 2)) == [merchant(20, 3), man_o_war(7)]
        assert ships(play(position, 2, 5)) == [merchant(15, 3), man_o_war(7)]

    def test_on_one_point_the_earliest_ship_moves_first(self):
        position = at_sea("new round", [1, 1], [merchant(20, 6), merchant(20, 2)])
        assert ships(play(position, 1)) == [merchant(19, 6), merchant(20, 2)]

    def test_the_order_is_fixed_when_the_phase_starts(self):
        position = play(at_sea("new round", [1, 1], [merchant(10, 2), merchant(11, 3)]), 1, 6)
        assert (position.phase, ships(position)) == ("luck", [merchant(9, 2), merchant(5, 3)])

    def test_a_ship_stays_on_point_1_and_leaves_beyond_it(self):
        position = at_sea("new round", [9, 9], [merchant(3, 4)])
        assert ships(play(position, 2)) == [merchant(1, 4)]
        assert ships(play(position, 3)) == []

    def test_a_ship_that_leaves_does_not_meet_pirates_on_the_bar(self):
        assert pirates(play(at_sea("new round", [0, 9], [merchant(3, 4)]), 3))[0] == (0, 0, 0)

    def test_a_man_o_war_sinks_every_pirate_where_it_stops_even_in_the_outer_sea(self):
        position = play(at_sea("new round", [(4, 5, 2), (4, 1, 0), (5, 3, 0)], [man_o_war(8)]), 4)
        assert pirates(position) == [(0, 0, 2), (0, 0, 0), (5, 3, 0)]
        assert ships(position) == [man_o_war(4)]

    def test_a_merchant_is_captured_only_where_it_stops(self):
        position = play(at_sea("new round", [(10, 1, 0), 11], [merchant(13, 5)]), 3)
        assert (pirates(position), ships(position)) == ([(10, 6, 0), (11, 0, 0)], [])

    def test_the_pirate_who_has_been_there_longest_captures(self):
        position = play(at_sea("new round", [3, 3], [merchant(5, 4)]), 2)
        assert pirates(position) == [(3, 4, 0), (3, 0, 0)]

    def test_sailing_away_and_back_is_a_new_arrival(self):
        position = play(at_sea("sail", [3, 3], [merchant(6, 4)], (1, 1)), "sail +1", "sail -1")
        assert pirates(play(staged(position, "new round"), 3)) == [(3, 0, 0), (3, 4, 0)]

    def test_merchants_and_men_o_war_share_a_point(self):
        position = play(at_sea("new round", [1, 1], [merchant(10, 2), man_o_war(11)]), 1, 2)
        assert ships(position) == [merchant(9, 2), man_o_war(9)]


class TestLuck:
    @pytest.mark.parametrize("face", range(2, 7))
    def test_two_to_six_is_a_merchant_with_that_gold(self, face):
        assert ships(play(at_sea("luck", [1, 1]), face, 1)) == [merchant(24, face)]

    def test_one_is_a_man_o_war_and_six_places_on_19(self):
        assert ships(play(at_sea("luck", [1, 1]), 1, 6)) == [man_o_war(19)]

    def test_appearing_counts_as_stopping(self):
        position = at_sea("luck", [(22, 2, 0), 1])
        assert pirates(play(position, 1, 3))[0] == (0, 0, 0)
        assert pirates(play(position, 5, 3))[0] == (22, 7, 0)


class TestWind:
    def wind(self, players):
        return play(game.start("pirates", players), *[1] * players, 2, 1)

    def test_turns_go_from_the_highest_roll_down(self):
        assert turn_order(play(self.wind(3), 2, 6, 4)) == [2, 3, 1]

    def test_tied_players_roll_again_among_themselves(self):
        assert turn_order(play(self.wind(3), 3, 5, 3, 1, 6)) == [2, 3, 1]

    def test_the_highest_tie_is_settled_completely_before_the_next(self):
        position = play(self.wind(4), 2, 5, 2, 5, *(3, 3), *(1, 4), *(6, 1))
        assert turn_order(position) == [4, 2, 1, 3]

    def test_after_the_last_turn_a_new_round_begins(self):
        position = play(self.wind(2), 6, 1, *["roll", 1, 1, "sail +1", "sail +1"] * 2)
        assert (position.phase, position.state.round) == ("travel", 2)


class TestSailing:
    def test_a_turn_starts_with_roll(self):
        position = at_sea("roll", [10, 1])
        assert position.legal() == ["roll"]
        assert "Throw the dice first" in refusal(position, "sail +1")

    def test_either_die_first_in_either_direction(self):
        position = play(at_sea("roll", [10, 1]), "roll", 5, 3)
        assert position.legal() == ["sail +3", "sail -3", "sail +5", "sail -5"]
        assert play(position, "sail -5").legal() == ["sail +3", "sail -3"]
        assert pirates(play(position, "sail -5", "sail +3"))[0] == (8, 0, 0)

    def test_doubles_are_two_moves(self):
        position = at_sea("sail", [10, 1], dice=(2, 2))
        assert position.legal() == ["sail +2", "sail -2"]
        assert play(position, "sail +2", "sail +2").to_act == 2

    def test_each_move_captures_every_merchant_where_it_stops(self):
        fleet = [merchant(12, 2), merchant(12, 3), merchant(11, 6), merchant(15, 4)]
        position = play(at_sea("sail", [10, 1], fleet, (2, 3)), "sail +2", "sail +3")
        assert (pirates(position)[0], ships(position)) == ((15, 9, 0), [merchant(11, 6)])

    def test_outside_the_outer_sea_a_pirate_is_sunk_and_robbed(self):
        position = play(at_sea("sail", [(5, 1, 0), (7, 6, 3)], dice=(2, 1)), "sail +2")
        assert pirates(position) == [(7, 7, 0), (0, 0, 3)]

    def test_in_the_outer_sea_pirates_share_a_point(self):
        position = play(at_sea("sail", [8, (6, 6, 0)], dice=(2, 1)), "sail -2")
        assert pirates(position) == [(6, 0, 0), (6, 6, 0)]

    @pytest.mark.parametrize(
        ("point", "action"), [(24, "sail +1"), (22, "sail +6"), (1, "sail -1"), (2, "sail -6")]
    )
    def test_bearing_off_at_either_end_banks_the_hold_and_ends_the_turn(self, point, action):
        position = play(at_sea("sail", [(point, 9, 4), 12], dice=(1, 6)), action)
        assert (pirates(position)[0], position.to_act) == ((0, 0, 13), 2)

    def test_an_empty_hold_may_bear_off(self):
        assert pirates(play(at_sea("sail", [2, 12], dice=(2, 3)), "sail -2"))[0] == (0, 0, 0)

    def test_a_man_o_war_may_be_passed_but_guards_its_point(self):
        position = at_sea("sail", [10, 1], [man_o_war(12), merchant(12, 6)], (2, 5))
        assert position.legal() == ["sail -2", "sail +5", "sail -5"]
        assert "A man-o’-war holds point 12" in refusal(position, "sail +2")

    def test_a_first_move_may_not_strand_the_other_die(self):
        position = at_sea("sail", [10, 1], [man_o_war(8), man_o_war(14)], (1, 3))
        assert "sail +1" not in position.legal()
        assert "from point 11 the 3 is barred both ways" in refusal(position, "sail +1")

    def test_unless_every_first_move_does_and_then_the_pirate_is_sunk(self):
        fleet = [man_o_war(point) for point in (9, 7, 13, 8, 14)]
        position = at_sea("sail", [(10, 5, 2), 1], fleet, (1, 3))
        assert position.legal() == ["sail +1"]
        assert pirates(play(position, "sail +1"))[0] == (0, 0, 2)

    def test_where_bearing_off_is_possible_a_stranding_move_is_illegal(self):
        fleet = [man_o_war(point) for point in (18, 20, 22, 24)]
        position = at_sea("sail", [23, 1], fleet, (2, 3))
        assert position.legal() == ["sail +2", "sail +3"]
        assert "both dice" in refusal(position, "sail -2")

    def test_a_pirate_with_no_move_is_sunk(self):
        position = at_sea("roll", [(10, 5, 2), 1], [man_o_war(8), man_o_war(12)])
        position = play(position, "roll", 2, 2)
        assert (pirates(position)[0], position.to_act) == ((0, 0, 2), 2)

    @pytest.mark.parametrize(
        ("action", "reason"),
        [
            ("sail +4", "Point 14 is 4 away, and you must sail exactly 2 or 3."),
            ("sail +5", "Each die is a move of its own: sail 2 or 3 first, then sail again."),
            ("sail +15", "Bearing off there takes 15 or more, and you can sail 2 or 3."),
            ("sail -12", "Bearing off there takes 10 or more, and you can sail 2 or 3."),
            ("roll", "You must sail 2 or 3 points, in either direction."),
        ],
    )
    def test_refusals(self, action, reason):
        assert refusal(at_sea("sail", [10, 1], dice=(3, 2)), action) == reason


class TestSandBar:
    def test_a_pirate_enters_with_one_die_and_does_nothing_more(self):
        position = play(at_sea("roll", [0, 4]), "roll", 4)
        assert (pirates(position), position.to_act) == ([(4, 0, 0), (4, 0, 0)], 2)

    def test_entering_captures_merchants(self):
        position = play(at_sea("roll", [0, 9], [merchant(4, 2), merchant(4, 3)]), "roll", 4)
        assert pirates(position)[0] == (4, 5, 0)

    @pytest.mark.parametrize("hunter", [man_o_war, typhoon])
    def test_a_hunter_on_the_point_keeps_the_pirate_on_the_bar(self, hunter):
        position = play(at_sea("roll", [0, 9], [hunter(4), merchant(4, 3)]), "roll", 4)
        assert (pirates(position)[0], position.to_act) == ((0, 0, 0), 2)

    def test_a_pirate_sunk_earlier_in_the_round_enters_in_it(self):
        position = play(at_sea("sail", [8, 10], dice=(2, 1)), "sail +2", "sail +1", "roll", 5)
        assert pirates(position)[1] == (5, 0, 0)


class TestWinning:
    @pytest.mark.parametrize(("options", "goal"), [({}, 25), ({"goal": 5}, 5)])
    def test_reaching_the_goal_wins_at_once(self, options, goal):
        won = play(at_sea("sail", [(1, 3, goal - 3), 9], dice=(1, 2), **options), "sail -1")
        short = play(at_sea("sail", [(1, 2, goal - 3), 9], dice=(1, 2), **options), "sail -1")
        assert (won.to_act, won.winners) == (None, (1,))
        assert (short.to_act, short.winners) == (2, ())

    def test_gold_in_the_hold_does_not_win(self):
        assert (
            play(at_sea("sail", [(9, 24, 24), 1], [merchant(10, 6)], (1, 2)), "sail +1").to_act == 1
        )


class TestTyphoon:
    def test_only_the_first_luck_die_has_ten_sides(self):
        position = at_sea("luck", [1, 1], typhoon=True)
        assert position.odds() == {f"die {face}": 0.1 for face in range(1, 11)}
        assert len(play(position, 10).legal()) == 6

    def test_what_the_ten_sides_name(self):
        position = at_sea("luck", [1, 1], typhoon=True)
        named = [ships(play(position, face, 1))[0] for face in range(1, 11)]
        assert named == [
            *[man_o_war(24)] * 2,
            *(merchant(24, g) for g in range(3, 10)),
            typhoon(24),
        ]

    def test_it_sinks_pirates_and_bars_its_point(self):
        assert pirates(play(at_sea("new round", [(9, 4, 0), 1], [typhoon(12)]), 3))[0] == (0, 0, 0)
        position = at_sea("sail", [10, 1], [typhoon(12)], (2, 2))
        assert "A typhoon rages on point 12" in refusal(position, "sail +2")

    def test_where_it_stops_it_destroys_all_but_typhoons(self):
        fleet = [merchant(10, 4), man_o_war(10), typhoon(10), typhoon(12)]
        assert ships(play(at_sea("new round", [1, 1], fleet), 1, 1, 1, 3)) == [typhoon(9)] * 2

    def test_it_destroys_where_it_appears(self):
        position = at_sea("luck", [1, 1], [merchant(24, 4), man_o_war(24)], typhoon=True)
        assert ships(play(position, 10, 1)) == [typhoon(24)]

    def test_ships_that_stop_on_it_are_unharmed(self):
        position = at_sea("new round", [1, 1], [typhoon(10), merchant(11, 4), man_o_war(12)])
        assert ships(play(position, 1, 2, 3)) == [typhoon(9), merchant(9, 4), man_o_war(9)]


@pytest.mark.parametrize("typhoons", [False, True])
@pytest.mark.parametrize("point", [12, 13, 18, 19, 24])
def test_the_odds_of_sinking_match_every_way_the_dice_can_fall(point, typhoons):
    def sunk(position):
        if position.state.pirates[0].point == 0 or position.phase == "wind":
            return Fraction(position.state.pirates[0].point == 0)
        return sum(sunk(position.after(die)) for die in position.legal()) / len(position.legal())

    fleet = [man_o_war(21), typhoon(22)] if point == 19 else [man_o_war(19), typhoon(20)]
    position = at_sea("new round", [point, 0], fleet, typhoon=typhoons)
    assert sinking_odds(position.state, point) == sunk(position)


def test_the_board_sets_the_seas_and_the_ends():
    position = play(game.start("pirates", board="long-voyage"), 1, 1, 4, 1)
    assert ships(position) == [merchant(28, 4)]
    assert position.state.board.peaceful(7) and not position.state.board.peaceful(8)
