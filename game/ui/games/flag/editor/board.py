"""The page for a board: its size, holes, homes and pyramids."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.language import Phrase, _, ngettext, pgettext
from game.core.rulebook import players_in_words
from game.match.setup import COLOURS
from game.rules.flag import RULES
from game.rules.flag.board import LARGEST_RADIUS, SEATS, Board
from game.ui.editor.dials import Count, Deed, Pick, Row
from game.ui.editor.pages import MapPage, Tool, eraser
from game.ui.editor.plan import EditorPlan, laid_out, seat_name
from game.ui.games.flag import pieces
from game.ui.games.flag.editor.plan import FlagPlan, hole_tool, home_of, pyramid_tools
from game.ui.motion.scene import Sprite
from game.workshop.flag import board as edit
from game.workshop.flag import symmetry

SYMMETRIES = {
    # Translators: these three answer “Does each change go to every side?”
    symmetry.NONE: Phrase("No", "symmetry"),
    symmetry.MIRROR: Phrase("Mirrored", "symmetry"),
    symmetry.TURN: Phrase("Turned", "symmetry"),
}


class FlagBoardPage(MapPage[Board]):
    title = Phrase("Board")
    tools_across = 5

    def __init__(self, board: Board) -> None:
        self._symmetry = symmetry.of(board)

    def _symmetry_on(self, board: Board) -> str:
        return self._symmetry if self._symmetry in symmetry.choices(board) else symmetry.TURN

    def plan(self, subject: Board, rect: FRect, tool: str, settled: Board) -> EditorPlan:
        return FlagPlan(laid_out(RULES, subject, "move"), rect)

    def tools(self, subject: Board) -> Sequence[Sequence[Tool]]:
        alike = self._symmetry_on(subject)
        clear = partial(edit.clear, subject, symmetry=alike)

        def put(seat: int, size: int, space: str) -> Board:
            return edit.put_pyramid(subject, space, alike, seat, size)

        def home(seat: int) -> Tool:
            return Tool(
                f"home {seat}",
                home_of(seat),
                _("Click a space to move the flag there."),
                Sprite(pieces.Flag(COLOURS[seat - 1], flies_left=False), (-20, 40)),
                partial(edit.put_home, subject, symmetry=alike, seat=seat),
                # Translators: the space with a player’s flag. Room for about 8 letters.
                caption=pgettext("flag", "Home"),
            )

        seats = range(1, len(subject.starts) + 1)
        found = [[*pyramid_tools(seat, put, clear), home(seat)] for seat in seats]
        found[0].append(hole_tool(partial(edit.remove, subject, symmetry=alike), clear))
        found[1].append(eraser(_("Takes away pyramids, and fills in holes."), clear))
        return found

    def dials(self, subject: Board) -> Sequence[Row]:
        alike, radius = self._symmetry_on(subject), subject.radius
        spaces = len(subject.grid.names)
        size = ngettext("{count} space", "{count} spaces", spaces).format(count=spaces)
        seats = {count: players_in_words(count) for count in SEATS}
        choices = {each: SYMMETRIES[each] for each in symmetry.choices(subject)}
        way = symmetry.choices(subject)[1] if alike == symmetry.NONE else alike
        copy = partial(edit.copy_round, subject, way, 1)
        radii = range(1, LARGEST_RADIUS + 1)
        return [
            [Count("size", size, radii, radius, partial(edit.with_radius, subject))],
            [Pick("seats", seats, len(subject.starts), partial(edit.with_seats, subject))],
            _("Does each change go to every side?"),
            [Pick("symmetry", choices, alike, partial(setattr, self, "_symmetry"))],
            [
                Deed(
                    "copy",
                    # Translators: {colour} is a player, who goes by a colour’s name: Red.
                    _("Make all sides like {colour}’s").format(colour=seat_name(1)),
                    copy,
                    "copy",
                )
            ],
        ]
