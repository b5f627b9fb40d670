"""The Flag board in every shape of window, as it is written and turned towards each seat."""

from itertools import combinations, product
from math import dist

import pygame
import pytest
from pygame import FRect

from game.core import boards
from game.match.match import Match
from game.match.moment import Moment
from game.rules.flag import RULES
from game.ui.games.flag import FlagTable
from game.ui.games.flag.backdrop import Chip
from game.ui.games.flag.pieces import Flag
from game.ui.system.keys import ARROWS
from game.ui.table.cursor import Cursor
from game.ui.table.view import View
from game.ui.widgets.controls import Controls
from tests.rules.flag_scripts import field
from tests.support import match_at, setup_for
from tests.ui.games.test_flag_table import click, shown, space

SCREENS = [(1280, 720), (853, 480), (1280, 1024), (640, 782)]
OWN = {
    "homes on edges": field("Lb1 Ma1", "Lh6 Mi5", homes=("b1", "h6")),
    "a home in the middle": field("Le5 Ma1", "Le9 Mi5", "Me1", homes=("e5", "e9", "e1")),
    "the smallest": field("Lb1 Ma1", "Lb3 Mc2", radius=1, homes=("b1", "b3")),
    "the largest": field("Lh1 Mh2", "La8 Mb8", "Mo8", radius=7, homes=("h1", "a8", "o8")),
}


def setup_on(board):
    if board in OWN:
        return match_at("flag", OWN[board], len(OWN[board].state.sides)).setup
    return setup_for("flag", board=board)


def arrangements(board, screens):
    setup = setup_on(board)
    table, moment = FlagTable(setup), Moment(setup.opening())
    for screen, facing in product(screens, (0, *setup.seats)):
        table.arrange(table.layout_for(FRect((0, 0), screen), facing))
        yield table, moment


@pytest.mark.parametrize("board", [*boards.bundled(RULES), *OWN])
def test_everything_lies_in_the_water_and_is_hit_at_its_centre(board):
    for table, moment in arrangements(board, SCREENS):
        layout = table.game_layout
        for each, centre in layout.centres.items():
            assert table.interaction.spot_at(centre, moment) == each
            assert layout.water.contains(layout.face(each))
        for sprite in table.painter.scene(moment).values():
            if isinstance(sprite.look, Flag):
                area = FRect(*(side * sprite.size for side in sprite.look.area)).move(sprite.at)
                assert layout.water.contains(area)


@pytest.mark.parametrize("board", boards.bundled(RULES))
def test_the_seat_that_is_faced_has_its_home_at_the_bottom_and_nothing_is_mirrored(board):
    hands = set()
    for table, moment in arrangements(board, SCREENS[:1]):
        layout, named = table.game_layout, table.game_layout.grid.named
        if facing := layout.frame.facing:
            home = moment.state.board.home(facing)
            assert max(layout.centres, key=lambda each: layout.centres[each][1]) == home
            assert layout.centres[home][0] == pytest.approx(layout.water.centerx, abs=1)
        a, b, c = (pygame.Vector2(layout.centres[named[name]]) for name in ("a1", "a2", "b2"))
        hands.add((b - a).cross(c - a) > 0)
    assert hands == {True}


def test_on_a_board_of_ones_own_the_faced_home_is_the_nearer():
    for table, moment in arrangements("homes on edges", SCREENS[:1]):
        if facing := table.layout.facing:
            own, other = (moment.state.board.home(seat) for seat in (facing, 3 - facing))
            centres = table.game_layout.centres
            assert centres[own][1] - centres[other][1] > 0.9 * dist(centres[own], centres[other])


@pytest.mark.parametrize("screen", [SCREENS[0], SCREENS[2]])
def test_each_arrow_key_goes_its_way_on_the_screen_and_every_space_is_reached(screen):
    for table, moment in arrangements("quick-raid", [screen]):
        layout, cursor = table.game_layout, Cursor(table, Controls())
        reached = [moment.state.board.home(1)]
        for start in reached:
            for arrow, way in ARROWS.items():
                cursor.put(start)
                cursor.step(View(moment), arrow)
                if cursor.spot != start:
                    assert (
                        pygame.Vector2(layout.centres[cursor.spot]) - layout.centres[start]
                    ).dot(way) > 1
                    assert layout.grid.distance(start, cursor.spot) <= 2
                if cursor.spot not in reached:
                    reached.append(cursor.spot)
        assert set(reached) == set(layout.centres)


def turn_the_board(app):
    for key in ("menu", FlagTable.turning.key, "resume"):
        app.click(key)
    app.settle()


def test_the_board_turns_to_each_player_and_is_played_there(drive):
    app = drive(Match(setup_for("flag", 3)))
    turn_the_board(app)
    for seat, action in enumerate(("move f3 f4", "move c6 d6", "move i6 h6"), 1):
        centres = app.play.table.game_layout.centres
        assert max(centres, key=lambda each: centres[each][1]) == app.match.setup.board.home(seat)
        app.act(action, drag=seat == 2)
        app.settle()
        assert app.match.now.actions()[-1] == action
    turned = app.settled_pixels()
    assert turned == app.fresh_pixels()
    turn_the_board(app)
    assert app.play.table.layout.facing == 0


def test_a_space_has_sunk_before_the_board_turns(drive):
    app = drive(match_at("flag", field("Me4", "Se5 Me9")), speed="normal")
    turn_the_board(app)
    click(app, "e5")
    app.settle()
    where = app.centre(space(app, "c3"))
    click(app, "c3")
    seen = []
    while app.play.table.layout.facing == 1:
        seen += shown(app, Chip)
        app.frame(0.05)
    assert dist(seen[0].at, where) < 1 and seen[-1].alpha < 0.1


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("text", [100, 125, 150])
def test_a_panels_words_stay_inside_it_and_apart(drive, players, text):
    app = drive(Match(setup_for("flag", players)))
    app.app.settings.set("text size", text)
    app.app.draw()
    for panel in app.play.table.layout.panels:
        words = [rect for _text, rect in app.app.canvas.written if panel.colliderect(rect)]
        assert len(words) >= 3 and all(map(panel.contains, words))
        assert not any(a.colliderect(b) for a, b in combinations(words, 2))
