"""Treasure Island in the workshop."""

from game.ui.editor.pages import GameEditor
from game.ui.games.island.editor.board import IslandPage
from game.ui.games.island.editor.position import CountersPage, HoardsPage
from game.ui.games.island.editor.treasures import TreasuresPage
from game.workshop.island.board import blank
from game.workshop.island.position import at_rest, with_players

EDITOR = GameEditor(
    blank,
    lambda board: [IslandPage(), TreasuresPage()],
    lambda position: at_rest(position.state, position.phase),
    lambda position: [CountersPage(), HoardsPage()],
    lambda position, count: at_rest(with_players(position.state, count), position.phase),
)
