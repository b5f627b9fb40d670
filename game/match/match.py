"""A game in progress."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any
from weakref import WeakSet

from game.core.dice import sides_due
from game.core.levels import PERSON
from game.core.machine import CHANCE, Position, Step
from game.match import chance
from game.match.characters import is_a_character, name_for
from game.match.help import ANYONE, Help
from game.match.moment import Moment
from game.match.setup import ALL_DICE, DEFAULT_NAMES, OWN_DICE, Player, Setup, guest


class Match:
    """Plays actions, supplies the dice, and goes back and forth through its history."""

    def __init__(
        self,
        setup: Setup,
        now: Moment[Any] | None = None,
        levels: Mapping[int, str] | None = None,
        help: Help | None = None,
    ) -> None:
        self.setup = setup if levels is None else replace(setup, levels=dict(levels))
        self.now = self._whole(now or Moment(setup.opening()))
        self.help = help or Help()
        self.unasked: Callable[[Position[Any]], bool] = lambda position: False
        """Whether the table plays for the person to act, so that an undo must not stop there."""
        self._within_moves: WeakSet[Moment[Any]] = WeakSet()
        """Nor does it stop between actions that were played as one move."""
        self._redo: list[Moment[Any]] = []
        self._forewarned: set[int] = set()
        """The seats that have had a take-back since the last move."""

    @property
    def levels(self) -> Mapping[int, str]:
        return self.setup.levels

    @property
    def position(self) -> Position[Any]:
        return self.now.position

    @property
    def over(self) -> bool:
        """By the rules, or because an errand's turns have run out."""
        errand = self.setup.errand
        if self.position.over or not (errand and errand.turns):
            return self.position.over
        return len(self.now.turns_of(1) - {self.position.state.turn}) >= errand.turns

    @property
    def last_mover(self) -> int:
        """The seat that last decided something, or 0."""
        return next(filter(None, (step.before.to_act for step in self.now.steps_back())), 0)

    def stops(self) -> list[Moment[Any]]:
        """Where a replay rests: wherever a player had to decide, and at both ends."""
        first, *later = self.now.since(None)
        return [first, *(each for each in later if each.position.to_act or each is self.now)]

    def seat(self, seat: int, level: str) -> None:
        """Gives a seat to a computer player or, without a level, to a person."""
        levels = {s: each for s, each in {**self.levels, seat: level}.items() if each}
        players = list(self.setup.players)
        player, others = players[seat - 1], [each.name for each in players]
        others.remove(player.name)
        played = any(each.level == PERSON for each in self.help.holders.get(seat, ()))
        # Once a person has played, the result is theirs, and a computer only stands in for them.
        if level and not played:
            players[seat - 1] = Player(name_for(level, others), player.colour)
        elif not (level or played or player.person) and is_a_character(player.name):
            name = next(each for each in DEFAULT_NAMES if each not in others)
            players[seat - 1] = guest(name, player.colour)
        self.setup = replace(self.setup, players=tuple(players), levels=levels)
        self.now = self._whole(self.now)

    # Going on

    @property
    def waiting(self) -> bool:
        """Whether dice or cards are due, and have yet to be thrown, drawn or entered."""
        return self.position.to_act == CHANCE and not self.over

    @property
    def held(self) -> bool:
        """Whether they wait only so that a player can undo the move that they would follow."""
        last = next((step for step in self.now.steps_back() if step.action), None)
        if not (self.waiting and last and last.action and last.before.to_act):
            return False
        return not last.action.startswith(self.setup.rules.calls_for_chance)

    def by_hand(self, position: Position[Any]) -> bool:
        """Whether a die is due that the players throw for real."""
        mode, thrower = self.setup.real_dice, position.thrower()
        own = thrower is not None and thrower not in self.levels
        return (mode == ALL_DICE or (mode == OWN_DICE and own)) and sides_due(position) > 0

    def play(self, *actions: str) -> None:
        """Plays actions as one move: all of them, or none if one raises `IllegalAction`."""
        later = self.now.after(*actions)
        self._within_moves.update(
            each for each in later.since(self.now) if each.played < later.played
        )
        self._go_on(later)
        if not self.held:
            self.resume()

    def resume(self) -> None:
        """Throws the dice and draws the cards that are due, up to one that must be entered."""
        while self.waiting and not self.by_hand(self.position):
            turn = self.position.state.turn
            outcome = chance.draw(self.position.weights(), self.setup.seed, turn, self._drawn(turn))
            self._go_on(self.now.after(outcome))

    def _go_on(self, moment: Moment[Any]) -> None:
        self.help = self.help.up_to(self.now.played + 1)
        for each in moment.since(self.now):
            if each.step and (seat := each.step.before.to_act):
                level = self.levels.get(seat, PERSON)
                self.help = self.help.with_decision(seat, level, each.played)
        self.now = moment
        self._redo.clear()
        self._forewarned.clear()

    def _drawn(self, turn: int) -> int:
        """How many dice and cards this turn has had."""
        steps = takewhile(lambda step: step.before.state.turn == turn, self.now.steps_back())
        return sum(step.before.to_act == CHANCE for step in steps)

    # Going back

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None and (self.setup.take_backs or not self.undo_counts)

    @property
    def undo_counts(self) -> bool:
        """Whether an undo now would be a take-back, because it goes back past a die or card.

        Correcting a real die that was wrongly entered is none, but going back from there is.
        """
        target = self._last_choice()
        if target is None:
            return False
        if any(self._drawn_for_us(each.step) for each in self.now.since(target)):
            return True
        seat = target.position.to_act
        if not (seat and self._redo):
            return False
        # What one player's take-back has shown, the player before them has seen too.
        return self.by_hand(self.position) or bool(
            self._forewarned and seat not in self._forewarned
        )

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def undo_is_free(self) -> bool:
        return self.can_undo and not self.undo_counts

    def undo(self) -> None:
        if self.can_undo and (target := self._last_choice()):
            if self.undo_counts:
                self._forewarned.add(seat := _decider(target))
                self.help = self.help.with_take_back(seat)
            self._redo.append(self.now)
            self.now = target

    def redo(self) -> None:
        if self._redo:
            self.now = self._redo.pop()
        if not self._redo:
            self._forewarned.clear()

    def branch(self, moment: Moment[Any]) -> "Match":
        """Another match that goes on from an earlier moment of this one."""
        help = self.help.up_to(moment.played + 1)
        later = (each.step for each in self.now.since(moment))
        if any(step and step.before.to_act == CHANCE for step in later):
            help = help.with_take_back(ANYONE)  # its players may have seen what comes next
        return Match(self.setup, moment, help=help)

    def _drawn_for_us(self, step: Step[Any] | None) -> bool:
        return step is not None and step.before.to_act == CHANCE and not self.by_hand(step.before)

    def _last_choice(self) -> Moment[Any] | None:
        """The latest earlier moment at which a person had to decide, or to enter a die."""
        watched = len(self.levels) == len(self.setup.players)
        moment = None if watched else self.now.previous
        while moment and (
            moment in self._within_moves or not self._is_for_a_person(moment.position)
        ):
            moment = moment.previous
        return moment and self._whole(moment)

    def _is_for_a_person(self, position: Position[Any]) -> bool:
        if not position.to_act:
            return self.by_hand(position)
        return position.to_act not in self.levels and not self.unasked(position)

    def _whole(self, moment: Moment[Any]) -> Moment[Any]:
        """The moment, or the start of the move that it is in the middle of."""
        phase = moment.position.phase
        while (
            phase in self.setup.rules.played_whole
            and moment.previous
            and moment.previous.position.phase == phase
        ):
            moment = moment.previous
        return moment


def _decider(moment: Moment[Any]) -> int:
    return moment.position.to_act or moment.position.thrower() or ANYONE
