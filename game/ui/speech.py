"""Speech, through the player's own screen reader."""

from importlib import import_module
from typing import Protocol

from game.core.language import _
from game.match.settings import Settings


class Voice(Protocol):
    def output(self, text: str, interrupt: bool = False) -> None: ...


class Speech:
    """Says nothing until the setting is on. The optional library is loaded only then."""

    def __init__(self, settings: Settings) -> None:
        self.voice: Voice | None = None
        self.missing = ""
        """What stands in the way, if anything does."""
        self._settings = settings

    @property
    def on(self) -> bool:
        if not self._settings.get("speech", False):
            self.missing = ""  # so that switching it on again tries again
            return False
        if not (self.voice or self.missing):
            self._connect()
        return self.voice is not None

    def say(self, text: str, interrupt: bool = False) -> None:
        if text and self.on and self.voice:
            try:
                self.voice.output(text, interrupt)
            except Exception:  # each screen reader fails in its own way, and none may stop a game
                self.voice, self.missing = None, _("The screen reader has stopped answering.")

    def _connect(self) -> None:
        try:
            self._context = import_module("prism").Context()
            self.voice = self._context.create_best()
        except ImportError:
            self.missing = _(
                'Speech needs an extra. Install Sandbar again with: pip install ".[speech]"'
            )
        except Exception:
            self.missing = _("No screen reader or speech service is running.")
