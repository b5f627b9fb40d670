"""Speech, through the player's own screen reader."""

from contextlib import suppress
from importlib import import_module
from math import inf
from queue import Empty, Full, Queue
from threading import Thread
from time import monotonic

from game.core.language import _
from game.storage.settings import Settings

PATIENCE = 3
"""Seconds that a speech service may take to start."""
LONGEST_BACKLOG = 300
ON_TRIAL = "speech on trial"
"""A setting that is on while speech starts. A crash in the library's native code cannot be caught,
and would otherwise end every later start too."""


class ScreenReader:
    """Every call to the service is made on a thread of its own, so the window waits for none."""

    def __init__(self) -> None:
        self._backlog: Queue[tuple[str, bool] | None] = Queue(LONGEST_BACKLOG)
        self._due = monotonic() + PATIENCE
        """When the service should have started."""
        self._failure = ""
        Thread(target=self._serve, daemon=True).start()

    @property
    def trouble(self) -> str:
        if self._failure:
            return self._failure
        if monotonic() > self._due or self._backlog.full():
            return _("The screen reader has stopped answering.")
        return ""

    def output(self, text: str, interrupt: bool = False) -> None:
        with suppress(Full):
            self._backlog.put_nowait((text, interrupt))

    def close(self) -> None:
        with suppress(Empty):
            while True:
                self._backlog.get_nowait()
        self._backlog.put_nowait(None)

    def _serve(self) -> None:
        failure = _("No screen reader or speech service is running.")
        try:
            context = import_module("prism").Context()
            voice = context.create_best()
            self._due, failure = inf, _("The screen reader has stopped answering.")
            for words in iter(self._backlog.get, None):
                voice.output(*words)
        except ImportError:
            self._failure = _(
                'Speech needs an extra. Install Sandbar again with: pip install ".[speech]"'
            )
        except Exception:  # each screen reader fails in its own way, and none may stop a game
            self._failure = failure


class Speech:
    """Says nothing until the setting is on. The optional library is loaded only then."""

    def __init__(self, settings: Settings) -> None:
        self.voice: ScreenReader | None = None
        self._settings = settings
        self._trial_ends = inf
        if settings.get(ON_TRIAL, False):
            settings.update({"speech": False, ON_TRIAL: False})
            settings.notices.append(
                _("Speech is switched off, because Sandbar stopped as it began to speak last time.")
            )

    @property
    def missing(self) -> str:
        """What stands in the way, if anything does. It can change at any time."""
        voice = self._follow_setting()
        return voice.trouble if voice else ""

    def say(self, text: str, interrupt: bool = False) -> None:
        if text and (voice := self._follow_setting()):
            voice.output(text, interrupt)

    def end_trial(self) -> None:
        if self._trial_ends != inf:
            self._trial_ends = inf
            self._settings.set(ON_TRIAL, False)

    def _follow_setting(self) -> ScreenReader | None:
        """Switching speech off and on again tries afresh."""
        if monotonic() > self._trial_ends:
            self.end_trial()
        wanted = self._settings.get("speech", False)
        if wanted and not self.voice:
            self._settings.set(ON_TRIAL, True)
            self._settings.secure()
            self.voice, self._trial_ends = ScreenReader(), monotonic() + PATIENCE
        elif self.voice and not wanted:
            self.voice.close()
            self.voice = None
        return self.voice
