"""What can be begun from in the workshop, and how each reaches the workbench."""

from pathlib import Path
from typing import Any, NamedTuple

from game.core import boards, document
from game.core.document import FileError
from game.core.language import _, labelled
from game.core.rulebook import Board, Rulebook
from game.match.setup import new_seed
from game.play.workbench import Workbench
from game.storage import files, own_boards, writer
from game.storage.drafts import DraftFile, Origin, drafts_in
from game.storage.files import GameBoard
from game.storage.home import Home
from game.workshop import sketch
from game.workshop.sketch import Sketch, sketch_of, tidy_file

DRAFT, OWN, BUNDLED, BLANK, FRESH = "draft", "own", "bundled", "blank", "fresh"


class Specimen(NamedTuple):
    kind: str
    sketch: Sketch
    origin: Origin | None = None
    draft: DraftFile | None = None


class Workshop:
    def __init__(self, home: Home) -> None:
        self.home = home

    def kept(self, rules: Rulebook[Any]) -> list[Specimen]:
        """The drafts, and then the own boards, unfinished ones too."""
        found = [
            Specimen(DRAFT, each.sketch, each.origin, each.file) for each in drafts_in(self.home)
        ]
        for path in own_boards.board_files(self.home):
            try:
                text = document.read_text(path, document.MAX_BYTES)
                if document.parse(text, str(path)).field("game").keyword() == rules.name:
                    found.append(self._from_text(path, text))
            except FileError as error:
                self.home.warn_once(str(error))
        return [each for each in found if each.sketch.rules is rules]

    def from_file(self, path: Path) -> Specimen:
        """Raises `FileError` for one that is past reading."""
        return self._from_text(path, files.start_text(path))

    def _from_text(self, path: Path, text: str) -> Specimen:
        work = sketch.read(text, str(path), files.is_position(text))
        if own_boards.is_bundled(path):
            return Specimen(BUNDLED, work)
        return Specimen(OWN, work, None if work.is_position else Origin(path.absolute(), text))

    def bundled(self, rules: Rulebook[Any]) -> list[Specimen]:
        names = dict.fromkeys([rules.standard_board(rules.seats[0]), *boards.bundled(rules)])
        found = (boards.choose(rules, name, None) for name in names)
        return [Specimen(BUNDLED, Sketch(rules, board, "", ())) for board in found]

    def fresh(self, rules: Rulebook[Any], size: str) -> Specimen:
        assert rules.new_board
        board = boards.undescribed(rules.new_board.board(rules, size, new_seed()))
        return Specimen(FRESH, Sketch(rules, board, "", ()))

    def specimen(self, rules: Rulebook[Any], board: Board) -> Specimen:
        """For a board from the set-up or a code, which may well be one that is known."""
        known = [*(each for each in self.kept(rules) if each.kind == OWN), *self.bundled(rules)]
        same = (each for each in known if each.sketch.subject == board)
        return next(same, Specimen(FRESH, Sketch(rules, board, "", ())))

    def bench(self, specimen: Specimen) -> Workbench:
        kind, work, origin, draft = specimen
        subject = (
            boards.copy_of(work.board) if kind == BUNDLED and not work.is_position else work.subject
        )
        return Workbench(self.home, sketch_of(work.rules, subject), origin, draft)

    def delete(self, specimen: Specimen) -> None:
        if specimen.draft:
            specimen.draft.drop()
        elif specimen.origin:
            try:
                specimen.origin.path.unlink(missing_ok=True)
            except OSError as error:
                self.home.notices.append(labelled(specimen.origin.path, f"{error.strerror}."))

    def take_in(self, sent: GameBoard) -> None:
        """Puts a board among the player's own, unless it is known. A failure ends in a notice."""
        if self.specimen(*sent).kind != FRESH:
            return
        path = own_boards.new_path(self.home, *sent)
        try:
            writer.write(path, tidy_file(*sent).encode())
        except OSError as error:
            notice = _("Nothing can be kept in {file}: {reason}.")
            self.home.warn_once(notice.format(file=path, reason=error.strerror))
