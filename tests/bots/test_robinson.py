import re
from itertools import islice, product
from math import prod
from random import Random

import pytest

import game
from game.bots.arena import play_out
from game.bots.engine import Budget
from game.bots.robinson import ENGINE, climbs
from game.bots.robinson.field import each, survey
from game.bots.robinson.outlook import draws
from game.bots.robinson.risk import exact_risk
from game.core import boards
from game.core.levels import LEVELS
from game.rules.robinson import RULES, family, hand, raid
from game.rules.robinson.cards import MEMBERS
from tests.rules.robinson_scripts import siege
from tools.strength.__main__ import main

WORK = 0.02
CAPTAIN = ENGINE.levels["captain"]


def budget():
    return Budget(WORK)


def choice(level, position, seed=0):
    return ENGINE.levels[level](position, Random(seed), budget())


def positions(board="storming-party", level="deckhand", seed=1, **options):
    start = game.start("robinson", board=board, options=options)
    return [start, *play_out(start, [ENGINE.levels[level]], seed, budget)][:-1]


def phase_played(position, level="captain"):
    """The actions of the rest of a phase, and the position after them."""
    actions, phase = [], position.phase
    while position.phase == phase:
        actions.append(choice(level, position))
        position = position.after(actions[-1])
    return actions, position


def rolled(position, *faces):
    for face in faces:
        position = position.after(f"die {face}")
    return position


@pytest.mark.parametrize("board", boards.bundled(RULES))
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{}, {"range": "up-to", "defeat": "all"}])
def test_every_level_finishes_every_siege_legally(board, level, options):
    # An illegal action would raise, and a siege that dragged on would be cut short.
    start = game.start("robinson", board=board, options=options)
    *_, end = islice(play_out(start, [ENGINE.levels[level]], 3, budget), 2000)
    assert end.over


@pytest.mark.parametrize("level", LEVELS)
def test_the_largest_field_with_the_fastest_pirates_and_a_bare_deck(level, tmp_path):
    rows = ["P " * 16] * 12 + [". " * 16] * 3 + ["F " * 6 + ". " * 10]
    path = tmp_path / "horde.yaml"
    path.write_text(
        "format: 1\ngame: robinson\nname: Horde\nfield: |\n"
        + "".join(f"  {row.strip()}\n" for row in rows)
        + "pace: [0, 1, 1, 2, 3, 3]\nstars: {three: 9, two: 10}\n"
        + "deck:\n  rifle-shot: {copies: 7, range: 5, who: anyone}\n"
    )
    start = game.start("robinson", board=path, options={"range": "up-to", "defeat": "all"})
    *before, end = play_out(start, [ENGINE.levels[level]], 0, budget)
    assert end.over
    assert all(0 <= ENGINE.chances(position)[0] < 0.05 for position in before[::20])


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_plays_the_same_siege(level):
    assert positions(level=level) == positions(level=level)


def test_a_late_captain_still_answers_legally():
    for position in positions():
        if position.to_act:
            assert CAPTAIN(position, Random(0), Budget(1, seconds=-1)) in position.legal()


@pytest.mark.parametrize("reach", ["exact", "up-to"])
def test_bit_sets_agree_with_the_rules(reach):
    for position in positions("split-landing", range=reach):
        if position.phase not in ("move", "attack"):
            continue
        state, seen = position.state, survey(position.state)
        field, targets = seen.field, seen.field.targets(seen.formation, seen.pirates)
        assert {(kind, at) for kind in seen.hand for at in each(targets[kind])} == {
            (field.kind_of[attack.card.name], field.bits[attack.target])
            for attack in hand.possible_attacks(state)
        }
        for member, origin in enumerate(seen.formation):
            steps = field.steps(member, origin, seen.pirates + sum(seen.formation))
            paths = family.paths(state, state.family[member])
            assert {field.squares[to] for to in each(steps)} == set(paths)


