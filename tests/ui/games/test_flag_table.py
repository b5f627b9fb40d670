import random

import pygame
import pytest

from game.core import boards
from game.match.match import Match
from game.rules.flag import RULES
from game.ui.games.flag.backdrop import Chip
from game.ui.games.flag.dangers import WARNINGS
from game.ui.games.flag.pieces import Flag, Glass
from game.ui.screens.playing.result import ResultScene
from tests.rules.flag_scripts import field
from tests.support import match_at, setup_for


@pytest.fixture
def table(drive):
    def open_at(*sides, speed="instant", **details):
        return drive(match_at("flag", field(*sides, **details), len(sides)), speed=speed)

    return open_at


def space(app, name):
    return app.match.setup.board.grid.named[name]


def click(app, *names):
    for name in names:
        app.click_spot(space(app, name))


def pieces(app):
    return app.match.position.snapshot()["pieces"]


def shown(app, kind):
    director = app.play.director
    sprites = director.timeline.sprites(director.resting_scene())
    return [sprite for sprite in sprites if isinstance(sprite.look, kind)]


def frames(app, kind):
    """The sprites of a kind, on each frame of what is playing."""
    while app.play.director.timeline.moving:
        yield shown(app, kind)
        app.play.director.timeline.advance(1 / 30)


def raider(position, rng):
    """Heads for the nearest home, with a little wavering."""
    state, grid = position.state, position.state.board.grid
    homes = [state.board.home(seat) for seat in state.playing if seat != state.seat]

    def remoteness(action):
        end = grid.named[action.split()[-1]]
        return min(grid.distance(end, home) for home in homes) * rng.uniform(1, 2)

    return min(position.legal(), key=remoteness)


@pytest.mark.parametrize("players", [2, 3])
def test_a_whole_game_by_mouse(drive, players):
    app, rng = drive(Match(setup_for("flag", players)), speed="normal"), random.Random(2)
    while not app.match.position.over:
        app.act(raider(app.match.position, rng), drag=rng.random() < 0.5)
        app.wait(0.05)
        app.settle()
    app.wait(0)
    assert isinstance(app.screen, ResultScene) and app.match.position.state.captures
    assert f"{app.match.setup.player(*app.match.position.winners).name} wins!" in app.text


@pytest.mark.parametrize("board", boards.bundled(RULES))
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_space_is_hit_at_its_centre(drive, board, size):
    app = drive(Match(setup_for("flag", board=board)), size=size)
    table, now = app.play.table, app.match.now
    for each in table.game_layout.centres:
        assert table.interaction.spot_at(app.centre(each), now) == each
        assert table.game_layout.water.contains(table.game_layout.face(each))


def test_a_click_on_the_tip_of_a_pyramid_picks_it(table):
    app = table("Le5 Ma1", "Me9")
    app.click_at(app.play.table.game_layout.near(space(app, "e5"), 0, -65))
    assert app.play.director.gestures.picked == space(app, "e5")


def test_picking_lights_exactly_the_legal_ends_and_hovering_previews(table):
    app = table("Sa1 Me5", "Ma2")
    click(app, "a1")
    lit = {offer.target for offer in app.play.director.view(None, frozenset()).offers}
    assert lit == {space(app, name) for name in ("a2", "b1", "b2")}
    app.hover(app.centre(space(app, "a2")))
    assert "Capture Ching’s medium pyramid." in app.text


@pytest.mark.parametrize(
    ("clicks", "rule"),
    [
        (["c3"], "You have no pyramid on c3."),
        (["e9"], "is an opponent’s"),
        (["a1"], "is hemmed in"),
        (["i1", "i3"], "A small pyramid moves one step"),
        (["e5", "c4"], "straight line"),
        (["e5", "b2"], "has been removed"),
        (["e5", "e6", "e1"], "a home cannot be removed"),
        (["e5", "e6", "i1"], "only an empty space"),
    ],
)
def test_a_refused_click_names_its_rule(table, clicks, rule):
    app = table("Sa1 Si1 Me5", "Se6 Me9", removed="a2 b1 b2")
    click(app, *clicks[:-1])
    before = app.match.now
    click(app, clicks[-1])
    assert rule in app.text and app.match.now is before


def test_hovering_explains_pyramids_gaps_and_homes(table):
    app = table("Sa1 Mi1", "Le5 Me9", removed="c3")
    for name, words in [("e5", "walks up to three"), ("c3", "can jump"), ("e1", "home wins")]:
        app.hover(app.centre(space(app, name)))
        app.wait(1)
        assert words in app.text


