import json

from game.match.help import Holder
from game.progress.amendments import Amendments, Merge, Strike
from game.progress.people import id_by_name
from game.progress.standings import Standings
from tests.progress.results import ANNE, CHING, duel, result, seat, standings_of


def annes(*games, **more):
    return standings_of(*games, **more).of(ANNE, "flag")


def test_results_against_each_rival_with_assisted_games_counted_too():
    page = annes(duel(True, "mate"), duel(False, "mate"), duel(True, "captain", hints=1), duel())
    assert (page.played, page.won, page.assisted, page.assisted_wins) == (4, 3, 1, 1)
    assert page.against == {"mate": [1, 1], "captain": [1, 0], CHING: [1, 0]}


def test_two_losers_have_not_beaten_each_other():
    page = annes(result(seat("Anne"), seat("Ching"), seat("mate", True)))
    assert page.against == {"mate": [0, 1]}


def test_only_unaided_wins_lengthen_a_streak_and_any_loss_ends_it():
    games = duel(), duel(hints=1), duel()
    assert (annes(*games).streak, annes(*games).best_streak) == (2, 2)
    later = annes(*games, duel(False, hints=1), duel())
    assert (later.streak, later.best_streak) == (1, 2)


def test_the_best_stars_are_kept():
    page = annes(*(duel(hints=h)._replace(stars=s) for s, h in ((1, 0), (2, 0), (0, 0), (3, 1))))
    assert (page.stars, page.assisted_stars) == ({"Two Flags": 2}, {"Two Flags": 3})


def test_a_game_from_a_position_is_counted_apart():
    whole = standings_of(duel(tallies={"homes taken": 1})._replace(stars=3, from_position=True))
    page = whole.of(ANNE, "flag")
    assert (page.assisted_wins, page.streak, page.stars, page.against) == (1, 0, {}, {})
    assert not page.rating and not whole.careers[ANNE].keepsakes


def test_a_computer_has_no_career():
    assert list(standings_of(duel(rival="mate")).careers) == [ANNE]


def test_a_name_without_an_id_is_one_person_however_it_is_typed():
    games = [result(seat(name, True), seat("mate")) for name in ("Björn", " BJO\u0308RN ")]
    assert standings_of(*games).of(id_by_name("björn"), "flag").won == 2


def test_results_follow_the_id_and_not_the_letters():
    one, other = "a" * 16, "b" * 16
    games = result(seat("Jo", True, person=one), seat("Jo", person=other))
    whole = standings_of(games, result(seat("Joanna", True, person=one), seat("mate")))
    assert [whole.of(each, "flag").won for each in (one, other)] == [2, 0]


def test_a_merge_is_as_if_one_person_had_played_all_the_games():
    def games(name):
        return duel(), result(seat(name), seat("Ching", True)), duel()

    merge = Merge(id_by_name("Annie"), "Annie", ANNE)
    merged, one = annes(*games("Annie"), amendments=[merge]), annes(*games("Anne"))
    assert (merged.rating, merged.against, merged.played) == (one.rating, one.against, 3)


def test_merges_that_go_round_in_a_circle_have_one_owner():
    amendments = Amendments([Merge("b", "", "c"), Merge("c", "", "b"), Merge("a", "", "c")])
    assert {amendments.owner(each) for each in "abc"} == {"b"}


def test_nobody_gains_by_beating_themselves():
    page = annes(duel(), amendments=[Merge(CHING, "Ching", ANNE)])
    assert (page.played, page.rating) == (0, ())


def test_a_game_that_is_struck_out_is_listed_and_counts_for_nothing():
    kept, struck = duel(False), duel(tallies={"homes taken": 1})
    whole = standings_of(struck, kept, amendments=[Strike(struck.id, True)])
    assert whole.of(ANNE, "flag") == annes(kept) and not whole.careers[ANNE].keepsakes
    assert whole.games == whole.careers[ANNE].games == [struck.id, kept.id]


def test_a_seat_that_a_computer_has_helped_to_play_earns_no_keepsake():
    game = duel(tallies={"homes taken": 1})
    shared = game.seats[0]._replace(holders=(Holder("", 1), Holder("captain", 3)))
    assert "pennant" in standings_of(game).careers[ANNE].keepsakes
    assert not standings_of(game._replace(seats=(shared, game.seats[1]))).careers[ANNE].keepsakes


def test_they_go_on_alike_after_being_kept_as_json():
    games = [duel(n % 3 > 0, tallies={"promotions": 1}) for n in range(6)]
    kept = Standings.from_plain(json.loads(json.dumps(standings_of(*games[:3]), default=vars)))
    for game in games[3:]:
        kept.add(game, Amendments())
    assert json.dumps(kept, default=vars) == json.dumps(standings_of(*games), default=vars)
