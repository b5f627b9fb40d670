"""Damages positions at random: `python -m tests.rules.position_fuzz TRIES [SEED]`."""

import copy
import random
import sys
from collections import Counter, defaultdict
from functools import cache

import game
from game.core import document, positions
from game.core.machine import OVER
from game.rules import GAMES
from tests.support import DATA, SHORT, random_action
from tests.test_contract import LONGEST_GAME, check_position, option_sets, reread

ODD = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 24, 99, 100, 999, 10**9, "", "x", "²", 1.5, "yes", [], {}, [[]]]
BOARDS = {"flag": [None, "quick-raid"], "island": [DATA / "conformance" / "cay-6.yaml"]}


@cache
def samples(name):
    """Positions of random games as plain data, by phase, so that rare phases get their share."""
    rules, rng, found = GAMES[name], random.Random(1), defaultdict(list)
    for board in [SHORT[name].get("board"), *BOARDS.get(name, [])]:
        seats = game.start(name, board=board).state.board.seats if board else rules.seats
        for players in {seats[0], seats[len(seats) // 2]}:
            for options in option_sets(rules):
                position = game.start(
                    name, players, board, SHORT[name].get("options", {}) | options
                )
                while not position.over:
                    found[position.phase].append(position)
                    position = position.after(random_action(position, rng))
                found[OVER].append(position)
    return [[positions.write(each) for each in rng.choices(p, k=40)] for p in found.values()]


def slots(data):
    """Each mapping or list of the state, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        if key not in ("position", "game", "board", "end"):
            yield data, key
            if isinstance(data[key], dict | list):
                yield from slots(data[key])


def damaged(name, rng):
    """Most changes borrow from another position, since nonsense is refused too easily."""
    data = copy.deepcopy(rng.choice(rng.choice(samples(name))))
    for _change in range(rng.choice([1, 1, 2, 3])):
        donor = copy.deepcopy(rng.choice(rng.choice(samples(name))))
        parent, key = rng.choice(list(slots(data)) or [(data, "game")])
        value, (source, other) = parent[key], rng.choice(list(slots(donor)))
        alike = [each[k] for each, k in slots(donor) if type(each[k]) is type(value)]
        match rng.randrange(8):
            case 0:
                del parent[key]
            case 1:
                parent[key] = copy.deepcopy(rng.choice(ODD))
            case 2 if type(value) is int:
                parent[key] += rng.choice([-2, -1, 1, 2])
            case 3 if isinstance(parent, list):
                parent.insert(key, rng.choice(alike or [copy.deepcopy(value)]))
            case 3 | 4 if isinstance(parent, dict):
                parent[other] = source[other]
            case 5:
                data |= {k: donor[k] for k in rng.sample(list(donor), 2) if k != "board"}
            case _:
                parent[key] = rng.choice(alike or [value])
    text = document.write(data)
    if rng.random() < 0.1:
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *"019a ,:-[]{}\n'#"]) + text[at + rng.randrange(3) :]
    return text


def check_playable(position, rng):
    assert game.position(position.text()) == position
    players, asked = position.rules.terms_of(position).players, set()
    for number in range(LONGEST_GAME):
        if number < 20 or position.over:
            assert reread(position) == position
        if position.over:
            return
        check_position(position, players)
        if position.to_act and position.phase not in asked:
            asked.add(position.phase)
            for level in ("deckhand", "mate"):
                assert game.bot(level, 1).choose(position) in position.legal()
        position = position.after(random_action(position, rng))
    raise AssertionError("the game does not end")


def fuzz(name, tries, seed):
    """Counts the texts that were accepted and refused."""
    outcomes = Counter()
    for number in range(tries):
        rng = random.Random(f"{seed}/{number}")
        text = damaged(name, rng)
        try:
            try:
                position = game.position(text)
            except document.FileError:
                outcomes["refused"] += 1
            else:
                check_playable(position, rng)
                outcomes["accepted"] += 1
        except Exception as error:
            error.add_note(text)
            raise
    return outcomes


if __name__ == "__main__":
    for each in GAMES:
        print(each, dict(fuzz(each, int(sys.argv[1]), sys.argv[2:])), flush=True)
