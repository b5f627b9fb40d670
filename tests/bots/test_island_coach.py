"""Every sentence of Treasure Island's coach, checked against the rules."""

import re
from functools import cache
from random import Random

import pytest

from game.bots.island import drawbacks, notices, reasons
from game.bots.island.drawbacks import drawback, tempting
from game.bots.island.notices import notice
from game.bots.island.reasons import reason
from game.rules.island.cards import KINDS, PURPLE, ROGER
from tests.bots.island_facts import Played, Seen, decisions, hoards
from tests.bots.sentences import Kinds, check_manners, never_said
from tests.rules.island_scripts import TINY_CAY, ashore, island


def stepped(a, steps, cards, chest):
    return a.size(chest) == cards and a.end.mine(chest) == steps < a.now.mine(chest)


def blocked(a, chest):
    return a.end.theirs(chest) > a.now.theirs(chest)


def nearing(a, cards, order):
    """A chest that the placing nears, where the mover was ahead (-1), level (0) or behind (1)."""
    found = (c for c in a.end.chests(cards) if a.end.mine(c) < a.now.mine(c))
    return any(a.now.order(chest) == order for chest in found)


def counters(a, mine, theirs):
    return a.end.counters() == (mine, theirs)


def takes(a, kind, cards, verb, fight=False):
    return (a.kind, a.cards, a.verb, a.fight) == (kind, cards, verb, fight)


def gives_up(a, kind, points):
    return a.kind == kind and a.now.points(kind) == points and a.now.lead(kind) > 0


def can_gain(a):
    uses = (Played(a.position, each) for each in a.position.legal() if each != "done")
    return any(use.kind in KINDS and use.cards and (use.gain > 0 or use.tie) for use in uses)


