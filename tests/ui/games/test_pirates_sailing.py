"""One click for both dice, the questions that the table asks, and a sinking on the stage."""

from random import Random

import pygame
import pytest

from game.match.match import Match
from game.match.moment import Moment
from game.rules.pirates.state import SAND_BAR
from game.ui.games.pirates import marks
from game.ui.games.pirates.pieces import COIN
from game.ui.games.pirates.sea_fight import Seascape
from game.ui.games.pirates.spots import ByWayOf
from game.ui.motion.timeline import Timeline
from game.ui.paint.fonts import plain
from game.ui.table.cursor import OnTable
from game.ui.table.offers import Move
from game.ui.table.view import View
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tests.support import match_at, setup_for, staged
from tests.ui.games.support import arranged_table


@pytest.fixture
def sail(drive):
    return lambda *script: drive(match_at("pirates", at_sea("sail", *script)))


def played(app):
    return app.match.now.actions()


def endings(position):
    for action in position.legal():
        after = position.after(action)
        yield from endings(after) if after.phase == "sail" else [after.state]


def test_every_way_to_end_a_turn_is_one_click_but_for_a_third_buoy_on_a_point():
    match, rng = Match(setup_for("pirates", 5, options={"typhoon": True, "goal": 100})), Random(1)
    interaction, forks = arranged_table(match.setup).interaction, 0
    for _move in range(400):
        match.resume()
        now = match.now
        if now.position.phase == "sail":
            # A click takes the first offer on its spot.
            offers = {each.target: each.command for each in [*interaction.offers(now)][::-1]}
            moves = [each for each in offers.values() if isinstance(each, Move)]
            ends = [now.after(*each.actions).state for each in moves]
            for missing in set(endings(now.position)) - set(ends):
                point = missing.pirates[now.state.seat - 1].point
                there = [each for each in ends if each.pirates[now.state.seat - 1].point == point]
                assert point and sorted(len(each.dice) for each in there) == [0, 1]
            for spot in offers:
                assert interaction.spot_at(interaction.rect_of(spot, now).center, now) == spot
            forks += len(offers) - len(moves)
        match.play(rng.choice(match.position.legal()))
    assert forks > 20


def test_one_click_sails_both_dice_when_the_order_makes_no_difference(sail):
    app = sail([10, 1], [merchant(15, 4)], (2, 3))
    app.click_spot(15)
    assert played(app) == ["sail +2", "sail +3"] and app.match.position.to_act == 2


def test_it_goes_round_a_man_o_war(sail):
    app = sail([10, 1], [man_o_war(12)], (2, 3))
    app.drag(10, 15)
    assert played(app) == ["sail +3", "sail +2"]


def test_it_says_when_both_routes_are_barred(sail):
    app = sail([10, 1], [man_o_war(12), man_o_war(13)], (2, 3))
    app.click_spot(15)
    assert "the points on the way are barred" in app.text and not played(app)


@pytest.mark.parametrize(("step", "hold"), [(12, 4), (13, 0)])
@pytest.mark.parametrize("asked", [True, False])
def test_when_the_route_matters_it_is_asked_for_or_chosen_by_its_buoy(sail, step, hold, asked):
    app = sail([10, 1], [merchant(12, 4)], (2, 3))
    if asked:
        app.hover(app.centre(15))
        assert "By point 12: Capture 4 gold. By point 13: Open water." in app.text
        app.click_spot(15)
        assert "Click point 12 or 13" in app.text and not played(app)
    app.click_spot(step if asked else ByWayOf(step, 15))
    assert app.match.position.state.pirates[0][:2] == (15, hold)
    while app.has("undo"):
        app.click("undo")
    assert "Set your course" in app.text


@pytest.mark.parametrize("by_key", [False, True])
def test_the_question_of_the_route_can_be_left(sail, by_key):
    app = sail([10, 1], [merchant(12, 4)], (2, 3))
    for spot in (15, 8):
        app.click_spot(spot)
    assert "to go somewhere else" in app.text and not played(app)
    app.key(pygame.K_ESCAPE) if by_key else app.click("back")
    app.click_spot(12)
    assert played(app) == ["sail +2"]


def test_a_point_that_one_die_reaches_keeps_a_buoy_for_both(sail):
    app = sail([10, 1], [], (2, 4))
    app.click_spot(12)
    assert played(app) == ["sail +2"]
    app.click("undo")
    app.click_spot(ByWayOf(8, 12))
    assert played(app) == ["sail -2", "sail +4"]


