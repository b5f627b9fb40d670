"""A table for each game, in the order of the shelf."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from game.ui.games.flag import FlagTable
from game.ui.games.island import IslandTable
from game.ui.games.pirates import PiratesTable
from game.ui.games.robinson import RobinsonTable
from game.ui.table.table import Table

if TYPE_CHECKING:
    from game.ui.editor.pages import GameEditor

_TABLES: list[type[Table[Any]]] = [PiratesTable, RobinsonTable, IslandTable, FlagTable]
TABLES = {table.rules.name: table for table in _TABLES}


def has_editor(game: str) -> bool:
    return find_spec(f"{__name__}.{game}.editor") is not None


def editor_of(game: str) -> "GameEditor":
    """Imported on use, so that starting the app does not pay for it."""
    editor: GameEditor = import_module(f"{__name__}.{game}.editor").EDITOR
    return editor
