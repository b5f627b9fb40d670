"""A game's facts as plain data, and back, with every value checked."""

from collections.abc import Iterable
from typing import Any

from game.match.help import Holder
from game.progress.facts import GameFacts, SeatFacts

Plain = dict[str, Any]


class Garbled(ValueError):
    pass


def plain(game: GameFacts) -> Plain:
    return game._asdict() | {"seats": [seat._asdict() for seat in game.seats]}


def facts(data: Any) -> GameFacts:
    """Raises `Garbled` for anything else."""
    try:
        game = GameFacts(**data)._replace(seats=tuple(map(_seat, data["seats"])))
    except (KeyError, TypeError):
        raise Garbled from None
    _expect(game, str, str, str, str, str, tuple, int | None, dict, int)
    if not game.seats:
        raise Garbled
    return game._replace(from_position=bool(game.from_position))


def _seat(data: Any) -> SeatFacts:
    seat = SeatFacts(**data)._replace(holders=tuple(Holder(*each) for each in data["holders"]))
    _expect(seat, str, str, int, tuple, int | None, int, int, int, dict)
    if not seat.holders:
        raise Garbled
    for holder in seat.holders:
        _expect(holder, str, int)
    for tally in seat.tallies.items():
        _expect(tally, str, int)
    return seat._replace(won=bool(seat.won), shared_help=bool(seat.shared_help))


def _expect(values: Iterable[object], *kinds: Any) -> None:
    for value, kind in zip(values, kinds, strict=True):
        if not (isinstance(value, kind) and _fits(value)):
            raise Garbled


def _fits(value: object) -> bool:
    """SQLite takes neither half a character nor a number of more than 64 bits."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode() == value
    return not isinstance(value, int) or abs(value) < 2**63
