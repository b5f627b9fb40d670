"""Alpha-beta on bit sets.

There are always two sides: two rivals count as one, of which either may reply. Below the root a
capture removes only a space that stops a large pyramid from taking the home or the captor.
Positions travel as plain arguments, because building an object for each would halve the speed.
"""

from math import inf

from game.bots.engine import Budget
from game.bots.flag.ground import Ground, ground_of
from game.bots.flag.ordering import EVERY, Move, Ordering, captures
from game.bots.flag.worth import Army, balance
from game.rules.flag.state import QUIET_TURNS, State

WIN = 100_000
DECISIVE = WIN - 1000
NODES_BETWEEN_CHECKS = 256
LONGEST_LINE = 40
EXTENDED_PLIES = 8
"""So near the root, answering a threat to the home uses up no depth."""
FREE_CAPTURES = 2
"""For so many plies past the horizon any capture is tried, and after that only recaptures."""
MARGIN = 70
"""The most that a ply of quiet play is expected to change the score."""
WORTH_TAKING = (190, 270, 330)
"""A side that needs more than this does not try taking a small, medium or large pyramid."""
LATE = (0, 6, 12, 24)
"""How many harmless moves are tried, by the depth that is left."""

Key = tuple[int, int, int, int, int, int]


class Spent(Exception):
    """The work or the time has run out."""


