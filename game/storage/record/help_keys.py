"""The keys of a save that hold its `Help`."""

import re
from collections.abc import Mapping
from typing import Any

from game.core.document import Node, excerpt
from game.core.language import _
from game.core.levels import PERSON, SPELLINGS
from game.match.help import ANYONE, Help, Holder
from game.match.moment import Moment
from game.storage.record import limits

KEYS = ["hints", "taken-back", "advice", "held-by"]
_PERSON, _ANYONE = "person", "anyone"


def write(help: Help, skipped: int) -> dict[str, str]:
    """`skipped` is the number of early actions that the save leaves out."""

    def counts(by_seat: Mapping[int, int]) -> str:
        return flow({seat or _ANYONE: min(n, limits.LARGEST_COUNT) for seat, n in by_seat.items()})

    def holder(level: str, since: int) -> str:
        return flow({"by": level or _PERSON, "from": max(0, since - skipped)})

    advice = {n - skipped: action for n, action in help.advice.items() if n > skipped}
    holders = {
        seat: f"[{', '.join(holder(*each) for each in help.holders[seat])}]"
        for seat in sorted(help.holders)
    }
    values = counts(help.hints), counts(help.take_backs), flow(advice), flow(holders)
    return dict(zip(KEYS, values, strict=True))


def flow(plain: Mapping[Any, object]) -> str:
    """A YAML mapping of values that need no quotes. The YAML writer takes longer than a frame."""
    return "{" + ", ".join(f"{key}: {value}" for key, value in plain.items()) + "}"


def read(
    fields: Mapping[str, Node], now: Moment[Any], levels: Mapping[int, str], seats: int
) -> Help:
    def pairs(key: str) -> list[tuple[Node, Node]]:
        return fields[key].pairs() if key in fields else []

    def counts(key: str) -> dict[int, int]:
        if key in fields and isinstance(fields[key].value, str):  # format 1 names no seats
            return {ANYONE: count} if (count := _count(fields[key])) else {}
        return {
            ANYONE if seat.keyword() == _ANYONE else seat.number(1, seats): _count(count)
            for seat, count in pairs(key)
        }

    advice = {_count(number): _action(action) for number, action in pairs("advice")}
    holders = {
        seat.number(1, seats): tuple(map(_holder, each.items())) for seat, each in pairs("held-by")
    }
    if "held-by" not in fields:
        holders = _present_holders(now, levels)
    return Help(counts("hints"), counts("taken-back"), advice, holders)


def _count(node: Node) -> int:
    return node.number(0, limits.LARGEST_COUNT)


def _action(node: Node) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9 +-]{0,40}", node.keyword()):
        raise node.error(_("“{value}” is not an action.").format(value=excerpt(node.text())))
    return node.keyword()


def _holder(node: Node) -> Holder:
    fields = node.fields(["by", "from"])
    level = fields["by"].word([_PERSON, *SPELLINGS])
    return Holder(SPELLINGS.get(level, PERSON), _count(fields["from"]))


def _present_holders(now: Moment[Any], levels: Mapping[int, str]) -> dict[int, tuple[Holder, ...]]:
    """For a save that does not say: whoever holds a seat is taken to have made its moves."""
    holders: dict[int, tuple[Holder, ...]] = {}
    for moment in now.since(None):
        if moment.step and (seat := moment.step.before.to_act):
            holders.setdefault(seat, (Holder(levels.get(seat, PERSON), moment.played),))
    return holders
