"""Whole games recorded from a separate implementation of the rules."""

import json

import pytest

import game
from game.rules import GAMES
from tests.support import DATA
from tests.test_contract import check_text

FOLDER = DATA / "conformance"
RECORDS = [
    pytest.param(json.loads(line), id=f"{name}-{number}")
    for name in GAMES
    for number, line in enumerate(
        (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines(), 1
    )
]


def in_order(value):
    """Sorts the lists of names, whose order is free."""
    if isinstance(value, dict):
        return {key: in_order(each) for key, each in value.items()}
    if isinstance(value, list):
        names = all(isinstance(each, str) for each in value)
        return sorted(value) if names else [in_order(each) for each in value]
    return value


@pytest.mark.parametrize("record", RECORDS)
def test_game_replays_exactly(record):
    board = record["board"] and FOLDER / record["board"]
    position = game.start(record["game"], record["players"], board, record["options"])
    phases_seen = set()
    for number, (to_act, choices, action) in enumerate(record["steps"]):
        assert (position.to_act, len(position.legal())) == (to_act, choices), f"step {number}"
        position = position.after(action)
        check_text(position, phases_seen)
    assert position.to_act is None
    assert list(position.winners) == record["winners"]
    assert in_order(position.snapshot()) == in_order(record["snapshot"])
