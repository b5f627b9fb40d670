"""The row of buttons over a game's panels."""

from pygame import FRect

from game.core.language import Phrase, _
from game.match.match import Match
from game.play.hints import Hints
from game.ui import widgets
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import STRONG
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns

REDO_WIDTH, GAP, ICON, MARGINS = 40, 6, 26, 16
SHOW_ME = Phrase("Shows what the captain would do (H).")


def cells(canvas: Canvas, row: FRect) -> list[FRect]:
    """For undo, redo, the hint and the menu. Each suits both its labels, so that none moves."""
    needs = [
        max(canvas.measure(short, STRONG) + ICON, canvas.measure(long, STRONG))
        for short, long in ((_("Undo"), _("Take back")), (_("Hint"), _("Show me")), (_("Menu"), ""))
    ]
    part = (row.width - REDO_WIDTH - 3 * (GAP + MARGINS)) / sum(needs)
    undo, hint, _menu = (MARGINS + need * part for need in needs)
    return columns(row, [undo, REDO_WIDTH, hint, FILL], GAP)


def draw_undo(ui: Ui, rect: FRect, match: Match, undo: Action) -> None:
    # Translators: this, “Hint” and “Menu” are on small buttons, which take about 8 letters.
    label, icon, tip = _("Undo"), "undo", _("Undoes the last move (Ctrl+Z).")
    if match.undo_counts and match.setup.take_backs:
        # Translators: a button: to undo past a die or a card. About 10 letters fit.
        label, icon = _("Take back"), ""
        tip = _("Goes back past a die or card (Ctrl+Z). The game then counts as assisted.")
    elif match.undo_counts:
        tip = _("A die or card has been seen, and this game has no take-backs.")
    action = undo if match.can_undo else None
    widgets.button(
        ui, "undo", rect, label, action, icon=icon, tip=tip, repeats=not match.undo_counts
    )


def draw_redo(ui: Ui, rect: FRect, match: Match, redo: Action) -> None:
    action, tip = redo if match.can_redo else None, _("Plays an undone move again (Ctrl+Y).")
    widgets.button(ui, "redo", rect, "", action, icon="redo", tip=tip, repeats=True)


def draw_hint(ui: Ui, rect: FRect, hints: Hints, ask: Action) -> None:
    thinking = hints.thinking
    action = ask if hints.possible and not thinking else None
    label, icon = "…" if thinking else _("Hint"), "hint"
    tip = _("Says what to notice, and then shows the move (H). Your game counts as assisted.")
    if hints.notice:
        label, icon, tip = _("Show me"), "", str(SHOW_ME)
    widgets.button(ui, "hint", rect, label, action, icon=icon, tip=tip)


def draw_menu(ui: Ui, rect: FRect, show: Action) -> None:
    widgets.button(ui, "menu", rect, _("Menu"), show, icon="menu")
    # Translators: spoken, since “Menu” alone sounds as if the menu were open.
    ui.controls.on_screen["menu"].label = _("Open the menu")
