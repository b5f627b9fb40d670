from game.match.help import Holder
from game.progress.facts import GameFacts, SeatFacts
from game.progress.standings import people, standing


def game(won=True, rival="", stars=None, names=("Anne", "Ching"), **help):
    seats = (
        SeatFacts(names[0], "red", won, (Holder("", 1),), **help),
        SeatFacts(names[1], "purple", not won, (Holder(rival, 2),)),
    )
    return GameFacts("id", "flag", "Two Flags", "", "", seats, stars)


def annes(*games):
    return standing(games, "Anne", "flag")


def test_results_by_level_with_assisted_games_apart():
    page = annes(
        game(True, "mate"), game(False, "mate"), game(True, "captain", hints=1), game(take_backs=2)
    )
    assert page.score(False, "mate") == (2, 1)
    assert (page.score(False, "captain"), page.score(True, "captain")) == ((0, 0), (1, 1))
    assert (page.score(False, ""), page.score(True, "")) == ((0, 0), (1, 1))


def test_only_unaided_wins_lengthen_a_streak_and_any_loss_ends_it():
    games = game(), game(hints=1), game()
    assert annes(*games).streaks() == (2, 2)
    assert annes(*games, game(False, hints=1), game()).streaks() == (1, 2)


def test_the_best_stars_are_kept():
    page = annes(*(game(stars=s, hints=h) for s, h in ((1, 0), (2, 0), (0, 0), (3, 1))))
    assert [page.best_stars("Two Flags", each) for each in (False, True)] == [2, 3]
    assert page.best_stars("Quick Raid", False) is None


def test_a_game_from_a_position_is_counted_apart():
    page = annes(game(stars=3)._replace(from_position=True))
    assert (page.score(True), page.streaks()) == ((1, 1), (0, 0))
    assert page.best_stars("Two Flags", False) is None


def test_a_computer_gets_no_page():
    games = [game(rival="mate")]
    assert [each.name for each in people(games)] == ["Anne"]
    assert not standing(games, "Ching", "flag").outings


def test_a_name_is_one_person_however_it_is_capitalised():
    games = game(), game(names=("ANNE", "Ching"))
    assert annes(*games).score(False) == (2, 2)
    assert len(people(games)) == 2
