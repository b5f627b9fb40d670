"""The end of a game, when there is nothing left for its people to decide."""

from dataclasses import replace
from random import Random
from typing import Any

from game.bots import choose
from game.bots.engine import Budget
from game.core.dice import ROLL
from game.core.levels import MATE
from game.core.machine import Position
from game.match.match import Match
from game.match.setup import NO_DICE, STOP
from game.play.flow import Flow

WORK = 0.02
"""The moves no longer matter to anyone at the table, so they get little thought."""
SHORTEST_RUN = 3
"""Fewer forced throws and moves than this are over soon enough at the usual pace."""


def is_settled(match: Match, position: Position[Any]) -> bool:
    """Whether play goes on although it can change nothing for the people in the game."""
    rules, errand = match.setup.rules, match.setup.errand
    people = [seat for seat in match.setup.seats if seat not in match.levels]
    if position.over or not people or (errand and errand.kind == STOP):
        return False  # at a stop, there is more to play for than the win
    return all(rules.is_out(position.state, seat) for seat in people) or rules.moot(position)


def can_finish(match: Match) -> bool:
    return _is_deciding(match) and is_settled(match, match.position)


def the_rest(match: Match) -> list[str]:
    """Plays on while that is so. It stops at a real die that matters, for the players to throw."""
    trial, rng = Match(replace(match.setup, real_dice=NO_DICE), match.now), Random(match.setup.seed)
    while can_finish(trial):
        trial.play(choose(trial.position, MATE, rng, Budget(WORK)))
        if match.by_hand(trial.position):
            break
        trial.resume()
    return trial.now.actions()[match.now.played :]


def forced_run(match: Match, flow: Flow) -> list[str]:
    """A long run with no choice and no click, if it ends the game or settles it; or nothing.

    The dice are known from the seed. To look at them is harmless, since nobody can act on them.
    """
    if match.setup.real_dice != NO_DICE:
        return []
    trial, forced = Match(match.setup, match.now), []
    trial.resume()
    while _is_deciding(trial) and flow.plays_for(trial.position):
        forced += trial.position.legal()
        trial.play(forced[-1])
        trial.resume()
    throws = forced.count(ROLL)
    long = max(throws, len(forced) - throws) >= SHORTEST_RUN
    if long and (trial.over or is_settled(match, trial.position)):
        return trial.now.actions()[match.now.played :]
    return []


def _is_deciding(match: Match) -> bool:
    return bool(match.position.to_act) and not match.over
