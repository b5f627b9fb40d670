from itertools import combinations
from math import dist

import pytest

from game.match.match import Match
from game.match.moment import Moment
from game.ui.motion.looks import Die
from game.ui.screens.playing.result import ResultCard
from game.ui.screens.shelf.shelf import Shelf
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tests.support import match_at, setup_for, staged

FLEET = [merchant(20, 4), man_o_war(17), man_o_war(24)]


@pytest.fixture
def app(drive):
    return drive(match_at("pirates", at_sea("sail", [(22, 9, 0), (19, 3, 0)], FLEET, (2, 3))))


def point_of(app):
    return app.match.position.state.pirates[0].point


def greedy(position):
    def worth(action):
        pirate = position.after(action).state.pirates[position.to_act - 1]
        return pirate.chest * 2 + pirate.hold + pirate.point / 100

    return max(position.legal(), key=worth)


def test_a_whole_game_by_mouse_then_a_rematch(drive):
    app = drive(
        Match(setup_for("pirates", 3, options={"goal": 12, "typhoon": True})), speed="normal"
    )
    first, moves = app.match, 0
    app.settle()
    while not first.position.over:
        moves += 1
        app.click("go on") if first.waiting else app.act(greedy(first.position), drag=moves % 2)
        app.wait(0.05)
        app.settle()
    app.wait(0)
    assert isinstance(app.screen, ResultCard)
    assert f"{first.setup.player(*first.position.winners).name} wins!" in app.text
    app.click("look")
    app.click("result")
    app.click("rematch")
    assert app.match.setup.options == first.setup.options and not app.match.position.over


def test_from_the_result_back_to_the_shelf(drive):
    app = drive(match_at("pirates", at_sea("sail", [(1, 25, 0), 9], dice=(1, 2))))
    app.click_spot(0)
    app.click("leave")
    assert isinstance(app.screen, Shelf)


def test_click_then_click_and_drag_both_sail(app):
    app.click_spot(22)
    app.click_spot(20)
    assert point_of(app) == 20
    app.drag(20, 23)
    assert point_of(app) == 23


def test_a_ship_dropped_on_a_wrong_point_stays_and_says_why(app):
    app.drag(22, 24)
    assert point_of(app) == 22 and "A man-o’-war holds point 24." in app.text


@pytest.mark.parametrize(
    ("spot", "words"),
    [
        (20, "Capture 4 gold."),
        (19, "Sinks Ching and takes 3 gold."),
        (25, "Bank 9 gold."),
        (17, "A man-o’-war sinks any pirate"),
    ],
)
def test_hovering_previews_or_explains(app, spot, words):
    assert words not in app.text
    app.hover(app.centre(spot))
    app.wait(0.7)
    assert words in app.text


@pytest.mark.parametrize(
    ("spot", "words"),
    [
        (21, "you must sail exactly 2 or 3"),
        (17, "Each die is a move of its own"),
        (0, "Bearing off there takes 22 or more"),
        ("bar", "Only a ship that is sunk"),
        ("dice", "You must sail 2 or 3 points"),
    ],
)
def test_any_other_click_says_why_not(app, spot, words):
    app.click_spot(spot)
    assert words in app.text and point_of(app) == 22


def test_the_odds_switch_shows_each_targets_risk_and_is_remembered(app, drive):
    assert "%" not in app.text
    app.click("pirates.odds")
    # One man-o'-war in range, and Luck: 1 - 5/6 × 35/36.
    assert (app.text.count("19% risk"), app.text.count("Safe")) == (2, 1)
    assert "19%" in drive(app.match).text


def test_the_last_move_of_a_round_can_be_undone_before_the_ships_travel(drive):
    app = drive(match_at("pirates", staged(at_sea("sail", [10, 1], dice=(2,)), "sail", order=())))
    app.click_spot(12)
    app.click_spot(14)
    assert "Everyone has sailed" in app.text
    app.click("undo")
    assert point_of(app) == 10


def test_eight_ships_travel_in_under_four_seconds_and_show_their_dice(drive):
    fleet = [merchant(8, 2), man_o_war(10), typhoon(12), *(merchant(p, 3) for p in range(19, 24))]
    app = drive(match_at("pirates", at_sea("roll", [7, 9, 11]), 3), speed="normal")
    timeline = app.play.director.timeline
    moment = Moment(at_sea("new round", [7, 9, 11], fleet))
    timeline.glide_to(moment, timeline.scene)
    app.settle()
    for face in (1, 1, 1, 1, 2, 3, 4, 5, 4, 1):
        moment = moment.after(f"die {face}")
    timeline.play_to(moment)
    assert 2 < app.settle() < 4
    tags = [tag.look for each in timeline.scene.values() for tag in each.tags]
    assert sorted(look.value for look in tags if isinstance(look, Die)) == [1, 1, 1, 2, 3, 4, 5]


def test_on_a_crowded_point_every_purse_has_a_place_of_its_own(drive):
    app = drive(match_at("pirates", at_sea("roll", [(4, 12, 0)] * 6), 6))
    places = [sprite.at for sprite in app.play.director.timeline.scene.values()]
    assert min(dist(a, b) for a, b in combinations(places, 2)) > 24
    assert {app.play.table.interaction.spot_at(place, app.match.now) for place in places} == {4}