def test_a_double_sails_out_and_back_by_its_buoy_and_the_keyboard_reaches_it(sail):
    app = sail([10, 1], [], (3, 3))
    app.click_spot(10)
    assert not played(app)
    for _press in range(20):
        if app.app.controls.focus != OnTable(ByWayOf(13, 10)):
            app.key(pygame.K_TAB)
    app.key(pygame.K_RETURN)
    assert played(app) == ["sail +3", "sail -3"]


@pytest.mark.parametrize(
    ("script", "asks"),
    [
        (([23, 1], [], (2, 3)), True),
        (([21, 1], [], (2, 3)), True),
        (([(23, 1, 0), 1], [], (2, 3)), False),
        (([21, 1], [merchant(23, 2), man_o_war(24)], (2, 3)), False),
        (([23, 1], [man_o_war(21), man_o_war(20)], (2, 3)), False),
    ],
    ids=["one die", "both dice", "laden", "laden on the way", "no other move"],
)
def test_bearing_off_with_an_empty_hold_is_asked_about(sail, script, asks):
    app = sail(*script)
    app.click_spot(25)
    assert ("Your hold is empty" in app.text, not played(app)) == (asks, asks)
    if asks:
        app.click("yes")
    assert app.match.position.state.pirates[0].point == 0


def watch(position, action, calm=False):
    """The looks on the screen at each tenth of a second of a step."""
    table = arranged_table(setup_for("pirates", len(position.state.pirates)))
    timeline, frames = Timeline(Moment(position), table.painter.scene, table.animate), []
    timeline.calm = calm
    timeline.play_to(timeline.shown.after(action))
    while timeline.busy:
        frames.append([each.look for each in timeline.sprites({}) if each.alpha > 0.9])
        timeline.advance(0.1)
    return frames


def travelling(pirates, ship):
    position = at_sea("travel", pirates, [ship], typhoon=True)
    return staged(position, "travel", travellers=position.state.ships)


SINKINGS = [
    (at_sea("sail", [10, (12, 6, 0)], dice=(2,)), "sail +2", "Anne sinks Ching! Anne takes 6 gold"),
    (at_sea("sail", [10, 12], dice=(2,)), "sail +2", "Anne sinks Ching! No gold was aboard"),
    (
        travelling([(3, 4, 0), (3, 5, 0)], man_o_war(5)),
        "die 2",
        "A man-o’-war sinks Anne and Ching! 9 gold is lost to the deep",
    ),
    (
        travelling([(3, 1, 0)] * 6, typhoon(5)),
        "die 2",
        "A typhoon sinks 6 pirates! 6 gold is lost to the deep",
    ),
    (
        at_sea("throw", [(10, 3, 0), 1], [man_o_war(8), man_o_war(12)], (2,)),
        "die 2",
        "Anne is trapped, and sinks! 3 gold is lost to the deep",
    ),
]


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(("position", "action", "words"), SINKINGS)
def test_a_sinking_is_staged_for_long_enough_to_read(position, action, words, calm):
    frames = watch(position, action, calm)
    scenes = [look for frame in frames for look in frame if isinstance(look, Seascape)]
    assert {f"{plain(each.headline)} {plain(each.outcome)}" for each in scenes} == {words}
    assert (12 if "No gold" in words else 18) <= len(scenes) <= 22
    assert any(COIN in frame for frame in frames) == (not calm and "No gold" not in words)


def test_a_capture_takes_under_a_second():
    frames = watch(at_sea("sail", [10, 1], [merchant(12, 4)], (2,)), "sail +2")
    assert len(frames) < 10 and any(COIN in frame for frame in frames)


@pytest.mark.parametrize(("point", "drawn"), [(12, True), (SAND_BAR, False)])
def test_a_wake_is_drawn_only_while_its_ship_is_at_the_end_of_it(drive, point, drawn):
    app = drive(match_at("pirates", at_sea("sail", [10, 20], dice=(2,))))
    app.click_spot(12)
    now, table, canvas = app.match.now, app.play.table, app.app.plain_canvas()
    first, second = now.state.pirates
    position = staged(now.position, "roll", pirates=(first._replace(point=point), second))
    blank = pygame.image.tobytes(canvas.draw_list.flattened(opaque=True), "RGB")
    marks.paint_wake(
        canvas, table.game_layout, table.setup, View(Moment(position, now.step, now.previous))
    )
    assert (pygame.image.tobytes(canvas.draw_list.flattened(opaque=True), "RGB") != blank) == drawn
