"""Reading `logbook.json`, in which earlier releases kept the logbook."""

import json
import re
from contextlib import suppress
from typing import Any

from game.core.language import _
from game.progress.facts import GameFacts
from game.storage.logbook import rows

_ENTRY = re.compile(
    r'"([^"\n]{1,64})"\s*:\s*(?=\{\s*"(?:game|board|started|seats|assisted|stars)")'
)


def read(data: bytes) -> tuple[list[GameFacts], str]:
    """Every game that can be read, and what is wrong if that is not all of them."""
    text = data.decode(json.detect_encoding(data), "replace")
    try:
        whole = json.loads(text)
        if whole["format"] != 1:
            return [], _("it comes from a newer Sandbar")
        entries, problem = dict(whole["games"].items()), ""
    except (ValueError, RecursionError, AttributeError, KeyError, TypeError):
        entries, problem = _whole_entries(text), _("it breaks off or is garbled")
    games: list[GameFacts] = []
    for id, entry in entries.items():
        try:
            games.append(_game(id, entry, games[-1].ended if games else ""))
        except (rows.Garbled, KeyError, TypeError):
            problem = problem or _("the entry “{id}” is garbled").format(id=ascii(id[:64])[1:-1])
    return games, problem


def _whole_entries(text: str) -> dict[str, Any]:
    entries = {}
    for found in _ENTRY.finditer(text):
        with suppress(ValueError, RecursionError):
            entries[found[1]] = json.JSONDecoder().raw_decode(text, found.end())[0]
    return entries


def _game(id: str, entry: Any, earlier: str) -> GameFacts:
    """The file has no dates of ending, but its games are in the order in which they ended."""
    seats = [
        {
            **{key: seat[key] for key in ("name", "colour", "won")},
            "holders": [(seat["level"], 0)],
            "shared_help": entry["assisted"],
        }
        for seat in entry["seats"]
    ]
    shared = {key: entry[key] for key in ("game", "board", "started", "stars")}
    return rows.facts(shared | {"id": id, "ended": max(entry["started"], earlier), "seats": seats})
