"""What is said about a new siege: in English in its file, and retold when it is shown."""

import re
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from game.core.language import Phrase
from game.rules.robinson.generator.decks import DECKS
from game.rules.robinson.generator.formations import FORMATIONS
from game.rules.robinson.generator.grades import GRADES, SiegeGrade
from game.rules.robinson.generator.plan import SiegePlan

_PIRATES = {
    # Translators: these are the subject of “{pirates} come in a line.” There are ten or more.
    "wary": Phrase("{count} wary pirates"),
    "brisk": Phrase("{count} brisk pirates"),
    "dogged": Phrase("{count} dogged pirates"),
    "running": Phrase("{count} running pirates"),
    "headlong": Phrase("{count} headlong pirates"),
    "darting": Phrase("{count} darting pirates"),
    "wild": Phrase("{count} wild pirates"),
    "leaping": Phrase("{count} leaping pirates"),
}
# Translators: {grade} is a difficulty, and {rate} the share of games that are won.
_RATING = Phrase("{grade}: a simple player wins about {rate}%.")
_SEED = Phrase("Seed {seed}.")


class _Caption(NamedTuple):
    pirates: str
    pace: str
    landing: Phrase
    stores: Phrase
    grade: SiegeGrade
    seed: str

    def told(self, say: Callable[[Phrase], str] = lambda phrase: phrase.english) -> str:
        pirates = say(_PIRATES[self.pace]).format(count=self.pirates)
        sentences = (
            say(self.landing).format(pirates=pirates),
            say(self.stores),
            say(_RATING).format(grade=say(self.grade.title), rate=self.grade.per_cent),
            say(_SEED).format(seed=self.seed),
        )
        return " ".join(sentences)


def write(plan: SiegePlan, grade: SiegeGrade, seed: int) -> str:
    """Not translated: the same seed must give everybody the same file."""
    landing, stores = FORMATIONS[plan.formation].words, DECKS[plan.deck].words
    return _Caption(str(len(plan.pirates)), plan.pace, landing, stores, grade, str(seed)).told()


def retell(about: str) -> str:
    """In the language in use. Empty unless the text is one that `write` could give."""
    found = re.fullmatch(r"(\d+) (\w+) .* (\d+)\.", about)
    if not found or found[2] not in _PIRATES:
        return ""
    pirates, pace, seed = found.groups()
    landings = [each.words for each in FORMATIONS.values()]
    mentioned = product(
        [each for each in landings if each.english.format(pirates="") in about],
        [each.words for each in DECKS.values() if each.words.english in about],
        [each for each in GRADES.values() if each.title.english in about],
    )
    captions = (_Caption(pirates, pace, *parts, seed) for parts in mentioned)
    return next((each.told(str) for each in captions if each.told() == about), "")
