"""Steps, leads and points, counted as the table counts them, for the coach to speak of."""

from math import inf
from typing import NamedTuple

from game.bots.island import race
from game.core.grid import Square, square_in
from game.rules.island import ending, locker, placing
from game.rules.island.cards import ROGER
from game.rules.island.state import State


class Chase(NamedTuple):
    """The steps to a chest: the mover's, and the nearest rival's. `inf` if there is no way."""

    mine: float
    theirs: float

    @property
    def claim(self) -> float:
        """Only for choosing which chest to speak of."""
        mine, theirs = self.mine**-race.NEARNESS, self.theirs**-race.NEARNESS
        return float(mine and mine / (mine + theirs))


def chases(state: State) -> dict[Square, Chase]:
    """For each chest that is left."""
    terrain, steps = state.board.terrain, {}
    for seat in state.seats:
        rings = race.rings(terrain, reach(state, seat), state.empty)
        steps[seat] = {
            chest: count
            for count, ring in enumerate(rings, 1)
            for chest in terrain.squares(ring & terrain.chests)
        }
    mine = steps.pop(state.seat)
    return {
        chest: Chase(mine.get(chest, inf), min(each.get(chest, inf) for each in steps.values()))
        for chest in terrain.squares(terrain.chests & state.empty)
    }


def reach(state: State, seat: int) -> int:
    return placing.within_reach(state._replace(seat=seat))


def rivals_reach(state: State) -> int:
    """The squares on which some rival could place next."""
    found = 0
    for rival in state.seats_after(state.seat):
        found |= reach(state, rival)
    return found


def shut_out(state: State, after: State) -> int:
    """The most squares, of those still empty, to which a placing closes one rival's way."""
    flood = state.board.terrain.flood
    lost = (
        flood(reach(state, rival), state.empty) & ~flood(reach(after, rival), after.empty)
        for rival in state.seats_after(state.seat)
    )
    return max((squares & after.empty).bit_count() for squares in lost)


def lead(state: State, kind: str) -> int:
    """The mover's, in cards, over the biggest rival pile."""
    held = ending.holdings(state, kind)
    return held.pop(state.seat) - max(held.values())


def worth(state: State, kind: str) -> int:
    """What the biggest pile of a kind would score."""
    return state.board.cards.worth(kind, max(ending.holdings(state, kind).values()))


def points(state: State, kind: str) -> int:
    """What the mover's pile would score without a skirmish."""
    return worth(state, kind) if lead(state, kind) > 0 else 0


class Takings(NamedTuple):
    """What a salvage or a shot brings, if any skirmish for it is won."""

    kind: str
    cards: int
    fight: bool
    after: State
    gain: int
    """In points that need no skirmish at the Reckoning."""
    tie: int
    """The points that it ties for."""


def takings_of(state: State, action: str) -> Takings | None:
    """None if the action takes no treasure."""
    verb, kind = action.split()[0], action.split()[-1]
    if verb not in ("salvage", "fire") or kind == ROGER:
        return None
    after = locker.use(state, action)[0]
    if contest := after.contest:
        after = locker.take(after._replace(contest=None), contest.defender, kind)[0]
    cards = after.mover.held(kind) - state.mover.held(kind)
    tie = 0 if lead(after, kind) else worth(after, kind)
    gain = points(after, kind) - points(state, kind)
    return Takings(kind, cards, bool(contest), after, gain, tie)


def rivals_to_play(state: State) -> tuple[int, ...]:
    """Those who are sure of another turn at the Locker."""
    return state.seats_after(state.seat) if state.last_turns is None else state.last_turns


def targets(state: State) -> set[str]:
    """The mover's piles at which a rival could fire a cannon that is in the Locker."""
    shots = (
        action.split()
        for rival in rivals_to_play(state)
        for action in locker.actions(state._replace(seat=rival))
    )
    return {shot[3] for shot in shots if shot[0] == "fire" and int(shot[2]) == state.seat} - {ROGER}


def can_gain(state: State) -> bool:
    """Whether any one use of the Locker gains points, or ties for them."""
    found = (takings_of(state, action) for action in locker.actions(state))
    return any(each and (each.gain > 0 or each.tie) for each in found)


class Stride(NamedTuple):
    """What a placing does in the race for one chest."""

    chest: Square
    cards: int
    before: Chase
    after: Chase


def best_stride(baseline: State, after: State, barred: int = 0) -> Stride | None:
    """The chest for which `after` is most clearly better than `baseline`, of those left in both."""
    terrain, old = after.board.terrain, chases(baseline)
    strides = [
        Stride(chest, terrain.number(chest), old[chest], new)
        for chest, new in chases(after).items()
        if chest in old and new.claim > old[chest].claim and not terrain.bit(chest) & barred
    ]
    return max(
        strides, key=lambda each: each.cards * (each.after.claim - each.before.claim), default=None
    )


class Foothold(NamedTuple):
    """What a placing takes."""

    square: int
    walled: int
    cards: int
    after: State


def foothold(state: State, action: str) -> Foothold:
    terrain, after = state.board.terrain, placing.place(state, action)[0]
    square, gained = terrain.bit(square_in(action)), state.empty ^ after.empty
    return Foothold(square, gained ^ square, race.cards_in(terrain, gained), after)


def stride_of(state: State, after: State) -> Stride | None:
    """A chest that the dice allow is passed over: a drawback may have to name its square."""
    return best_stride(state, after, placing.playable(state))
