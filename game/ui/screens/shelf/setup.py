"""Choosing the players, the board and the options."""

from functools import partial
from typing import Any, Protocol

from pygame import FRect

from game.core import boards
from game.core.language import Phrase, _, labelled, listed, ngettext
from game.core.machine import Position
from game.core.options import Option
from game.core.rulebook import Rulebook
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import ALL_DICE, NO_DICE, OWN_DICE, Setup
from game.play.draft import OFFERED, Draft
from game.storage.files import GameBoard
from game.ui import widgets
from game.ui.games import has_editor, table_of
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.dialogs import TextQuestion
from game.ui.screens.screen import Screen, draw_cloth
from game.ui.screens.shelf.players import PlayersPanel
from game.ui.screens.stack import ScreenStack
from game.ui.system.keys import KeyCommand
from game.ui.table import header
from game.ui.table.preview import draw_cover, draw_preview
from game.ui.widgets import Ui
from game.ui.widgets.controls import Controls
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.textfield import TextField

BY_CLICK = "click"
DICE_LABELS = {
    # Translators: four ways to throw the dice: by the app, by a click, or for real.
    NO_DICE: Phrase("The table throws"),
    BY_CLICK: Phrase("We throw"),
    OWN_DICE: Phrase("Our real dice"),
    ALL_DICE: Phrase("All dice real"),
}
DICE_TIPS = {
    NO_DICE: Phrase("The app throws the dice by itself."),
    BY_CLICK: Phrase("Each of you clicks to throw the app’s dice."),
    OWN_DICE: Phrase("Each of you throws real dice, and enters what they show."),
    ALL_DICE: Phrase("You throw every die for real, even those that belong to no player."),
}
MOST_FAULTS, LONGEST_SEED, GAP = 10, 40, 14
OPTION_PITCH, LINE_PITCH = 76, 44


class SetupRoutes(Protocol):
    def begin(self, match: Match) -> None: ...

    def show_shelf(self) -> None: ...

    def show_rules(self, rules: Rulebook[Any]) -> None: ...

    def edit_from_set_up(self, start: Position[Any] | GameBoard) -> None: ...

    def tell(self, title: str, text: str) -> None: ...


