"""The logbook's entries as plain data, and back, with every value checked."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from game.core.rulebook import LARGEST_HEAD_START
from game.match.help import Holder
from game.match.setup import COLOURS, LONGEST_NAME, Player, is_id
from game.progress import night
from game.progress.amendments import Amendment, Merge, Strike
from game.progress.attempts import Attempt
from game.progress.facts import GameFacts, SeatFacts
from game.progress.night import GameNight, Round
from game.progress.people import Person
from game.rules import GAMES

Plain = dict[str, Any]
Entry = GameFacts | Attempt
_KINDS = {Person: "person", Merge: "merge", Strike: "strike", GameNight: "night"}


class Dated(NamedTuple):
    amendment: Amendment
    made: int
    """In milliseconds since 1970. Where two computers disagree, the later wins."""


class Garbled(ValueError):
    pass


def plain(entry: Entry) -> Plain:
    if isinstance(entry, Attempt):
        return entry._asdict()
    return entry._asdict() | {"seats": [seat._asdict() for seat in entry.seats]}


def entry(data: Any) -> Entry:
    return attempt(data) if isinstance(data, dict) and "kind" in data else facts(data)


def attempt(data: Any) -> Attempt:
    """Raises `Garbled` for anything else."""
    try:
        found = Attempt(**data)
        _expect(found, str, str, str, str, str, str, dict, str, dict)
        if found.day and str(date.fromisoformat(found.day)) != found.day:
            raise Garbled
    except (TypeError, ValueError):
        raise Garbled from None
    _check_id(found.id)
    _check_player(Player(found.name, COLOURS[0], found.person))
    _expect(found.figures.values(), *[int] * len(found.figures))
    _expect(found.detail.values(), *[str] * len(found.detail))
    return found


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
    _expect(seat, str, str, int, tuple, int | None, int, int, int, dict, str, int, dict)
    if not (seat.holders and 0 <= seat.head_start <= LARGEST_HEAD_START):
        raise Garbled
    for holder in seat.holders:
        _expect(holder, str, int)
    if seat.person:
        _check_id(seat.person)
    if not all(
        isinstance(n, int) and abs(n) < 2**63
        for n in (*seat.tallies.values(), *seat.feats.values())
    ):
        raise Garbled
    return seat._replace(won=bool(seat.won), shared_help=bool(seat.shared_help))


def plain_dated(dated: Dated) -> Plain:
    amendment, made = dated
    return {"kind": _KINDS[type(amendment)], "made": made, "content": amendment._asdict()}


def dated(data: Any) -> Dated:
    """Raises `Garbled` for anything else."""
    try:
        found = Dated(_amendment(data["kind"], data["content"]), data["made"])
    except (KeyError, TypeError):
        raise Garbled from None
    if not (isinstance(found.made, int) and 0 <= found.made < 2**62):
        raise Garbled
    return found


def _amendment(kind: object, content: Any) -> Amendment:
    match kind:
        case "person":
            _expect(person := Person(**content), str, str, str, str, bool)
            _check_player(person.player)
            return person
        case "merge":
            _expect(merge := Merge(**content), str, str, str)
            _check_id(merge.into or merge.id)
            return merge
        case "strike":
            _expect(strike := Strike(**content), str, bool)
            return strike
        case "night":
            return _night(content)
    raise Garbled


def _night(content: Any) -> GameNight:
    players = tuple(Player(*each) for each in content["players"])
    rounds = tuple(Round(*each) for each in content["rounds"])
    found = GameNight(**content)._replace(players=players, rounds=rounds)
    _expect(found, str, str, tuple, tuple, bool)
    _check_id(f"{found.id}0000")  # its first game's
    for player in players:
        _check_player(player)
    for each in rounds:
        _expect(each, str, str)
    known = all(each.game in GAMES for each in rounds)
    if not (known and len(players) in night.PEOPLE and len(rounds) <= night.ROUNDS[-1]):
        raise Garbled
    return found


def _check_player(player: Player) -> None:
    """They must be fit for a save."""
    _expect(player, str, str, str, str)
    _check_id(player.person)
    named = player.name.strip() and len(player.name) <= LONGEST_NAME
    if not (named and player.colour in COLOURS and re.fullmatch("[a-z-]{0,24}", player.face)):
        raise Garbled


def _check_id(id: str) -> None:
    if not is_id(id):
        raise Garbled


def _expect(values: Iterable[object], *kinds: Any) -> None:
    for value, kind in zip(values, kinds, strict=True):
        if not (isinstance(value, kind) and _fits(value)):
            raise Garbled


def _fits(value: object) -> bool:
    """SQLite takes neither half a character nor a number of more than 64 bits."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode() == value
    return not isinstance(value, int) or abs(value) < 2**63
