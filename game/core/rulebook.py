"""Everything that a game declares about itself."""

import sys
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, NamedTuple, Protocol

from game.core.document import Node, parse
from game.core.language import Phrase, _, ngettext
from game.core.machine import Phases, Position, S
from game.core.options import Option, Value, settle
from game.core.scoring import Scoring

LARGEST_HEAD_START = 3


class Board(Hashable, Protocol):
    """The little that shared code reads of a game's board."""

    @property
    def name(self) -> str: ...

    @property
    def about(self) -> str: ...

    @property
    def seats(self) -> range:
        """The numbers of players that it takes."""


class BoardMaker(NamedTuple):
    label: Phrase
    sizes: Mapping[str, Phrase]
    """Or grades, from the least. Each is named after the bundled board that is most like it."""
    make: Callable[[str, int], str]
    """The text of a fresh board file, from a size and a seed."""
    daily: str
    """The size for the daily challenge."""
    retell: Callable[[str], str] | None = None
    """A fresh board's `about`, which is English in the file, in the language in use. Empty for
    any other text."""

    def board(self, rules: "Rulebook[Any]", size: str, seed: int) -> Board:
        return rules.read_board(parse(self.make(size, seed), str(self.label)))


class HeadStarts(NamedTuple, Generic[S]):
    """Our addition to a game: other first positions, which favour the weaker players."""

    give: Callable[[S, Mapping[int, int]], S]
    """The first state, changed by each seat's step: from 1 to `LARGEST_HEAD_START`."""
    describe: Callable[[S, int], str]
    """What a seat has gained in that state, in a few words."""


class Terms(NamedTuple):
    """What a game is played on and by, which no action changes."""

    board: Board
    players: int
    options: dict[str, Value]
    """Every option's value."""


def _never(*_about: object) -> bool:
    """Not a lambda, which could not be pickled with its rulebook."""
    return False


@dataclass(frozen=True, eq=False)
class Rulebook(Generic[S]):
    name: str
    module: str
    """The module that holds it as `RULES`."""
    title: Phrase
    blurb: Phrase
    length: Phrase
    """How long a game takes. With the blurb, it is what the box says."""
    seats: range
    options: tuple[Option, ...]
    standard_board: Callable[[int], str]
    """The name of the default board for a number of players."""
    read_board: Callable[[Node], Board]
    write_board: Callable[[Any], dict[str, object]]
    """A board's own keys as plain data, complete enough to need no other file."""
    opening: Callable[[Any, int, Mapping[str, Value]], S]
    """The first state, from a board, the number of players and the options."""
    terms: Callable[[S], Terms]
    read_state: Callable[[S, str, Node], S]
    """The state that a position's text describes, checked for sense. It is given the phase, and
    the first state with the text's turn, seat and winner."""
    write_state: Callable[[S, str], dict[str, object]]
    """A state's own keys in a phase, as plain data."""
    to_text: Callable[[Position[S]], str]
    """`positions.to_text`, which is built on this module."""
    phases: Phases[S]
    """Play starts in the first row."""
    scoring: Scoring[S]
    stages: Mapping[Phrase, tuple[str, ...]]
    """The phases as the published rules name them, each with the rows that make it up."""
    is_out: Callable[[S, int], bool] = _never
    """Whether a seat has lost, in a game that goes on without it."""
    calls_for_chance: tuple[str, ...] = ()
    """The beginnings of actions by which a player asks for dice or cards. After any other
    action a match waits before it reveals one, so that a slip can be taken back."""

    played_whole: tuple[str, ...] = ()
    """Phases whose run of decisions a table plays as one move, so a match never stops inside."""
    new_board: BoardMaker | None = None
    first_board: str | None = None
    """The board that the set-up offers for a first game, if not the standard one."""
    moot: Callable[[Position[S]], bool] = _never
    """Whether the decision at hand cannot change the outcome, though a later one may: any legal
    actions can be played for as long as this holds."""
    head_starts: HeadStarts[S] | None = None

    def start(
        self,
        board: Board,
        players: int | None,
        options: Mapping[str, object] | None,
        head_starts: Mapping[int, int] | None = None,
    ) -> Position[S]:
        players = board.seats[0] if players is None else players
        check_players(players, board.seats, board.name)
        state = self.opening(board, players, settle(self.options, options))
        if head_starts and self.head_starts:
            state = self.head_starts.give(state, head_starts)
        return Position(self, next(iter(self.phases)), state).settled()

    def terms_of(self, position: Position[S]) -> Terms:
        return self.terms(position.state)

    def __reduce__(self) -> str | tuple[Any, ...]:
        """Rulebooks compare by identity, so a copied position must come back to the same one."""
        if getattr(sys.modules.get(self.module), "RULES", None) is self:
            return _declared_in, (self.module,)
        return super().__reduce__()


def _declared_in(module: str) -> object:
    return import_module(module).RULES


def check_players(players: object, seats: range, name: str) -> None:
    if type(players) is int and players in seats:
        return
    if len(seats) == 1:
        message = ngettext(
            "{name} is for {low} player, not {players}.",
            "{name} is for {low} players, not {players}.",
            seats[0],
        )
    else:
        message = _("{name} is for {low} to {high} players, not {players}.")
    raise ValueError(message.format(name=name, low=seats[0], high=seats[-1], players=repr(players)))


def players_in_words(count: int) -> str:
    return ngettext("{count} player", "{count} players", count).format(count=count)
