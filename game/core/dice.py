"""Dice as chance actions."""

from collections.abc import Mapping

from game.core.machine import Event

D6: Mapping[str, int] = {f"die {face}": 1 for face in range(1, 7)}
D10: Mapping[str, int] = {f"die {face}": 1 for face in range(1, 11)}


class DieCast(Event):
    """One die of a throw that is not yet complete."""

    face: int


def one_die(state: object) -> Mapping[str, int]:
    return D6


def face_of(action: str) -> int:
    return int(action[4:])
