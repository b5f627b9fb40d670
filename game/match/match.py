"""A game in progress."""

from itertools import takewhile
from typing import Any

from game.core.machine import CHANCE, Position
from game.match import chance
from game.match.moment import Moment
from game.match.setup import Setup


class Match:
    """Plays actions, supplies the dice, and undoes whatever no die or card has followed."""

    def __init__(self, setup: Setup, opening: Position[Any] | None = None) -> None:
        self.setup = setup
        self.now: Moment[Any] = Moment(opening or setup.opening())
        self._undo: list[Moment[Any]] = []
        self._redo: list[Moment[Any]] = []

    @property
    def position(self) -> Position[Any]:
        return self.now.position

    @property
    def waiting(self) -> bool:
        """Whether dice or cards are due, and held back until `resume`."""
        return self.position.to_act == CHANCE

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def play(self, *actions: str) -> None:
        """Plays actions as one move: all of them, or none if one raises `IllegalAction`."""
        moment = self.now
        for action in actions:
            moment = _after(moment, action)
        self._undo.append(self.now)
        self._redo.clear()
        self.now = moment
        if actions[-1].startswith(self.setup.rules.calls_for_chance):
            self.resume()

    def resume(self) -> None:
        """Throws the dice and draws the cards that are due."""
        while self.waiting:
            turn = self.position.state.turn
            outcome = chance.draw(self.position.weights(), self.setup.seed, turn, self._drawn(turn))
            self.now = _after(self.now, outcome)
            self._undo.clear()
            self._redo.clear()

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.now)
            self.now = self._undo.pop()

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.now)
            self.now = self._redo.pop()

    def _drawn(self, turn: int) -> int:
        """How many dice and cards this turn has had."""
        steps = takewhile(lambda step: step.before.state.turn == turn, self.now.steps_back())
        return sum(step.before.to_act == CHANCE for step in steps)


def _after(moment: Moment[Any], action: str) -> Moment[Any]:
    for step in moment.position.steps(action):
        moment = moment.then(step)
    return moment
