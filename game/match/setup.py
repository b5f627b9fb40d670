"""What the players agree on before a game."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import urandom
from random import Random
from typing import Any, NamedTuple
from unicodedata import normalize
from zlib import crc32

from game.core.machine import Position
from game.core.options import Value
from game.core.rulebook import Board, Rulebook
from game.match.characters import name_for

COLOURS = ("red", "purple", "yellow", "green", "pink", "black")
DEFAULT_NAMES = ("Anne", "Ching", "Sinbad", "Erik", "Mary", "Edward")
"""Not translated, since saves hold them."""
LONGEST_NAME = 24
NO_DICE, OWN_DICE, ALL_DICE = REAL_DICE = ("none", "own", "all")
"""Which dice the players throw for themselves, and enter."""


class Player(NamedTuple):
    name: str
    colour: str
    person: str = ""
    """Whose record the result goes to. Without it, that of whoever goes by the name."""
    face: str = ""
    """Their portrait, if they have chosen one."""


STOP, DAY, PUZZLE = "stop", "day", "puzzle"


class Errand(NamedTuple):
    """What a game is played for: a stop, a day's challenge, or a puzzle, which is never saved."""

    kind: str
    name: str
    """The stop's name, the date, or the puzzle's id."""
    turns: int = 0
    """If not 0, play stops once seat 1 has had so many."""


def new_id() -> str:
    return urandom(8).hex()


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{16}", text))


def guest(name: str, colour: str) -> Player:
    """Someone new. They have an id, so that their games can be theirs if they join the crew."""
    return Player(name, colour, new_id())


def default_players(count: int) -> tuple[Player, ...]:
    return tuple(map(Player, DEFAULT_NAMES[:count], COLOURS))


SEED_LIMIT = 1_000_000_000
_SEEDS = Random()


def new_seed() -> int:
    return _SEEDS.randrange(SEED_LIMIT)


def seed_from(typed: str) -> int | None:
    """A number as the result screen shows it, or any word. Blank text gives none."""
    plain = re.sub(r"[\s,.'’]", "", normalize("NFKC", typed).casefold()).replace("−", "-")
    if re.fullmatch(r"-?\d+", plain):
        return int(plain)
    return crc32(plain.encode(errors="replace")) % SEED_LIMIT if plain else None


@dataclass(frozen=True)
class Setup:
    rules: Rulebook[Any]
    board: Board
    players: tuple[Player, ...]
    options: Mapping[str, Value] = field(default_factory=dict)
    seed: int = field(default_factory=new_seed)
    take_backs: bool = True
    real_dice: str = NO_DICE
    start: Position[Any] | None = None
    """Where play begins, if not at the opening. It has this board and these options."""
    levels: Mapping[int, str] = field(default_factory=dict)
    """The level of each seat that the computer plays."""
    head_starts: Mapping[int, int] = field(default_factory=dict)
    """The step of each seat that has one. They are already in `start`."""
    errand: Errand | None = None

    @classmethod
    def at(cls, start: Position[Any], seed: int) -> "Setup":
        """For a game that begins at a position, between players with the usual names."""
        board, count, options = start.rules.terms_of(start)
        return cls(start.rules, board, default_players(count), options, seed, start=start)

    def against(self, player: Player, levels: Sequence[str]) -> "Setup":
        """With one person in the first seat, and computers of these levels in the others."""
        players, colours = [player], [each for each in COLOURS if each != player.colour]
        for level, colour in zip(levels, colours, strict=False):
            players.append(Player(name_for(level, [each.name for each in players]), colour))
        return replace(self, players=tuple(players), levels=dict(enumerate(levels, 2)))

    def with_head_starts(self, steps: Mapping[int, int]) -> "Setup":
        if not (given := {seat: step for seat, step in steps.items() if step}):
            return self
        start = self.rules.start(self.board, len(self.players), self.options, given)
        return replace(self, start=start, head_starts=given)

    def head_start_of(self, seat: int) -> str:
        """In words. Empty for a seat that has none."""
        kind, given = self.rules.head_starts, seat in self.head_starts
        return kind.describe(self.opening().state, seat) if kind and given else ""

    @property
    def from_position(self) -> bool:
        """Whether it begins somewhere that may be one move from a win."""
        return self.start is not None and not self.head_starts

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple(player.colour for player in self.players)

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    def opening(self) -> Position[Any]:
        return self.start or self.rules.start(self.board, len(self.players), self.options)
