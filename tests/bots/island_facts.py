"""Positions of Treasure Island, and what is so in them, by plain walks and by playing actions."""

from functools import cache, cached_property
from math import inf
from random import Random

from game.bots import engine_for
from game.bots.engine import Budget
from game.core import boards
from game.rules.island import RULES
from game.rules.island.cards import GOLD, KINDS, PURPLE, ROGER
from game.rules.island.events import DiceLost
from tests.rules.island_scripts import ashore
from tests.support import play, random_action, staged


@cache
def chart(board):
    """Each land square's neighbours, the anchorages, and each chest's cards."""
    terrain = board.terrain
    land = list(terrain.squares(terrain.land))
    sides = {
        str(a): {str(b) for b in land if a.gap(b) == 1 and not {(a, b), (b, a)} & board.rivers}
        for a in land
    }
    chests = {str(square): terrain.number(square) for square, _name in board.chests}
    return sides, set(map(str, terrain.squares(terrain.anchorages))), chests


class Seen:
    """A position as one seat sees it."""

    def __init__(self, position, seat):
        self.position, self.seat, state = position, seat, position.state
        self.sides, self.anchorages, self.sizes = chart(state.board)
        snapshot, self._walks = position.snapshot(), {}
        self.owners, self.empty = snapshot["counters"], self.sides.keys() - snapshot["counters"]
        self.piles = {s: each["treasure"] for s, each in enumerate(snapshot["players"], 1)}
        self.rivals = [s for s in self.piles if s != seat]
        self.to_play = self.rivals if state.last_turns is None else state.last_turns
        self.too_many = len(self.piles[seat]) > state.limit(seat)

    def reach(self, seat=None):
        own = [square for square, owner in self.owners.items() if owner == (seat or self.seat)]
        return self.anchorages.union(*map(self.sides.get, own)) & self.empty

    def rivals_reach(self):
        return set().union(*map(self.reach, self.rivals))

    def steps(self, seat):
        if seat not in self._walks:
            found = dict.fromkeys(queue := list(self.reach(seat)), 1)
            for square in queue:
                for beside in self.sides[square] & self.empty:
                    if beside not in found:
                        found[beside] = found[square] + 1
                        queue.append(beside)
            self._walks[seat] = found
        return self._walks[seat]

    def mine(self, chest):
        return self.steps(self.seat).get(chest, inf)

    def theirs(self, chest):
        return min(self.steps(rival).get(chest, inf) for rival in self.rivals)

    def order(self, chest):
        return (self.mine(chest) > self.theirs(chest)) - (self.mine(chest) < self.theirs(chest))

    def chests(self, cards):
        return {chest for chest in self.empty if self.sizes.get(chest) == cards}

    def counters(self):
        owners = list(self.owners.values())
        return owners.count(self.seat), max(map(owners.count, self.rivals))

    def held(self, kind, seat=None):
        return self.piles[seat or self.seat].get(kind, 0)

    def holders(self, kind):
        return {rival for rival in self.rivals if self.held(kind, rival)}

    def lead(self, kind):
        return self.held(kind) - max(self.held(kind, rival) for rival in self.rivals)

    def worth(self, kind):
        most = max(self.held(kind, seat) for seat in self.piles)
        return self.position.state.board.cards.worth(kind, most)

    def points(self, kind):
        return self.worth(kind) if self.lead(kind) > 0 else 0

    def can_be_shot(self, kind):
        turns = (staged(self.position, "throw", seat=rival) for rival in self.to_play)
        return any(a.endswith(f" {self.seat} {kind}") for turn in turns for a in turn.legal())


class Played:
    """An action, with any skirmish for a pile won."""

    def __init__(self, position, action):
        self.position, self.seat, self.action = position, position.to_act, action
        words = action.split()
        self.verb, self.kind = words[0], words[-1]
        self.cannon = words[1] if self.verb == "fire" else None
        self.now, self.after = Seen(position, self.seat), position.after(action)
        self.fight = (
            bool(self.cannon) and self.kind in position.state.pirate(int(words[2])).protected
        )
        if self.fight:
            throws = (6, 6, 1, 1) if self.seat < int(words[2]) else (1, 1, 6, 6)
            self.after = play(self.after, *throws * 3)
        self.end = Seen(self.after, self.seat)
        # The turn may have passed on, but the question is who comes after this one.
        self.end.to_play = self.now.to_play
        self.gained = self.now.empty - self.end.empty
        self.won, self.walled = sum(map(self.size, self.gained)), len(self.gained) - 1
        self.cards = self.end.held(self.kind) - self.now.held(self.kind)

    def size(self, square):
        return self.now.sizes.get(square, 0)

    @property
    def gain(self):
        return self.end.points(self.kind) - self.now.points(self.kind)

    @property
    def tie(self):
        return 0 if self.end.lead(self.kind) else self.end.worth(self.kind)

    @property
    def contested(self):
        return self.kind in self.now.rivals_reach()

    @cached_property
    def shut_out(self):
        lost = (self.now.steps(r).keys() - self.end.steps(r).keys() for r in self.now.rivals)
        return max(len(squares & self.end.empty) for squares in lost)

    @property
    def second_die(self):
        """Whether the other die is placed, or None if there is none to place."""
        steps = self.position.steps(self.action)
        if any(isinstance(event, DiceLost) for step in steps for event in step.events):
            return False
        return self.after.phase == "place" or None


def decisions(board, players, seed, level=None):
    position, rng = RULES.start(boards.choose(RULES, board, players), players, None), Random(seed)
    while not position.over:
        action = random_action(position, rng)
        if position.to_act:
            if level:
                action = engine_for(position).levels[level](position, rng, Budget(0))
            if position.legal()[1:] or rng.random() < 0.2:
                yield position, action
        position = position.after(action)


def hoards(rng):
    """Hands and a Locker dealt at random, where the rare things happen often."""
    players, kinds = rng.randint(2, 6), rng.sample(KINDS, rng.choice([3, 5, 11]))
    piles = [{} for _ in range(players + 1)]
    for kind in kinds:
        for owner in [0] * (rng.random() < 0.9) + rng.choices(
            range(players + 1), k=rng.randint(0, 5)
        ):
            piles[owner][kind] = piles[owner].get(kind, 0) + 1
    spare = piles.pop()
    locker = spare if rng.random() < 0.3 else {}
    locker |= {PURPLE: rng.randint(0, 2), GOLD: rng.randint(0, 1)}
    protected = [[kind for kind in list(pile)[:2] if rng.random() < 0.4] for pile in piles]
    piles[-1][ROGER] = rng.randint(0, 1)
    course = rng.choice(
        [{}, {"may_throw": True}, {"plundered": True}, {"last_turns": (), "empty": 0}]
    )
    return ashore("bearings", piles=piles, protected=protected, locker=locker, **course)