class Search:
    """Scores are for the side in turn. `score` is always the sum of the pyramids' worth."""

    def __init__(self, state: State, armies: tuple[Army, Army], budget: Budget, draw: int = 0):
        self.nodes = 0
        self.limit = inf
        self._seat, self._armies, self._budget = state.seat, armies, budget
        self._forced, self._homes = state.must_promote, state.board.homes
        self._views = (armies, armies[::-1])
        self._draws = (draw, -draw)
        self._next_check = NODES_BETWEEN_CHECKS
        self._table: dict[Key, tuple[int, int, int, Move | None]] = {}
        self._ordering = Ordering(armies, state.must_promote)

    def value(self, state: State, ply: int, depth: int, alpha: int = -WIN, beta: int = WIN) -> int:
        """The score for the searching seat, which is in turn at ply 0 and has moved at ply 1."""
        if state.winners:
            return WIN
        own = state.sides[self._seat - 1]
        foe, (_small, medium, large) = state.occupied ^ own, state.sizes
        score, sign = balance(state, self._seat, self._armies), 1
        if ply:
            own, foe, score, alpha, beta, sign = foe, own, -score, -beta, -alpha, -1
        ground = ground_of(state.board.grid, state.spaces)
        visit = self._visit if depth else self._settle
        return sign * visit(
            own, foe, medium, large, ground, score, depth, alpha, beta, ply, state.quiet, 0
        )

    def _settle(
        self, own: int, foe: int, medium: int, large: int, ground: Ground, score: int,
        depth: int, alpha: int, beta: int, ply: int, quiet: int, last: int,
    ) -> int:  # fmt: skip
        """Past the horizon, where only captures and threats to a home are played out."""
        (worth, goal, near), (prey, home, yard) = self._views[ply & 1]
        empty = ground.spaces ^ own ^ foe
        raided = (foe & yard or foe & medium & ground.leaps[home]) and ground.attackers(
            home, foe, medium, large, empty
        )
        if raided or quiet >= QUIET_TURNS or not own:
            return self._visit(
                own, foe, medium, large, ground, score, depth, alpha, beta, ply, quiet, last
            )
        self.nodes += 1
        if score >= beta or (self._forced and not own & medium):
            return score
        close = own & near or own & medium & ground.leaps[goal]
        if close and ground.attackers(goal, own, medium, large, empty):
            return WIN - ply
        targets, best = foe if depth > -FREE_CAPTURES else last, score
        if score > alpha:
            alpha = score
        elif (need := alpha - score) > WORTH_TAKING[0]:
            sizes = medium | large if need <= WORTH_TAKING[1] else large
            targets &= near | sizes if need <= WORTH_TAKING[2] else near
        if not targets:
            return score
        if self.nodes >= self._next_check:
            self._check()

        for origin, to in captures(own, targets, medium, large, empty, ground):
            path, mediums, larges, size = origin | to, medium, large, 0
            if to & medium:
                mediums, size = medium ^ to, 1
            elif to & large:
                larges, size = large ^ to, 2
            if origin & medium:
                table, mediums = worth[1], mediums ^ path
            elif origin & large:
                table, larges = worth[2], larges ^ path
            else:
                table = worth[0]
            found = score + prey[size][to] + table[to] - table[origin]
            if found <= alpha and not to & near:
                continue
            theirs, vacant, after = foe ^ to, empty | origin, ground
            if guards := ground.attackers(to, theirs, mediums, larges, vacant):
                if not guards & ~larges:
                    after = self._cut_off(guards, to, vacant, ground)
                if after is ground and found - table[to] + MARGIN <= alpha and not to & near:
                    continue
            found = -self._settle(
                theirs, own ^ path, mediums, larges, after, -found,
                depth - 1, -beta, -alpha, ply + 1, 0, to,
            )  # fmt: skip
            if found > best:
                if found >= beta:
                    return found
                best, alpha = found, max(alpha, found)
        return best

    def _visit(
        self, own: int, foe: int, medium: int, large: int, ground: Ground, score: int,
        depth: int, alpha: int, beta: int, ply: int, quiet: int, last: int,
    ) -> int:  # fmt: skip
        """`last` is where the previous move ended, or 0 if there is none to answer."""
        self.nodes += 1
        side = ply & 1
        if quiet >= QUIET_TURNS:
            return self._draws[side]
        if not own:
            return ply - WIN
        (worth, goal, near), (prey, home, yard) = self._views[side]
        empty, leaps, raiders = ground.spaces ^ own ^ foe, ground.leaps, 0
        close = (own & near or own & medium & leaps[goal]) and (own & medium or not self._forced)
        if close and ground.attackers(goal, own, medium, large, empty):
            return WIN - ply
        if (foe & yard or foe & medium & leaps[home]) and (foe & medium or not self._forced):
            raiders = ground.attackers(home, foe, medium, large, empty)
        if (depth <= 0 and not raiders) or ply >= LONGEST_LINE:
            return score
        if self.nodes >= self._next_check:
            self._check()

        key, first = (own, foe, medium, large, ground.spaces, side), None
        if depth > 0 and (entry := self._table.get(key)):
            draft, low, high, first = entry
            if draft >= depth and quiet + depth < QUIET_TURNS and (low >= beta or high <= alpha):
                return low if low >= beta else high
        if last and not raiders and score >= beta > -DECISIVE and own.bit_count() > 3:
            # If passing would do, some move will.
            passed = -(self._visit if depth > 3 else self._settle)(
                foe, own, medium, large, ground, -score,
                max(0, depth - 3), -beta, 1 - beta, ply + 1, quiet, 0,
            )  # fmt: skip
            if passed >= beta:
                return beta
        best, width = ply + 1 - WIN, EVERY
        if depth < len(LATE) and alpha > -DECISIVE and not raiders:
            width = 0 if depth < 3 and score + MARGIN * depth <= alpha else LATE[depth]
            best = min(score, alpha)  # The moves that are left out are not proved to lose.

        floor = alpha
        deeper = depth if raiders and depth > 0 and ply < EXTENDED_PLIES else depth - 1
        visit = self._visit if deeper > 0 else self._settle
        moves = self._ordering.moves(own, foe, medium, large, ground, ply, first, raiders, width)
        for tried, move in enumerate(moves):
            origin, to = move
            path, after, since = origin ^ to, ground, quiet + 1
            if origin & medium:
                table, mediums, larges = worth[1], medium & ~to ^ path, large & ~to
            elif origin & large:
                table, mediums, larges = worth[2], medium & ~to, large & ~to ^ path
            else:
                table, mediums, larges = worth[0], medium & ~to, large & ~to
            rival, ours, theirs = table[origin] - table[to] - score, own ^ path, foe
            if to & foe:
                rival -= prey[1 if to & medium else 2 if to & large else 0][to]
                theirs, since, vacant = foe ^ to, 0, empty | origin
                target = home if raiders & theirs else to
                threats = ground.attackers(target, theirs, mediums, larges, vacant)
                if threats and not threats & ~larges:
                    after = self._cut_off(threats, target, vacant, ground)
            elif not path:
                rival, mediums = table[to] - worth[1][to] - score, medium | to

            # Later moves need only be shown to be no better, and quiet ones get less depth for it.
            in_full = True
            if tried and deeper > 0:
                cut = 0 if tried < 3 or not since or raiders else 1 if tried < 12 else 2
                found = -(visit if deeper > cut else self._settle)(
                    theirs, ours, mediums, larges, after, rival,
                    deeper - cut if deeper > cut else 0, -alpha - 1, -alpha, ply + 1, since, to,
                )  # fmt: skip
                in_full = found > alpha and (found < beta or cut > 0)
            if in_full:
                found = -visit(
                    theirs, ours, mediums, larges, after, rival,
                    deeper, -beta, -alpha, ply + 1, since, to,
                )  # fmt: skip
            if found > best:
                best = found
                if found > alpha:
                    alpha, first = found, move
                    if found >= beta:
                        if since and depth > 0:
                            self._ordering.reward(move, ply, depth)
                        break
        if depth > 0:
            low, high = best if best > floor else -WIN, best if best < beta else WIN
            self._table[key] = (depth, low, high, first)
        return best

    def _cut_off(self, walkers: int, target: int, empty: int, ground: Ground) -> Ground:
        """The ground after the removal that keeps large pyramids from a target, if any does."""
        gates = ground.gates(walkers, target, empty) & ~self._homes
        return ground.without(gates & -gates) if gates else ground

    def _check(self) -> None:
        if self.nodes >= self.limit or self._budget.late:
            raise Spent
        self._next_check = self.nodes + NODES_BETWEEN_CHECKS
