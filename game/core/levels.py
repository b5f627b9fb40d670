"""The computer players' levels, weakest first. Saved games and the logbook name them too."""

from game.core.language import _, suggest

LEVELS = (
    "stowaway",
    "deckhand",
    "cook",
    "gunner",
    "lookout",
    "mate",
    "purser",
    "navigator",
    "captain",
)
STOWAWAY, DECKHAND, COOK, GUNNER, LOOKOUT, MATE, PURSER, NAVIGATOR, CAPTAIN = LEVELS
PERSON = ""
"""In place of a level: a person plays."""

SPELLINGS = {str(number): level for number, level in enumerate(LEVELS, 1)} | {
    level: level for level in LEVELS
}
"""People may give a level by its number or by its name."""


def number_of(level: str) -> int:
    return LEVELS.index(level) + 1


def level_named(given: object) -> str:
    if level := SPELLINGS.get(str(given)):
        return level
    message = _("There is no level “{level}”: the levels go from 1 to {most}. {advice}")
    raise ValueError(message.format(level=given, most=len(LEVELS), advice=suggest(given, LEVELS)))
