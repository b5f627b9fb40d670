"""The facts of a finished game, from which every figure about the players is derived."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from game.core.levels import PERSON
from game.core.options import Value, settle
from game.match.help import ANYONE, Holder
from game.match.match import Match

MOVES = "moves made"
"""The one feat that every game has."""


class SeatFacts(NamedTuple):
    name: str
    colour: str
    won: bool
    holders: tuple[Holder, ...]
    """Who made its decisions, in order. There is at least one."""
    score: int | None = None
    hints: int = 0
    take_backs: int = 0
    shared_help: bool = False
    """Whether there was help that cannot be put down to one seat."""
    tallies: Mapping[str, int] = {}
    person: str = ""
    """As in `Player`."""
    head_start: int = 0
    feats: Mapping[str, int] = {}
    """The greatest of each kind."""

    def figure(self, name: str) -> int:
        """A tally or a feat."""
        return self.tallies.get(name) or self.feats.get(name, 0)

    @property
    def level(self) -> str:
        """The seat is a person's if they played in it at all. Otherwise, the level it began at."""
        levels = [holder.level for holder in self.holders]
        return PERSON if PERSON in levels else levels[0]


class GameFacts(NamedTuple):
    id: str
    game: str
    board: str
    started: str
    ended: str
    seats: tuple[SeatFacts, ...]
    stars: int | None = None
    options: Mapping[str, Value] = {}
    from_position: bool = False
    """Whether it began somewhere other than the opening or a head start."""

    @property
    def changed_hands(self) -> bool:
        return any(len(seat.holders) > 1 for seat in self.seats)

    def assisted(self, seat: SeatFacts) -> bool:
        """A seat that changes hands makes it another contest for everyone at the table."""
        helped = seat.hints or seat.take_backs or seat.shared_help or self.changed_hands
        return seat.level == PERSON and bool(helped)


def facts_of(match: Match, id: str, started: str, ended: str) -> GameFacts:
    setup, help, state = match.setup, match.help, match.position.state
    scoring = setup.rules.scoring
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for event in match.now.events_back():
        for seat, name, amount in scoring.tally(event):
            tallies[seat][name] += amount
    feats = _feats(match)
    seats = tuple(
        SeatFacts(
            player.name,
            player.colour,
            won=seat in match.position.winners,
            holders=help.holders.get(seat) or (Holder(match.levels.get(seat, PERSON), 0),),
            score=scoring.score(state, seat),
            hints=help.hints.get(seat, 0),
            take_backs=help.take_backs.get(seat, 0),
            shared_help=bool(help.hints.get(ANYONE) or help.take_backs.get(ANYONE)),
            tallies=dict(sorted((+tallies[seat]).items())),
            person=player.person,
            head_start=setup.head_starts.get(seat, 0),
            feats=dict(sorted((+feats[seat]).items())),
        )
        for seat, player in enumerate(setup.players, 1)
    )
    return GameFacts(
        id,
        setup.rules.name,
        setup.board.name,
        started,
        ended,
        seats,
        scoring.stars(state) if scoring.stars else None,
        settle(setup.rules.options, setup.options),
        from_position=setup.from_position,
    )


def _feats(match: Match) -> Mapping[int, Counter[str]]:
    steps, find = [*match.now.steps_back()][::-1], match.setup.rules.scoring.feats
    found: dict[int, Counter[str]] = defaultdict(Counter)
    for step in steps:
        found[step.before.to_act or 0][MOVES] += 1
    for seat, name, amount in find(steps) if find else ():
        found[seat][name] = max(found[seat][name], int(amount))
    return found
