"""Where pyramids can go. These work on sets of spaces alone, so that a search can use them."""

from collections.abc import Iterator

from game.core.hexes import Hexagon, each


def reach(
    grid: Hexagon, spaces: int, own: int, others: int, sizes: tuple[int, ...]
) -> Iterator[tuple[int, int]]:
    """Each of a player's pyramids, with the set of spaces on which it can end a move.

    `spaces` are those that exist; `sizes` are those under small, medium and large pyramids.
    """
    small, medium, large = sizes
    open_to, empty = spaces & ~own, spaces & ~(own | others)
    for origin in each(own & small):
        yield origin, grid.neighbours[origin] & open_to
    for origin in each(own & medium):
        yield origin, jumps(grid, origin, spaces) & open_to
    for origin in each(own & large):
        yield origin, walks(grid, origin, empty) & open_to


def jumps(grid: Hexagon, origin: int, spaces: int) -> int:
    """A medium pyramid's reach: one or two in a line, or the far side of a gap beside it."""
    found = 0
    for ray in grid.rays[origin]:
        if ray[0] & spaces:
            found |= ray[0] | ray[1] if len(ray) > 1 else ray[0]
            continue
        for space in ray:
            if space & spaces:
                found |= space
                break
    return found & spaces


def walks(grid: Hexagon, origin: int, empty: int) -> int:
    """A large pyramid's reach: up to three steps, each but the last onto an empty space."""
    found = grid.neighbours[origin]
    if found & empty:
        found |= grid.around(found & empty)
        found |= grid.around(found & empty)
    return found & ~origin
