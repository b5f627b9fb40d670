"""What the table does without being asked: it throws the dice, and makes a person's only move."""

from typing import Any

from game.core.dice import ROLL
from game.core.machine import Position
from game.core.rulebook import Rulebook
from game.match.match import Match
from game.play.computers import AFTER_A_PERSON
from game.storage.settings import Settings

PAUSE = 0.6
"""Before each, at normal speed, so that people see it coming."""


def auto_throw(rules: Rulebook[Any]) -> str:
    """The key of the setting that lets the table throw the players' dice. It is on at first."""
    return f"{rules.name}.auto-throw"


def auto_play(rules: Rulebook[Any]) -> str:
    """The same for whatever else leaves no choice."""
    return f"{rules.name}.auto-play"


class Flow:
    def __init__(self, match: Match, settings: Settings) -> None:
        self._match, self._settings = match, settings
        self._waited = 0.0

    @property
    def throws(self) -> bool:
        return self._settings.get(auto_throw(self._match.setup.rules), True)

    @property
    def plays_on(self) -> bool:
        return self._settings.get(auto_play(self._match.setup.rules), True)

    def plays_for(self, position: Position[Any]) -> bool:
        """Whether a position in which someone is to act needs no click."""
        action, *others = position.legal()
        if others:
            return False
        if action == ROLL:
            # To enter a real die is a click already.
            return self.throws or self._match.by_hand(position.after(ROLL))
        return self.plays_on

    @property
    def due(self) -> tuple[str, ...] | None:
        """The move that it is about to make for a person. One of no actions lets dice fall."""
        match, position = self._match, self._match.position
        # After an undo nothing is played, or there could be no redo.
        if match.over or match.can_redo or match.by_hand(position):
            return None
        if match.waiting:
            thrower = position.thrower()
            theirs = thrower is not None and thrower not in match.levels
            return () if (self.throws if theirs else self.plays_on) else None
        person = position.to_act and position.to_act not in match.levels
        return tuple(position.legal()) if person and self.plays_for(position) else None

    def next_move(self, seconds: float, speed: float, ready: bool) -> tuple[str, ...] | None:
        """The move that is due, once the table has been `ready` for a moment."""
        move = self.due if ready else None
        self._waited = 0 if move is None else self._waited + seconds
        return move if move is not None and self._waited >= self._pause(move, speed) else None

    def forget(self) -> None:
        self._waited = 0

    def _pause(self, move: tuple[str, ...], speed: float) -> float:
        match = self._match
        if move == (ROLL,) and match.by_hand(match.position.after(ROLL)):
            return 0
        reveals = not move or move[0].startswith(match.setup.rules.calls_for_chance)
        if reveals and match.undo_is_free:
            return AFTER_A_PERSON / min(speed, 2)  # however fast the pieces, a hand needs time
        return PAUSE / speed
