"""The games. Nothing here knows of the screen."""

from typing import Any

from game.core.language import _, suggest
from game.core.rulebook import Rulebook
from game.rules import flag, island, pirates, robinson

_RULEBOOKS: list[Rulebook[Any]] = [pirates.RULES, robinson.RULES, island.RULES, flag.RULES]
GAMES = {rules.name: rules for rules in _RULEBOOKS}


def rules_named(name: str) -> Rulebook[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(
            _("There is no game “{name}”. {advice}").format(name=name, advice=suggest(name, GAMES))
        )
    return GAMES[name]
