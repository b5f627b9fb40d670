from collections import Counter
from random import Random

import pytest

import game
from game.bots.arena import compete, play_out
from game.bots.engine import Budget
from game.bots.pirates import ENGINE, turns
from game.bots.pirates.features import INPUTS, PLAYED, views
from game.bots.pirates.value import UNIT, Layer, value
from game.core import boards
from game.core.levels import LEVELS
from game.rules.pirates import PHASES, RULES, shipping
from game.rules.pirates.board import SEATS
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tools.stats import pooled_share
from tools.strength.pirates import beginner, four_seas, widest
from tools.strength.trials import Calibration, Run

WORK = 0.01


def choose(level, position, seed=0, work=WORK):
    return ENGINE.levels[level](position, Random(seed), Budget(work))


def whole_turn(level, position, seed=0):
    while position.phase == "sail":
        position = position.after(choose(level, position, seed))
    return position.state


def a_game(opening, seed=1):
    seats = [beginner] * len(opening.state.pirates)
    return [opening, *play_out(opening, seats, seed, Budget)][:-1]


def lulls(opening):
    return [turns.before_turn(each.state) for each in a_game(opening) if each.phase == "roll"]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win(level):
    position = at_sea("sail", [(3, 2, 23), 12], [merchant(8, 6)], dice=(3, 5))
    assert all(whole_turn(level, position, seed).winners == (1,) for seed in range(10))


@pytest.mark.parametrize("level", ["mate", "captain"])
def test_both_dice_are_planned_together(level):
    position = at_sea("sail", [(9, 5, 20), 12], [merchant(13, 6)], dice=(4, 5))
    assert whole_turn(level, position).winners == (1,)


@pytest.mark.parametrize("level", ["mate", "captain"])
def test_a_rival_about_to_win_is_sunk_rather_than_a_merchant_taken(level):
    position = at_sea("sail", [(15, 0, 10), (22, 3, 22)], [merchant(8, 6)], dice=(3, 4))
    assert whole_turn(level, position).pirates[1].point == 0


def test_the_captain_keeps_a_rich_hold_away_from_hunters():
    ships = [man_o_war(14), typhoon(13), man_o_war(14)]
    position = at_sea("sail", [(12, 14, 5), 0], ships, dice=(4,), typhoon=True)
    assert choose("captain", position) == "sail +4"


@pytest.mark.parametrize("goal", [25, 100])
def test_the_captain_banks_a_rich_hold(goal):
    position = at_sea("sail", [(22, 15, 0), 16], dice=(3,), goal=goal)
    assert choose("captain", position) == "sail +3"


def test_the_deckhand_never_bears_off_an_empty_hold_by_choice():
    position = at_sea("sail", [2, 12], dice=(3, 5))
    actions = {choose("deckhand", position, seed) for seed in range(40)}
    assert actions <= {"sail +3", "sail +5"}


def test_the_mate_beats_the_deckhand():
    entrants = [ENGINE.levels["mate"], ENGINE.levels["deckhand"]]
    assert Counter(compete(game.start("pirates", 2), entrants, 30, 0))[0] >= 20


@pytest.mark.parametrize("players", SEATS)
@pytest.mark.parametrize("board", [*boards.bundled(RULES), "widest"])
def test_every_table_gets_legal_moves_verdicts_and_reasons(board, players):
    options = {"goal": (5, 8, 12)[players % 3], "typhoon": players % 2 == 0}
    if board == "widest":
        opening = widest(players, **options).opening()
    else:
        opening = game.start("pirates", players, board=board, options=options)
    decisions = [position for position in a_game(opening) if position.to_act]
    for position in Random(1).sample(decisions, 10):
        legal = position.legal()
        assert {choose(level, position) for level in LEVELS} <= set(legal)
        verdict = ENGINE.judge(position, legal[0], Budget(WORK))
        assert verdict.best in legal
        assert 0 <= verdict.cost <= 1
        assert (verdict.cost == 0) == (verdict.best == legal[0])
        assert all(ENGINE.coach.reason(position, action).endswith(".") for action in legal)


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_moves(level):
    moves = [each for each in a_game(game.start("pirates", 3)) if each.phase == "sail"][:15]
    assert [choose(level, each, 7) for each in moves] == [choose(level, each, 7) for each in moves]


def test_a_late_captain_answers_by_the_value_function():
    for position in a_game(game.start("pirates", 2)):
        if position.phase == "sail":
            hurried = ENGINE.levels["captain"](position, Random(0), Budget(1e9, seconds=-1))
            assert hurried == choose("captain", position, work=0)


