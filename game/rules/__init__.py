"""The games. Nothing here knows of the screen."""

from typing import Any

from game.core import boards, positions
from game.core.document import Node
from game.core.language import _, suggest
from game.core.machine import Position
from game.core.rulebook import Board, Rulebook
from game.rules import flag, island, pirates, robinson

_RULEBOOKS: list[Rulebook[Any]] = [pirates.RULES, robinson.RULES, island.RULES, flag.RULES]
GAMES = {rules.name: rules for rules in _RULEBOOKS}


def read_any_board(root: Node) -> tuple[Rulebook[Any], Board]:
    """A board for whichever game it names."""
    rules = GAMES[root.field("game").word(GAMES)]
    return rules, boards.read(rules, root)


def read_any_position(root: Node) -> Position[Any]:
    """A position of whichever game it names."""
    return positions.read(GAMES[positions.game_of(root).word(GAMES)], root)


def rules_named(name: str) -> Rulebook[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(
            _("There is no game “{name}”. {advice}").format(name=name, advice=suggest(name, GAMES))
        )
    return GAMES[name]
