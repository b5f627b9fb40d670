"""A package for each game. Each is imported on use, so that the shelf does not wait for any."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.ui.editor.pages import GameEditor
    from game.ui.table.table import Table


def table_of(game: str) -> "type[Table[Any]]":
    table: type[Table[Any]] = import_module(f"{__name__}.{game}").TABLE
    return table


def has_editor(game: str) -> bool:
    return find_spec(f"{__name__}.{game}.editor") is not None


def editor_of(game: str) -> "GameEditor":
    editor: GameEditor = import_module(f"{__name__}.{game}.editor").EDITOR
    return editor
