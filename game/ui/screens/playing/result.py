"""Who won, and what next."""

from collections.abc import Iterator

from pygame import FRect

from game.core.language import _, listed, ngettext
from game.match.help import ANYONE
from game.match.match import Match
from game.play.sitting import Sitting
from game.ui import widgets
from game.ui.motion.looks import portrait
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import INK, Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.table.narration import Result
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, rows

HONOURS, ROW = 186, 40
FIGURE_WIDTH, ICON_WIDTH = 104, 40


class ResultCard(Dialog):
    confirms_main = False  # a press meant to skip the last move starts no rematch

    def __init__(
        self,
        stack: ScreenStack,
        sitting: Sitting,
        result: Result,
        rematch: Action,
        review: Action,
        replay: Action,
        leave: Action,
    ) -> None:
        super().__init__(stack)
        self.title = result.title
        self._sitting, self._result = sitting, result
        self._setup, self._winners = sitting.match.setup, sitting.match.position.winners
        self._facts = _facts_of(sitting)
        self._review = review
        self._rematch, self._replay, self._leave = rematch, replay, leave

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return max(780, 290 + sum(self._widths)), 226 + HONOURS + ROW * len(self._result.rows)

    @property
    def _widths(self) -> list[float]:
        return [
            ICON_WIDTH if isinstance(each, Art) else FIGURE_WIDTH for each in self._result.columns
        ]

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        _art, words, _gap, head, _rows, buttons = rows(rect, [138, 44, 4, 24, FILL, 48])
        honours = around((rect.centerx, rect.y + 66), 140)
        if self._result.stars is not None:
            honours.x -= 120
            _draw_stars(
                canvas, FRect(honours.right + 10, honours.y + 30, 230, 80), self._result.stars
            )
        self._draw_honours(canvas, honours)
        canvas.paragraph(self._result.text, INK, words, "centre", middle=True)
        self._draw_figures(canvas, head)
        small = theme.NOTE.tinted(theme.SOFT_INK)
        notes = around((rect.centerx, buttons.y - 13 - 5 * len(self._facts)), rect.width, 36)
        for fact, row in zip(self._facts, rows(notes, len(self._facts)), strict=True):
            canvas.text(fact, small, row.center, "centre", row.width)
        again, review, replay, table, shelf = columns(buttons, 5, 8)
        widgets.button(ui, "review", review, _("Review"), self._review, icon="chart")
        widgets.button(ui, "rematch", again, _("Rematch"), self._rematch, "main", "restart")
        widgets.button(ui, "replay", replay, _("Replay"), self._replay, icon="play")
        widgets.button(ui, "look", table, _("The table"), self.stack.pop, icon="eye")
        widgets.button(ui, "leave", shelf, _("Shelf"), self._leave, icon="leave")

    def update(self, seconds: float) -> bool:
        """The logbook's answer comes from another thread."""
        before, self._facts = self._facts, _facts_of(self._sitting)
        return before != self._facts

    def _draw_honours(self, canvas: Canvas, rect: FRect) -> None:
        if not self._winners:
            canvas.picture(Art(f"{self._setup.rules.name}/badge"), rect.inflate(-36, -36))
            return
        canvas.oval_glow(rect.inflate(-10, -10), "#ffd45ee0", 30)
        canvas.picture(Art("common/laurel"), rect)
        colour = self._setup.player(self._winners[0]).colour
        canvas.picture(portrait(colour), around(rect.center, rect.width * 0.66))

    def _draw_figures(self, canvas: Canvas, head: FRect) -> None:
        widths = self._widths
        xs = [head.right - sum(widths[i:]) + width / 2 for i, width in enumerate(widths)]
        caption = theme.CAPTION.tinted(theme.SOFT_INK)
        for x, title in zip(xs, self._result.columns, strict=True):
            if isinstance(title, Art):
                canvas.picture(title, around((x, head.centery - 4), 30))
            else:
                canvas.text(title.upper(), caption, (x, head.centery), "centre", FIGURE_WIDTH - 8)
        for place, (seat, figures) in enumerate(self._result.rows):
            row = FRect(head.x, head.bottom + place * ROW, head.width, ROW - 4)
            canvas.box(row, theme.GOLD[:2] if seat in self._winners else "#8a6a3424", 7)
            player = self._setup.player(seat)
            canvas.picture(portrait(player.colour), around((row.x + 22, row.centery), 32))
            style = theme.HEADING.sized(19).tinted(theme.INK)
            room = row.width - 50 - sum(widths)
            canvas.text(player.name, style, (row.x + 46, row.centery), room=room)
            for x, width, figure in zip(xs, widths, figures, strict=True):
                canvas.text(figure, style, (x, row.centery), "centre", width - 6)


def _facts_of(sitting: Sitting) -> list[str]:
    """A line for the help taken and the seed, and one if the game does not count as usual."""
    match, setup = sitting.match, sitting.match.setup
    aids = list(_aids(match))
    played = _("Played with {aids}.").format(aids=listed(aids)) if aids else _("Played unaided.")
    seed = _("Seed {seed}.").format(seed=setup.seed)
    lines = [f"{played} {seed}" if setup.rules.calls_for_chance else played]
    if sitting.keeper.save.label.practice:
        lines.append(_("This was practice, so it is not in the logbook."))
    elif sitting.keeper.counted_before:
        lines.append(_("The logbook keeps this game’s first ending."))
    elif not match.help.people_played:
        lines.append(_("No person made a move, so it is not in the logbook."))
    elif setup.start:
        lines.append(_("It began from a position, so the logbook counts it apart."))
    return lines


def _aids(match: Match) -> Iterator[str]:
    setup, help = match.setup, match.help
    if count := sum(help.hints.values()):
        hints = ngettext("{count} hint", "{count} hints", count).format(count=count)
        if ANYONE not in help.hints and len(setup.players) - len(match.levels) > 1:
            names = ", ".join(setup.player(seat).name for seat in sorted(help.hints))
            hints = _("{hints} ({names})").format(hints=hints, names=names)
        yield hints
    if count := sum(help.take_backs.values()):
        yield ngettext("{count} take-back", "{count} take-backs", count).format(count=count)
    if any(len(holders) > 1 for holders in help.holders.values()):
        yield _("a change of player")


def _draw_stars(canvas: Canvas, rect: FRect, earned: int) -> None:
    for index, cell in enumerate(columns(rect, 3)):
        canvas.picture(Art("common/star", tint=None if index < earned else "#8a6a3440"), cell)
