"""Dice as chance actions."""

from collections.abc import Mapping
from typing import Any

from game.core.machine import Event, Position, State

ROLL = "roll"
"""The action by which a player asks for their dice."""
D6: Mapping[str, int] = {f"die {face}": 1 for face in range(1, 7)}
D10: Mapping[str, int] = {f"die {face}": 1 for face in range(1, 11)}


class DieCast(Event):
    """One die of a throw that is not yet complete."""

    face: int


def one_die(state: object) -> Mapping[str, int]:
    return D6


def in_turn(state: State) -> int:
    return state.seat


def sides_due(position: Position[Any]) -> int:
    """The sides of the die that is due, or 0 if none is."""
    weights = position.weights()
    return len(weights) if "die 1" in weights else 0


def face_of(action: str) -> int:
    return int(action[4:])
