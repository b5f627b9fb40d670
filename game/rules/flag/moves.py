"""Where pyramids can go. These work on sets of spaces alone, so that a search can use them."""

from game.core.hexes import Hexagon
from game.rules.flag.board import LARGE, MEDIUM, SMALL


def reach(
    grid: Hexagon, spaces: int, own: int, others: int, sizes: tuple[int, ...]
) -> list[tuple[int, int]]:
    """Each of a player's pyramids, with the set of spaces on which it can end a move.

    `spaces` are those that exist; `sizes` are those under small, medium and large pyramids.
    """
    open_to = spaces & ~own
    empty, found = open_to & ~others, []
    # From last to first, since a set's last space is the quickest to find.
    for size in (LARGE, MEDIUM, SMALL):
        pyramids = own & sizes[size - 1]
        while pyramids:
            origin = grid.by_length[pyramids.bit_length()]
            pyramids ^= origin
            if size == SMALL:
                ends = grid.neighbours[origin]
            elif size == MEDIUM:
                ends = jumps(grid, origin, spaces)
            else:
                ends = walks(grid, origin, empty)
            found.append((origin, ends & open_to))
    found.reverse()
    return found


def jumps(grid: Hexagon, origin: int, spaces: int) -> int:
    """A medium pyramid's reach: one or two in a line, or the far side of a gap beside it."""
    near = grid.near_in_line[origin]
    found = near & spaces
    if (near ^ found).bit_count() > 1:  # only a gap of two or more leads further
        for ray in grid.rays[origin]:
            if not ray[0] & spaces:
                for space in ray:
                    if space & spaces:
                        found |= space
                        break
    return found


def walks(grid: Hexagon, origin: int, empty: int) -> int:
    """A large pyramid's reach: up to three steps, each but the last onto an empty space."""
    beside = grid.neighbours[origin]
    if first := beside & empty:
        return (beside | grid.spread(grid.spread(first) & empty)) ^ origin
    return beside
