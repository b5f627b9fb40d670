"""The recipe for islands, the three that come with the game, and simulated play."""

import random
from collections import Counter
from hashlib import sha256
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core import boards, document
from game.core.grid import SIDES, Square
from game.rules.island import RULES
from game.rules.island.cards import NAMES, PURPLE
from game.rules.island.generator import SIZES, generate, names
from tools import islands

seeds = st.integers(0, 2**32)


def island(size, seed):
    return boards.read(RULES, document.parse(generate(size, seed), "new island"))


def numbers_on(board, bits):
    return {square: board.terrain.number(square) for square in board.terrain.squares(bits)}


def corners(square):
    return {Square(square.file + x, square.rank + y) for x in (0, 1) for y in (0, 1)}


def check_rivers(board, sea):
    """Each is one unbranched line from the sea, with no ford at either end. Some drain a lake."""
    salt = set().union(*map(corners, sea))
    unvisited = {side: corners(side[0]) & corners(side[1]) for side in board.rivers | board.fords}
    sources = set()
    for corner in [corner for ends in unvisited.values() for corner in ends & salt]:
        course = []
        while onward := [side for side, ends in unvisited.items() if corner in ends]:
            (side,) = onward
            (corner,) = unvisited.pop(side) - {corner}
            course.append(side)
        assert corner not in salt
        assert {course[0], course[-1]} <= board.rivers
        sources.add(corner)
    assert not unvisited
    assert board.fords
    assert any(corners(lake) & sources for lake in board.lakes)
    assert not any(corners(lake) & salt for lake in board.lakes)


def check_recipe(board, size):
    terrain = board.terrain
    land = numbers_on(board, terrain.land)
    sea = {square.step(way) for square in land for way in SIDES} - land.keys() - board.lakes
    shore = {square for square in land if not sea.isdisjoint(map(square.step, SIDES))}
    assert board.grid == (size, size)
    assert [len(set(axis)) for axis in zip(*land, strict=True)] == [size, size]
    assert 0.6 < len(land) / size**2 < 0.92
    assert terrain.flood(terrain.bit(min(land)), terrain.land) == terrain.land
    check_rivers(board, sea)

    counts = Counter(land.values()).values()
    assert max(counts) - min(counts) <= 3
    assert not any(land.get(each.step(way)) == land[each] for each in land for way in SIDES)

    anchorages = numbers_on(board, terrain.anchorages)
    assert anchorages.keys() <= shore
    for number in range(1, 7):
        alike = [square for square in anchorages if anchorages[square] == number]
        assert len(alike) >= 3
        assert max(one.gap(other) for one, other in combinations(alike, 2)) > size / 2

    chests = dict(board.chests)
    assert shore.isdisjoint(chests)
    assert all(one.gap(other) > 1 for one, other in combinations(chests, 2))
    assert len(set(chests.values())) == len(chests)
    assert set(chests.values()) - set(names.HISTORICAL) == set(names.STEVENSON)


@given(st.integers(SIZES[0], 16), seeds)
def test_a_new_island_follows_the_recipe(size, seed):
    check_recipe(island(size, seed), size)


@pytest.mark.parametrize("size", [SIZES[0], 21, 27, SIZES[-1]])
def test_so_do_the_smallest_and_the_largest(size):
    check_recipe(island(size, 1), size)


@pytest.mark.parametrize(
    ("name", "size", "chests", "cards"),
    [("quick", 9, 8, 32), ("small", 12, 17, 60), ("large", 14, 26, 95)],
)
def test_the_bundled_islands_and_new_ones_of_their_size_are_alike(name, size, chests, cards):
    for board in (boards.choose(RULES, name, None), island(size, 5)):
        check_recipe(board, size)
        held = numbers_on(board, board.terrain.chests).values()
        assert (len(held), sum(held)) == (chests, cards)


def test_a_seed_always_gives_the_same_island():
    """People share seeds, so a change to the recipe must be deliberate."""
    texts = "".join(generate(size, seed) for size in (9, 12, 14, 20) for seed in (0, 2**40))
    assert sha256(texts.encode()).hexdigest()[:16] == "18e490a04b26ee15"


def test_each_seed_gives_another_island():
    assert len({island(12, seed).terrain.land for seed in range(10)}) == 10


def test_an_island_says_how_to_make_it_again():
    assert island(12, 7).about == "A 12 × 12 island with 17 chests, made from seed 7."


@pytest.mark.parametrize("size", [-1, SIZES[0] - 1, SIZES[-1] + 1])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(ValueError, match=f"from 9 to 48 squares across, not {size}"):
        generate(size, 1)


@settings(max_examples=20)
@given(st.integers(SIZES[0], 14), seeds, st.sampled_from(RULES.seats))
def test_random_play_loses_no_card_and_fills_the_island(size, seed, players):
    board, rng = island(size, seed), random.Random(seed)
    position = RULES.start(board, players, None)
    for _action in range(20_000):
        position = position.after(rng.choice(position.legal()))
        state = position.state
        places = [state.unseen, state.locker, state.fired, *(each.cards for each in state.pirates)]
        found = Counter({name: sum(counts) for name, *counts in zip(NAMES, *places, strict=True)})
        found[PURPLE] += sum(len(each.protected) for each in state.pirates)
        assert tuple(found.values()) == board.cards.copies
        assert min(map(min, places)) >= 0
        assert state.empty + sum(each.counters for each in state.pirates) == board.terrain.land
        if position.over:
            break
    assert position.over
    assert not state.empty
    dug = sum(numbers_on(board, board.terrain.chests).values()) + board.cards.legacy
    assert sum(state.unseen) == sum(board.cards.copies) - dug


def test_the_beginner_takes_a_chest_or_else_heads_for_one():
    text = "format: 1\ngame: island\nname: Spit\nmap: |\n  1 3 4 2 1 5 6\n"
    text += "anchorages: [a1, e1, g1]\nchests: {d1: Ben Gunn}\n"
    state = RULES.start(boards.read(RULES, document.parse(text, "spit")), 2, None).state
    assert islands.place(state._replace(dice=(1, 6))) == ["place e1"]
    e1 = state.board.terrain.bit(Square(4, 0))
    state = state.with_pirate(1, state.mover._replace(counters=e1))
    state = state._replace(empty=state.empty & ~e1)
    assert islands.place(state._replace(dice=(2, 5))) == ["place d1"]
    # Landing on a1 would enclose the chest.
    assert islands.place(state._replace(dice=(1, 5))) == ["place a1"]


@pytest.mark.parametrize("players", [2, 6])
def test_the_simulation_plays_by_the_rules_and_counts_places_from_the_starter(players):
    board = boards.choose(RULES, "small", None)
    for seed in range(4):
        position, rng, order = RULES.start(board, players, None), random.Random(seed), []
        while not position.over:
            if weights := position.weights():
                position = position.after(rng.choices([*weights], [*weights.values()])[0])
            else:
                order.append(position.to_act)
                best = islands.PLAYER[position.phase](position.state)
                position = position.after(rng.choice(best))
        place = list(dict.fromkeys(order)).index(position.winners[0]) + 1
        assert islands.play(board, players, seed) == (place, 0)


def test_the_report_gives_wins_as_multiples_of_the_fair_share():
    report = islands.report([islands.Result(1, 0)] * 3 + [islands.Result(2, 1)], 2)
    assert "place 1: 1.50 (95% interval 0.60 to 1.91)" in report
    assert "never ashore: 1 of 8 players, 12.50%" in report
