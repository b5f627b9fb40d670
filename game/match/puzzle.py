"""Puzzles: positions in which there is a right move to find."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from typing import Any

from game.core import positions
from game.core.language import _
from game.core.machine import Position
from game.core.resources import ASSETS
from game.rules import read_any_position

PUZZLES = ASSETS / "puzzles"
Line = tuple[str, ...]
"""Actions that one player makes in a row."""


@dataclass(frozen=True)
class Puzzle:
    """`game.api.Puzzle` describes the public part."""

    game: str
    text: str
    lines: tuple[Line, ...]
    """The right ones, the best first. Those of a forced win give only its first action."""
    turns: int | None = None
    theme: str = ""
    difficulty: float = 0
    """About the lowest level that solves it."""
    slip: str = ""
    """In a person's own puzzle, what they played. Other actions than `lines` may be right."""

    @cached_property
    def id(self) -> str:
        return f"{self.game}-{sha256(self.text.encode()).hexdigest()[:8]}"

    @cached_property
    def position(self) -> Position[Any]:
        return read_any_position(positions.parse(self.text, _("Position")))

    @property
    def answers(self) -> list[str]:
        return list(dict.fromkeys(line[0] for line in self.lines))

    @classmethod
    def from_plain(cls, game: str, data: dict[str, Any]) -> "Puzzle":
        lines = tuple(map(tuple, data["lines"]))
        return cls(game, data["position"], lines, data["turns"], data["theme"], data["difficulty"])


@cache
def bundled(game: str) -> tuple[Puzzle, ...]:
    """The easiest first. A position is read only when it is asked for."""
    files = (PUZZLES / game).glob("*.jsonl")
    rows = (row for file in files for row in file.read_text(encoding="utf-8").splitlines())
    found = (Puzzle.from_plain(game, json.loads(row)) for row in rows)
    return tuple(sorted(found, key=lambda each: (each.difficulty, each.id)))
