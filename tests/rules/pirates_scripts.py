"""Scripted positions for Pirates Backgammon."""

import game
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, Pirate, Ship
from tests.support import staged


def merchant(point, gold):
    return MERCHANT, point, gold


def man_o_war(point):
    return MAN_O_WAR, point, 0


def typhoon(point):
    return TYPHOON, point, 0


def at_sea(phase, pirates, ships=(), dice=(), **options):
    """Pirates are points, or (point, hold, chest), and arrived in seat order. Seat 1 is in turn."""
    fleet = [each if isinstance(each, tuple) else (each,) for each in pirates]
    return staged(
        game.start("pirates", len(pirates), options=options),
        phase,
        pirates=tuple(Pirate(*each)._replace(arrival=i) for i, each in enumerate(fleet)),
        ships=tuple(Ship(number, *each) for number, each in enumerate(ships, 1)),
        round=len(ships) + (phase != "new round"),
        order=tuple((seat,) for seat in range(2, len(pirates) + 1)),
        dice=dice,
    )


RARE = [
    (at_sea("roll", [10, 1], [man_o_war(8), man_o_war(12)]), "roll", "die 2", "die 2"),
    (at_sea("roll", [0, 1], [man_o_war(3)]), "roll", "die 3"),
]
