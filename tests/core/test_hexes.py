from itertools import pairwise

import pytest

from game.core.hexes import each, hexagon

GRID = hexagon(4)


def spaces(names):
    return sum(GRID.named[name] for name in names.split())


def names(found):
    return " ".join(GRID.names[space] for space in found)


@pytest.mark.parametrize(("radius", "count"), [(1, 7), (2, 19), (4, 61), (5, 91)])
def test_a_hexagon_has_its_number_of_spaces(radius, count):
    assert len(hexagon(radius).named) == hexagon(radius).whole.bit_count() == count


@pytest.mark.parametrize(
    ("space", "expected"),
    [("e5", "d4 d5 e4 e6 f4 f5"), ("a1", "a2 b1 b2"), ("e9", "d8 e8 f8"), ("g1", "f1 f2 g2 h1")],
)
def test_neighbours_come_in_reading_order(space, expected):
    assert names(each(GRID.neighbours[spaces(space)])) == expected


@pytest.mark.parametrize("radius", range(1, 8))
def test_no_step_or_ray_wraps_round_an_edge(radius):
    grid = hexagon(radius)
    for space, rays in grid.rays.items():
        near = sum(other for other in grid.names if grid.distance(space, other) == 1)
        assert grid.neighbours[space] == near == sum(ray[0] for ray in rays)
        for ray in rays:
            assert [grid.distance(space, other) for other in ray] == [*range(1, len(ray) + 1)]


@pytest.mark.parametrize("radius", range(1, 8))
def test_the_tables_and_a_spread_agree_with_distances(radius):
    grid = hexagon(radius)
    for space, rays in grid.rays.items():
        in_line = [other for ray in rays for other in ray if grid.distance(space, other) <= 2]
        assert grid.near_in_line[space] == sum(in_line)
        assert grid.spread(space) == space | grid.neighbours[space]
        assert grid.by_length[(grid.whole & 2 * space - 1).bit_length()] == space


def test_rays_run_straight_to_the_edge():
    assert {names(ray) for ray in GRID.rays[spaces("a1")]} == {
        "a2 a3 a4 a5",
        "b1 c1 d1 e1",
        "b2 c3 d4 e5 f5 g5 h5 i5",
    }


def test_places_are_measured_from_the_centre():
    assert [GRID.place(spaces(name)) for name in ("e5", "a1", "f8")] == [(0, 0), (-2, -4), (3.5, 1)]


def test_a_route_goes_round_what_is_in_the_way():
    route = GRID.route(spaces("e3"), spaces("e5"), GRID.whole ^ spaces("e4 d4"))
    assert names(route) == "e3 f3 f4 e5"
    assert all(GRID.distance(a, b) == 1 for a, b in pairwise(route))
    assert GRID.route(spaces("a1"), spaces("e5"), GRID.whole ^ spaces("a2 b1 b2")) == []
