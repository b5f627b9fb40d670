"""The grades of difficulty, and how a siege is chosen to suit one."""

from typing import NamedTuple

from game.core.language import Phrase
from game.core.lots import Lots
from game.rules.robinson.generator.formations import FORMATIONS
from game.rules.robinson.generator.model import UNIT, SiegeModel
from game.rules.robinson.generator.plan import SiegePlan, draw

TOLERANCE = UNIT // 5
"""Of log-odds. It is five points at an even chance, and fewer at any other."""
FEWEST_TURNS, MOST_TURNS = 7 * UNIT, 14 * UNIT
"""For an average win."""


class SiegeGrade(NamedTuple):
    title: Phrase
    per_cent: int
    """How often the player who looks one move ahead is meant to win."""
    log_odds: int
    """The same, written out because a logarithm's last bits differ between machines."""


GRADES = {
    # Translators: how hard a siege is, in 8 letters at most.
    "redoubt": SiegeGrade(Phrase("Gentle", "difficulty"), 90, 219_722),
    "split-landing": SiegeGrade(Phrase("Fair", "difficulty"), 70, 84_730),
    "storming-party": SiegeGrade(Phrase("Hard", "difficulty"), 45, -20_067),
    "wet-powder": SiegeGrade(Phrase("Fierce", "difficulty"), 20, -138_629),
}
"""From the easiest, each under the name of the bundled siege that is most like it."""


def plan_for(grade: SiegeGrade, model: SiegeModel, lots: Lots) -> SiegePlan:
    """Draws characters until one of them, with some number of pirates, is of the grade."""
    # Drawn only once, or the formations that suit a grade best would crowd out the rest.
    formation = lots.one_of([*FORMATIONS])
    while True:
        # The most first: once a siege is too easy, it is seldom mended by fewer pirates.
        suitable = []
        for plan in reversed(draw(formation, lots)):
            odds, turns = model.foretell(plan)
            if odds > grade.log_odds + TOLERANCE:
                break
            if odds >= grade.log_odds - TOLERANCE and FEWEST_TURNS <= turns <= MOST_TURNS:
                suitable.append(plan)
        if suitable:
            return lots.one_of(suitable)
