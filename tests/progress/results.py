"""Made-up results, and the standings that follow from them."""

from itertools import count

from game.core.levels import LEVELS
from game.match.help import Holder
from game.progress.amendments import Amendments
from game.progress.facts import GameFacts, SeatFacts
from game.progress.people import id_by_name
from game.progress.standings import Standings

_NUMBERS = count()
ANNE, CHING = id_by_name("Anne"), id_by_name("Ching")


def seat(name, won=False, **more):
    """A level's name seats that computer."""
    return SeatFacts(name, "red", won, (Holder(name * (name in LEVELS), 1),), **more)


def result(*seats, game="flag", board="Two Flags", **more):
    ended = "2027-01-31 18:30:00"
    return GameFacts(f"{next(_NUMBERS):016x}", game, board, ended, ended, seats, **more)


def duel(won=True, rival="Ching", **annes):
    return result(seat("Anne", won, **annes), seat(rival, not won))


def standings_of(*games, amendments=()):
    standings, amended = Standings(), Amendments(amendments)
    for game in games:
        standings.add(game, amended)
    return standings