def test_a_click_on_open_water_says_what_to_do(table):
    app = table("Sa1 Me5", "Me9")
    app.click_at(app.play.table.game_layout.water.inflate(-80, -80).topleft)
    assert "Choose one of your own pyramids" in app.text


def test_a_large_pyramid_walks_round_and_a_medium_one_arcs_over(table):
    app = table("Le3 Ma1", "Se4 Me7", removed="d3 d4 e6", speed="normal")
    level = app.centre(space(app, "e3"))[1]
    click(app, "e3", "e5")
    depths = [each.at[1] for frame in frames(app, Glass) for each in frame if each.look.size == 3]
    assert max(depths) > level + 40 and min(depths) > level - 10
    click(app, "e7", "e5")
    jumper = Glass(app.match.setup.player(2).colour, 2)
    depths = [each.at[1] for frame in frames(app, Glass) for each in frame if each.look == jumper]
    assert min(depths) < level - 40


def test_a_captured_pyramid_topples_and_the_removed_space_sinks(table):
    app = table("Me4", "Se5 Me9", speed="normal")
    click(app, "e5")
    assert any(abs(each.angle) > 90 for frame in frames(app, Glass) for each in frame)
    app.settle()
    assert "every capture removes a space" in app.text and app.text.count("No captures") == 1
    click(app, "c3")
    fading = [each.alpha for frame in frames(app, Chip) for each in frame]
    assert fading == sorted(fading, reverse=True) and fading[0] > 0.9 > 0.1 > fading[-1]


def test_undo_in_mid_animation_brings_back_the_same_picture(table):
    app = table("Me4", "Se5 Me9", speed="normal")
    app.post(pygame.WINDOWFOCUSLOST)  # so that the flags do not stir
    app.hover(app.app.controls.on_screen["undo"].rect.center)
    before = app.settled_pixels()
    click(app, "e5")
    app.settle()
    click(app, "c3")
    app.wait(0.2)
    app.click("undo")
    app.click("undo")
    # Only the Redo button, beside the board, has changed.
    board = app.play.table.layout.board
    after, row = app.settled_pixels(), 1280 * 3
    assert after[round(board.top) * row :] == before[round(board.top) * row :]


def test_forced_promotion_is_explained_and_takes_one_click(table):
    app = table("Sa1 Le1", "Me9")
    assert "you have no medium pyramid" in app.text
    click(app, "a2")
    assert "must use this turn to promote" in app.text
    click(app, "a1")
    assert pieces(app)["a1"] == [1, 2]


def test_optional_promotion_asks_first(table):
    app = table("Sa1 Le1", "Me9", promotion="optional")
    click(app, "a1", "a1")
    assert pieces(app)["a1"] == [1, 1]
    app.click("yes")
    assert pieces(app)["a1"] == [1, 2]


def test_a_player_going_out_is_explained_and_loses_their_flag(table):
    app = table("Me3", "Me4", "Ma4")
    click(app, "e4", "a1")
    assert "Ching had no move and is out" in app.text and len(shown(app, Flag)) == 2


def test_the_last_twenty_turns_are_counted_down(table):
    app = table("Me3", "Me7", quiet=79)
    assert "draw" not in app.text
    click(app, "e4")
    assert "It is a draw in 20 turns" in app.text


def test_a_home_in_danger_is_marked_until_that_is_switched_off(table):
    app = table("Ma1", "Me3")
    home = app.play.table.game_layout.near(space(app, "e1"), 0, -30)
    marked = app.window.surface.get_at(app.app.canvas.pixel(home))
    assert "Your home can be taken" in app.text
    app.hover(app.centre(space(app, "e1")))
    app.wait(1)
    assert "from e3." in app.text
    for key in ("menu", WARNINGS, "resume"):
        app.click(key)
    assert "Your home can be taken" not in app.text
    assert app.window.surface.get_at(app.app.canvas.pixel(home)) != marked


def concede(app, key):
    app.click("menu")
    app.click(key)
    app.click("yes")
    app.wait(0)


def test_players_resign_from_the_menu(table):
    app = table("Me3", "Me7", "Ma4")
    concede(app, "resign")
    assert "Anne resigned" in app.text
    concede(app, "resign")
    assert "Sinbad wins!" in app.text and "Ching resigns." in app.text


def test_players_agree_a_draw_from_the_menu(table):
    app = table("Me3", "Me7")
    concede(app, "draw")
    assert isinstance(app.screen, ResultScene) and "The players agree to a draw." in app.text


def test_a_board_that_is_lost_before_it_starts_shows_its_result(table):
    app = table("Ma1", "Mb3", removed="a2 b2 c2 c1 b1", radius=1, homes=("a1", "b3"))
    assert "Anne cannot move, so Ching is the last one left." in app.text
