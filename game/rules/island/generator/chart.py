"""A new island, and how it is written in a board file."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.boards import FORMAT
from game.core.grid import Square
from game.rules.island.board import LAKE, SEA
from game.rules.island.terrain import Side

_TO_A_LINE = 9


class Survey(NamedTuple):
    name: str
    about: str
    size: int
    numbers: Mapping[Square, int]
    lakes: Sequence[Square]
    anchorages: Sequence[Square]
    chests: Mapping[Square, str]
    rivers: Sequence[Side]
    fords: Sequence[Side]

    def text(self) -> str:
        symbols = {**self.numbers, **dict.fromkeys(self.lakes, LAKE)}
        rows = (
            " ".join(str(symbols.get(Square(file, rank), SEA)) for file in range(self.size))
            for rank in reversed(range(self.size))
        )
        lines = [
            f"format: {FORMAT}",
            "game: island",
            f"name: {self.name}",
            "about: >-",
            f"  {self.about}",
            f"map: |   # top row first: {SEA} sea, {LAKE} lake, 1-6 land",
            *(f"  {row}" for row in rows),
            _listing("anchorages", map(str, sorted(self.anchorages))),
            "chests:",
            *(f"  {square}: {pirate}" for square, pirate in sorted(self.chests.items())),
            "# The sides that a river closes, and those that it covers only in part.",
            _listing("rivers", (f"{one}-{other}" for one, other in self.rivers)),
            _listing("fords", (f"{one}-{other}" for one, other in self.fords)),
        ]
        return "\n".join(lines) + "\n"


def _listing(key: str, values: Iterable[str]) -> str:
    items, opening = list(values), f"{key}: ["
    lines = (", ".join(items[at : at + _TO_A_LINE]) for at in range(0, len(items), _TO_A_LINE))
    return opening + f",\n{' ' * len(opening)}".join(lines) + "]"
