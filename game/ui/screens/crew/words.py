"""Ranks, rivals and dates, in words and faces."""

from datetime import date
from typing import NamedTuple

from game.core import dates
from game.core.language import _
from game.core.levels import LEVELS
from game.match.characters import NAMES
from game.play.crew import Crew
from game.progress.facts import SeatFacts
from game.progress.standings import Rank
from game.ui.motion.looks import likeness, portrait
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.table.opponents import OPPONENTS

COMPUTERS_COLOUR = "black"


class Someone(NamedTuple):
    name: str
    colour: str
    face: Art


def someone(crew: Crew, holder: str) -> Someone | None:
    """A person, a guest or an opponent."""
    if holder in LEVELS:
        return Someone(NAMES[holder], COMPUTERS_COLOUR, portrait(COMPUTERS_COLOUR, holder))
    person = crew.anyone(holder)
    return person and Someone(person.name, person.colour, likeness(person))


def sitter(crew: Crew, seat: SeatFacts) -> Someone:
    colour = seat.colour if seat.colour in theme.LIVERIES else COMPUTERS_COLOUR
    return someone(crew, crew.amendments.holder(seat)) or Someone(
        seat.name, colour, portrait(colour)
    )


def rank_name(rank: Rank) -> str:
    return str(OPPONENTS[rank.level].rank)


def day_of(moment: str) -> str:
    """From the logbook's form of it."""
    try:
        day = date.fromisoformat(moment[:10])
    except ValueError:
        return ""
    recent = {0: _("Today"), 1: _("Yesterday")}
    return recent.get((date.today() - day).days) or dates.in_short(day)
