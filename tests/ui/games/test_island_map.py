from itertools import pairwise
from math import dist

import pygame
import pytest
from pygame import FRect

from game.core import boards
from game.core.grid import square_named as sq
from game.rules.island import RULES
from game.ui.games.island import backdrop
from game.ui.games.island.map import coast, outline, rivers, territory, tiles
from game.ui.paint import theme
from game.ui.paint.cache import PICTURES
from game.ui.paint.canvas import Canvas
from game.ui.table.squares import Squares

WATER = FRect(20, 20, 574, 618)
CAY = """
format: 1
game: island
name: Cay
map: |
  ~ 1 2 3 ~ ~
  3 4 o 5 6 ~
  6 1 2 3 4 ~
  2 5 4 1 ~ 3
anchorages: [b4, a2, f1]
chests: {c2: Ben Gunn}
rivers: [b2-b3, d2-e2]
fords: [c1-d1]
"""


class Map:
    def __init__(self, board):
        pygame.font.init()
        self.board = board
        self.canvas = Canvas((614, 658), 1)
        self.squares = Squares(board.grid, FRect(30, 30, 554, 553))
        backdrop.paint_map(self.canvas, board, self.squares, WATER)
        self.hold()

    @property
    def surface(self):
        return self.canvas.draw_list.flattened(opaque=True)

    def at(self, x, y):
        """The colour at a point, in squares from the bottom left."""
        return self.surface.get_at(self.canvas.pixel(outline.place(self.squares, (x, y))))

    def hold(self, **names):
        holdings = tuple(
            (colour, sum(self.board.terrain.bit(sq(name)) for name in held.split()))
            for colour, held in names.items()
        )
        territory.paint(self.canvas, self.board, self.squares, WATER, holdings)

    def picture(self):
        return pygame.image.tobytes(self.surface, "RGB")


def blue(colour):
    return colour.b > colour.r + 40


def red(colour):
    return colour.r > 2 * colour.g


def test_each_islet_and_lake_has_a_shore_of_its_own(load):
    land = load(RULES, CAY).terrain
    rings = outline.borders(set(land.squares(land.land)))
    assert sorted(map(outline.area, rings)) == [-1, 1, 17]


def test_a_lake_is_cut_out_after_the_land_round_it(load):
    assert outline.area(coast.shores(load(RULES, CAY))[0]) > 16


@pytest.mark.parametrize("name", ["small", "large"])
def test_water_is_blue_and_land_is_not(name):
    drawn = Map(board := boards.choose(RULES, name, None))
    for square in board.grid.squares():
        wet = not board.terrain.number(square)
        assert blue(drawn.at(square.file + 0.5, square.rank + 0.5)) == wet, square


@pytest.mark.parametrize("name", ["small", "large"])
def test_courses_follow_every_river_once(name):
    board = boards.choose(RULES, name, None)
    followed = [sorted(pair) for course in rivers.courses(board) for pair in pairwise(course)]
    assert sorted(followed) == sorted(sorted(rivers.ends(side)) for side in board.rivers)


def test_a_river_covers_its_whole_side_and_a_ford_does_not(load):
    drawn = Map(load(RULES, CAY))
    assert all(blue(drawn.at(1 + t, 2)) for t in (0.2, 0.5, 0.8))
    assert [blue(drawn.at(3, t)) for t in (0.1, 0.62, 0.92)] == [True, False, False]


def test_the_map_is_the_same_each_time_and_keeps_to_its_water(load):
    first = Map(load(RULES, CAY))
    PICTURES.clear()
    assert Map(load(RULES, CAY)).picture() == first.picture()
    surface = first.surface
    surface.fill("black", WATER)
    assert not any(pygame.image.tobytes(surface, "RGB"))


@pytest.mark.parametrize("side", [1, 3, 48])
def test_any_size_of_board_is_drawn(load, side):
    rows = f"  {' '.join('1' * side)}\n" * side
    text = f"format: 1\ngame: island\nname: Slab\nmap: |\n{rows}anchorages: [a1]\nchests: {{}}\n"
    drawn = Map(load(RULES, text))
    before = drawn.picture()
    drawn.hold(red="a1")
    assert blue(drawn.surface.get_at((300, 630)))
    assert not blue(drawn.at(side - 0.2, side / 2))
    assert drawn.picture() != before


def test_a_territory_joins_neighbours_but_not_across_a_river(load):
    drawn = Map(load(RULES, CAY))
    drawn.hold(red="a1 b1 a2 b2 b3", green="c1")
    assert red(drawn.at(1, 0.5))
    assert red(drawn.at(1, 1))
    assert not red(drawn.at(2, 0.5))
    assert blue(drawn.at(1.5, 2))


def test_a_territory_crosses_a_ford(load):
    drawn = Map(load(RULES, CAY))
    drawn.hold(red="c1 d1")
    assert red(drawn.at(3, 0.62))


@pytest.mark.parametrize("name", ["b2", "a2", "c2"])
def test_a_lit_square_is_amber_and_brighter_under_the_pointer(load, name):
    drawn, square, shades = Map(load(RULES, CAY)), sq(name), []
    for strong in (False, True):
        tiles.paint_lit(drawn.canvas, drawn.board, drawn.squares, square, strong)
        shades.append(drawn.at(square.file + 0.4, square.rank + 0.15))
    assert all(30 < shade.hsva[0] < 50 and shade.hsva[1] > 50 for shade in shades)
    assert shades[1].g > shades[0].g


@pytest.mark.parametrize("colour", theme.LIVERIES)
def test_a_claim_is_framed_in_its_colour(load, colour):
    drawn = Map(load(RULES, CAY))
    territory.paint_claim(drawn.canvas, drawn.squares, sq("b1"), colour)
    assert dist(drawn.at(1.5, 0.11), pygame.Color(theme.LIVERIES[colour].mid)) < 8
