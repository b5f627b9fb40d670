from functools import cache
from itertools import islice
from random import Random

import pytest

from game.bots.arena import play_out
from game.bots.engine import Budget
from game.bots.flag import ENGINE, tactics, worth
from game.bots.flag.ground import ground_of
from game.bots.flag.levels import captain
from game.bots.flag.ordering import EVERY, Ordering
from game.core import boards
from game.core.hexes import each
from game.core.levels import LEVELS
from game.rules.flag import RULES, turns
from tests.rules.flag_scripts import field, nowhere_to_remove
from tools.strength.flag import baseline
from tools.strength.flag_puzzles import can_survive, can_win, solves, whole_turn

deckhand, mate, navigator = (ENGINE.levels[level] for level in ("deckhand", "mate", "navigator"))
WORK = 0.01


def opening(board):
    return RULES.start(boards.choose(RULES, board, None), None, None)


def choice(level, position, seed=0, work=WORK):
    return level(position, Random(seed), Budget(work))


def wander(position, seed):
    def anything(position, random, budget):
        return random.choice(position.legal())

    game = play_out(position, [anything] * len(position.state.sides), seed, Budget)
    return (each for each in game if not each.over)


def skirmish(seed, players=2):
    """A few pyramids scattered on 19 spaces, where trying every action is quick."""
    random, homes = Random(seed), ("c1", "c5", "a2")[:players]
    names = [
        f"{row}{n + 1}"
        for row, size in zip("abcde", (3, 4, 5, 4, 3), strict=True)
        for n in range(size)
    ]
    names = [name for name in names if name not in homes]
    random.shuffle(names)
    sides = [
        " ".join(
            size + names.pop() for size in ["M", *random.choices("SSL", k=random.randrange(3))]
        )
        for _ in homes
    ]
    removed = " ".join(names[: random.randrange(2, 8)])
    promotion = random.choice(["forced", "optional"])
    return field(*sides, removed=removed, radius=2, homes=homes, promotion=promotion)


@cache
def skirmishes(count, players=2):
    found = (skirmish(seed, players) for seed in range(count))
    return [each for each in found if not each.over and not can_win(each, each.to_act, 1)]


# The search's own moves


@pytest.mark.parametrize("board", ["two-flags", "broken-causeway", "quick-raid"])
def test_the_search_has_the_same_moves_as_the_rules(board):
    for position in islice(wander(opening(board), 1), 150):
        state, grid = position.state, position.state.board.grid
        if position.phase == "move":
            own = state.sides[state.seat - 1]
            moves = Ordering(worth.armies(state, state.seat), state.must_promote).moves(
                own,
                state.occupied ^ own,
                *state.sizes[1:],
                ground_of(grid, state.spaces),
                0,
                None,
                0,
                EVERY,
            )
            assert sorted(position.legal()) == sorted(
                turns.spell(grid, "move", a, b) if a != b else turns.spell(grid, "promote", a)
                for a, b in moves
            )


def test_the_gates_are_the_spaces_whose_removal_stops_a_large_pyramid():
    grid, random, chokes = opening("quick-raid").state.board.grid, Random(0), 0
    ground = ground_of(grid, grid.whole)
    for _ in range(1500):
        walker, target, *rest = random.sample(list(grid.names), 24)
        empty = sum(rest)
        if ground.walks(walker, empty) & target:
            gates = [
                gate for gate in each(empty) if not ground.walks(walker, empty ^ gate) & target
            ]
            assert ground.gates(walker, target, empty) == sum(gates)
            chokes += bool(gates)
    assert chokes > 100


# Tactics, checked by trying every legal action


def test_the_captain_never_misses_a_win_in_two():
    wins = [each for each in skirmishes(200) if can_win(each, each.to_act, 2)]
    assert len(wins) >= 20
    assert all(solves(captain, "win", each, work=0) for each in wins)


def test_a_win_in_two_is_claimed_only_when_it_is_forced():
    for position in skirmishes(60) + skirmishes(100, players=3):
        found = tactics.win_in_two(position.state, list(tactics.whole_turns(position)), Budget())
        assert bool(found) == can_win(position, position.to_act, 2)


def test_a_raid_that_can_be_blocked_at_its_first_step_is_not_taken_for_a_win():
    removed = "a3 b4 d4 e4 f1 f5 g2 g3 g4"
    position = field(
        "Lc4 Sc6 Md6", "Md3 Se2 Se3 Mf3", removed=removed, radius=3, homes=("d7", "d1")
    )
    assert not can_win(position.after("move c4 a1"), 1, 1)
    assert all(solves(captain, "win", position, 0, seed) for seed in range(10))


@pytest.mark.parametrize("players", [2, 3])
def test_the_captain_never_misses_a_defence_to_a_win_in_one(players):
    threatened = [
        each
        for each in skirmishes(220, players)
        if each.state.threats_to(each.to_act) and can_survive(each, each.to_act)
    ]
    assert len(threatened) >= 10
    assert all(solves(captain, "defence", each, work=0) for each in threatened)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_home_or_a_last_pyramid(level):
    assert choice(ENGINE.levels[level], field("Me7 Sa1", "Le9 Mb1")) == "move e7 e9"
    assert whole_turn(field("Me3 Sa1", "Me5"), ENGINE.levels[level], WORK).winners == (1,)


