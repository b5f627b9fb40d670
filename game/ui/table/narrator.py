"""Speaks what happens at the table."""

from collections.abc import Sequence

from game.core.language import _
from game.ui.paint.fonts import plain
from game.ui.system.speech import Speech
from game.ui.table.narration import Line, Prompt


class Narrator:
    def __init__(self, speech: Speech, told: int) -> None:
        """`told` is the number of log lines that are history already."""
        self._speech = speech
        self._told = told
        self._prompted: object = None
        self._arranged: Sequence[str] = ()
        self._owed = False
        """Whether another screen has come between the player and the last prompt."""

    def leave(self) -> None:
        self._owed = True

    def come_back(self) -> bool:
        """Returns whether the prompt is to be spoken again."""
        owed, self._owed = self._owed, False
        if owed:
            self._prompted = None
        return owed

    def follow(self, lines: Sequence[Line]) -> None:
        if len(lines) < self._told:
            # Translators: spoken when a move has been taken back.
            self._speech.say(_("Undone."), interrupt=True)
        for line in lines[self._told :]:
            self._speech.say(plain(line.text))
        self._told = len(lines)

    def prompt(self, prompt: Prompt, occasion: object) -> None:
        """Once for each occasion, even if the words are those of the last."""
        for sentence in prompt.arranged:
            if sentence not in self._arranged:
                self._speech.say(sentence)
        self._arranged = prompt.arranged
        if (prompt[:2], occasion) != self._prompted:
            self._prompted, self._owed = (prompt[:2], occasion), False
            stop = "" if prompt.title.endswith(("!", "?")) else "."
            parts = prompt.title + stop, prompt.framed(), plain(prompt.text), _gold_button(prompt)
            self._speech.say(" ".join(filter(None, parts)))


def _gold_button(prompt: Prompt) -> str:
    """Enter presses it, unless the focus is elsewhere."""
    if prompt.main is None or prompt.default is None:
        return ""
    if (label := prompt.choices[prompt.main].label) in plain(prompt.text):
        return ""
    # Translators: spoken, after a prompt.
    return _("The gold button is “{button}”.").format(button=label)
