"""No lesson tells the learner to make a move that the review would then call a mistake."""

from math import inf

import pytest

from game.bots import tasks
from game.bots.findings import NOTABLE
from game.bots.worker import FULL_EFFORT
from game.core import document
from game.match import lesson
from game.rules import GAMES

EFFORT = FULL_EFFORT._replace(seconds=inf, seed=0)
"""The review's own work, with no clock to cut it short, so that the verdicts repeat."""


def blunders(script):
    """Each step in which the learner's move has a notable cost, that cost, and the better move."""
    match, found = lesson.LessonMatch(script), []
    while not match.finished:
        step, seats = match.step, len(match.setup.players)
        found += [
            (step.title, round(each.cost, 3), each.better.action)
            for each in tasks.review(EFFORT, match.position, seats, (*step.play, *step.then))
            if each.seat == lesson.LEARNER and each.cost >= NOTABLE
        ]
        match.play(*step.play)
    return found


@pytest.mark.parametrize("name", GAMES)
def test_no_lesson_teaches_a_blunder(name):
    assert blunders(lesson.load(name)) == []


def test_a_step_that_gives_a_pyramid_away_is_found():
    text = """
board:
  format: 1
  game: flag
  name: Gift
  radius: 3
  seats:
    - {home: d1, large: [d1], medium: [d3, c1]}
    - {home: d7, large: [d7], medium: [b5], small: [c5]}
steps:
  - {title: Jump, say: Jump., play: [move d3 d5]}
ending: {title: Done, say: Done.}
"""
    script = lesson.read(GAMES["flag"], document.parse(text, "gift.yaml"))
    assert [title for title, _cost, _better in blunders(script)] == ["Jump"]
