"""Swiss Family Robinson in the workshop."""

from game.ui.editor.pages import GameEditor
from game.ui.games.robinson.editor.board import DeckPage, FieldPage
from game.ui.games.robinson.editor.position import FiguresPage, PilesPage
from game.workshop.robinson.board import blank
from game.workshop.robinson.position import at_rest

EDITOR = GameEditor(
    blank,
    lambda board: [FieldPage(), DeckPage()],
    lambda position: at_rest(position.state, position.phase),
    lambda position: [FiguresPage(), PilesPage()],
)
