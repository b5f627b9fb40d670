"""For each achievement, play that earns it for the first seat and play that just misses it."""

import pytest

import game
from game.core.resources import ASSETS
from game.match.setup import default_players
from game.progress.achievements import by_keepsake
from game.progress.night import GameNight
from game.rules import GAMES
from tests.progress.results import ANNE, duel, result, seat, standings_of
from tests.progress.scenes import facts_from
from tests.rules.flag_scripts import field
from tests.rules.island_scripts import LAND, ashore, island, standoff, volleys
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant
from tests.rules.robinson_scripts import siege
from tests.support import staged

# Pirates Backgammon


def sail(course, own, rival=1, ships=(), **options):
    return at_sea("sail", [own, rival], ships, (abs(course), 1), **options), f"sail {course:+}"


def bank(hold, chest=0, **options):
    return sail(3, (22, hold, chest), **options)


PRIZE = sail(3, 10, ships=[merchant(13, 2)])
SUNK = at_sea("new round", [10, 1], [man_o_war(12)]), 2
AMBUSH = at_sea("new round", [10, 1], [merchant(12, 2)]), 2
PIRATES = {
    "spyglass": ([PRIZE] * 3, [PRIZE] * 2),
    "purse": ([bank(15)], [bank(14), bank(1)]),
    "cutlass": ([sail(3, 10, (13, 5, 0))], [sail(3, 10, (13, 4, 0))]),
    "scales": ([sail(3, 10, ships=[merchant(13, 2)] * 2)], [PRIZE] * 2),
    "ships-wheel": ([bank(1), sail(-3, (2, 1, 0), 5)], [bank(1), bank(1), sail(-3, 2, 5)]),
    "net": ([AMBUSH] * 2, [AMBUSH, PRIZE]),
    "lifebuoy": ([*[SUNK] * 3, bank(25)], [*[SUNK] * 2, bank(25)]),
    "dove": ([bank(25)], [SUNK, bank(25)]),
    "barometer": ([bank(25, typhoon=True)], [bank(24, typhoon=True)]),
}

# Swiss Family Robinson

TARGETS = {
    **dict.fromkeys(["grapple", "fisticuffs", "gun-as-club", "point-blank-shot"], "d3"),
    "rifle-shot": "d4",
    "coconut-bomb": "e4",
    "gunpowder-trap": "d5",
    "falling-log": "d5",
    "tiger-pit": "d6",
    "collapsing-bridge": "d7",
}
FAMILY = ["father", "fritz", "ernest", "mother", "jenny", "franz"]


def hit(card="gunpowder-trap", by="father", turn=1, others=("h8",)):
    position = siege("attack", {by: "d2"}, [TARGETS[card], *others], {card: 1})
    return staged(position, "attack", turn=turn), f"attack {card} d2 {TARGETS[card]}"


def climb(pace):
    position = siege("pace", {"father": "d2"}, ["d4"], {"steep-climb": 1})
    return position, pace, "climb d4"


def win_at(board):
    text = "position: 1\ngame: robinson\nphase: attack\nfamily: {father: d2}\npirates: [d3]\n"
    text += f"hand: {{grapple: 1}}\nboard: {board}\nend: of position"
    return game.position(text), "attack grapple d2 d3"


ROBINSON = {
    "lantern": ([hit(others=())], [hit()]),
    "medal": ([hit(turn=9, others=())], [hit(turn=10, others=())]),
    "coconut": ([hit(by="franz")] * 3, [hit(by="franz"), hit(by="franz"), hit()]),
    "musket": ([hit()] * 4, [*[hit()] * 3, hit(turn=2)]),
    "rope": ([climb(6)], [climb(5)]),
    "bridge": ([hit("collapsing-bridge")], [hit("tiger-pit")]),
    "locket": ([hit(by=each) for each in FAMILY], [hit(by=each) for each in FAMILY[1:] * 2]),
    "toolbox": ([*map(hit, TARGETS)], [*map(hit, list(TARGETS)[1:] * 2)]),
    "powder-horn": ([win_at("wet-powder")], [win_at("storming-party")]),
}

# Treasure Island


def enclose(squares, chests="b1: Ben Gunn"):
    board = island(" ".join("1" * (squares + 1)), "a1", chests)
    return ashore("place", board, dice=(1, 2)), "place a1"


def plunder(action, locker, theirs=1):
    return ashore("plunder", piles=({"rum": 1}, {"rum": theirs}), locker=locker), action


def last_turn(own):
    return ashore("plunder", counters=(sorted(LAND)[:own], sorted(LAND)[own:])), "done"


def reckon(held):
    return ashore("plunder", counters=(LAND,), piles=({"rum": held},), last_turns=()), "done"


