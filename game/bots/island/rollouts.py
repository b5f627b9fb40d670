"""Plays out the race for the chests many times at once.

Copies of the island lie end to end in one long integer, each in a lane with its own dice. One
operation on the integer then does the work for every lane, and `Terrain` floods them all together.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, product
from random import Random

from game.bots.island import race
from game.bots.mind import Budget
from game.rules.island.state import State
from game.rules.island.terrain import Terrain

BITS = 10_500
"""The length of the integer: 72 lanes of the small board."""
CAREFUL_ROUNDS = 16
"""Rounds played a counter at a time. After them every square that the dice allow is taken."""
ENCLOSE_EVERY = 4
THROWS = 96


class Lanes:
    def __init__(self, terrain: Terrain) -> None:
        self.size = terrain.land.bit_length()
        self.count = max(1, BITS // (self.size + 1))
        self.firsts = self._join([1] * self.count)
        self.guards = self.firsts << self.size
        """A spare bit above each lane, for a subtraction to borrow from."""
        self.terrain = replace(
            terrain,
            land=self.copy(terrain.land),
            numbered=tuple(map(self.copy, terrain.numbered)),
            anchorages=self.copy(terrain.anchorages),
            chests=self.copy(terrain.chests),
            open_east=self.copy(terrain.open_east),
            open_north=self.copy(terrain.open_north),
        )
        # A fixed stock, from which the caller's generator draws, keeps this a pure cache.
        stock = Random(0)
        self.throws = [self._throw(terrain, stock) for _ in range(THROWS)]
        """The squares that one throw allows in each lane, with random halves for breaking ties."""

    def _join(self, lanes: Sequence[int]) -> int:
        return sum(bits << lane * (self.size + 1) for lane, bits in enumerate(lanes))

    def _throw(self, terrain: Terrain, stock: Random) -> tuple[int, int]:
        """The 36 throws are dealt out evenly. A double's second throw only widens its choice."""
        allowed = [
            one | other | (stock.choice(terrain.numbered) if one == other else 0)
            for one, other in product(terrain.numbered, repeat=2)
        ]
        dealt = stock.sample(allowed * (1 + (self.count - 1) // len(allowed)), self.count)
        return self._join(dealt), stock.getrandbits(self.guards.bit_length())

    def copy(self, squares: int) -> int:
        return squares * self.firsts

    def choose(self, squares: int, preferences: Sequence[int]) -> int:
        """One of the squares in each lane, narrowed by each preference that leaves it any."""
        guards = self.guards
        for preference in preferences:
            liked = squares & preference
            none_liked = (guards - liked) & guards
            squares = liked | squares & (none_liked - (none_liked >> self.size))
        return squares ^ squares & ((squares | guards) - self.firsts)


lanes_of = lru_cache(maxsize=4)(Lanes)


class Rollout:
    """One position in every lane."""

    def __init__(self, state: State) -> None:
        self.lanes = lanes = lanes_of(state.board.terrain)
        self.terrain = terrain = lanes.terrain
        self.empty = lanes.copy(state.empty)
        self.counters = [lanes.copy(pirate.counters) for pirate in state.pirates]
        self.reach = [terrain.anchorages | terrain.neighbours(each) for each in self.counters]

    def take(self, player: int, squares: int) -> None:
        self.empty ^= squares
        self.counters[player] |= squares
        self.reach[player] |= self.terrain.neighbours(squares)

    def rivals_reach(self, player: int) -> int:
        squares = 0
        for rival, reach in enumerate(self.reach):
            if rival != player:
                squares |= reach
        return squares

    def enclose(self, player: int) -> None:
        contested = self.terrain.flood(self.rivals_reach(player), self.empty)
        self.take(player, self.empty ^ contested)

    def bearings(self) -> tuple[int, int, int]:
        """The chests, the squares beside them, and the squares beside those."""
        chests = self.terrain.chests & self.empty
        beside = self.terrain.neighbours(chests) & self.empty
        return chests, beside, self.terrain.neighbours(beside)

    def play(self, order: Sequence[int], dice: Sequence[int], budget: Budget) -> bool:
        """Plays until no chest is left, unless time runs out first."""
        throws = cycle([self.lanes.throws[index] for index in dice])
        for number in range(1, CAREFUL_ROUNDS + 1):
            bearings = self.bearings()
            if not bearings[0]:
                break
            for player in order:
                if budget.late:
                    return False
                allowed, tie_break = next(throws)
                playable = self.reach[player] & self.empty & allowed
                preferences = (*bearings, self.rivals_reach(player), tie_break)
                self.take(player, self.lanes.choose(playable, preferences))
                if number % ENCLOSE_EVERY == 0:
                    self.enclose(player)
        # A lane might never be dealt the number that it needs, so in the end any square will do.
        for number, (player, (allowed, _tie_break)) in enumerate(zip(cycle(order), throws)):
            if not self.empty:
                break
            if budget.late:
                return False
            playable = self.reach[player] & self.empty
            self.take(player, playable & allowed if number < 12 * len(order) else playable)
        return True


def deal(rng: Random) -> list[int]:
    """The dice for one roll-out. Moves that are compared share them, which cancels much luck."""
    return rng.sample(range(THROWS), THROWS)


def haul(state: State, dice: Sequence[int], budget: Budget) -> float | None:
    """The cards still to come, on average, for the player who has just placed. None if late."""
    me, players = state.seat - 1, len(state.pirates)
    first = me if state.may_throw or state.dice else me + 1
    rollout = Rollout(state)
    if not rollout.play([(first + each) % players for each in range(players)], dice, budget):
        return None
    lanes = rollout.lanes
    cards = race.cards_in(lanes.terrain, rollout.counters[me] & lanes.copy(state.empty))
    territories = [counters.bit_count() / lanes.count for counters in rollout.counters]
    legacy = race.legacy_odds(territories, state.empty)[me] * state.board.cards.legacy
    return race.in_hand(state) + cards / lanes.count + legacy
