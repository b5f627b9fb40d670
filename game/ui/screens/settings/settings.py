"""The settings. Each applies at once, and is kept."""

from functools import partial

from pygame import FRect

from game.core.language import Phrase, _
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.geometry import columns
from game.ui.screens.dialogs import Dialog
from game.ui.system.pace import SPEEDS, speed_of
from game.ui.system.preferences import CALM, CONTRAST, TEXT_SIZES, text_size_of
from game.ui.system.sound import DEFAULT_VOLUME, FULL_VOLUME
from game.ui.widgets import Ui

PITCH = 54
LABEL = theme.HEADING.sized(19).tinted(theme.INK)


class SettingsCard(Dialog):
    title = Phrase("Settings")

    @property
    def size(self) -> tuple[float, float]:
        return 700, 214 + 6 * PITCH

    def draw_inside(self, ui: Ui, rect: FRect) -> None:
        app, settings = self.app, self.app.settings
        labels = _("Speed"), _("Text size"), _("Display"), _("Volume"), _("Speech"), _("Window")
        rows = [
            FRect(rect.x + 130, rect.y + i * PITCH, rect.width - 130, 46)
            for i in range(len(labels))
        ]
        for label, row in zip(labels, rows, strict=True):
            ui.canvas.text(label, LABEL, (rect.x, row.centery), room=122)
        speed, text, seeing, volume, hearing, window = rows

        def switch(key: str, cell: FRect, label: str) -> None:
            on = settings.get(key, False)
            widgets.switch(ui, key, cell, label, on, partial(settings.set, key, not on))

        speeds = {name: each.label for name, each in SPEEDS.items()}
        widgets.choice(
            ui, "speed", speed, speeds, speed_of(settings), partial(settings.set, "speed")
        )
        sizes = {size: f"{size}%" for size in TEXT_SIZES}
        widgets.choice(
            ui, "text size", text, sizes, text_size_of(settings), partial(settings.set, "text size")
        )
        switch(CONTRAST, columns(seeing, 2, 8)[0], _("High contrast"))
        switch(CALM, columns(seeing, 2, 8)[1], _("Reduced motion"))
        widgets.stepper(
            ui,
            "volume",
            columns(volume, 2, 8)[0],
            range(FULL_VOLUME + 1),
            min(FULL_VOLUME, max(0, settings.get("volume", DEFAULT_VOLUME))),
            self._set_volume,
            _("Volume"),
        )
        switch("muted", columns(volume, 2, 8)[1], _("Mute"))
        switch("speech", hearing, _("Speak through the screen reader"))
        widgets.switch(
            ui,
            "full screen",
            window,
            _("Full screen (F11)"),
            app.window.full_screen,
            app.window.toggle_full_screen,
        )
        if app.speech.missing:
            words = FRect(rect.x, window.bottom + 4, rect.width, 44)
            ui.canvas.paragraph(
                app.speech.missing, theme.STRONG.tinted("#8a1f20"), words, "centre", middle=True
            )
        self._draw_close(ui, rect)

    def _set_volume(self, volume: int) -> None:
        self.app.settings.set("volume", volume)
        self.app.speaker.play("coins")
