"""One board or position under change: its history, its draft on the disk, and saving it."""

import os
from pathlib import Path

from game.core import document
from game.core.document import FileError
from game.core.language import _
from game.storage import own_boards, writer
from game.storage.drafts import DraftFile, Origin
from game.storage.home import Home
from game.workshop import sketch
from game.workshop.sketch import Sketch, Subject, sketch_of, tidy_file

LONGEST_HISTORY = 500


class Workbench:
    """Whatever differs from how it was opened or last saved is kept as a draft."""

    def __init__(
        self,
        home: Home,
        start: Sketch,
        origin: Origin | None = None,
        draft: DraftFile | None = None,
    ) -> None:
        self.sketch, self.rules, self._home = start, start.rules, home
        self.origin = None if origin and own_boards.is_bundled(origin.path) else origin
        self._draft = draft or DraftFile(home)
        self._unchanged = None if draft else start.subject
        self._earlier: list[Sketch] = []
        self._later: list[Sketch] = []

    # Changes

    def change(self, subject: Subject, joined: bool = False) -> bool:
        """Returns whether anything has changed. One that is `joined` is undone with the last.

        Raises `FileError`, and changes nothing, if the reader can make no sense of it.
        """
        if subject == self.sketch.subject:
            return False
        changed = sketch_of(self.rules, subject)
        if changed.subject == self.sketch.subject:
            return False
        if not joined:
            self._earlier = [*self._earlier[1 - LONGEST_HISTORY :], self.sketch]
        self._later.clear()
        self._become(changed)
        return True

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def undo(self) -> None:
        if self._earlier:
            self._later.append(self.sketch)
            self._become(self._earlier.pop().reworded())

    def redo(self) -> None:
        if self._later:
            self._earlier.append(self.sketch)
            self._become(self._later.pop().reworded())

    def secure(self) -> bool:
        return self._draft.secure()

    def _become(self, new: Sketch) -> None:
        self.sketch = new
        if self.is_draft:
            self._draft.keep(new.text, self.origin)
        else:
            self._draft.drop()

    # Saving

    @property
    def is_draft(self) -> bool:
        return self.sketch.subject != self._unchanged

    @property
    def is_saved(self) -> bool:
        """Whether it is just as it stands among the player's own boards."""
        own = self.origin is not None and self.origin.path.is_relative_to(self._home.boards)
        return own and not self.is_draft

    def objection(self) -> str:
        """Why the file that it came from should not be rewritten without asking, if at all."""
        if not (self.origin and os.path.lexists(self.origin.path)):
            return ""
        path, text = self.origin
        try:
            now = document.read_text(path, document.MAX_BYTES)
            board = sketch.read(now, str(path), is_position=False).board
        except FileError:
            now = ""
        if now != text:
            why = _("“{file}” has been changed since you opened it.")
        elif text.count("#") > tidy_file(self.rules, board).count("#"):
            why = _("“{file}” has comments, and rewriting it would lose them.")
        elif board.name != self.sketch.board.name:
            why = _("You have given the board in “{file}” a new name.")
        elif not path.is_relative_to(self._home.boards):
            why = _("“{file}” is not among your own boards.")
        else:
            return ""
        return why.format(file=path.name)

    def save(self, as_new: bool = False) -> Path:
        """Raises `OSError` if it cannot, and then the draft stays."""
        board = self.sketch.board
        path = self.origin.path if self.origin and not as_new else None
        if not path or own_boards.is_bundled(path):
            path = own_boards.new_path(self._home, self.rules, board)
        text = tidy_file(self.rules, board)
        writer.write(path, text.encode())
        self.origin, self._unchanged = Origin(path, text), board
        self._draft.drop()
        return path
