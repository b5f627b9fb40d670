"""Sets of spaces as lists of actions."""

from functools import cache

from game.core.hexes import Hexagon


class Speller:
    """Every move and removal on a grid, spelt once, and found by its spaces' bit lengths.

    A set's last space is the quickest to find, so actions are gathered from last to first.
    """

    def __init__(self, grid: Hexagon) -> None:
        self._spaces = grid.by_length
        names = [grid.names.get(space) for space in self._spaces]

        def ending_anywhere(start: str) -> list[str]:
            return [start + name if name else "" for name in names]

        self._moves = [ending_anywhere(f"move {name} ") if name else [] for name in names]
        self._removals = ending_anywhere("remove ")

    def moves(self, reach: list[tuple[int, int]]) -> list[str]:
        spaces, found = self._spaces, []
        for origin, ends in reversed(reach):
            spelt = self._moves[origin.bit_length()]
            while ends:
                last = ends.bit_length()
                found.append(spelt[last])
                ends ^= spaces[last]
        found.reverse()
        return found

    def removals(self, removable: int) -> list[str]:
        found = []
        while removable:
            last = removable.bit_length()
            found.append(self._removals[last])
            removable ^= self._spaces[last]
        found.reverse()
        return found


@cache
def speller(grid: Hexagon) -> Speller:
    return Speller(grid)
