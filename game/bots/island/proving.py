"""The trial of an island."""

from collections.abc import Iterator, Sequence
from random import Random

from game.bots.engine import Budget, Proving
from game.bots.island import levels, race
from game.bots.tastes import Taste
from game.core.language import Phrase, _
from game.core.machine import Event, Position
from game.rules.island.events import CounterPlaced
from game.rules.island.state import State

WEIGHED_SQUARES = 40
"""About how many of a game's counters are placed with thought. The rest make for the nearest
chest, since thought takes ten times as long, and longer still on a large island."""
WIDEST = 400
"""With more land than this, every counter is placed by eye."""


def _player(position: Position[State], random: Random, budget: Budget) -> str:
    land = position.state.board.terrain.land.bit_count()
    care = WEIGHED_SQUARES / land if land <= WIDEST else 0
    skill = levels.Cunning(1 - care if position.phase == "place" else 0, 0, 0.25)
    return levels.digger(skill, Taste.PATIENT, position, random, budget)


def _early_counters(opening: State, events: Sequence[Event]) -> list[str]:
    """By the end every square is taken, so only the first half tells them apart."""
    squares = [str(event.square) for event in events if isinstance(event, CounterPlaced)]
    return squares[: (len(squares) + 1) // 2]


def _flaws(opening: State) -> Iterator[str]:
    terrain = opening.board.terrain
    if race.cards_in(terrain, terrain.chests) < opening.board.cards.legacy:
        yield _(
            "All the chests together hold fewer cards than Davy Jones’ Legacy. "
            "Try more chests, or put them on higher numbers."
        )


PROVING = Proving(
    _player,
    _early_counters,
    Phrase("The hotter a square, the more often it was taken in the first half of a game."),
    if_short=Phrase("Try more land."),
    if_long=Phrase("Try less land, with the numbers 1 to 6 well mixed."),
    flaws=_flaws,
)