REASONS = Kinds(
    {
        "Opens a chest of # card~.": lambda a, n: a.after.state.to_draw == n,
        "Throw first: you can still use the Locker *": lambda a: a.position.legal()[1:],
        "No square is within your reach, *": lambda a: not a.now.reach(),
        "# square~ * within reach of a throw.": lambda a, n: len(a.now.reach()) == n,
        "Walls in treasure, and wins # card~.": lambda a, n: a.won == n > a.size(a.kind),
        "Wins a chest of # card~, which a rival *": lambda a, n: (
            a.won == n and a.now.theirs(a.kind) == 1
        ),
        "Wins a chest of # card~.": lambda a, n: a.won == n == a.size(a.kind),
        "Blocks the way: * is now # step~ from the chest on @.": lambda a, n, c: (
            blocked(a, c) and a.end.theirs(c) == n
        ),
        "Puts you # step~ from the #-card chest on @, ahead *": lambda a, *f: (
            stepped(a, *f) and a.end.order(f[2]) < 0
        ),
        "Puts you # step~ from the #-card chest on @, level *": lambda a, *f: (
            stepped(a, *f) and a.end.order(f[2]) == 0
        ),
        "Puts you # step~ from the #-card chest on @, to chase *": lambda a, *f: (
            stepped(a, *f) and a.end.order(f[2]) > 0
        ),
        "Walls in # more square~, *": lambda a, n: a.walled == n,
        "Shuts a rival out of # empty square~.": lambda a, n: a.shut_out == n,
        "Takes a square before * up to #, against #.": lambda a, *f: (
            a.contested and counters(a, *f)
        ),
        "Your counters go up to #, against #, *": counters,
        "Takes a Jolly Roger, so that you may keep # kind~.": lambda a, n: (
            a.after.state.limit(a.seat) == n
        ),
        "Ends your plundering, and leaves the rest in the Locker.": lambda a: a.verb == "done",
        "Ends your plundering: no single use *": lambda a: not can_gain(a),
        "%: keeps purple * would score # point~.": lambda a, k, n: (
            a.verb == "protect" and gives_up(a, k, n)
        ),
        "%: protects your pile, and leaves one *": lambda a, k: a.kind == k and a.now.to_play,
        "%: protects your pile, though no rival *": lambda a, k: a.kind == k and not a.now.to_play,
        "%: a rival has more, so *": lambda a, k: a.kind == k and a.now.lead(k) < 0,
        "%: gives up a tie for # point~, *": lambda a, k, n: (
            (a.kind, a.now.lead(k), a.now.worth(k)) == (k, 0, n)
        ),
        "%: gives up # point~, and no other *": lambda a, k, n: (
            gives_up(a, k, n) and n == min(map(a.now.points, a.now.piles[a.seat]))
        ),
        "%: gives up # point~, to keep your other piles.": gives_up,
        "Takes % × # from the Locker, free.": lambda a, *f: takes(a, *f, "salvage"),
        "Steals % × # from a rival.": lambda a, *f: takes(a, *f, "fire"),
        "Fights at dice for % × #. If you win:": lambda a, *f: takes(a, *f, "fire", True),
        "You are then # card~ behind.": lambda a, n: a.end.lead(a.kind) == -n,
        "You tie for # point~.": lambda a, n: a.tie == n,
        "You take the lead, worth # point~.": lambda a, n: a.now.lead(a.kind) <= 0 < a.gain == n,
        "You gain # bonus point~.": lambda a, n: a.now.lead(a.kind) > 0 and a.gain == n,
        "Your lead grows to # card~.": lambda a, n: (
            0 < a.now.lead(a.kind) < a.end.lead(a.kind) == n
        ),
    }
)
NOTICES = Kinds(
    {
        "You have won a chest, and it is still shut.": lambda a: a.position.state.won,
        "Nobody else can use the Locker *": lambda a: a.verb == "roll" and a.position.legal()[1:],
        "The dice say which numbers *": lambda a: a.verb == "roll",
        "One of your piles would score nothing, *": lambda a: a.now.lead(a.kind) < 0,
        "You have too many kinds, so *": lambda a: a.now.too_many,
        "You have too many kinds, and a rival has *": lambda a: a.now.too_many and a.kind == ROGER,
        "A gold cannon is ready, *": lambda a: a.cannon == "gold" and a.kind == ROGER,
        "You do not have to use everything *": lambda a: a.verb == "done",
        "No single use of the Locker *": lambda a: not can_gain(a),
        "One counter can wall in land that has *": lambda a: a.won > a.size(a.kind),
        "You can reach a chest now, and a rival *": lambda a: a.won and a.now.theirs(a.kind) == 1,
        "A chest is within reach of this throw.": lambda a: a.size(a.kind),
        "One counter can wall in some empty land.": lambda a: a.walled,
        "One counter can shut a rival out *": lambda a: a.shut_out,
        "A rival could take one of the squares *": lambda a: a.contested,
        "The most counters win *": lambda a: a.verb == "place",
        "A rival is # step~ from a #-card chest, *": lambda a, n, cards: any(
            blocked(a, c) and a.now.theirs(c) == n for c in a.end.chests(cards)
        ),
        "You lead the race for a #-card chest, *": lambda a, cards: nearing(a, cards, -1),
        "You and a rival are equally near to a #-card chest.": lambda a, cards: nearing(
            a, cards, 0
        ),
        "A rival is nearer than you to a #-card chest, *": lambda a, cards: nearing(a, cards, 1),
        "The Locker holds treasure of a kind *": lambda a: a.verb == "salvage",
        "A rival protects a kind that you hold too, *": lambda a: a.fight,
        "A rival has cards of a kind that you lead in, *": lambda a: (
            a.cannon and a.now.lead(a.kind) > 0
        ),
        "A cannon can give you the lead in a kind, for # point~.": lambda a, n: (
            a.cannon and a.now.lead(a.kind) <= 0 < a.gain == n
        ),
        "You are behind in one kind, *": lambda a: a.cannon and a.now.lead(a.kind) < 0,
        "A rival could fire a cannon from the Locker *": lambda a: a.now.can_be_shot(a.kind),
        "A purple cannon is ready, *": lambda a: a.verb == "protect",
    }
)


def race(test):
    """Whether some chest of the size named, left by both placings, passes a test."""

    def check(a, b, cards):
        return any(test(a.end, b.end, c) for c in a.end.chests(cards) & b.end.chests(cards))

    return check


def further(a, b, far, cards, near):
    return race(lambda x, y, c: x.mine(c) == far > near == y.mine(c))(a, b, cards)


def opened(a, b, kind):
    return a.end.can_be_shot(kind) and not b.end.can_be_shot(kind)


def outdone(a, b, many):
    return b.cannon and b.gain == many > a.gain


def each_pile(measure):
    """Whether the pile acted on measures more than the better action's."""
    return lambda a, b: measure(a.now, a.kind) > measure(a.now, b.kind)


def waits(a, b, steps):
    return a.size(a.kind) and b.end.mine(a.kind) < b.end.theirs(a.kind) == steps