class SetupScreen(Screen):
    def __init__(
        self, stack: ScreenStack, routes: SetupRoutes, controls: Controls, draft: Draft
    ) -> None:
        self._stack, self._routes, self._controls, self.draft = stack, routes, controls, draft
        self._kind = table_of(draft.rules.name)
        self._players = PlayersPanel(stack, draft)

    @property
    def summary(self) -> str:
        setup = self.draft.setup()
        parts = (
            labelled(setup.rules.title, _("Set up the table")),
            labelled(_("Players"), listed(each.name for each in setup.players)),
            labelled(_("Board"), boards.translated(setup.board.name)),
        )
        # On coming back from a card, Enter presses what opened that.
        enter = _("Enter starts the game.") if self._controls.focus is None else ""
        return ". ".join([*parts, enter]).rstrip()

    def update(self, seconds: float) -> bool:
        before = [*self.draft.seating.chairs]
        self._players.take_names()
        return before != self.draft.seating.chairs

    def draw(self, ui: Ui) -> None:
        canvas, rules, setup = ui.canvas, self.draft.rules, self.draft.setup()
        draw_cloth(canvas)
        head, body = rows(around(canvas.rect.center, 1224, 692), [44, FILL], 12)
        title, manners, back = columns(head, [FILL, self._manners_width(), 110], 10)
        header.draw_title(canvas, title, rules.name, str(rules.title), _("Set up the table"))
        self._draw_manners(ui, manners.move(0, 2))

        left, right = columns(body, [730, FILL], GAP)
        players, summary = rows(left, [self._players.height, FILL], GAP)
        self._players.draw(ui, players, setup)
        self._draw_summary(ui, summary)

        choices, buttons = rows(right, [FILL, 52], GAP)
        board, options = rows(choices, [FILL, 44 + OPTION_PITCH * len(rules.options)], GAP)
        self._draw_board(ui, board if rules.options else choices, setup)
        if rules.options:
            _draw_section(canvas, options, _("Options"))
        cells = rows(inset(options, 18, 42, 18), [OPTION_PITCH - 8] * len(rules.options), 8)
        for option, row in zip(rules.options, cells, strict=True):
            self._draw_option(ui, row, option)

        seed, start = columns(buttons, [180, FILL], 8)
        widgets.button(ui, "start", start, _("Start the game"), self._start, "main", "play")
        self._draw_seed(ui, seed)
        widgets.button(ui, "back", back.move(0, 2), _("Shelf"), self._back, icon="left")

    def key(self, command: KeyCommand) -> None:
        controls = self._controls
        if controls.editor and command in (KeyCommand.BACK, KeyCommand.CONFIRM):
            if controls.focus_visible:
                controls.key(KeyCommand.NEXT)
            else:
                controls.focus = None
        elif command is KeyCommand.BACK:
            self._back()
        elif command is KeyCommand.CONFIRM:
            self._start()

    def show_rules(self) -> bool:
        self._routes.show_rules(self.draft.rules)
        return True

    def _dice_modes(self) -> list[str]:
        modes = self.draft.dice_modes
        return [*modes[:1], BY_CLICK, *modes[1:]] if OWN_DICE in modes else modes

    def _manners_width(self) -> float:
        return 140 * len(self._dice_modes()) + 230

    def _draw_manners(self, ui: Ui, rect: FRect) -> None:
        """How the game is played at this table, rather than its rules."""
        draft, modes = self.draft, self._dice_modes()
        if not modes:
            return
        sign, dice, switch = columns(rect, [26, FILL, 184], 10)
        ui.canvas.icon("dice", sign.center, 26, theme.ACCENT)
        tip = _(
            "Lets you go back past a die or card. "
            "The same ones come again, and the result counts it."
        )
        flip = partial(setattr, draft, "take_backs", not draft.take_backs)
        widgets.switch(ui, "take-backs", switch, _("Take-backs"), draft.take_backs, flip, tip)
        labels = {mode: DICE_LABELS[mode] for mode in modes}
        by_click = BY_CLICK in modes and draft.real_dice == NO_DICE and not draft.table_throws
        chosen = BY_CLICK if by_click else draft.real_dice
        widgets.choice(ui, "dice", dice, labels, chosen, self._choose_dice)
        for mode in modes:
            ui.controls.on_screen["dice", mode].tip = str(DICE_TIPS[mode])

    def _draw_seed(self, ui: Ui, rect: FRect) -> None:
        typed = self.draft.typed_seed
        label = _("Seed: {seed}").format(seed=typed) if typed else _("Any seed")
        tip = _("Type the same number or word as a friend, and you both face the same game.")
        widgets.button(ui, "seed", rect, label, self._ask_for_seed, icon="dice", tip=tip)

    def _ask_for_seed(self) -> None:
        field = TextField(self.draft.typed_seed, LONGEST_SEED, _("A number or a word"))
        title, stack = _("The same seed gives the same game"), self._stack
        stack.push(TextQuestion(stack, title, field, _("Use it"), self.draft.type_seed))

    def _choose_dice(self, mode: str) -> None:
        self.draft.choose_dice(NO_DICE if mode == BY_CLICK else mode, mode != BY_CLICK)

    def _draw_summary(self, ui: Ui, rect: FRect) -> None:
        canvas = ui.canvas
        widgets.parchment(canvas, rect)
        spare = rect.height - 68 - LINE_PITCH * len(self._kind.summary)
        if spare > 100:
            plate = FRect(rect.x + 16, rect.y + 16, rect.width - 32, spare - 16)
            draw_cover(canvas, plate, self._kind, theme.SOFT_INK)
            rect = FRect(rect.x, plate.bottom, rect.width, rect.bottom - plate.bottom)
        heading = theme.HEADING.tinted(theme.INK)
        canvas.text(
            _("How it is played"), heading, (rect.centerx, rect.y + 24), "centre", rect.width - 32
        )
        widgets.flourish(canvas, (rect.centerx, rect.y + 40), 170)
        tip = _("The rules of {game}").format(game=self.draft.rules.title)
        book = FRect(rect.right - 60, rect.y + 8, 44, 40)
        widgets.button(ui, "rules", book, "", self.show_rules, icon="book", tip=tip)
        lines = [str(each) for each in self._kind.summary]
        pitch = min(84, (rect.height - 54) / len(lines))
        cells = rows(inset(rect, 62, 46, 24), [pitch] * len(lines))
        style = canvas.alike(lines, theme.BODY.sized(20 if pitch > 60 else 17), cells[0])
        for i, (line, row) in enumerate(zip(lines, cells, strict=True)):
            canvas.disc((row.x - 24, row.centery), 13, theme.GOLD, theme.INK)
            canvas.text(str(i + 1), heading.sized(16), (row.x - 24, row.centery), "centre")
            canvas.paragraph(line, style.tinted(theme.INK), row, middle=True)

    def _draw_board(self, ui: Ui, rect: FRect, setup: Setup) -> None:
        canvas = ui.canvas
        _draw_section(canvas, rect, _("Starting position") if self.draft.start else _("Board"))
        own, edit = columns(FRect(rect.right - 308, rect.y + 9, 296, 40), [FILL, 90], 6)
        if not self.draft.start:
            self._draw_own_boards(ui, own)
        if has_editor(setup.rules.name):
            tip = _("Opens it in the workshop, where you can change it or share it.")
            widgets.button(ui, "edit", edit, _("Edit"), self._edit, icon="pencil", tip=tip)
        maker = None if self.draft.start else self.draft.rules.new_board
        picture = inset(rect, 72, 56, 72, 140 if maker else 76)
        draw_preview(canvas, picture, self._kind, setup)
        title, caption = self._title_and_caption(setup)
        canvas.text(
            title, theme.HEADING, (rect.centerx, picture.bottom + 20), "centre", rect.width - 36
        )
        words = FRect(rect.x + 18, picture.bottom + 34, rect.width - 36, 40)
        canvas.paragraph(caption, theme.NOTE, words, "centre")
        if maker:
            row = around((rect.centerx, rect.bottom - 38), rect.width - 36, 44)
            sizes, new = columns(row, [FILL, 150], 10)
            size = "" if self.draft.board_name in self.draft.own else self.draft.size
            widgets.choice(ui, "size", sizes, maker.sizes, size, self.draft.resize)
            widgets.button(
                ui,
                "new board",
                new,
                str(maker.label),
                self.draft.make_board,
                icon="dice",
                repeats=True,
            )
        if len(self.draft.boards) > 1:
            for icon, by, x in (("left", -1, rect.x + 38), ("right", 1, rect.right - 38)):
                arrow, step = (
                    around((x, picture.centery), 44, 64),
                    partial(self._players.change, partial(self.draft.step_board, by)),
                )
                widgets.button(ui, ("board", icon), arrow, "", step, icon=icon, repeats=True)
                control = ui.controls.on_screen["board", icon]
                control.label = ". ".join([labelled(_("Board"), title), control.label])

    def _title_and_caption(self, setup: Setup) -> tuple[str, str]:
        name = boards.translated(setup.board.name)
        if not (start := self.draft.start):
            return name, self._caption(setup)
        if start.to_act:
            turn = _("{name} is to play.").format(name=setup.player(start.to_act).name)
        else:
            turn = _("The game is over.") if start.over else _("A die or a card is due.")
        progress = self._kind(setup).narration.subtitle(Moment(start))
        return (progress, turn) if name in progress else (name, f"{progress}\n{turn}")

    def _caption(self, setup: Setup) -> str:
        if setup.head_starts:
            gains = (
                _("Head start for {name}: {gain}.").format(
                    name=setup.player(seat).name, gain=setup.head_start_of(seat)
                )
                for seat in setup.head_starts
            )
            if len(setup.head_starts) > 2:
                return _("Several players have head starts, which are our own addition.")
            return " ".join([*gains, _("That is our own addition.")])
        about = boards.about(setup.rules, setup.board)
        if self.draft.board_name == OFFERED:
            return _("To keep this board for next time, click Edit and save it.")
        if self.draft.board_name in self.draft.own:
            return " ".join([_("One of your own boards."), about]).rstrip()
        return about

    def _draw_own_boards(self, ui: Ui, rect: FRect) -> None:
        faults, where = (
            self.draft.faults,
            _(
                "Boards that you save in the workshop appear here. So do board files in {folder}"
            ).format(folder=self.draft.boards_folder),
        )
        label = _("Your own boards")
        if faults:
            label = ngettext(
                "{count} board has a mistake", "{count} boards have mistakes", len(faults)
            ).format(count=len(faults))
        text = "\n".join([where, *faults[:MOST_FAULTS]])
        show = partial(self._routes.tell, _("Your own boards"), text)
        if self.draft.own and not faults:
            turn = partial(self._players.change, self.draft.next_own_board)
            widgets.button(ui, "own boards", rect, label, turn, icon="right", repeats=True)
        else:
            widgets.button(ui, "own boards", rect, label, show, "danger" if faults else "plain")

    def _draw_option(self, ui: Ui, row: FRect, option: Option) -> None:
        labels = () if isinstance(option.choices, range) else option.choices.values()
        need = max((ui.canvas.measure(str(each), theme.STRONG) for each in labels), default=0)
        width = min(220, max(160, (need + 14) * len(labels)))
        about, control = columns(inset(row, top=26), [FILL, width], GAP)
        ui.canvas.text(
            str(option.title), theme.STRONG.sized(19), (row.x, row.y + 14), room=row.width
        )
        ui.canvas.paragraph(str(option.help), theme.NOTE, inset(about, bottom=2))
        value = self.draft.options[option.name]
        choose = partial(self.draft.options.__setitem__, option.name)
        if self.draft.start:  # the position has settled it
            words = value if isinstance(option.choices, range) else option.choices[value]
            ui.canvas.text(str(words), theme.NUMBER, control.center, "centre", control.width)
        elif isinstance(option.choices, range):
            widgets.stepper(
                ui, option.name, control, option.choices, int(value), choose, str(option.title)
            )
        else:
            widgets.choice(
                ui, option.name, control, option.choices, value, choose, str(option.title)
            )

    def _back(self) -> None:
        self._players.take_names()
        self.draft.remember()
        self._routes.show_shelf()

    def _edit(self) -> None:
        self._players.take_names()
        self.draft.remember()
        self._routes.edit_from_set_up(
            self.draft.start or GameBoard(self.draft.rules, self.draft.board_to_edit())
        )

    def _start(self) -> None:
        self._players.take_names()
        self.draft.remember(begun=True)
        self._routes.begin(self.draft.match())


def _draw_section(canvas: Canvas, rect: FRect, title: str) -> None:
    widgets.panel(canvas, rect)
    widgets.heading(canvas, title, FRect(rect.x + 18, rect.y + 14, rect.width - 36, 20))
