from itertools import cycle, islice, product
from random import Random

import pytest

import game
from game.bots import engine_for
from game.bots.arena import play_out
from game.bots.engine import Budget
from game.bots.pirates.drawbacks import drawback, tempting
from game.bots.pirates.notices import notice
from game.bots.pirates.reasons import reason
from game.rules.pirates.board import SEATS
from game.rules.pirates.passages import passages
from game.ui.games.pirates import odds
from tests.bots.pirates_claims import SEQUELS, Scene, claims, planned, points_in, turns
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tools.strength.pirates import widest

SCRIPTS = [
    at_sea("roll", [0, 5]),
    at_sea("roll", [3, 5]),
    at_sea("sail", [(8, 12), 0], [typhoon(14)], (1,), typhoon=True),
    at_sea("sail", [(18, 12), 0], [], (1,)),
    at_sea("sail", [(22, 2, 20), 0], [merchant(23, 4)], (1, 4)),
    at_sea("sail", [(22, 18), (23, 4), 16], [], (1, 4)),
    at_sea("sail", [(10, 4), 1], [man_o_war(at) for at in (8, 14, 5, 15, 7, 17)], (2, 5)),
]


def openings():
    for players, typhoons in product(SEATS, (False, True)):
        options = {"goal": (8, 15, 25)[players % 3], "typhoon": typhoons}
        board = ("four-seas", "long-voyage")[(players + typhoons) % 2]
        yield game.start("pirates", players, board=board, options=options)
    yield widest(3, goal=30).opening()
    yield game.start("pirates", 2)


def played():
    for seed, opening in enumerate(cycle(openings())):
        levels = engine_for(opening).levels
        seats = [levels[("mate", "deckhand")[(seed + seat) % 2]] for seat in range(6)]
        course = play_out(opening, seats, seed, lambda: Budget(0))
        yield from islice((position for position in course if position.phase == "sail"), 60)


def composed(count):
    """Crowded seas, in which the rare sentences come up whatever the players choose."""
    rng = Random(0)
    for _position in range(count):
        here, *free = rng.sample(range(1, 25), 24)
        pirates = [
            (point, rng.choice([0, 0, 2, 7, 12]), rng.choice([0, 0, 10, 20]))
            for point in [here, *(free.pop() for _rival in range(rng.choice([1, 1, 2, 3])))]
        ]
        ships = [merchant(free.pop(), rng.randint(2, 9)) for _ship in range(rng.randrange(5))]
        hunters = rng.choice([0, 0, 0, 1, 2, 9])
        ships += [rng.choice([man_o_war, typhoon])(free.pop()) for _ship in range(hunters)]
        dice = tuple(rng.choices(range(1, 7), k=rng.choice([1, 2, 2])))
        position = at_sea("sail", pirates, ships, dice, typhoon=True)
        if position.legal():
            yield position


def check(position, notices, reasons, sequels, drawbacks):
    legal = position.legal()
    ways = {action: turns(position, action) for action in legal if action != "roll"}
    plans = planned(ways)
    for best in legal:
        scene, why = Scene(position, ways, plans, best, best), reason(position, best)
        notices.check(first := notice(position, best), scene)
        assert not points_in(first)
        assert len(why) <= 90
        sequel = next((each for each in SEQUELS if why.endswith(each)), "")
        reasons.check(why.removesuffix(sequel).strip(), scene)
        if sequel:
            sequels.check(sequel, scene)
        for action in legal:
            if cost := drawback(position, action, best):
                drawbacks.check(cost, Scene(position, ways, plans, action, best))
                assert plans[best].end not in [turn.end for turn in ways[action]]
        other = tempting(position, best)
        cost = drawback(position, other, best) if other else ""
        assert other is None or (other in legal and other != best and cost)
        named = points_in(f"{why} {cost}")
        assert len(named) == len(set(named)), (why, cost)


def test_every_sentence_is_true_in_played_games():
    tables = claims()
    for position in islice(played(), 900):
        check(position, *tables)


def test_every_kind_of_sentence_is_said_and_true_in_composed_positions():
    positions, tables = [*SCRIPTS, *composed(1250)], claims()
    assert len(positions) > 1100
    for position in positions:
        check(position, *tables)
    assert [text for table in tables for text in table.unseen()] == []


def test_a_risk_is_the_figure_on_the_table_and_that_of_every_throw():
    position = at_sea("sail", [(2, 9), 15], [man_o_war(6), man_o_war(8)], (3,))
    assert drawback(position, "sail +3", "sail -3") == (
        "Sailing to point 5 puts 9 gold at up to 31% risk of sinking."
    )
    [passage] = [each for each in passages(position.state) if each.stops == (5,)]
    assert odds.in_brief(passage) == "31%"
    travel = position.after("sail +3")
    for action in ("roll", "die 1", "die 1", "sail +1", "sail +1"):
        travel = travel.after(action)
    throws = product(travel.legal(), repeat=2)
    assert sum(not travel.after(a).after(b).state.pirates[0].point for a, b in throws) == 11


@pytest.mark.parametrize(
    ("pirates", "ships", "dice", "action", "line"),
    [
        ([(2, 9), 15], [], (3,), "sail -3", "Banks 9 gold, safe for good. That makes 9 of 25."),
        ([(2, 9, 16), 15], [], (3,), "sail -3", "Banks 9 gold and wins the game."),
        ([10, 0], [merchant(13, 5)], (3,), "sail +3", "Captures 5 gold on point 13."),
        (
            [10, (13, 7)],
            [],
            (3,),
            "sail +3",
            "Sinks a rival on point 13 and takes 7 gold.",
        ),
        (
            [10, 0],
            [merchant(17, 6)],
            (3, 4),
            "sail +3",
            "Goes by point 13 to capture 6 gold on point 17.",
        ),
        (
            [10, 0],
            [merchant(17, 6)],
            (3,),
            "sail +3",
            "Sails to point 13, in the path of a merchant with 6 gold.",
        ),
    ],
)
def test_reasons_give_facts_from_the_position(pirates, ships, dice, action, line):
    assert reason(at_sea("sail", pirates, ships, dice), action) == line


def test_a_prize_in_plain_sight_tempts_and_the_same_plan_in_another_order_does_not():
    position = at_sea("sail", [10, 1], [merchant(17, 6), merchant(6, 2)], (3, 4))
    assert tempting(position, "sail +3") == "sail -4"
    assert drawback(position, "sail +4", "sail +3") == ""


def test_banking_at_once_tempts():
    position = at_sea("sail", [(3, 2), 0], [merchant(12, 6)], (4, 5))
    assert drawback(position, tempting(position, "sail +4"), "sail +4") == (
        "Bearing off now leaves behind 6 gold that you could take this turn."
    )