OPEN = ashore("open", counters=({"c2"},), won=["c2"]), "open c2"
PROTECT = plunder("protect rum", {"purple-cannon": 1})
FIRE = "fire purple 2 rum", {"purple-cannon": 1}
ISLAND = {
    "spade": ([OPEN] * 4, [OPEN] * 3),
    "map": ([enclose(6)], [enclose(5), enclose(2)]),
    "keys": ([enclose(3, "b1: Ben Gunn, c1: Flint")], [enclose(3)] * 2),
    "padlock": ([PROTECT] * 2, [PROTECT, plunder(*FIRE)]),
    "cannon": ([plunder(*FIRE, theirs=3)], [plunder(*FIRE, theirs=2)] * 2),
    "diving-helmet": ([plunder("salvage rum", {"rum": 3})], [plunder("salvage rum", {"rum": 2})]),
    "pistols": (
        [(standoff("plunder"), "fire gold 2 rum", *volleys(2, 2, 1, 1, 1))],
        [(standoff("plunder"), "fire gold 2 rum", *volleys(1, 1, 2, 2, 2)), reckon(1)],
    ),
    "skull": ([last_turn(8)], [last_turn(7)]),
    "crown": ([reckon(5)], [reckon(4)]),
}

# Capture the Flag

RAID = "move e8 e9"
FLAG = {
    "pennant": ([(field("Me8", "Ma1"), RAID)], [(field("Me8", "Ma1"), "move e8 d8")]),
    "bottle": ([(field("Se8 Me1", "Ma1"), RAID)], [(field("Me8 Se1", "Ma1"), RAID)]),
    "flying-fish": (
        [(field("Me3", "Ma1", removed="e4 e5"), "move e3 e6")],
        [
            (field("Me3", "Ma1", removed="e4"), "move e3 e5"),
            (field("Le3 Me1", "Ma1"), "move e3 e6"),
        ],
    ),
    "bell": (
        [(field("Md2", "Se2 Mi5"), "move d2 e2", "remove a1")],
        [(field("Md2", "Se2 Sf1 Mi5"), "move d2 e2", "remove a1")],
    ),
    "epaulette": (
        [(field("Se3", "Ma1"), "promote e3")],
        [(field("Me3", "Sa1"), "move e3 e4", "promote a1")],
    ),
    "swordfish": (
        [(field("Se3 Me1", "Le4 Mi5"), "move e3 e4")],
        [(field("Se3 Me1", "Me4 Mi5"), "move e3 e4"), (field("Me3", "Le4 Mi5"), "move e3 e4")],
    ),
    "mask": ([(field("Me8", "Ma1 Sa2"), RAID)], [(field("Me8", "Ma1"), RAID)]),
    "trident": ([(field("Me8", "Ma1", "Mi1"), RAID)], [(field("Me8", "Ma1"), RAID)]),
}
SCRIPTED = PIRATES | ROBINSON | ISLAND | FLAG

# Any game


def table(*names):
    return result(*map(seat, names))


def favoured(name):
    return result(seat("Anne"), seat(name, True, head_start=1))


EVERY_KIND = [duel()._replace(game=each) for each in GAMES]
NIGHT = GameNight("a" * 12, "", default_players(2), ())
ANY_GAME = {
    "globe": (EVERY_KIND, [*EVERY_KIND[1:], duel()]),
    "teapot": ([table("Anne", "B", "C", "D")], [table("Anne", "B", "C", "mate")]),
    "candle": ([duel()._replace(id="a" * 12 + "0000")], [duel()._replace(id="a" * 11 + "b0000")]),
    "horseshoe": ([favoured("Ching")], [favoured("mate"), duel(head_start=1)]),
    "hat": (
        [duel(True, "mate")],
        [
            duel(True, "lookout"),
            duel(False, "mate"),
            duel(True, "mate", hints=1),
            duel(True, "mate", head_start=1),
        ],
    ),
}


@pytest.mark.parametrize("earned", [True, False], ids=["earned", "just missed"])
@pytest.mark.parametrize("keepsake", by_keepsake())
def test_each(keepsake, earned):
    case = (SCRIPTED | ANY_GAME)[keepsake][not earned]
    games = [facts_from(*case)] if keepsake in SCRIPTED else case
    career = standings_of(*games, amendments=[NIGHT]).careers[ANNE]
    assert (keepsake in career.keepsakes) == earned


def test_there_are_forty_and_each_is_drawn():
    drawn = {each.stem for each in (ASSETS / "sprites" / "keepsakes").iterdir()}
    assert drawn - {"trophy"} == by_keepsake().keys() and len(by_keepsake()) == 40


def test_a_keepsake_belongs_to_the_game_that_first_earned_it():
    first, second = (duel(tallies={"promotions": 1}) for _ in range(2))
    assert standings_of(first, second).careers[ANNE].keepsakes == {
        "epaulette": (first.ended, first.id)
    }
