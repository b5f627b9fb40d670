"""What a turn leaves on the board, for the coach to speak of.

As in the table's warnings, a player who must promote attacks nothing.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.flag import tactics
from game.bots.flag.ground import attackers, goals, ground_of, raiders
from game.core.hexes import each
from game.core.language import Phrase
from game.core.machine import Position
from game.rules.flag import RULES, turns
from game.rules.flag.state import State

Wording = Phrase | dict[int, Phrase]
"""A sentence, or one for each size of the pyramid that it names."""
PROOF_STEPS = 200


class Standpoint(NamedTuple):
    """A board as one seat sees it."""

    state: State
    seat: int
    own: int
    reach: int
    """Where its pyramids could land."""
    hostile: int
    """Where its opponents' pyramids could land."""
    rival_homes_open: bool
    """Whether one opponent could take the other's home."""

    @property
    def at_risk(self) -> int:
        return self.own & self.hostile

    @property
    def prey(self) -> int:
        return self.reach & self.state.occupied

    @property
    def home_open(self) -> bool:
        return bool(self.hostile & self.state.board.home(self.seat))

    @property
    def threatened_homes(self) -> int:
        return self.reach & goals(self.state, self.seat)

    @property
    def won(self) -> bool:
        return self.seat in self.state.winners

    @property
    def drawn(self) -> bool:
        return tactics.is_over(self.state) and not self.state.winners

    def backed_up(self, space: int) -> bool:
        """Whether another of its pyramids has the space within reach."""
        return bool(attackers(self.state, space, self.own & ~space))

    def moves(self) -> int:
        return sum(ends.bit_count() for _origin, ends in self.state.reach(self.seat))


def standpoint(state: State, seat: int) -> Standpoint:
    ground, empty = ground_of(state.board.grid, state.spaces), state.spaces & ~state.occupied
    _small, medium, large = state.sizes
    reach, hostile, homes_open = 0, 0, False
    for mover in () if tactics.is_over(state) else filter(state.may_move, state.playing):
        side = state.sides[mover - 1]
        cover = ground.cover(side, medium, large, empty) & state.spaces & ~side
        if mover == seat:
            reach = cover
        else:
            hostile |= cover
            homes_open |= bool(cover & goals(state, mover) & goals(state, seat))
    return Standpoint(state, seat, state.sides[seat - 1], reach, hostile, homes_open)


class Ply(NamedTuple):
    """An action, and where it can lead."""

    verb: str
    origin: int
    to: int
    """For a removal or a promotion, the same as `origin`."""
    victim: int
    """The size that it captures, or 0."""
    before: Standpoint
    endings: tuple[Standpoint, ...]
    """As the next player finds the board. A capture has one for each sound removal after it."""

    def moved(self, space: int) -> int:
        """Where the pyramid on a space stands afterwards."""
        return self.to if space == self.origin else space


@lru_cache(maxsize=4)  # the three parts of a hint ask about the same action
def ply_of(position: Position[State], action: str) -> Ply:
    state = position.state
    verb, spaces = turns.parse(state.board.grid, action)
    victim = size_on(state, spaces[-1]) if verb == "move" else 0
    ends = [(turns.remove if verb == "remove" else turns.act)(state, action)[0]]
    if victim and not ends[0].winners and ends[0].removable:
        taken = ends[0]
        ends = [taken._replace(spaces=taken.spaces ^ space) for space in each(taken.removable)]
    endings = [standpoint(tactics.passed_on(end), state.seat) for end in ends]
    least = min(map(_peril, endings))
    sound = tuple(ending for ending in endings if _peril(ending) == least)
    return Ply(verb, spaces[0], spaces[-1], victim, standpoint(state, state.seat), sound)


def _peril(ending: Standpoint) -> tuple[bool, bool, bool]:
    return not ending.won, ending.home_open, ending.rival_homes_open


def worded(wording: Wording, size: int) -> str:
    return str(wording if isinstance(wording, Phrase) else wording[size])


def size_on(state: State, space: int) -> int:
    pyramid = state.pyramid_on(space)
    return pyramid.size if pyramid else 0


def largest(state: State, pyramids: int) -> int:
    return max(each(pyramids), key=lambda space: size_on(state, space))


def way_to_go(state: State, space: int) -> tuple[int, int]:
    """How many spaces off the mover's nearest goal is, gaps included, and which home that is."""
    distance = state.board.grid.distance
    return min((distance(space, home), home) for home in each(goals(state, state.seat)))


class ProofLimit(Budget):
    """Counts positions instead of seconds, so that the coach always says the same thing."""

    left = PROOF_STEPS

    @property
    def late(self) -> bool:
        self.left -= 1
        return self.left < 0


def _any_sure_win(states: Iterable[State], seat: int) -> bool | None:
    limit = ProofLimit()
    for state in states:
        if tactics.wins_next_turn(state, seat, limit):
            return True
        if limit.left < 0:
            return None
    return False


def wins_in_two(ply: Ply) -> bool | None:
    """Whether the action wins by the mover's next turn. None if that takes too long to tell."""
    endings = sorted(ply.endings, key=lambda ending: not ending.threatened_homes)
    return _any_sure_win((ending.state for ending in endings), ply.before.seat)


def faces_raid(state: State, seat: int) -> bool | None:
    """Whether a seat's only opponent, if in turn, has a threat to its home with no answer.

    None if that takes too long to tell, or there are two opponents.
    """
    rival, *others = tactics.rivals_of(state, seat)
    if others:
        return None
    if tactics.is_over(state):
        return False
    return _any_sure_win(map(tactics.passed_on, _threats(state, rival, seat)), rival)


def home_in_range(ending: Standpoint) -> bool:
    """Whether the player in turn can threaten the seat's home."""
    return any(True for _threat in _threats(ending.state, ending.state.seat, ending.seat))


def _threats(state: State, rival: int, seat: int) -> Iterator[State]:
    """A rival's turns that leave a seat's home within their reach."""
    for turn in tactics.whole_turns(Position(RULES, "move", state._replace(seat=rival))):
        if not tactics.is_over(turn.state) and raiders(turn.state, rival, state.board.home(seat)):
            yield turn.state
