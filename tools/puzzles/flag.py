"""Capture the Flag: wins in one, two and three, and the only defence."""

from collections.abc import Iterator
from functools import partial

from game.bots.engine import Budget
from game.bots.flag import tactics, worth
from game.bots.flag.deepening import deepen
from game.bots.flag.motifs import captures, motif
from game.bots.flag.proof import forces_win
from game.bots.flag.search import DECISIVE, Search
from game.bots.futures import chance_of
from game.core.levels import COOK, DECKHAND, GUNNER, LOOKOUT, STOWAWAY
from game.core.machine import Position
from game.match.puzzle import Line
from game.rules.flag import turns
from game.rules.flag.state import State
from tools.puzzles.estimates import Playouts, confirmed_lead
from tools.puzzles.veins import Find, Game, Vein, winning_actions

MOST_ANSWERS, FEWEST_ACTIONS, NEAR_THE_END = 2, 12, 14
MOST_ACTIONS = 40
"""With more, a win in three takes too long to prove, for the miner and at the table."""
FAIR_CHANCE = 0.25
"""A defence that only puts off the loss is no answer."""
TABLES = [("two-flags", 2), ("quick-raid", 2), ("broken-causeway", 2)]


def _last_turns(game: Game) -> list[Position[State]]:
    starts = [each for each in game if each.phase == "move"][-NEAR_THE_END:]
    return [each for each in starts if len(each.legal()) >= FEWEST_ACTIONS]


def wins_in_one(game: Game) -> Iterator[Find]:
    """From three spaces or more, while a capture elsewhere draws the eye."""
    for position in _last_turns(game)[-1:]:
        state, answers = position.state, winning_actions(position, 1)
        if len(answers) == 1:
            spaces = turns.parse(state.board.grid, answers[0])[1]
            decoy = any(captures(state, a) for a in position.legal() if a not in answers)
            if decoy and state.board.grid.distance(spaces[0], spaces[-1]) >= 3:
                yield Find(position, [(answers[0],)], motif(position, answers[0]), 1, hidden=True)


def wins_in(count: int, game: Game) -> Iterator[Find]:
    for position in _last_turns(game):
        provable = count < 3 or len(position.legal()) <= MOST_ACTIONS
        if provable and _shortest_win(position, count) == count:
            answers = winning_actions(position, count)
            if 0 < len(answers) <= MOST_ANSWERS and not winning_actions(position, count - 1):
                yield Find(position, [(a,) for a in answers], motif(position, answers[0]), count)


def _shortest_win(position: Position[State], most: int) -> int:
    """A quick guess, which saves trying to prove what is not there."""
    state, choices = position.state, list(tactics.whole_turns(position))
    if tactics.win_in_one(state, choices):
        return 1
    if tactics.win_in_two(state, choices, Budget()):
        return 2
    if most < 3:
        return 0
    search = Search(state, worth.armies(state, state.seat), Budget())
    return 3 * (deepen(search, tactics.shortlist(state, choices), 3000, 4).score > DECISIVE)


def defences(game: Game) -> Iterator[Find]:
    """All but one or two actions lose within two turns."""
    for position in _last_turns(game)[-6:]:
        seat, holding = position.state.seat, dict[str, Position[State]]()
        loses = partial(forces_win, seat=3 - seat, last_turn=position.state.turn + 3)
        for action in position.legal():
            if not loses(after := position.after(action)):
                holding[action] = after
            if len(holding) > MOST_ANSWERS:
                break
        if not 0 < len(holding) <= MOST_ANSWERS or _shortest_win(position, 2):
            continue
        if (lead := min(chance_of(seat, each) for each in holding.values())) >= FAIR_CHANCE:
            playouts = Playouts(LOOKOUT, 1, batch=12, most=24)
            check = partial(confirmed_lead, seat, [*holding.values()], [None], playouts)
            lines: list[Line] = []
            for action, after in holding.items():
                sound = (r for r in after.legal() if not loses(after.after(r)))
                lines += [(action, r) for r in sound] if after.phase == "remove" else [(action,)]
            yield Find(position, lines, "only defence", None, lead, check)


VEINS = [
    Vein("win-in-one", 36, wins_in_one, TABLES, (STOWAWAY, DECKHAND, COOK)),
    Vein("win-in-two", 110, partial(wins_in, 2), TABLES, (DECKHAND, COOK, GUNNER)),
    Vein("win-in-three", 36, partial(wins_in, 3), TABLES[1:], (COOK, GUNNER)),
    Vein("defence", 24, defences, TABLES, (DECKHAND, COOK)),
]