PLACING = Kinds(
    {
        "wins # card~, when you could win #.": lambda a, b, few, many: a.won == few < many == b.won,
        "passes up # card~ that you could win now.": lambda a, b, n: (a.won, b.won) == (0, n),
        "opens a chest that can wait: rivals are # steps off.": waits,
        "leaves a rival nearer than you to a #-card chest.": race(
            lambda x, y, c: x.order(c) > 0 >= y.order(c)
        ),
        "leaves a rival as near as you to a #-card chest.": race(
            lambda x, y, c: x.order(c) == 0 > y.order(c)
        ),
        "leaves a rival’s shortest way to a #-card chest open.": race(
            lambda x, y, c: x.theirs(c) < y.theirs(c)
        ),
        "leaves you # step~ from a #-card chest, not #.": further,
        "misses a chance to wall in more land.": lambda a, b: a.walled < b.walled,
        "leaves no square for your other die.": lambda a, b: a.second_die is False and b.second_die,
        "misses a chance to shut a rival out *": lambda a, b: a.shut_out < b.shut_out,
        "leaves a rival a square that you *": lambda a, b: b.kind in a.end.rivals_reach(),
        "leaves fewer squares within *": lambda a, b: len(a.end.reach()) < len(b.end.reach()),
    }
)
STOPPING = Kinds(
    {
        "passes up a chance to gain # point~.": lambda a, b, n: b.gain == n,
        "leaves treasure in the Locker *": lambda a, b: b.verb == "salvage",
        "leaves a cannon that a rival can fire at your %.": opened,
        "passes up a chance to steal # card~.": lambda a, b, n: b.cannon and b.cards == n,
        "passes up room for one more kind of treasure.": lambda a, b: b.kind == ROGER,
        "leaves a purple cannon for a rival, *": lambda a, b: b.verb == "protect" and a.now.to_play,
    }
)
FIRING = Kinds(
    {
        "ties for # point~, when * gain #.": lambda a, b, few, n: (
            a.tie == few < n and outdone(a, b, n)
        ),
        "goes for # point~, when * gain #.": lambda a, b, few, n: (
            a.gain == few and outdone(a, b, n)
        ),
        "gains no points, when * gain #.": lambda a, b, n: (
            not (a.gain or a.tie) and outdone(a, b, n)
        ),
        "starts a fight at dice, which you may lose.": lambda a, b: a.fight and not b.fight,
        "leaves a rival able to fire at that pile in turn.": lambda a, b: opened(a, b, a.kind),
        "leaves a rival able to fire at your %.": opened,
        "goes for a kind worth # point~, *": lambda a, b, n: (
            a.now.worth(a.kind) == n < a.now.worth(b.kind)
        ),
        "goes for # card~, when there is a bigger pile.": lambda a, b, n: a.cards == n < b.cards,
        "uses a gold cannon that could get *": lambda a, b: a.cannon == "gold" and b.kind == ROGER,
        "with a gold cannon spends it on *": lambda a, b: a.cannon == "gold" and not a.fight,
        "uses a purple cannon that *": lambda a, b: a.cannon == "purple" and b.verb == "protect",
        "now spends a cannon that can wait *": lambda a, b: b.verb in ("roll", "open"),
        "spends a cannon and gains you no points yet.": lambda a, b: not (a.gain or a.tie),
    }
)
TAKING = Kinds(
    {
        "scores nothing, when a shot could gain # point~.": lambda a, b, n: (
            b.cannon and b.gain == n
        ),
        "spends a gold cannon on room that you do not need yet.": lambda a, b: not a.now.too_many,
    }
)
PROTECTING = Kinds(
    {
        "uses a cannon that could gain you # point~.": lambda a, b, n: (
            (b.cannon, b.gain) == ("purple", n)
        ),
        "leaves a rival able to fire at your %.": opened,
        "leaves a pile that scores more *": lambda a, b: (
            b.verb == "protect" and each_pile(Seen.points)(b, a)
        ),
        "leaves a richer kind *": lambda a, b: b.verb == "protect" and each_pile(Seen.worth)(b, a),
        "uses a cannon that could steal a rival’s pile.": lambda a, b: b.cannon == "purple",
        "guards a kind that no rival holds, *": lambda a, b: not a.now.holders(a.kind),
        "now spends a cannon that can wait until later.": lambda a, b: b.verb in ("roll", "open"),
    }
)
DISCARDING = Kinds(
    {
        "loses # point~.": lambda a, b, n: a.now.points(a.kind) == n > a.now.points(b.kind),
        "gives up a tie for # point~.": lambda a, b, n: (
            (a.now.lead(a.kind), a.now.worth(a.kind)) == (0, n)
        ),
        "gives up the race for a kind worth # point~.": lambda a, b, n: (
            a.now.worth(a.kind) == n > a.now.worth(b.kind)
        ),
        "lets a rival take the cards *": lambda a, b: a.now.holders(a.kind) & set(a.now.to_play),
        "gives up a bigger lead *": lambda a, b: a.now.lead(a.kind) > max(0, a.now.lead(b.kind)),
        "keeps a pile that is even further behind.": lambda a, b: (
            0 > a.now.lead(a.kind) > a.now.lead(b.kind)
        ),
        "gives up a kind that no rival holds.": lambda a, b: not a.now.holders(a.kind),
        "throws away more cards than you need to.": each_pile(Seen.held),
        "wastes the cannon that protects the pile.": lambda a, b: (
            a.kind in a.position.state.mover.protected
        ),
    }
)


