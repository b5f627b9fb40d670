"""Squares, their names, and maps drawn in a file."""

import pytest

from game.core.document import FileError, parse
from game.core.grid import SOUTH, WEST, Grid, Square, read_map, square_in, square_named


@pytest.mark.parametrize(
    ("name", "file", "rank"),
    [("a1", 0, 0), ("h8", 7, 7), ("z10", 25, 9), ("aa1", 26, 0), ("ba120", 52, 119)],
)
def test_a_name_and_its_square_lead_to_each_other(name, file, rank):
    assert (square_named(name), str(Square(file, rank))) == (Square(file, rank), name)


@pytest.mark.parametrize("name", ["", "a", "1", "a0", "a01", "A1", "1a", "a1 ", "a1\n", "aaa1"])
def test_other_text_names_no_square(name):
    assert square_named(name) is None


def test_south_is_towards_rank_1_and_west_towards_file_a():
    assert [str(Square(3, 3).step(side)) for side in (SOUTH, WEST)] == ["d3", "c4"]


def test_a_gap_is_counted_along_ranks_and_files():
    assert Square(0, 4).gap(Square(2, 1)) == Square(2, 1).gap(Square(0, 4)) == 5


def test_a_grid_holds_its_own_squares_only():
    grid = Grid(3, 2)
    assert [str(each) for each in grid.squares()] == ["a1", "a2", "b1", "b2", "c1", "c2"]
    assert all(map(grid.holds, grid.squares()))
    assert not any(grid.holds(Square(*each)) for each in [(-1, 0), (0, -1), (3, 0), (0, 2)])
    assert [grid.find(name) for name in ("c2", "d2", "c3", "?")] == [(2, 1), None, None, None]


def test_an_action_names_its_last_square_unless_asked_for_another():
    assert (square_in("move a1 b3"), square_in("move a1 b3", 1)) == ((1, 2), (0, 0))


def test_a_file_may_name_a_square_in_any_case_or_in_part_of_a_value():
    node = parse("at: C2", "mine.yaml").field("at")
    assert (Grid(3, 2).read(node), Grid(3, 2).read(node, " b1 ")) == ((2, 1), (1, 0))
    with pytest.raises(ValueError, match=r"line 1: “C2” is not on the map, .* from a1 to b2"):
        Grid(2, 2).read(node)


def test_a_map_is_drawn_top_row_first():
    node = parse("map: |\n  X . .  # the top\n\n  ..o\n", "mine.yaml").field("map")
    grid, symbols = read_map(node, [".", "x", "o"], 3)
    assert grid == Grid(3, 2)
    assert {str(at): each for at, each in symbols.items() if each != "."} == {"a2": "x", "c1": "o"}
    with pytest.raises(ValueError, match="line 1: The map is 3 by 2 squares, and the limit is 2"):
        read_map(node, [".", "x", "o"], 2)
    with pytest.raises(ValueError, match="line 4: “o” is not known here"):
        read_map(node, [".", "x"], 3)


@pytest.mark.parametrize("odd", [". .", ". . . ."])
@pytest.mark.parametrize("place", range(3))
def test_the_row_that_differs_from_the_rest_is_the_one_blamed(place, odd):
    rows = [odd if index == place else ". . ." for index in range(3)]
    text = "map: |\n" + "".join(f"  {row}\n" for row in rows)
    with pytest.raises(FileError) as raised:
        parse(text, "mine.yaml").field("map").rows()
    assert str(raised.value).startswith(f"mine.yaml, line {place + 2}: The row “{odd}” has ")
    assert str(raised.value).endswith(f"the one on line {2 if place else 3} has 3.")
