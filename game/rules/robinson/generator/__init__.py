"""Makes a siege from a grade and a seed, to the recipe in docs/boards.md."""

from game.core.language import _, alternatives
from game.core.lots import Lots
from game.rules.robinson.generator import caption, fitted, writing
from game.rules.robinson.generator.grades import GRADES, plan_for

SEEDS = 2**64
"""Any other seed is wrapped into this range, so that it can be written in a caption."""


def generate(grade: str, seed: int) -> str:
    """The text of a board file, which is the same on every machine."""
    if grade not in GRADES:
        raise ValueError(
            _("A siege’s grade is {grades}, not “{grade}”.").format(
                grades=alternatives(GRADES), grade=grade
            )
        )
    seed, chosen = seed % SEEDS, GRADES[grade]
    # One seed gives each grade a siege of its own.
    lots = Lots(seed * 100 + chosen.per_cent)
    plan = plan_for(chosen, fitted.MODEL, lots)
    about = caption.write(plan, chosen, seed)
    return writing.text_of(plan, writing.name_of(plan, lots), about, fitted.MODEL.par(plan))
