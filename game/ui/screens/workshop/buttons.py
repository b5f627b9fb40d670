"""What can be done with the work on the bench, once it is sound."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.language import Phrase, _
from game.play.workbench import Workbench
from game.ui import widgets
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import columns, rows


class Venture(NamedTuple):
    key: str
    label: Phrase
    icon: str
    tip: Phrase


TRIAL = Venture(
    "trial",
    # Translators: a test of a board. This, “Save”, “Saved” and “Share” take about 10 letters.
    Phrase("Trial"),
    "scales",
    Phrase("Computers play the board many times, to find out whether it is fair."),
)
RESUME = Venture("resume", Phrase("Edit"), "pencil", Phrase("Goes back to drawing."))
SAVE = Venture("save", Phrase("Save"), "save", Phrase("Keeps it among your own boards (Ctrl+S)."))
SAVED = Venture("saved", Phrase("Saved"), "check", Phrase("It is among your own boards."))
SHARE = Venture("share", Phrase("Share"), "share", Phrase("Copies a code for a friend (Ctrl+C)."))
TRY = Venture("try", Phrase("Try it"), "play", Phrase("Play it now, and come back."))
HINT = Venture("hint", Phrase("Hint"), "hint", Phrase("Shows what the captain would play here."))
PLAY = Venture(
    "play", Phrase("Play from here"), "play", Phrase("Choose who plays, and go on with the game.")
)


def draw(
    ui: Ui, rect: FRect, bench: Workbench, on_trial: bool, actions: Mapping[Venture, Action]
) -> None:
    work = bench.sketch
    for row, declared in zip(rows(rect, 2, 8), _declared(bench, on_trial), strict=True):
        for each, cell in zip(declared, columns(row, len(declared), 6), strict=True):
            action, tip = actions.get(each), str(each.tip)
            if work.complaints:
                action, tip = None, _("First mend what the red line under the board says.")
            kind: widgets.Kind = "main" if each in (TRY, PLAY) else "plain"
            widgets.button(ui, each.key, cell, str(each.label), action, kind, each.icon, tip)


def _declared(bench: Workbench, on_trial: bool) -> Sequence[Sequence[Venture]]:
    if bench.sketch.is_position:
        return (HINT, SHARE), (PLAY,)
    return (RESUME if on_trial else TRIAL, SAVED if bench.is_saved else SAVE, SHARE), (TRY,)
