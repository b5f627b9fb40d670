import pytest

from game.match.match import Match
from game.match.moment import Moment
from game.ui.motion.life import Breeze
from game.ui.motion.looks import Die
from game.ui.paint.fonts import plain
from game.ui.screens.playing.result import ResultScene
from game.ui.screens.shelf.shelf import Shelf
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tests.support import match_at, setup_for, staged
from tests.ui.games.support import arranged_table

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
    assert isinstance(app.screen, ResultScene)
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
        (19, "Sinks Ching and takes 3 gold. You then have the 2 to sail."),
        (23, "Both dice: by point 20 to point 23. Capture 4 gold. That leaves 13 gold at risk"),
        (25, "Bank 9 gold. That makes 9 of 25"),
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
        (18, "Point 18 is 4 away, and your dice take you 1, 2, 3 or 5."),
        (17, "A man-o’-war holds point 17."),
        (0, "Bearing off there takes 22 or more"),
        ("bar", "Only a ship that is sunk"),
        ("dice", "You must sail 2 or 3 points"),
    ],
)
def test_any_other_click_says_why_not(app, spot, words):
    app.click_spot(spot)
    assert words in app.text and point_of(app) == 22


def test_the_odds_switch_shows_each_endings_risk_and_is_remembered(app, drive):
    assert "%" not in app.text
    app.click("pirates.odds")
    app.hover(app.centre(21))
    # With Ching sunk and yet to put to sea, only the ships count: 1 - 5/6 × 35/36.
    assert "Ships have a 19% chance of sinking you before your next turn. No rival can." in app.text
    assert "19%" in drive(app.match).text


def test_a_point_that_a_rival_can_reach_is_not_called_safe(drive):
    app = drive(match_at("pirates", at_sea("sail", [(8, 5, 0), 12], dice=(2,))))
    app.click("pirates.odds")
    assert app.text.count("Safe") == 1
    app.hover(app.centre(6))
    assert "Safe: no ship and no rival can sink you" in app.text
    app.hover(app.centre(10))
    assert "if Ching hunts you" in app.text and "Safe:" not in app.text


def test_the_panels_tell_gold_at_risk_from_gold_banked(drive):
    app = drive(match_at("pirates", at_sea("roll", [(8, 7, 11), (12, 0, 13)])))
    assert "AT RISK 7 BANKED of 25 11" in app.text and "AT RISK 0 BANKED of 25 13" in app.text
    spoken = list(app.play.table.narration.read_out(app.match.now))
    assert "Anne is on point 8, with 7 gold at risk and 11 banked." in spoken
    assert "Ching leads." in spoken


@pytest.mark.parametrize(
    ("hold", "words", "action"),
    [
        (5, "Anne sank Ching and took 5 gold.", "sail -2"),
        (1, "Anne brought 5 gold home in one voyage.", "sail +5"),
    ],
)
def test_the_highlight_is_the_gold_that_mattered_most(hold, words, action):
    position = at_sea("sail", [(23, 4, 20), (21, hold, 0)], dice=(2, 5))
    end = Moment(position).after("sail -2", "sail +5")
    highlight = arranged_table(setup_for("pirates")).narration.result(end).highlight
    assert words in plain(highlight.text) and highlight.moment.step.action == action


def test_a_game_with_no_history_has_no_highlight():
    end = at_sea("sail", [(24, 25, 0), 9], dice=(1,)).after("sail +1")
    assert arranged_table(setup_for("pirates")).narration.result(Moment(end)).highlight is None


def test_in_a_breeze_ships_at_sea_rock_and_those_on_the_bar_lie_still():
    painter = arranged_table(setup_for("pirates")).painter
    scene = painter.scene(Moment(at_sea("roll", [10, 0])))

    def angles(seat):
        return {painter.stirred(scene["pirate", seat], Breeze(t, 1)).angle for t in range(4)}

    assert len(angles(1)) > 1 and angles(2) == {0}


def test_the_last_move_of_a_round_can_be_undone_before_the_ships_travel(drive):
    app = drive(match_at("pirates", staged(at_sea("sail", [10, 1], dice=(2,)), "sail", order=())))
    app.click_spot(12)
    app.click_spot(14)
    assert "Everyone has sailed" in app.text
    app.click("undo")
    assert point_of(app) == 10


def test_eight_ships_travel_in_three_seconds_and_show_their_dice(drive):
    fleet = [merchant(8, 2), man_o_war(10), typhoon(12), *(merchant(p, 3) for p in range(19, 24))]
    app = drive(match_at("pirates", at_sea("roll", [7, 9, 11]), 3), speed="normal")
    timeline = app.play.director.timeline
    moment = Moment(at_sea("new round", [7, 2, 3], fleet))
    timeline.glide_to(moment, timeline.scene)
    app.settle()
    for face in (1, 1, 1, 1, 2, 3, 4, 5, 4, 1):
        moment = moment.after(f"die {face}")
    timeline.play_to(moment)
    assert 2 < app.settle() <= 3.1
    tags = [tag.look for each in timeline.scene.values() for tag in each.tags]
    assert sorted(look.value for look in tags if isinstance(look, Die)) == [1, 1, 1, 2, 3, 4, 5]
