"""What every game must do on every board."""

import copy
import json
import random
from functools import cache
from importlib import import_module
from unittest.mock import patch

import pytest

import game
from game.core import boards, positions
from game.core.document import Node
from game.core.machine import OVER
from game.rules import GAMES
from tests.support import EVERY_BOARD, random_action, refusal

LONGEST_GAME = 60_000


def option_sets(rules):
    """The defaults, and then each other value of each option (the lowest, for a number)."""
    yield {}
    for option in rules.options:
        values = option.choices[:1] if isinstance(option.choices, range) else option.choices
        yield from ({option.name: value} for value in values if value != option.default)


def edges_of(steps):
    for step in steps:
        leads = step.before.rules.phases[step.before.phase].leads
        yield step.before.phase, [type(each) for each in step.events if type(each) in leads][-1]


def check_position(position, players):
    legal = position.legal()
    assert legal and len(set(legal)) == len(legal) and legal == position.legal()
    assert not position.winners
    if position.to_act == game.CHANCE:
        assert list(position.odds()) == legal
        assert sum(position.odds().values()) == pytest.approx(1)
        assert min(position.odds().values()) > 0
    else:
        assert 1 <= position.to_act <= players and position.odds() == {}


def as_node(data):
    if isinstance(data, dict):
        return Node("data", 1, {str(k): (as_node(k), as_node(v)) for k, v in data.items()})
    if isinstance(data, list):
        return Node("data", 1, [as_node(each) for each in data])
    return Node("data", 1, str(data) if isinstance(data, str | int) else data)


def reread(position):
    """Written and read, without the YAML and the board, which are too slow for every step."""
    with patch.multiple(boards, write=lambda _, board: board, read=lambda _, node: node.value):
        return positions.read(position.rules, as_node(positions.write(position)))


def check_text(position, phases_seen):
    """The text itself is tried once in each phase."""
    assert reread(position) == position
    if position.phase not in phases_seen:
        phases_seen.add(position.phase)
        text = position.text()
        again = game.position(text)
        assert (again, again.text()) == (position, text)


def check_refusals(position, seen, rng):
    legal = position.legal()
    near_misses = [f"{legal[0]} x", f"{legal[0]}9", legal[0].split()[0] + " ", legal[0].upper()]
    for action in {"", "?", "{0}", *near_misses, *rng.sample(seen, min(8, len(seen)))} - {*legal}:
        reason = refusal(position, action)
        assert reason[0] == reason[0].upper() and reason.endswith((".", "?")), reason


def play_checked(name, board, players, options, seed):
    rng, edges, seen = random.Random(seed), set(), []
    position, phases_seen = game.start(name, players, board, options), set()
    for number in range(LONGEST_GAME):
        check_text(position, phases_seen)
        if position.to_act is None:
            break
        check_position(position, players)
        action = random_action(position, rng)
        closely = number < 30 or number % 13 == 0
        before = closely and copy.deepcopy((position.snapshot(), position.legal()))
        steps = position.steps(action)
        if closely:
            check_refusals(position, seen, rng)
            assert (position.snapshot(), position.legal()) == before
            assert json.loads(json.dumps(before[0])) == before[0]
            assert position.after(action) == steps[-1].after
        seen.append(action)
        edges.update(edges_of(steps))
        position = steps[-1].after
    assert (position.to_act, position.legal(), position.odds()) == (None, [], {})
    assert set(position.winners) <= set(range(1, players + 1))
    assert refusal(position, seen[-1]) == "The game is over."
    return edges


@cache
def edges_in_random_games(name, board):
    seats = boards.choose(GAMES[name], board, None).seats
    tables = [(n, options) for n in {seats[0], seats[-1]} for options in option_sets(GAMES[name])]
    return set().union(
        *(play_checked(name, board, *table, seed) for seed, table in enumerate(tables * 2))
    )


@pytest.mark.parametrize(("name", "board"), EVERY_BOARD)
def test_random_games_keep_the_contract_and_end(name, board):
    phases = GAMES[name].phases
    reached = {phases[phase].leads[event] for phase, event in edges_in_random_games(name, board)}
    assert OVER in reached


@pytest.mark.parametrize("name", GAMES)
def test_every_edge_of_the_phase_table_is_taken(name):
    rules = GAMES[name]
    taken = set().union(*(edges_in_random_games(name, each) for each in boards.bundled(rules)))
    for position, *actions in import_module(f"tests.rules.{name}_scripts").RARE:
        for action in actions:
            steps = position.steps(action)
            taken.update(edges_of(steps))
            position = steps[-1].after
    declared = {(phase, event) for phase, row in rules.phases.items() for event in row.leads}
    assert declared - taken == set()


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_phase_table_names_only_its_own_phases(rules):
    led_to = {phase for row in rules.phases.values() for phase in row.leads.values()}
    staged = {phase for phases in rules.stages.values() for phase in phases}
    assert led_to | staged <= {*rules.phases, OVER}
