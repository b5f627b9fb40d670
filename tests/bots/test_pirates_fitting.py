"""The fitting script's copy of the rules, in arrays, against the real ones."""

from collections import Counter
from random import Random

import pytest

import game
from game.bots.pirates.features import PLAYED
from game.core.dice import D6, D10
from game.rules.pirates import sailing, shipping, wind
from game.rules.pirates.board import SEATS
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, Pirate, Ship
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant
from tools.strength.pirates import widest

np = pytest.importorskip("numpy")
from tools.fit import pirates_games  # noqa: E402 (it needs NumPy)

GAMES = 1500


class NotedDice:
    """Seeded dice, which keep their whole numbers so that the real rules can be given them."""

    def __init__(self):
        self._dice, self.thrown = np.random.default_rng(1), []
        self.random, self.choice = self._dice.random, self._dice.choice

    def integers(self, *bounds, **size):
        self.thrown.append(self._dice.integers(*bounds, **size))
        return self.thrown[-1]


@pytest.fixture
def dice(monkeypatch):
    monkeypatch.setattr(pirates_games, "dice", noted := NotedDice())
    return noted


def crowded_lulls(players):
    """Everything lies within a few points, so that meetings which are rare in play are common.

    Pirates arrived in seat order, and ships are oldest first, as the arrays assume.
    """
    rng = Random(players)
    openings = game.start("pirates", players).state, widest(players).opening().state
    for _game in range(GAMES):
        state, stormy = rng.choice(openings), rng.random() < 0.5
        low = rng.randint(1, state.board.last - 7)
        points = range(low, low + 8)
        kinds = rng.choices([MERCHANT, MAN_O_WAR, TYPHOON][: 2 + stormy], k=rng.randrange(10))
        ships = tuple(
            Ship(number, kind, rng.choice(points), rng.randint(2, 9) * (kind == MERCHANT))
            for number, kind in enumerate(kinds)
        )
        free = [0, *(point for point in points if all(ship.point != point for ship in ships))]
        pirates = []
        for arrival in range(players):
            point = rng.choice(free)
            if point and not state.board.peaceful(point):
                free.remove(point)
            pirates.append(Pirate(point, rng.randrange(9) * (point > 0), rng.randrange(9), arrival))
        waiting = rng.sample(range(1, players + 1), rng.randint(1, players))
        yield state._replace(
            goal=12,
            typhoons=stormy,
            pirates=tuple(pirates),
            ships=ships,
            round=len(ships),
            order=tuple((seat,) for seat in waiting),
        )


def cornered(players):
    """With a 1 and a 3, either move captures a merchant and leaves the other die barred."""
    ships = [merchant(9, 4), merchant(11, 5), *map(man_o_war, (6, 7, 8, 12, 13, 14))]
    state = at_sea("roll", [10, *[1] * (players - 1)], ships).state
    return state._replace(order=((1,),))


def row_of(state):
    waiting = [seat for (seat,) in state.order]
    seats = range(1, len(state.pirates) + 1)
    empty = [0] * (pirates_games.SLOTS - len(state.ships))
    return (
        [pirate.point for pirate in state.pirates],
        [pirate.hold for pirate in state.pirates],
        [state.goal - pirate.chest for pirate in state.pirates],
        [waiting.index(seat) if seat in waiting else PLAYED for seat in seats],
        [*(ship.point for ship in state.ships), *empty],
        [*(-1 if ship.kind == TYPHOON else ship.gold for ship in state.ships), *empty],
        [state.board.last],
        [state.board.seas[1].points.start],
        [state.typhoons],
    )


def arrays_of(states):
    return pirates_games.Games(*map(np.array, zip(*map(row_of, states), strict=True)))


def pieces(row):
    """Each pirate's point, hold and need, and each ship's point and gold."""
    point, hold, need, _queue, ship, gold = row[:6]
    afloat = sorted(each for each in zip(ship, gold, strict=True) if each[0])
    return tuple(zip(point, hold, need, strict=True)), tuple(afloat)


def rows_of(games):
    return list(zip(*(field.tolist() for field in games), strict=True))


def noting(seen, outcome):
    state, events = outcome
    seen.update(type(event).__name__ for event in events)
    return state


def endings(state, seen):
    state = noting(seen, sailing.look_out(state))
    if not state.dice:
        yield state
    for action in sailing.sails(state):
        yield from endings(noting(seen, sailing.sail(state, action)), seen)


def real_round(state, travels, luck, berth, seen):
    state = shipping.begin_round(state)[0]
    for face in travels:
        state = noting(seen, shipping.travel(state, f"die {face}"))
    state = shipping.sight(state, f"die {luck}")[0]
    return noting(seen, shipping.appear(state, f"die {berth}"))._replace(order=())


