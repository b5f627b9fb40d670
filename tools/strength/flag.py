"""The baseline and the trials of Capture the Flag."""

from itertools import pairwise
from random import Random
from statistics import median
from time import process_time

from game.bots import arena
from game.bots.engine import Budget
from game.bots.flag import ENGINE, tactics, worth
from game.bots.flag.deepening import deepen
from game.bots.flag.levels import CAPTAIN_NODES
from game.bots.flag.search import WIN, Search
from game.core.hexes import each
from game.core.levels import CAPTAIN, DECKHAND, LEVELS, MATE, STOWAWAY
from game.core.machine import Position
from game.rules.flag import moves, turns
from game.rules.flag.state import State
from tools.stats import pooled_share
from tools.strength.flag_puzzles import puzzles, solves
from tools.strength.head_starts import handicaps
from tools.strength.placing import placings
from tools.strength.released import Agreement
from tools.strength.trials import BOARDS, Calibration, Contest, Parts, Run, Table, Timing, steps

TWO_FLAGS, THREE_FLAGS = Table("flag", "two-flags"), Table("flag", "three-flags", 3)

Sizes = tuple[int, ...]


def beginner(position: Position[State], random: Random, budget: Budget) -> str:
    """Looks one move ahead: it takes a win, or else the most that a move gains at once."""
    return _look_ahead(position, random, plies=1)


def baseline(position: Position[State], random: Random, budget: Budget) -> str:
    return _look_ahead(position, random, plies=3)


def _look_ahead(position: Position[State], random: Random, plies: int) -> str:
    """Plain alpha-beta for two players, on material and distance to the rival's home.

    It weighs every removal that it makes, but looks ahead as though captures removed nothing.
    """
    state, grid = position.state, position.state.board.grid
    homes = state.board.home(3 - state.seat), state.board.home(state.seat)
    near = [{to: -5 * grid.distance(to, home) for to in grid.names} for home in homes]

    def search(
        own: int, foe: int, sizes: Sizes, spaces: int, score: int, ply: int, alpha: int, beta: int
    ) -> int:
        reach = list(moves.reach(grid, spaces, own, foe, sizes))
        ours, theirs = near[ply % 2], near[1 - ply % 2]
        if own and state.must_promote and not own & sizes[1]:
            return score
        if any(ends & homes[ply % 2] for _origin, ends in reach):
            return WIN - ply
        steps = (
            (origin, to)
            for wanted in (foe, ~foe)
            for origin, ends in reach
            for to in each(ends & wanted)
        )
        for origin, to in steps:
            found = score + ours[to] - ours[origin]
            if to & foe:
                found += theirs[to] + next(100 * n for n, s in enumerate(sizes, 1) if s & to)
            if ply + 1 < plies:
                after = tuple(s & ~to ^ (origin | to if s & origin else 0) for s in sizes)
                mover = own ^ origin ^ to
                found = -search(foe & ~to, mover, after, spaces, -found, ply + 1, -beta, -alpha)
            alpha = max(alpha, found)
            if alpha >= beta:
                break
        return alpha

    actions = position.legal()
    random.shuffle(actions)
    best, alpha = actions[0], -WIN
    for action in actions:
        after, _events = (turns.remove if position.phase == "remove" else turns.act)(state, action)
        if after.winners:
            return action
        own, foe = after.sides[state.seat - 1], after.sides[2 - state.seat]
        score = sum(
            sign * (100 * pips + table[space])
            for sign, side, table in ((1, own, near[0]), (-1, foe, near[1]))
            for pips, size in enumerate(after.sizes, 1)
            for space in each(side & size)
        )
        if plies > 1:
            score = -search(foe, own, after.sizes, after.spaces, -score, 1, -WIN, -alpha)
        if score > alpha:
            best, alpha = action, score
    return best


def short_tactics(run: Run) -> str:
    """On positions from the deckhands' games. The captain has no work to spare for a search."""
    table, lines = Table("flag", "quick-raid"), []
    found = [each for seed in run.seeds(100) for each in puzzles(table.self_play(DECKHAND, seed))]
    for kind in ("win", "defence"):
        positions = [position for each_kind, position in found if each_kind == kind]
        solved = (
            f"{name} {sum(solves(level, kind, at, 0, seed) for seed, at in enumerate(positions))}"
            for name, level in ENGINE.levels.items()
        )
        lines.append(f"of {len(positions)} {kind}s, {', '.join(solved)}")
    return f"{table}: {'; '.join(lines)}"


def speed(run: Run) -> str:
    """At work 1. A node is one call of the search, so pruned moves are not counted."""
    nodes, seconds, depths = 0, 0.0, []
    for seed in run.seeds(3):
        for position in TWO_FLAGS.self_play(MATE, seed)[:-1:10]:
            state = position.state
            search = Search(state, worth.armies(state, state.seat), Budget())
            choices = tactics.shortlist(state, list(tactics.whole_turns(position)))
            began = process_time()
            depths.append(deepen(search, choices, CAPTAIN_NODES).depth)
            nodes, seconds = nodes + search.nodes, seconds + process_time() - began
    return (
        f"{TWO_FLAGS}: {nodes / seconds:,.0f} nodes a second in {len(depths)} searches,"
        f" to a median depth of {median(depths):g}"
    )


def progress(run: Run) -> str:
    """How often a mate, against another, puts back the pyramid that it has just moved."""
    tallies, draws = [], 0
    for seed in run.seeds(100):
        positions = [TWO_FLAGS.opening(), *TWO_FLAGS.self_play(MATE, seed)]
        draws += not positions[-1].winners
        paths = [
            (was & ~now, now & ~was)
            for before, after in pairwise(positions)
            if before.phase == "move"
            for was, now in [(each.state.sides[before.state.seat - 1] for each in (before, after))]
        ]
        undone = sum(
            any(path) and path == later[::-1] for path, later in zip(paths, paths[2:], strict=False)
        )
        tallies.append((undone, len(paths)))
    share, low, high = pooled_share(tallies)
    return (
        f"{TWO_FLAGS}: in {len(tallies)} games between mates, {share:.1%} ({low:.1%} to {high:.1%})"
        f" of moves undid the last, and {arena.rate(draws, len(tallies))} of games were drawn"
    )


PARTS: Parts = {
    "ladder": steps(TWO_FLAGS, [300, 300, 300, 200, 200, 120, 60, 30]),
    "baseline": [
        Contest(TWO_FLAGS, STOWAWAY, beginner, 500),
        Contest(TWO_FLAGS, CAPTAIN, baseline, 80, work=0.05),
    ],
    "released": [Agreement(TWO_FLAGS, 25)],
    "progress": [progress],
    "tactics": [short_tactics],
    "speed": [speed],
    "calibration": [
        Calibration(TWO_FLAGS, MATE, 100, stride=3),
        Calibration(THREE_FLAGS, MATE, 80, stride=4),
    ],
    "head-starts": handicaps(TWO_FLAGS, 200),
    # Above these, the games of one newcomer take from three minutes to a quarter of an hour.
    "placing": placings(TWO_FLAGS, LEVELS[:6], 10, work=1),
    "timing": [Timing(THREE_FLAGS, 6), Timing(Table("flag", BOARDS / "widest-field.yaml", 3), 3)],
}