def test_chances_add_up_in_every_phase():
    seen = set()
    for position in a_game(widest(3, goal=10).opening()):
        chances = ENGINE.chances(position)
        assert len(chances) == 3
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
        seen.add(position.phase)
    assert seen == set(PHASES) - {"new round", "next turn", "look-out"}


@pytest.mark.parametrize("players", SEATS)
@pytest.mark.parametrize("goal", [5, 25, 100])
def test_chances_start_even_and_rise_with_the_chest(players, goal):
    opening = game.start("pirates", players, options={"goal": goal})
    assert ENGINE.chances(opening) == pytest.approx([1 / players] * players)
    fleets = [[(10, 0, goal * fifths // 5), *range(1, players)] for fifths in range(5)]
    chances = [ENGINE.chances(at_sea("roll", fleet, goal=goal))[0] for fleet in fleets]
    assert chances == sorted(set(chances))


def test_the_value_function_favours_no_seat():
    for lull in lulls(game.start("pirates", 2)):
        order = tuple((3 - seat,) for (seat,) in lull.order)
        swapped = lull._replace(pirates=lull.pirates[::-1], order=order)
        assert value(swapped) == pytest.approx(value(lull)[::-1])


def test_the_judge_charges_a_missed_win_and_not_the_win():
    position = at_sea("sail", [(3, 5, 20), (12, 4, 21)], dice=(3,))
    assert ENGINE.judge(position, "sail -3", Budget()) == ("sail -3", 0)
    best, cost = ENGINE.judge(position, "sail +3", Budget())
    assert best == "sail -3"
    assert cost > 0.05


def test_a_trapped_pirate_ends_its_turn_on_the_bar():
    position = at_sea("roll", [(10, 4), 1], [man_o_war(8), man_o_war(12)])
    [ending] = turns.endings(position.state._replace(dice=(2, 2)))
    assert ending.pirates[0][:2] == (0, 0)


def test_sampled_rounds_show_every_face_equally():
    state = at_sea("roll", [(10, 4), 1], [man_o_war(13)]).state
    starts = turns.round_starts(shipping.begin_round(state)[0], 30, seed=5)
    assert sum(lull.pirates[0].point == 0 for lull in starts) == 5
    assert Counter(lull.order for lull in starts) == {((1,), (2,)): 15, ((2,), (1,)): 15}


def test_a_packed_layer_matches_plain_arithmetic():
    layer = Layer([[3, -2, 0], [-5, -7, 4]], [1, 9, -1])
    assert layer.dense([2, 1]) == (2, 0, 3)
    assert layer.sparse([(0, -2 / UNIT), (1, 1 / UNIT)]) == (0, 6, 3)


def test_the_fitting_script_sees_what_the_players_see():
    np = pytest.importorskip("numpy")
    from tools.fit import pirates_games

    for lull in lulls(widest(4, goal=12).opening()):
        waiting = [seat for (seat,) in lull.order]
        fields = (
            [pirate.point for pirate in lull.pirates],
            [pirate.hold for pirate in lull.pirates],
            [lull.goal - pirate.chest for pirate in lull.pirates],
            [waiting.index(seat) if seat in waiting else PLAYED for seat in range(1, 5)],
            [0, *(ship.point for ship in lull.ships)],
            [0, *(ship.gold for ship in lull.ships)],
            [lull.board.last],
            [lull.board.seas[1].points.start],
            [lull.typhoons],
        )
        [fitted], _aheads = pirates_games.views(
            pirates_games.Games(*(np.array([x]) for x in fields))
        )
        for expected, (inputs, _ahead) in zip(fitted, views(lull), strict=True):
            assert np.allclose(np.bincount(*zip(*inputs, strict=True), INPUTS), expected, atol=1e-5)


def test_the_beginner_prefers_a_rich_rival_to_a_merchant_and_a_win_to_both():
    def move(chest):
        position = at_sea("sail", [(20, 2, chest), (15, 4)], [merchant(23, 4)], dice=(3, 5))
        return beginner(position, Random(0), Budget())

    assert (move(chest=0), move(chest=23)) == ("sail -5", "sail +5")


def test_calibration_counts_its_error_by_games():
    assert pooled_share([(70, 100), (7, 10)]) == pytest.approx((0.7, 0.7, 0.7))
    assert pooled_share([(100, 100), (0, 100)]) == (0.5, 0, 1)
    trial = Calibration(four_seas(goal=8), "mate", games=8, stride=5)
    assert trial(Run(seed=0)).endswith("called 70%")
    assert trial(Run(seed=0)) == trial(Run(seed=0)) != trial(Run(seed=8))