def test_the_captain_captures_elsewhere_to_remove_a_raiders_path():
    position = field("Ma1", "Le4 Sa2 Mi5 Mi4", removed="d1 d2 f1 f2")
    after = whole_turn(position, captain, WORK)
    assert {"e2", "e3"} & set(after.snapshot()["removed"])


def test_the_captain_saves_a_neighbour_who_cannot_defend_their_home():
    position = field("Sc4 Mh1", "Mi1 Si2", "Mc5 Mi5", homes=("e1", "c7", "i4"))
    assert choice(captain, position) == "move c4 c5"


def plain_threat():
    """The pyramid on e3 is about to take the home, and the one on b6 is bait."""
    return field("Le1 Sd3 Mb4 Mh3", "Me3 Le9 Mh6 Lb6")


def test_the_deckhand_overlooks_a_plain_threat_at_times_and_the_navigator_never():
    def oversights(level):
        return sum(not choice(level, plain_threat(), seed).endswith("e3") for seed in range(40))

    assert oversights(mate) < 5 < oversights(deckhand) < 40
    assert oversights(navigator) == 0


def test_the_captain_gives_up_a_pyramid_rather_than_draw_a_game_that_it_leads():
    sides = "Le1 Ld4 Me2 Mf2 Md2 Sf1", "Le9 Sd6 Sd7 Me8"
    assert choice(captain, field(*sides, quiet=99)) == "move d4 d6"


def test_the_captain_takes_the_draw_when_far_behind():
    position = field("Me5 Se1", "Le9 Se6 Se7 Me8 Ld8 Lf8 Md7", quiet=99)
    assert position.after(choice(captain, position)).over


def test_the_captain_presses_home_a_lead_against_a_player_who_only_defends():
    position = field("Le1 Ld1 Lf1 Me2 Md2 Se3", "Le9 Me8 Sd8", quiet=40)
    *_, end = play_out(position, [captain, mate], 0, lambda: Budget(0.03))
    assert end.winners == (1,)


def test_against_two_rivals_the_captain_makes_for_the_weaker_home():
    strong, weak = "Ma5 Sa4 Sb6 Sb5", "Mi5"
    assert worth.quarry(field("Me2", strong, weak, homes=("e1", "a5", "i5")).state) == 3
    assert worth.quarry(field("Me2", weak, strong, homes=("e1", "i5", "a5")).state) == 2
    assert worth.quarry(opening("three-flags").state) is None


# Manners


def samples():
    yield nowhere_to_remove()
    yield field("Me3", "Me4").after("move e3 e4")
    yield field("Se3 Lb1", "Me7")
    yield field("Se3 Lb1", "Me7", promotion="optional")
    yield field("Me3", "Me7", "Ma4").steps("resign")[-1].after
    yield field("Mh2 Lh4 Sa1", "Mh12 Lh7", radius=7, homes=("h1", "h15"))
    for board in boards.bundled(RULES):
        game = list(islice(wander(opening(board), 2), 60))
        yield from (game[-1], next(p for p in game if p.phase == "remove"))


@pytest.mark.parametrize("position", list(samples()))
def test_every_answer_is_legal_and_repeats(position):
    for level in ENGINE.levels.values():
        action = choice(level, position)
        assert action in position.legal() and action == choice(level, position)
    chances = ENGINE.chances(position)
    assert len(chances) == len(position.state.sides) and sum(chances) == pytest.approx(1)
    for action in position.legal()[::70]:
        best, cost = ENGINE.judge(position, action, Budget(0.2))
        assert best in position.legal() and 0 <= cost <= 1 and (cost > 0) == (best != action)
    assert all(
        ENGINE.coach.reason(position, action).endswith(".") for action in position.legal()[::7]
    )


def test_a_captain_who_is_out_of_time_still_defends():
    assert captain(plain_threat(), Random(0), Budget(1000, seconds=-1)).endswith("e3")
    start = opening("three-flags")
    assert captain(start, Random(0), Budget(1000, seconds=-1)) in start.legal()


def test_the_baseline_sees_three_plies():
    assert choice(baseline, plain_threat()).endswith("e3")
    assert solves(baseline, "win", field("Me5 Sa1", "Sa5 Mi1"), WORK)


# Coaching


def test_a_forced_win_is_all_but_sure_before_and_after_its_capture():
    wins = [each for each in skirmishes(200) if can_win(each, each.to_act, 2)]
    assert wins
    for position in wins:
        seat = position.to_act
        while position.to_act == seat:
            assert ENGINE.chances(position)[seat - 1] > 0.98
            position = position.after(choice(captain, position))


def test_chances_follow_material_and_threats():
    assert ENGINE.chances(opening("two-flags")) == pytest.approx((0.5, 0.5), abs=0.02)
    assert ENGINE.chances(field("Le1 Ld1 Lf1 Me2", "Le9 Me8"))[0] > 0.75
    assert ENGINE.chances(field("Me7", "Le9 Ld8 Lf8 Ma5"))[0] > 0.95
    assert ENGINE.chances(field("Me3", "Me7", "Ma4").steps("resign")[-1].after)[0] == 0


def test_the_judge_charges_for_an_ignored_threat_and_not_for_the_defence():
    best, cost = ENGINE.judge(plain_threat(), "move h3 h4", Budget())
    assert best.endswith("e3") and cost > 0.5
    assert ENGINE.judge(plain_threat(), best, Budget()) == (best, 0)
