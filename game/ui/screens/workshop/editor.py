"""One board or position on the workbench: its pages, what is wrong with it, and what next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core import boards
from game.core.dice import ROLL
from game.core.document import FileError
from game.core.language import Phrase, _
from game.play.workbench import Workbench
from game.storage.files import GameBoard
from game.ui import widgets
from game.ui.editor import dials
from game.ui.editor.dials import Result, Wording
from game.ui.editor.easel import Easel
from game.ui.editor.leaflets import draw_leaflets
from game.ui.editor.pages import CardsPage, Glyph, MapPage
from game.ui.games import editor_of
from game.ui.motion.scene import Sprite
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import TextQuestion
from game.ui.screens.playing.services import TableServices
from game.ui.screens.screen import Screen, draw_cloth
from game.ui.screens.sharing import Parcel, ShareCard
from game.ui.screens.workshop import buttons, heading, notes, saving
from game.ui.screens.workshop.trial import TrialPanel
from game.ui.system.keys import ARROWS, KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.textfield import TextField
from game.workshop.sketch import Sketch

TRIAL = "trial"
SIDE, GAP, NOTE, BUTTON = 344, 8, 88, 44


class EditorRoutes(Protocol):
    def try_out(self, editor: "EditorScreen", hint: bool = False) -> None: ...

    def play_from(self, sketch: Sketch) -> None: ...


class WayBack(NamedTuple):
    label: Phrase
    go: Callable[[Workbench], object]


class EditorScreen(Screen):
    uses_arrows = narrates = confirms_main = edits = True
    leaving = Phrase("Leave the workshop?")
    unsaved = Phrase("Your draft could not be kept, and it will be lost.")

    def __init__(
        self, services: TableServices, routes: EditorRoutes, bench: Workbench, way: WayBack
    ) -> None:
        self._services, self._routes, self.bench = services, routes, bench
        self._back_label, self._back = way.label, partial(way.go, bench)
        self._stack, self._controls = services.stack, services.controls
        self._pages = {
            each.key: each for each in editor_of(bench.rules.name).pages(self.sketch.subject)
        }
        first = next(iter(self._pages.values()))
        assert isinstance(first, MapPage)
        self.easel, self.tab = Easel(first, self, services.controls), first.key
        self.trial = TrialPanel(bench, services.speech)
        self.refusal = ""
        self._said: dict[str, str] = {}
        services.speech.say(
            _("Workshop: {board}. The arrow keys move over the board.").format(
                board=boards.translated(self.sketch.board.name)
            )
        )

    @property
    def sketch(self) -> Sketch:
        return self.bench.sketch

    def update(self, seconds: float) -> bool:
        if self.tab == TRIAL and self.trial.stale:  # after an undo
            self._resume()
        for topic, words in (("standing", self._standing), ("note", ". ".join(self._note))):
            if self._said.get(topic) != words:
                self._said[topic] = words
                self._services.speech.say(words)
        return self.easel.advance(seconds) | self.trial.update()

    def reword(self) -> None:
        """It waits off the stack while its board is tried, and the language can change there."""
        self.easel.reword()
        self.trial.reword()

    def secure(self) -> bool:
        return self.bench.secure()

    def closed(self) -> None:
        self.trial.stop()

    # Changes

    def apply(self, change: Callable[[], Result], joined: bool = False) -> bool:
        self.refusal = ""
        try:
            result = change()
            if isinstance(result, Wording):
                self._ask(result)
                return False
            return result is not None and self.bench.change(result, joined)
        except FileError as error:
            self.refusal = _("That is not possible. {reason}").format(reason=error.cause)
            return False

    def undo(self) -> None:
        self.refusal = ""
        self.easel.let_go()
        self.bench.undo()

    def redo(self) -> None:
        self.refusal = ""
        self.easel.let_go()
        self.bench.redo()

    def _ask(self, wording: Wording) -> None:
        def answer(text: str) -> None:
            if text.strip() or wording.optional:
                self.apply(partial(wording.change, text.strip()))

        field = TextField(wording.text, max(wording.longest, len(wording.text)))
        self._stack.push(TextQuestion(self._stack, wording.label, field, _("Use it"), answer))

    # Picture

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        draw_cloth(canvas)
        room = canvas.rect
        whole = around(room.center, min(room.width, 2 * room.height), min(room.height, 900))
        left, side = columns(whole.inflate(-28, -22), [FILL, SIDE], 14)
        head, board, foot = rows(left, [BUTTON, FILL, 32], GAP)
        tools, panel, ways = rows(side, [BUTTON, FILL, 2 * BUTTON + GAP], GAP)
        if self.tab == TRIAL:
            self.trial.draw(ui, panel, self.easel.plan(board))
        else:
            self._draw_page(ui, panel, board)
        sound = not (self.sketch.complaints or self.refusal)
        notes.draw_standing(canvas, foot, self._standing, sound)
        self._draw_buttons(ui, ways)
        self._draw_head(ui, head)
        self._draw_tools(ui, tools)

    def _draw_page(self, ui: Ui, side: FRect, board: FRect) -> None:
        page, subject = self._pages[self.tab], self.sketch.subject
        declared, on_map = page.dials(subject), isinstance(page, MapPage)
        palette = self.easel.tools_height + GAP if on_map else 0
        height = min(palette + dials.height_of(declared) + 20, side.height - NOTE - GAP)
        panel, note = rows(side, [height, FILL], GAP)
        widgets.panel(ui.canvas, panel)
        inside = panel.inflate(-20, -20)
        if on_map:
            self.easel.draw_tools(ui, FRect(inside.topleft, (inside.width, palette - GAP)))
        dials.draw_rows(ui, inset(inside, top=palette), declared, self.apply)
        sample = self.easel.tool.sprite if on_map else Sprite(Glyph("cards"), (0, 0), 1.5)
        notes.draw_note(ui.canvas, note, *self._note, sample)
        if isinstance(page, CardsPage):
            draw_leaflets(ui, board, page.leaflets(subject), page.across, self.apply)
        else:
            self.easel.draw_map(ui, board)

    @property
    def _note(self) -> tuple[str, str]:
        if isinstance(page := self._pages.get(self.tab), CardsPage):
            return str(page.title), str(page.about)
        return self.easel.tool.label, self.easel.tool.about

    @property
    def _standing(self) -> str:
        if self.bench.is_saved and not (self.refusal or self.sketch.complaints):
            return _("This board is saved. You will find it when you set up a game.")
        return self.refusal or notes.standing_of(self.sketch)

    def _draw_head(self, ui: Ui, rect: FRect) -> None:
        tabs = {key: page.title for key, page in self._pages.items()}
        if len(tabs) > 1:
            rect, choices = columns(rect, [FILL, 110 * len(tabs)], GAP)
            widgets.choice(ui, "page", choices, tabs, self.tab, self._turn_to)
        heading.draw(ui, rect, self._stack, self)

    def _draw_tools(self, ui: Ui, row: FRect) -> None:
        undo, redo, back = columns(row, [FILL, BUTTON, 140], 6)
        bench = self.bench
        tip = _("Undoes the last change (Ctrl+Z).")
        widgets.button(
            ui,
            "undo",
            undo,
            _("Undo"),
            self.undo if bench.can_undo else None,
            "plain",
            "undo",
            tip,
            True,
        )
        tip = _("Makes an undone change again (Ctrl+Y).")
        widgets.button(
            ui, "redo", redo, "", self.redo if bench.can_redo else None, "plain", "redo", tip, True
        )
        tip = _("Your work is kept as a draft.")
        widgets.button(ui, "back", back, str(self._back_label), self._back, icon="left", tip=tip)

    def _draw_buttons(self, ui: Ui, rect: FRect) -> None:
        actions: dict[buttons.Venture, Action] = {
            buttons.TRIAL: self._hold_trial,
            buttons.RESUME: self._resume,
            buttons.SAVE: self._save,
            buttons.SHARE: self._share,
            buttons.TRY: partial(self._routes.try_out, self),
            buttons.HINT: self._hint,
            buttons.PLAY: partial(self._routes.play_from, self.sketch),
        }
        buttons.draw(ui, rect, self.bench, self.tab == TRIAL, actions)

    # Input

    def key(self, command: KeyCommand) -> None:
        on_map = isinstance(self._pages.get(self.tab), MapPage)
        if on_map and self.easel.obey(command):
            return
        match command:
            case KeyCommand.UNDO:
                self.undo()
            case KeyCommand.REDO:
                self.redo()
            case KeyCommand.SAVE if not (self.sketch.complaints or self.sketch.is_position):
                self._save()
            case KeyCommand.COPY if not self.sketch.complaints:
                self._share()
            case KeyCommand.BACK if self.tab == TRIAL:
                self._resume()
            case KeyCommand.BACK if self._controls.focus is not None:  # for the arrows' sake
                self._controls.focus = None
                self._services.speech.say(_("Press Escape again to leave."), interrupt=True)
            case KeyCommand.BACK:
                self._back()
            case _ if command in ARROWS:
                self._controls.step_focus(command)

    def number_key(self, digit: int) -> None:
        if isinstance(self._pages.get(self.tab), MapPage):
            self.easel.number_key(digit)

    def show_rules(self) -> bool:
        self._services.show_rules(self.bench.rules, "")
        return True

    def _turn_to(self, tab: str) -> None:
        self.tab, self.refusal = tab, ""

    def _resume(self) -> None:
        self._turn_to(self.easel.page.key)

    def _hold_trial(self) -> None:
        self._turn_to(TRIAL)
        self.trial.begin_if_stale()

    def _hint(self) -> None:
        position = self.sketch.opening()
        if position.to_act and position.legal() != [ROLL]:
            self._routes.try_out(self, hint=True)
        else:
            self.refusal = _(
                "There is nothing to choose until the dice have fallen. "
                "Enter the throw, or what comes after it."
            )

    def _save(self) -> None:
        self.refusal = ""
        saving.save(self._stack, self.bench)

    def _share(self) -> None:
        work = self.sketch
        if work.is_position:
            parcel = Parcel("position", _("This position"), work.opening())
        else:
            parcel = Parcel(
                "board", boards.translated(work.board.name), GameBoard(work.rules, work.board)
            )
        self._stack.push(ShareCard(self._stack, self._services.speech, [parcel]))