@pytest.mark.parametrize("held", [0, 1])
@pytest.mark.parametrize(
    "pirates", [["d4"], ["d3", "d4"], ["c3", "d3", "e3"], ["c2", "c3", "b2"], ["e3", "f2", "h8"]]
)
def test_the_risk_of_capture_is_that_of_every_throw_of_the_dice(pirates, held):
    state = siege("pace", {"father": "d2", "mother": "e1"}, pirates, {"steep-climb": held}).state
    faces = {1: 3 / 6, 4: 2 / 6, 6: 1 / 6}
    lost = sum(
        prod(map(faces.get, rolls))
        for rolls in product(faces, repeat=len(pirates))
        if climbs.marched(state._replace(rolls=rolls)) is None
    )
    seen = survey(state)
    zones = seen.field.zones(sum(seen.formation))
    assert exact_risk(seen.field, zones, seen.pirates, held) == pytest.approx(lost)


def test_draws_go_on_into_the_discards():
    assert draws((0,), (1, 1, 2)) == pytest.approx({(0, 1): 2 / 3, (0, 2): 1 / 3})
    assert draws((0, 0, 1), (2,)) == pytest.approx({(0, 0): 1 / 3, (0, 1): 2 / 3})


@pytest.mark.parametrize("level", LEVELS)
def test_a_steep_climb_stops_the_captor_and_is_otherwise_kept(level):
    start = siege("pace", {"father": "d2"}, ["d4", "h8"], {"steep-climb": 1})
    assert choice(level, rolled(start, 6, 6)) == "climb d4"
    assert choice(level, rolled(start, 1, 6)) == "done"


@pytest.mark.parametrize("level", ["mate", "captain"])
def test_a_member_who_cannot_fight_runs(level):
    _, end = phase_played(siege("move", {"mother": "d4"}, ["d5", "e5", "h8"]), level)
    assert raid.gap(end.state.family[MEMBERS.index("mother")], end.state.raiders()) > 2


def test_the_captain_lines_up_a_win():
    _, end = phase_played(siege("move", {"father": "a1"}, ["b7"], {"collapsing-bridge": 1}))
    assert list(hand.possible_attacks(end.state))


def test_the_captain_shares_out_the_cards_so_that_both_threats_go():
    camp, cards = {"father": "d2", "mother": "f2"}, {"grapple": 1, "point-blank-shot": 1}
    _, end = phase_played(siege("attack", camp, ["e3", "g3", "a8"], cards))
    assert [str(square) for square in end.state.raiders()] == ["a8"]


def test_a_plan_is_not_blamed_for_the_order_of_its_moves():
    checked = 0
    for start in positions("redoubt", "mate"):
        if start.phase == "move" and not start.state.moved:
            actions, _ = phase_played(start)
            if ENGINE.judge(start, actions[0], Budget()).cost == 0:
                for action in set(actions[:-1]) & set(start.legal()):
                    assert ENGINE.judge(start, action, Budget()) == (action, 0)
                    checked += 1
    assert checked > 10


def test_judge_blames_standing_still_and_letting_a_captor_through():
    idle = ENGINE.judge(siege("move", {"mother": "d4"}, ["d5", "e5", "h8"]), "done", Budget())
    assert idle.best.startswith("move d4")
    assert idle.cost > 0.2
    position = rolled(siege("pace", {"father": "d2"}, ["d4"], {"steep-climb": 1}), 6)
    best, cost = ENGINE.judge(position, "done", Budget())
    assert best == "climb d4"
    assert cost > 0.8


@pytest.mark.parametrize("defeat", ["any", "all"])
def test_the_coach_has_an_answer_everywhere(defeat):
    rng = Random(0)
    for position in positions("wet-powder", defeat=defeat)[::3]:
        [chance] = ENGINE.chances(position)
        assert 0 <= chance <= 1
        if position.to_act:
            assert all(
                ENGINE.coach.reason(position, each).endswith(".") for each in position.legal()
            )
            action = rng.choice(position.legal())
            best, cost = ENGINE.judge(position, action, Budget(0.2))
            assert best in position.legal()
            assert 0 <= cost <= 1
            assert (cost == 0) == (best == action)


def test_the_benchmark_reports_each_contest(capsys):
    main(["robinson", "--only", "baseline", "--scale", "0.01"])
    lines = capsys.readouterr().out.splitlines()[1:]
    assert [line.split()[0] for line in lines] == ["storming-party", "wet-powder"]
    assert all(re.search(r"baseline: won \d of 2, .*% to .*%", line) for line in lines)
