"""Pirates Backgammon in the workshop."""

from game.ui.editor.pages import GameEditor
from game.ui.games.pirates.editor.board import SeasPage
from game.ui.games.pirates.editor.position import ShipsPage
from game.workshop.pirates.board import blank
from game.workshop.pirates.position import at_rest, from_game, with_players

EDITOR = GameEditor(
    blank,
    lambda board: [SeasPage()],
    from_game,
    lambda position: [ShipsPage()],
    lambda position, count: at_rest(with_players(position.state, count)),
)
