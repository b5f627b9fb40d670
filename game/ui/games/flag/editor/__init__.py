"""Capture the Flag in the workshop."""

from game.ui.editor.pages import GameEditor
from game.ui.games.flag.editor.board import FlagBoardPage
from game.ui.games.flag.editor.position import FlagPositionPage
from game.workshop.flag.board import blank
from game.workshop.flag.position import at_rest

EDITOR = GameEditor(
    blank,
    lambda board: [FlagBoardPage(board)],
    lambda position: at_rest(position.state),
    lambda position: [FlagPositionPage()],
)
