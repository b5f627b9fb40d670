"""Measure the computer players of Capture the Flag: `python -m tools.bench_flag [PART ...]`."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from statistics import mean
from time import process_time

from game.bots.arena import compete, play_out, rate
from game.bots.flag import MIND, tactics, worth
from game.bots.flag.deepening import deepen
from game.bots.flag.levels import CAPTAIN_NODES, captain, deckhand, mate
from game.bots.flag.search import WIN, Search
from game.bots.mind import Budget, Chooser
from game.core import boards
from game.core.hexes import each
from game.core.machine import Position
from game.rules.flag import RULES, moves, turns
from game.rules.flag.state import State

Sizes = tuple[int, ...]


def opening(board: str) -> Position[State]:
    return RULES.start(boards.choose(RULES, board, None), None, None)


def baseline(position: Position[State], random: Random, budget: Budget) -> str:
    """Plain three-ply alpha-beta for two players, on material and distance to the rival's home.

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
            if ply < 2:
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
        found = -search(foe, own, after.sizes, after.spaces, -score, 1, -WIN, -alpha)
        if found > alpha:
            best, alpha = action, found
    return best


def can_win(position: Position[State], seat: int, within: int) -> bool:
    """Whether a seat can force a win within so many of its turns, by trying every legal action."""
    if position.over:
        return seat in position.winners
    if position.to_act != seat:
        if within == 0:
            return False
        return all(can_win(position.after(action), seat, within) for action in position.legal())
    within -= position.phase == "move"
    return within >= 0 and any(
        can_win(position.after(action), seat, within) for action in position.legal()
    )


def can_survive(position: Position[State], seat: int) -> bool:
    """Whether a seat can end its turn so that the next player has no win in one."""
    if position.over:
        return not position.winners or seat in position.winners
    if position.to_act == seat:
        return any(can_survive(position.after(action), seat) for action in position.legal())
    return not can_win(position, position.state.seat, 1)


def whole_turn(position: Position[State], level: Chooser[State], work: float) -> Position[State]:
    position = position.after(level(position, Random(0), Budget(work)))
    return whole_turn(position, level, work) if position.phase == "remove" else position


def puzzles(board: str, seed: int, games: int) -> Iterator[tuple[str, Position[State]]]:
    """Positions from the deckhands' games with a "win" in two, or a threat and a "defence"."""
    start = opening(board)
    for number in range(games):
        seats = [deckhand] * len(start.state.sides)
        turns_played = [
            p for p in play_out(start, seats, seed + number, Budget) if p.phase == "move"
        ]
        for back, position in enumerate(reversed(turns_played)):
            seat = position.state.seat
            if tactics.can_win_now(position.state):
                continue
            # Trying everything is slow, so wins are sought only where they are likely.
            if back < 3 and can_win(position, seat, 2):
                yield "win", position
            elif position.state.threats_to(seat) and can_survive(position, seat):
                yield "defence", position


def solves(level: Chooser[State], kind: str, position: Position[State], work: float) -> bool:
    after, seat = whole_turn(position, level, work), position.state.seat
    return can_win(after, seat, 1) if kind == "win" else can_survive(after, seat)


def self_play(board: str, seed: int, games: int) -> Iterator[tuple[Position[State], int]]:
    """Positions from games between mates, each with its game's winner, or 0 after a draw."""
    start = opening(board)
    for number in range(games):
        seats = [mate] * len(start.state.sides)
        *positions, end = play_out(start, seats, seed + number, Budget)
        yield from ((position, sum(end.winners)) for position in positions)


def _match(board: str, games: int, *entrants: Chooser[State]) -> Callable[..., None]:
    def run(seed: int, scale: float, work: float) -> None:
        count = round(games * scale)
        results = Counter(compete(opening(board), entrants, count, seed, lambda: Budget(work)))
        print(f"won {results[0]} of {count}, {rate(results[0], count)}; drew {results[None]}")

    return run


def _tactics(seed: int, scale: float, work: float) -> None:
    found = list(puzzles("quick-raid", seed, round(10 * scale)))
    for kind in ("win", "defence"):
        positions = [position for each_kind, position in found if each_kind == kind]
        for name, level in MIND.levels.items():
            solved = sum(solves(level, kind, position, work) for position in positions)
            print(f"{kind}: the {name} finds {solved} of {len(positions)}")


def _timed(task: Callable[..., object], *arguments: object) -> float:
    began = process_time()
    task(*arguments)
    return process_time() - began


def _speed(seed: int, scale: float, work: float) -> None:
    """Always at full work. A node is one call of the search; pruned moves are not counted."""
    for board in ("two-flags", "three-flags"):
        game = [position for position, _winner in self_play(board, seed, 1)]
        nodes, seconds, depths, decisions = 0, 0.0, [], []
        for position in game[:: max(1, len(game) // round(5 * scale))]:
            state = position.state
            search = Search(state, worth.camps(state, state.seat), Budget())
            choices = tactics.shortlist(state, list(tactics.whole_turns(position)))
            began = process_time()
            depths.append(deepen(search, choices, CAPTAIN_NODES).depth)
            nodes, seconds = nodes + search.nodes, seconds + process_time() - began
            decisions.append(_timed(captain, position, Random(0), Budget()))
        chances = [_timed(MIND.chances, position) for position in game]
        judge = [_timed(MIND.judge, each, each.legal()[0], Budget()) for each in game]
        print(f"{board}: {nodes / seconds:,.0f} nodes a second, to depths {depths}")
        for name, times in (("captain", decisions), ("chances", chances), ("judge", judge)):
            print(f"  {name}: mean {mean(times) * 1000:.1f} ms, most {max(times) * 1000:.1f} ms")


def _calibration(seed: int, scale: float, work: float) -> None:
    for board, games in (("two-flags", 40), ("three-flags", 3)):
        called = Counter(
            "won" if seat == winner else "lost" if winner else "drawn"
            for position, winner in self_play(board, seed, round(games * scale))
            for seat, chance in enumerate(MIND.chances(position), 1)
            if 0.65 <= chance <= 0.75
        )
        print(
            f"{board}: {called['won'] / called.total():.1%} won of positions called 70%: {called}"
        )


PARTS = {
    "baseline": _match("two-flags", 30, captain, baseline),
    "mate": _match("two-flags", 20, captain, mate),
    "deckhand": _match("two-flags", 30, mate, deckhand),
    "three": _match("three-flags", 12, captain, mate, mate),
    "tactics": _tactics,
    "speed": _speed,
    "calibration": _calibration,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--scale", type=float, default=1, help="a multiple of the usual games")
    parser.add_argument("--work", type=float, default=0.1, help="the captain's; 1 in the app")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in options.parts or PARTS:
        print(f"== {name}", flush=True)
        seconds = _timed(PARTS[name], options.seed, options.scale, options.work)
        print(f"({seconds:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
