"""Alpha-beta on bit sets.

There are always two sides: two rivals count as one, of which either may reply. Below the root a
capture removes only a space that stops a large pyramid from taking the home or the captor.
Positions travel as plain arguments, because building an object for each would halve the speed.
"""

from collections.abc import Iterable, Iterator
from math import inf

from game.bots.flag.terrain import Terrain, terrain
from game.bots.flag.worth import Camp, balance
from game.bots.mind import Budget
from game.core.hexes import each
from game.rules.flag.state import QUIET_TURNS, State

WIN = 100_000
DECISIVE = WIN - 1000
NODES_BETWEEN_CHECKS = 256
LONGEST_LINE = 40
FREE_CAPTURES = 2
"""For so many plies past the horizon any capture is tried, and after that only recaptures."""
MARGIN = 70
"""The most that a ply of quiet play is expected to change the score."""
LATE = (0, 6, 12, 24)
"""How many harmless moves are tried, by the depth that is left."""

Move = tuple[int, int]
"""Its origin and its end, which are the same for a promotion."""
Key = tuple[int, int, int, int, int, int]


class Spent(Exception):
    """The work or the time has run out."""


class Search:
    """Scores are for the side in turn. `score` is always the sum of the pyramids' worth."""

    def __init__(self, state: State, camps: tuple[Camp, Camp], budget: Budget, draw: int = 0):
        self.nodes = 0
        self.limit = inf
        self._seat, self._camps, self._budget = state.seat, camps, budget
        self._forced, self._homes = state.must_promote, state.board.homes
        self._draws = (draw, -draw)
        self._next_check = NODES_BETWEEN_CHECKS
        self._table: dict[Key, tuple[int, int, int, Move | None]] = {}
        self._history: tuple[dict[int, int], ...] = ({}, {})
        self._killers: list[Move | None] = [None] * (LONGEST_LINE + 1)

    def value(self, state: State, ply: int, depth: int, alpha: int = -WIN, beta: int = WIN) -> int:
        """The score for the searching seat, which is in turn at ply 0 and has moved at ply 1."""
        if state.winners:
            return WIN
        own = state.sides[self._seat - 1]
        foe, (_small, medium, large) = state.occupied ^ own, state.sizes
        score, sign = balance(state, self._seat, self._camps), 1
        if ply:
            own, foe, score, alpha, beta, sign = foe, own, -score, -beta, -alpha, -1
        ground = terrain(state.board.grid, state.spaces)
        return sign * self._visit(
            own, foe, medium, large, ground, score, depth, alpha, beta, ply, state.quiet, 0
        )

    def _visit(
        self, own: int, foe: int, medium: int, large: int, ground: Terrain, score: int,
        depth: int, alpha: int, beta: int, ply: int, quiet: int, last: int,
    ) -> int:  # fmt: skip
        """`last` is where the previous move ended, or 0 if there is none to answer."""
        self.nodes += 1
        side = ply & 1
        if quiet >= QUIET_TURNS:
            return self._draws[side]
        if not own:
            return ply - WIN
        camps = self._camps
        (worth, goal, near), (prey, home, yard) = camps[side], camps[1 - side]
        empty, leaps = ground.spaces ^ own ^ foe, ground.leaps
        may_move = own & medium or not self._forced
        if (
            may_move
            and own & (near | medium & leaps[goal])
            and ground.attackers(goal, own, medium, large, empty)
        ):
            return WIN - ply
        raiders = 0
        if foe & (yard | medium & leaps[home]) and (foe & medium or not self._forced):
            raiders = ground.attackers(home, foe, medium, large, empty)
        calm = depth <= 0 and not raiders
        if (calm and score >= beta) or ply >= LONGEST_LINE:
            return score
        if self.nodes >= self._next_check:
            self._check()

        moves: Iterable[Move]
        best, first = ply + 1 - WIN, None
        if calm:
            best = score
            if score > alpha:
                alpha = score
            targets = foe if depth > -FREE_CAPTURES else last
            moves = _captures(own, targets, medium, large, empty, ground) if may_move else ()
            if not moves:
                return score
        elif depth <= 0:
            moves = self._moves(own, foe, medium, large, ground, ply, None, raiders, 0)
        else:
            key = (own, foe, medium, large, ground.spaces, side)
            if entry := self._table.get(key):
                draft, low, high, first = entry
                if draft >= depth and quiet + depth < QUIET_TURNS:
                    if low >= beta:
                        return low
                    if high <= alpha:
                        return high
            if last and not raiders and score >= beta > -DECISIVE and own.bit_count() > 3:
                # If passing would do, some move will.
                passed = -self._visit(
                    foe, own, medium, large, ground, -score,
                    depth - 3, -beta, 1 - beta, ply + 1, quiet, 0,
                )  # fmt: skip
                if passed >= beta:
                    return beta
            wide = depth >= len(LATE) or alpha < -DECISIVE
            hopeless = depth < 3 and score + MARGIN * depth <= alpha
            width = WIN if wide else 0 if hopeless else LATE[depth]
            if not (wide or raiders):
                # The moves that are left out are not proved to lose.
                best = min(score, alpha)
            moves = self._moves(own, foe, medium, large, ground, ply, first, raiders, width)

        floor, tried = alpha, 0
        for move in moves:
            origin, to = move
            path, after, since, deeper = origin ^ to, ground, quiet + 1, depth - 1
            if origin & medium:
                table, mediums, larges = worth[1], medium & ~to ^ path, large & ~to
            elif origin & large:
                table, mediums, larges = worth[2], medium & ~to, large & ~to ^ path
            else:
                table, mediums, larges = worth[0], medium & ~to, large & ~to
            gain, ours, theirs = table[to] - table[origin], own ^ path, foe
            if to & foe:
                gain += prey[1 if to & medium else 2 if to & large else 0][to]
                if calm and score + gain <= alpha and not to & near:
                    continue
                theirs, since, vacant = foe ^ to, 0, empty | origin
                if raiders & theirs:
                    target, threats = home, raiders & theirs
                else:
                    target, threats = to, ground.attackers(to, theirs, mediums, larges, vacant)
                if threats:
                    gate = 0 if threats & ~larges else ground.choke(threats, target, vacant)
                    if gate & ~self._homes:
                        after = ground.without(gate)
                    elif calm and score + gain - table[to] + MARGIN <= alpha and not to & near:
                        continue
            elif not path:
                gain, mediums = worth[1][to] - table[to], medium | to
            if raiders and depth > 0 and ply < 8:
                deeper = depth

            found = alpha + 1
            if tried and depth > 0:
                cut = 0 if tried < 3 or not since or raiders else 1 if tried < 12 else 2
                found = -self._visit(
                    theirs, ours, mediums, larges, after, -score - gain,
                    max(0, deeper - cut), -alpha - 1, -alpha, ply + 1, since, to,
                )  # fmt: skip
                settled = found <= alpha or (found >= beta and not (cut and deeper))
            else:
                settled = False
            if not settled:
                found = -self._visit(
                    theirs, ours, mediums, larges, after, -score - gain,
                    deeper, -beta, -alpha, ply + 1, since, to,
                )  # fmt: skip
            tried += 1
            if found > best:
                best = found
                if found > alpha:
                    alpha, first = found, move
                    if found >= beta:
                        if since and depth > 0:
                            self._killers[ply], history = move, self._history[side]
                            history[path] = history.get(path, 0) + depth * depth
                        break
        if depth > 0:
            low, high = best if best > floor else -WIN, best if best < beta else WIN
            self._table[key] = (depth, low, high, first)
        return best

    def _moves(
        self, own: int, foe: int, medium: int, large: int, ground: Terrain,
        ply: int, first: Move | None, raiders: int, width: int,
    ) -> Iterator[Move]:  # fmt: skip
        """The likeliest first, and lazily. Only `width` of the harmless ones are included."""
        if first:
            yield first
        if not own & medium:
            yield from ((space, space) for space in each(own))
            if self._forced:
                return
        side, empty = ply & 1, ground.spaces ^ own ^ foe
        worth, goal, near = self._camps[side]
        steps, leaps = ground.steps, ground.leaps
        home = self._camps[1 - side].goal
        blockable = not raiders & (steps[home] | ~large)
        # Taking a side's last medium pyramid also stops a raid, as it must then promote.
        targets = foe if blockable or (foe & medium).bit_count() == 1 else raiders
        for move in _captures(own, targets, medium, large, empty, ground):
            if move != first:
                yield move
        if not blockable:
            return
        if raiders:
            for to in each(ground.choke(raiders, home, empty)):
                for origin in each(ground.attackers(to, own, medium, large, empty)):
                    yield origin, to
            return
        killer = self._killers[ply]
        if width and killer and killer != first and killer[0] & own and killer[1] & empty:
            if ground.attackers(killer[1], killer[0], medium, large, empty):
                yield killer

        history, harmless = self._history[side], []
        posts = steps[goal], leaps[goal], near & ground.walks(goal, empty)
        for origin in each(own):
            if origin & medium:
                size, ends = 1, leaps[origin] & empty
            elif origin & large:
                size, ends = 2, ground.walks(origin, empty) & empty
            else:
                size, ends = 0, steps[origin] & empty
            if threats := ends & posts[size]:
                ends ^= threats
                for to in each(threats):
                    yield origin, to
            if width:
                table = worth[size]
                here = table[origin]
                while ends:
                    to = ends & -ends
                    ends ^= to
                    harmless.append((here - table[to] - history.get(origin | to, 0), origin, to))
        if not harmless:
            return
        harmless.sort()
        guarded = _cover(foe, medium, large, empty, ground)
        for _rank, origin, to in harmless:
            # A small pyramid may be offered for a trade, but a larger one only in a full search.
            if width < DECISIVE and to & guarded and origin & (medium | large):
                continue
            yield origin, to
            width -= 1
            if not width:
                return

    def _check(self) -> None:
        if self.nodes >= self.limit or self._budget.late:
            raise Spent
        self._next_check = self.nodes + NODES_BETWEEN_CHECKS


def _cover(side: int, medium: int, large: int, empty: int, ground: Terrain) -> int:
    return ground.steps[side] | ground.leaps[side & medium] | ground.walks(side & large, empty)


def _captures(
    own: int, targets: int, medium: int, large: int, empty: int, ground: Terrain
) -> list[Move]:
    """The largest victims first, each by its smallest captor first."""
    moves: list[Move] = []
    if targets & (targets - 1):
        targets &= _cover(own, medium, large, empty, ground)
    while targets:
        to = targets & large or targets & medium or targets
        to &= -to
        targets ^= to
        captors = ground.attackers(to, own, medium, large, empty)
        while captors:
            origin = captors & ~(medium | large) or captors & medium or captors
            origin &= -origin
            captors ^= origin
            moves.append((origin, to))
    return moves
