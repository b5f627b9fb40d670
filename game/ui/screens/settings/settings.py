"""The settings. Each applies at once, and is kept."""

from functools import partial

from pygame import FRect

from game.core import language
from game.core.language import Phrase, _, per_cent
from game.storage.settings import Settings
from game.ui import widgets
from game.ui.paint import theme
from game.ui.screens.dialogs import Dialog
from game.ui.screens.stack import ScreenStack
from game.ui.system import languages
from game.ui.system.pace import SPEEDS, speed_of
from game.ui.system.preferences import CALM, CONTRAST, TEXT_SIZES, text_size_of
from game.ui.system.sound import DEFAULT_VOLUME, FULL_VOLUME, Speaker
from game.ui.system.speech import Speech
from game.ui.system.window import Window
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, grid

ROW, GAP = 46, 8
LABEL = theme.HEADING.sized(19).tinted(theme.INK)


class SettingsCard(Dialog):
    title = Phrase("Settings")

    def __init__(
        self,
        stack: ScreenStack,
        settings: Settings,
        window: Window,
        speaker: Speaker,
        speech: Speech,
    ) -> None:
        super().__init__(stack)
        self._settings, self._window = settings, window
        self._speaker, self._speech = speaker, speech

    @property
    def summary(self) -> str:
        return str(self.title)

    def size(self) -> tuple[float, float]:
        return 760, 214 + 7 * (ROW + GAP)

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        settings, window = self._settings, self._window
        labels = (
            _("Language"),
            _("Speed"),
            _("Text size"),
            _("Display"),
            _("Volume"),
            _("Speech"),
            _("Window"),
        )
        cells = grid(rect, [ROW] * len(labels), [140, FILL], GAP)
        for label, cell in zip(labels, cells[::2], strict=True):
            ui.canvas.text(label, LABEL, cell.midleft, room=cell.width)
        tongue, speed, text, seeing, sound, hearing, screen = cells[1::2]
        (contrast, calm), (volume, mute) = columns(seeing, 2, GAP), columns(sound, 2, GAP)

        def switch(key: str, cell: FRect, label: str) -> None:
            on = settings.get(key, False)
            widgets.switch(ui, key, cell, label, on, partial(settings.set, key, not on))

        self._draw_languages(ui, tongue)
        draw_speeds(ui, speed, settings)
        sizes = {size: per_cent(size) for size in TEXT_SIZES}
        resize = partial(settings.set, "text size")
        widgets.choice(ui, "text size", text, sizes, text_size_of(settings), resize, _("Text size"))
        switch(CONTRAST, contrast, _("High contrast"))
        switch(CALM, calm, _("Reduced motion"))
        level = min(FULL_VOLUME, max(0, settings.get("volume", DEFAULT_VOLUME)))
        levels = range(FULL_VOLUME + 1)
        widgets.stepper(ui, "volume", volume, levels, level, self._set_volume, _("Volume"))
        switch("muted", mute, _("Mute"))
        switch("speech", hearing, _("Speak through the screen reader"))
        label, flip = _("Full screen (F11)"), window.toggle_full_screen
        widgets.switch(ui, "full screen", screen, label, window.full_screen, flip)
        self._draw_note(ui, FRect(rect.x, screen.bottom + 4, rect.width, 48))
        self._draw_close(ui, rect)

    def _draw_note(self, ui: Ui, rect: FRect) -> None:
        text, style = self._speech.missing, theme.STRONG.tinted("#8a1f20")
        if not text:
            text = _(
                "The translations were made by an AI model, and may have mistakes. "
                "The credits say how to correct one, or add a language."
            )
            style = theme.BODY.tinted(theme.SOFT_INK)
        ui.canvas.paragraph(text, style, rect, "centre", middle=True)

    def _draw_languages(self, ui: Ui, rect: FRect) -> None:
        # Translators: the language follows the system's.
        names = {languages.SYSTEMS: _("Automatic")}
        names |= {code: language.own_name(code) for code in language.languages()}
        choose = partial(self._settings.set, languages.SETTING)
        chosen = languages.chosen_in(self._settings)
        widgets.choice(ui, "language", rect, names, chosen, choose, _("Language"))

    def _set_volume(self, volume: int) -> None:
        self._settings.set("volume", volume)
        self._speaker.play("coins")


def draw_speeds(ui: Ui, rect: FRect, settings: Settings) -> None:
    labels = {name: speed.label for name, speed in SPEEDS.items()}
    choose = partial(settings.set, "speed")
    widgets.choice(ui, "speed", rect, labels, speed_of(settings), choose, _("Speed"))