@pytest.mark.parametrize("players", SEATS)
def test_a_turn_has_the_same_endings(dice, players):
    lulls = [*crowded_lulls(players), *[cornered(players)] * 100]
    seen, ways = Counter(), len(pirates_games.WAYS)
    after, legal = pirates_games.options(arrays_of(lulls))
    rows, throws = rows_of(after), dice.thrown[0].tolist()
    for index, (lull, throw) in enumerate(zip(lulls, throws, strict=True)):
        state = wind.next_turn(lull)[0]
        if state.mover.point:
            real = [*endings(state._replace(dice=tuple(throw)), seen)]
        else:
            real = [noting(seen, sailing.enter(state, f"die {throw[0]}"))]
        copied = [rows[index * ways + way] for way in np.flatnonzero(legal[index])]
        assert sorted(map(pieces, copied)) == sorted({pieces(row_of(each)) for each in real}), lull
        queue = [place if place == PLAYED else place - 1 for place in copied[0][3]]
        assert queue == row_of(state)[3]
    assert set(np.ravel(throws)) == set(range(1, 7))
    assert seen.keys() >= {"PirateEntered", "EntryBarred", "PirateTrapped", "PirateSunk"}
    assert seen.keys() >= {"MerchantCaptured", "BoreOff", "GameWon"}


@pytest.mark.parametrize("players", SEATS)
def test_a_round_starts_the_same(dice, players):
    lulls, seen, lucks = [*crowded_lulls(players)], Counter(), {False: set(), True: set()}
    pirates_games.start_round(games := arrays_of(lulls))
    for lull, row, thrown in zip(lulls, rows_of(games), np.transpose(dice.thrown), strict=True):
        *travels, luck, berth = thrown.tolist()
        # The empty slots come first, and are thrown for too.
        travels = travels[len(travels) - len(lull.ships) :]
        assert pieces(row) == pieces(row_of(real_round(lull, travels, luck, berth + 1, seen))), lull
        assert sorted(row[3]) == list(range(players))
        lucks[lull.typhoons].add(f"die {luck}")
    assert lucks == {False: set(D6), True: set(D10)}
    assert set(dice.thrown[0]) == set(dice.thrown[-1] + 1) == set(range(1, 7))
    assert np.bincount(games.queue.argmin(1)) == pytest.approx(GAMES / players, rel=0.2)
    assert seen.keys() >= {"MerchantCaptured", "PirateSunk", "ShipWrecked"}


@pytest.mark.parametrize("players", SEATS)
def test_new_games_are_real_openings(dice, players):
    games = pirates_games.fresh(GAMES, players)
    (goals,) = (each.choices for each in game.rules.GAMES["pirates"].options if each.name == "goal")
    assert set(games.point.ravel()) == set(range(1, 7))
    assert not games.hold.any() and not games.ship.any()
    assert set(games.need.ravel()) <= set(goals) and (games.need == games.need[:, :1]).all()
    assert (set(games.last.ravel()), set(games.peace.ravel())) == (set(range(24, 33)), {7, 8, 9})


def test_it_differs_in_giving_a_shared_prize_to_the_first_seat():
    state = at_sea("roll", [3, 3], [merchant(3, 5)]).state
    state = state.with_pirate(1, Pirate(3, arrival=9))
    pirates_games.ship_stops(games := arrays_of([state]), 0)
    real = shipping.ship_stops(state, state.ships[0], [])
    assert (games.hold[0].tolist(), row_of(real)[1]) == ([5, 0], [0, 5])


def test_it_differs_in_moving_ships_on_one_point_in_the_order_of_their_slots(dice):
    state = at_sea("roll", [3, 1], [man_o_war(4), merchant(4, 5)]).state
    games = arrays_of([state._replace(ships=state.ships[::-1])])
    dice.integers = lambda *bounds: np.array([1])
    pirates_games.start_round(games)
    real = real_round(state, [1, 1], 1, 2, Counter())
    # The real merchant is the younger, and so arrives once the pirate has been sunk.
    assert (3, 5) in pieces(row_of(real))[1] and (3, 5) not in pieces(rows_of(games)[0])[1]


def test_it_differs_in_losing_a_ship_when_every_slot_is_full(dice):
    state = at_sea("roll", [1, 2], [man_o_war(15)] * pirates_games.SLOTS).state
    pirates_games.start_round(games := arrays_of([state]))
    *travels, luck, berth = np.ravel(dice.thrown)
    real = real_round(state, travels, luck, berth + 1, Counter())
    assert np.count_nonzero(games.ship) == len(real.ships) - 1
