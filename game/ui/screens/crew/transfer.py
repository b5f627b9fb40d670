"""Taking the whole home to another computer, and bringing one in."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from time import perf_counter

from pygame import FRect

from game.core.document import FileError
from game.core.language import Phrase, _, listed, ngettext
from game.progress.people import Person, spelling
from game.storage import archive
from game.storage.archive import Arrivals
from game.storage.home import Home
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import BUTTON, INK, Dialog, Message, TextQuestion
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.layout import FILL, columns, rows
from game.ui.widgets.textfield import TextField

WORKING_SECONDS, MOST_OFFERED, LONGEST_PATH, ROW = 0.05, 2, 500, 44


class TransferCard(Dialog):
    title = Phrase("It is all yours")

    def __init__(self, stack: ScreenStack, home: Home, take: Callable[[Path], object]) -> None:
        super().__init__(stack)
        self._home, self._take, self._found = home, take, archive.nearby(home)[:MOST_OFFERED]

    def size(self) -> tuple[float, float]:
        return 940, 466 + (ROW + 8) * len(self._found)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        left, right = columns(rows(rect, [FILL, BUTTON], 14)[0], 2, 36)
        text = _(
            "One file holds the crew, the logbook, saved games, your own boards and the settings."
        )
        out, *_rest = _draw_side(ui, left, Art("common/chest"), _("To another computer"), text)
        widgets.button(ui, "export", out, _("Export everything"), self._export, icon="leave")
        text = _("Drop such a file on the window, or put it in Documents to have it listed here.")
        cells = iter(
            _draw_side(ui, right, Art("common/chest-open"), _("From another computer"), text)
        )
        for index, path in enumerate(self._found):
            label, take = _("Import “{name}”").format(name=path.stem), partial(self._take, path)
            widgets.button(ui, ("import", index), next(cells), label, take, tip=str(path))
        widgets.button(ui, "path", next(cells), _("Type where the file is"), self._ask_for_path)
        self._draw_close(ui, rect)

    def _export(self) -> None:
        stack, path = self.stack, archive.new_path(self._home)
        text = _("Everything is in {file}\nCopy it to the other computer, and import it there.")
        done = partial(stack.push, Message(stack, _("Exported"), text.format(file=path)))
        stack.pop()
        stack.push(Progress(stack, _("Exporting…"), archive.export(self._home, path), done))

    def _ask_for_path(self) -> None:
        def take(typed: str) -> None:
            # File managers put quotation marks round a path that they copy.
            self._take(Path(os.path.expanduser(typed.strip().strip("\"'"))))  # noqa: PTH111 (it never raises)

        field = TextField("", LONGEST_PATH, _("Type or paste its path"))
        self.stack.push(TextQuestion(self.stack, _("Where is the file?"), field, _("Import"), take))


def _draw_side(ui: Ui, rect: FRect, art: Art, title: str, text: str) -> list[FRect]:
    """Returns the places for its buttons."""
    picture, head, words, *cells = rows(rect, [124, 28, 62, *[ROW] * (MOST_OFFERED + 1)], 8)
    ui.canvas.picture(art, picture)
    ui.canvas.text(title, theme.HEADING.tinted(theme.INK), head.center, "centre", head.width)
    ui.canvas.paragraph(text, INK, words, "centre")
    return cells


class Progress(Dialog):
    """Does a long job a little in each frame. It can be stopped between two files."""

    def __init__(
        self, stack: ScreenStack, title: str, steps: Iterator[float], done: Action
    ) -> None:
        super().__init__(stack)
        self.title, self._steps, self._done, self._share = title, steps, done, 0.0

    def size(self) -> tuple[float, float]:
        return 520, 220

    def update(self, seconds: float) -> bool:
        deadline = perf_counter() + WORKING_SECONDS
        try:
            for share in self._steps:
                self._share = share
                if perf_counter() > deadline:
                    return True
        except FileError as error:
            self._fail(_("{problem}\nNothing has been changed.").format(problem=error))
        except OSError as error:
            text = _("{file}: {reason}.\nNothing is lost, and you can try again.")
            self._fail(text.format(file=error.filename or _("The disk"), reason=error.strerror))
        else:
            self.stack.pop()
            self._done()
        return True

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        ui.controls.add(Control("outside", ui.canvas.rect))  # a stray click must not stop it
        bar, _gap, button = rows(rect, [20, FILL, BUTTON])
        widgets.gauge(ui.canvas, bar, self._share)
        widgets.button(ui, "stop", around(button.center, 220, BUTTON), _("Stop"), self._stop)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.BACK:
            self._stop()

    def _stop(self) -> None:
        self._fail(_("It was stopped half way. Nothing is lost, and to do it again finishes it."))

    def closed(self) -> None:
        self._steps = iter(())  # which closes it, and so removes a half-written export

    def _fail(self, text: str) -> None:
        self.stack.pop()
        self.stack.push(Message(self.stack, _("That could not be done"), text))


def arrived(new: Arrivals, crew: Sequence[Person]) -> str:
    counts = [
        (new.people, ngettext("{count} portrait", "{count} portraits", new.people)),
        (new.results, ngettext("{count} result", "{count} results", new.results)),
        (new.saves, ngettext("{count} saved game", "{count} saved games", new.saves)),
        (new.boards, ngettext("{count} board", "{count} boards", new.boards)),
        (new.settings, ngettext("{count} setting", "{count} settings", new.settings)),
        (new.amendments, ngettext("{count} other entry", "{count} other entries", new.amendments)),
    ]
    found = [text.format(count=count) for count, text in counts if count]
    if not found:
        return _("All of it was here already.")
    lines = [_("New or changed here: {things}.").format(things=listed(found))]
    if len({spelling(each.name) for each in crew}) < len(crew):
        lines.append(_("If someone is now on the wall twice, click one of them and choose Merge."))
    return "\n".join(lines)
