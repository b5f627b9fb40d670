"""Speech, through the player's own screen reader."""

from importlib import import_module
from queue import Queue
from threading import Event, Thread
from typing import Protocol

from game.core.language import _
from game.match.settings import Settings

PATIENCE = 3
"""Seconds that a speech service may take to start."""
LONGEST_BACKLOG = 300


class Voice(Protocol):
    def output(self, text: str, interrupt: bool = False) -> None: ...


class ScreenReader:
    """Talks to the service on a thread of its own, so that if it hangs, the game does not."""

    def __init__(self) -> None:
        self._backlog: Queue[tuple[str, bool]] = Queue(LONGEST_BACKLOG)
        self._tried = Event()
        self._failure: Exception | None = None
        Thread(target=self._serve, daemon=True).start()
        if not self._tried.wait(PATIENCE) or self._failure:
            raise self._failure or TimeoutError

    def output(self, text: str, interrupt: bool = False) -> None:
        if self._failure:
            raise self._failure
        self._backlog.put_nowait((text, interrupt))

    def _serve(self) -> None:
        try:
            context = import_module("prism").Context()
            voice: Voice = context.create_best()
            self._tried.set()
            while True:
                voice.output(*self._backlog.get())
        except Exception as error:
            self._failure = error
            self._tried.set()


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
            self.voice = ScreenReader()
        except ImportError:
            self.missing = _(
                'Speech needs an extra. Install Sandbar again with: pip install ".[speech]"'
            )
        except Exception:
            self.missing = _("No screen reader or speech service is running.")
