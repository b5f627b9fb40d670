"""Lessons: short games whose every die, card and move is written down."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core import boards, document
from game.core.document import Node
from game.core.language import _, pgettext
from game.core.machine import IllegalAction
from game.core.resources import ASSETS
from game.core.rulebook import Rulebook
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import Setup, default_players
from game.rules import GAMES

LESSONS = ASSETS / "lessons"
LEARNER = 1


class LessonStep(NamedTuple):
    title: str
    say: str
    play: tuple[str, ...] = ()
    """The learner's move. Without one, the step is only to be read."""
    task: str = ""
    """What to click, for a move that is made on the table rather than by a button."""
    nudge: str = ""
    """The answer to any other legal move."""
    then: tuple[str, ...] = ()
    """The dice, cards and opponents' moves that follow."""
    watch: str = ""
    """What to say while they are shown."""


class Lesson(NamedTuple):
    setup: Setup
    opening: tuple[str, ...]
    """What has happened before the first step."""
    steps: tuple[LessonStep, ...]
    ending: LessonStep


def load(game: str) -> Lesson:
    return read(GAMES[game], document.read(LESSONS / f"{game}.yaml"))


def read(rules: Rulebook[Any], root: Node) -> Lesson:
    """Checks the whole script against the rules. A mistake raises `FileError`."""
    fields = root.fields(["steps", "ending"], ["board", "opening"])
    board = (
        boards.read(rules, fields["board"])
        if "board" in fields
        else boards.choose(rules, None, None)
    )
    setup = Setup(rules, board, default_players(board.seats[0]), seed=0)
    moment = _play_through(Moment(setup.opening()), fields, "opening")
    steps = []
    for node in fields["steps"].items():
        step = node.fields(["title", "say"], LessonStep._field_defaults)
        # At an opponent's decision the table would invite the learner to make it.
        if moment.position.to_act != LEARNER and ("play" in step or moment.position.to_act):
            raise node.error(_("It is not the learner’s turn at this step."))
        moment = _play_through(_play_through(moment, step, "play"), step, "then")
        steps.append(_step(step))
    ending = _step(fields["ending"].fields(["title", "say"]))
    return Lesson(setup, _actions(fields, "opening"), tuple(steps), ending)


def _step(fields: Mapping[str, Node]) -> LessonStep:
    title, say, task, nudge, watch = (
        pgettext("lesson", fields[key].text()) if key in fields else ""
        for key in ("title", "say", "task", "nudge", "watch")
    )
    return LessonStep(
        title, say, _actions(fields, "play"), task, nudge, _actions(fields, "then"), watch
    )


def _actions(fields: Mapping[str, Node], key: str) -> tuple[str, ...]:
    return tuple(node.text() for node in fields[key].items()) if key in fields else ()


def _play_through(moment: Moment[Any], fields: Mapping[str, Node], key: str) -> Moment[Any]:
    for node in fields[key].items() if key in fields else ():
        try:
            moment = moment.after(node.text())
        except IllegalAction as error:
            cause = _("“{action}” is not legal here. {reason}")
            raise node.error(cause.format(action=node.text(), reason=error)) from None
    return moment


class LessonMatch(Match):
    """Follows a lesson's script instead of a seed, and only ever goes forwards."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.setup, Moment(lesson.setup.opening()).after(*lesson.opening))
        self.lesson = lesson
        self.steps_done = 0

    @property
    def finished(self) -> bool:
        return self.steps_done == len(self.lesson.steps)

    @property
    def step(self) -> LessonStep:
        return self.lesson.ending if self.finished else self.lesson.steps[self.steps_done]

    @property
    def held(self) -> bool:
        """Nothing happens until the learner has read the step."""
        return True

    @property
    def can_undo(self) -> bool:
        return False

    def expects(self, actions: tuple[str, ...]) -> bool:
        return not self.finished and actions == self.step.play

    def play(self, *actions: str) -> None:
        if not self.expects(actions):
            raise IllegalAction(_("That is not the lesson’s next move."))
        self.now = self.now.after(*actions, *self.step.then)
        self.steps_done += 1

    def resume(self) -> None:
        """Goes on from a step that is only to be read."""
        self.play()
