"""The table's own moves, the hand-over, finishing and quiet life, as players meet them."""

import pygame
import pytest

from game.match.match import Match
from game.rules import GAMES
from game.ui.paint import theme
from game.ui.screens.playing.result import ResultScene
from tests.rules.pirates_scripts import at_sea
from tests.support import DATA, SHORT, match_at, play_on, setup_for
from tools.clicks.player import Family


def last_die(**manners):
    return match_at("pirates", at_sea("sail", [10, 20], dice=(2,)), **manners)


def until(app, condition, seconds=60):
    """Returns how long it took."""
    for frame in range(round(seconds / 0.05)):
        if condition():
            return frame * 0.05
        app.frame(0.05)
    raise AssertionError("it never happens")


def colour_at(app, point):
    return "#{:02x}{:02x}{:02x}".format(*app.window.surface.get_at(point))


def test_the_table_says_that_it_throws_and_a_stray_click_does_nothing(drive):
    app = drive(last_die(), speed="normal", flow=True)
    app.settle()
    app.click_spot(12)
    until(app, lambda: "The table throws for Ching." in app.text)
    app.click_spot(5)
    assert not (app.has("roll") or app.play.notes.refused) and app.match.undo_is_free
    until(app, lambda: app.match.position.phase == "sail", 1.5)


def test_space_need_not_wait_for_the_table(drive):
    app = drive(last_die(), speed="normal", flow=True)
    app.settle()
    app.click_spot(12)
    until(app, lambda: not app.play.director.timeline.busy)
    app.key(pygame.K_SPACE)
    assert app.match.position.phase == "sail" and app.match.position.to_act == 2


def test_the_hand_over_has_the_name_and_colour_and_outlasts_the_throw(drive):
    app = drive(last_die(), speed="normal", flow=True)
    app.settle()
    on_banner = 480, 31
    plain = colour_at(app, on_banner)
    assert colour_at(app, (1, 300)) == theme.LIVERIES["red"].light
    app.click_spot(12)
    until(app, lambda: app.match.position.phase == "sail" and app.match.position.to_act == 2)
    assert colour_at(app, (1, 300)) == theme.LIVERIES["purple"].light
    assert app.play.director.hand_over.showing and colour_at(app, on_banner) != plain
    app.settle()
    assert colour_at(app, on_banner) == plain


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_hand_over_covers_no_name_on_the_chart(drive, text_size):
    app = drive(last_die(), speed="normal")
    app.app.settings.set("text size", text_size)
    app.post(pygame.WINDOWEXPOSED)
    app.wait(0.7)
    chart, canvas = app.play.table.game_layout, app.app.canvas
    plates = [canvas.pixels(chart.nameplate(sea).inflate(0, -8)) for sea in chart.board.seas]

    def names():
        return [pygame.image.tobytes(app.window.surface.subsurface(it), "RGB") for it in plates]

    assert app.play.director.hand_over.showing
    during = names()
    app.settle()
    assert names() == during


def test_we_throw_is_chosen_in_the_set_up_kept_and_changed_in_the_menu(drive):
    app = drive(flow=True)
    for key in ("pirates", ("dice", "click"), "start"):
        app.click(key)
    app.wait(3)
    assert app.match.position.legal() == ["roll"] and app.has("roll")
    assert not drive(flow=True).host.draft(GAMES["pirates"]).table_throws
    app = drive(app.match, flow=True)
    for key in ("menu", "pirates.auto-throw", "resume"):
        app.click(key)
    app.wait(0.1)
    assert app.match.position.phase != "roll"


def test_computers_can_be_asked_to_finish_once_the_people_are_out(drive):
    match = Match(setup_for("flag", 3), levels={2: "deckhand", 3: "deckhand"})
    app = drive(match, speed="normal", flow=True)
    assert not app.has("finish")
    for key in ("menu", "resign", "yes"):
        app.click(key)
    until(app, lambda: app.has("finish"))
    app.click("finish")
    assert match.position.over and 1 not in match.position.winners
    assert until(app, lambda: isinstance(app.screen, ResultScene)) <= 30


@pytest.mark.parametrize("name", ["pirates", "robinson", "island"])
def test_few_clicks_of_a_whole_game_decide_nothing(drive, name):
    # The shortest island has hardly a choice on it.
    choices = SHORT | {"island": {"board": DATA / "conformance" / "cay-9.yaml"}}

    def count(flow):
        match = Match(setup_for(name, **choices[name]))
        app = drive(match, size=(640, 360), speed="fast", flow=flow)
        counted = Family(app.app, shortcuts=flow).play_out()
        assert isinstance(app.screen, ResultScene)
        return counted

    flowing, waiting = count(True), count(False)
    assert (
        flowing.empty < min(waiting.empty, flowing.clicks / 10) and flowing.clicks < waiting.clicks
    )


def stirs(app):
    app.wait(1.5)
    before = app.pixels()
    app.wait(0.5)
    return app.pixels() != before


@pytest.mark.parametrize("name", GAMES)
def test_a_table_has_quiet_life_until_it_is_left_alone(drive, name):
    app = drive(play_on(Match(setup_for(name)), 8), size=(640, 360), speed="normal")
    app.settle()
    assert stirs(app)
    app.frame(28)
    assert not any([app.app.frame(0.05) for _ in range(30)][5:])
    rested = app.pixels()
    assert rested == app.fresh_pixels()
    app.hover((2, 2))
    assert stirs(app)


def test_there_is_none_without_the_focus_or_with_reduced_motion(drive):
    app = drive(last_die(), size=(640, 360), speed="normal")
    app.settle()
    app.post(pygame.WINDOWFOCUSLOST)
    assert not stirs(app)
    app.post(pygame.WINDOWFOCUSGAINED)
    assert stirs(app)
    app.app.settings.set("reduced motion", True)
    assert not stirs(app)
