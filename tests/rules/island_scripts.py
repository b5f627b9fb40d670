"""Scripted positions for Treasure Island."""

from collections import Counter
from itertools import zip_longest

from game.core import boards, document
from game.core.grid import square_named
from game.rules.island import RULES
from game.rules.island.cards import NAMES, PURPLE, by_name
from game.rules.island.placing import is_cut_off
from game.rules.island.state import LEGACY, Pirate
from tests.support import DATA, staged

# 4  ~ 1 2 3 ~    Anchorages: b4, a2 and d1.
# 3  3 4 o 5 6    Ben Gunn's chest: c2.
# 2  6 1 2 3 4    Rivers: b2-b3 and d2-e2.
# 1  ~ 5 4 1 ~
#    a b c d e
TINY_CAY = DATA / "formats" / "board-1-island.yaml"
LAND = {"b4", "c4", "d4", "a3", "b3", "d3", "e3", "a2", "b2", "c2", "d2", "e2", "b1", "c1", "d1"}


def island(row, anchorages, chests, more=""):
    """A board of one row."""
    text = f"format: 1\ngame: island\nname: Spit\nmap: |\n  {row}\n"
    text += f"anchorages: [{anchorages}]\nchests: {{{chests}}}\n{more}"
    return boards.read(RULES, document.parse(text, "spit.yaml"))


def squares_of(names):
    return tuple(map(square_named, names.split()))


def counts(cards):
    assert set(cards) <= set(NAMES)
    return tuple(cards.get(name, 0) for name in NAMES)


def ashore(
    phase, board=None, counters=(), piles=(), protected=(), locker=None, dice=(), players=2, **state
):
    """Seat 1's turn, with every card that is not on the table unseen.

    `board` is a name, a path or a `Board`. `counters`, `piles` and `protected` go by seat, and
    seats are added to fit them. `dice` have just been thrown. `won` may name its squares, and
    `fired` is given like `locker`. "bearings" goes on to whichever step of the turn is due.
    """
    if not hasattr(board, "terrain"):
        board = boards.choose(RULES, board or TINY_CAY, None)
    seats = zip_longest(counters, piles, protected, range(players))
    pirates = tuple(_pirate(board, *(part or () for part in seat[:3])) for seat in seats)
    empty = board.terrain.land
    for pirate in pirates:
        assert pirate.counters & empty == pirate.counters
        empty ^= pirate.counters

    locker, fired = locker or {}, state.pop("fired", {})
    seen = Counter(locker) + Counter(fired)
    for pirate in pirates:
        seen += Counter(by_name(pirate.cards)) + Counter({PURPLE: len(pirate.protected)})
    unseen = tuple(n - out for n, out in zip(board.cards.copies, counts(seen), strict=True))
    assert min(unseen) >= 0

    doubles = len(dice) == 2 and dice[0] == dice[1]
    won = state.pop("won", ())
    parts = {
        "pirates": pirates,
        "empty": empty,
        "unseen": unseen,
        "locker": counts(locker),
        "fired": counts(fired),
        "starters": (),
        "turn": 1,
        "dice": tuple(dice),
        "may_throw": doubles or phase in ("throw", "dice"),
        "plundered": phase == "discard",
        "won": tuple(each if each == LEGACY else square_named(str(each)) for each in won),
        **state,
    }
    position = RULES.start(board, len(pirates), None)
    parts.setdefault("cut_off", bool(dice) and is_cut_off(position.state._replace(**parts)))
    return staged(position, phase, **parts)


def _pirate(board, squares, cards, protected):
    assert set(protected) <= set(cards)
    bits = sum(board.terrain.bit(square_named(name)) for name in squares)
    return Pirate(bits, counts(dict(cards)), frozenset(protected))


def volleys(*winners, fighters=(1, 2)):
    """The dice of a round of a skirmish for each winner. 0 stands for a tie."""
    return [f"die {6 if seat == won else 1}" for won in winners for seat in fighters for _ in "ab"]


def standoff(phase, **state):
    """Seat 1 has a gold cannon to fire at seat 2's protected rum."""
    piles = ({"rum": 1}, {"rum": 3})
    return ashore(phase, piles=piles, protected=((), {"rum"}), locker={"gold-cannon": 1}, **state)


TEN_KINDS = dict.fromkeys(NAMES[:10], 1)

RARE = [
    (standoff("throw"), "fire gold 2 rum", *volleys(1, 1, 1)),
    (standoff("plunder"), "fire gold 2 rum", *volleys(2, 2, 2)),
    (standoff("open", counters=({"c2"},), won=["c2"]), "fire gold 2 rum"),
    (ashore("discard", piles=(TEN_KINDS,)), "discard opals"),
    (ashore("place", counters=(LAND - {"a2", "b4", "d1"}, {"b4"}), dice=(6, 1)), "place a2"),
    (
        ashore("plunder", counters=(sorted(LAND)[:5], sorted(LAND)[5:10], sorted(LAND)[10:])),
        "done",
    ),
    (ashore("plunder", counters=(LAND,), piles=({"rum": 1}, {"rum": 1}), last_turns=()), "done"),
]