def naming(a):
    return {
        "place": (f"Placing on {a.kind} ", PLACING),
        "done": ("Stopping now ", STOPPING),
        "fire": (f"Firing at {a.kind.title()} ", FIRING),
        ROGER: ("Taking a Jolly Roger ", TAKING),
        "protect": (f"Protecting your {a.kind.title()} ", PROTECTING),
        "discard": (f"Discarding your {a.kind.title()} ", DISCARDING),
    }[ROGER if a.kind == ROGER else a.verb]


def check(position, action, best):
    """The three sentences, once each has been found true."""
    played, better = Played(position, action), Played(position, best)
    said = notice(position, best), reason(position, best), drawback(position, action, best)
    check_manners(*said)
    assert NOTICES.holds(said[0], better), (said[0], best, position.text())
    parts = re.split(r"(?<=[.:]) (?=You)", said[1])
    assert all(REASONS.holds(part, better) for part in parts), (said[1], best, position.text())
    if said[2]:
        name, kinds = naming(played)
        assert said[2].startswith(name)
        cost = said[2].removeprefix(name)
        assert kinds.holds(cost, played, better), (said[2], best, position.text())
    return said


@cache
def random_play():
    rng = Random(0)
    games = [(TINY_CAY, 2), (TINY_CAY, 3), ("quick", 2), ("quick", 3), ("quick", 6), ("small", 4)]
    found = [p for seed, game in enumerate(games * 2) for p, _ in decisions(*game, seed)]
    found += [p for p in (hoards(rng) for _ in range(1300)) if p.to_act]
    return [check(p, rng.choice(p.legal()), rng.choice(p.legal())) for p in found]


def test_every_sentence_is_true_in_random_play():
    assert len(random_play()) >= 2000


@pytest.mark.parametrize(("board", "players"), [("quick", 2), ("small", 3), ("large", 5)])
def test_every_hint_is_true_in_sensible_play(board, players):
    for position, best in decisions(board, players, 1, "mate"):
        other = tempting(position, best)
        assert other != best and other in (None, *position.legal())
        check(position, other or best, best)


def spit():
    """A 1 takes a small chest that can wait, and a 2 joins the race for a large one."""
    board = island("4 1 3 2 6 5 4", "a1, c1, g1", "b1: Ben Gunn, e1: Black Dog")
    return ashore("place", board, counters=({"c1"}, {"g1", "f1"}), dice=(1, 2))


def last_turn(*piles, phase="plunder", **state):
    return ashore(phase, piles=piles, last_turns=(), empty=0, **state)


RARE = [
    (last_turn(dict.fromkeys(KINDS[:10], 1), phase="discard"), "discard gold", "discard opals"),
]


def test_every_kind_of_sentence_is_tested():
    said = {text for hint in [*random_play(), *(check(*case) for case in RARE)] for text in hint}
    assert never_said(said, notices, reasons, drawbacks) == []


def test_a_hint_sets_the_race_against_the_chest_that_can_wait():
    assert tempting(spit(), "place d1") == "place b1"
    assert check(spit(), "place b1", "place d1") == (
        "A rival is nearer than you to a 6-card chest, but you can close the gap.",
        "Puts you 1 step from the 6-card chest on e1, level with a rival.",
        "Placing on b1 leaves a rival nearer than you to a 6-card chest.",
    )


def test_the_biggest_pile_tempts_a_cannon():
    mine, theirs = {"rubies": 1, "rum": 1, "silk": 1}, {"rubies": 1, "rum": 3, "silk": 2}
    position = last_turn(mine, theirs, locker={PURPLE: 1})
    assert tempting(position, "fire purple 2 rubies") == "fire purple 2 rum"
    assert reason(position, "fire purple 2 rubies") == (
        "Steals Rubies × 1 from a rival. You take the lead, worth 14 points."
    )


def test_a_discard_is_told_by_what_the_pile_would_score():
    position = last_turn(dict.fromkeys(KINDS[:10], 1), {"diamonds": 4}, phase="discard")
    assert "would score nothing" in reason(position, "discard diamonds")
    assert "gives up 14 points" in reason(position, "discard rubies")
