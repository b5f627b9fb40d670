"""Computer players, hints and the review, at the table."""

from dataclasses import replace

import pygame
import pytest

from game.bots.findings import turning_points
from game.bots.worker import Job
from game.match.match import Match
from game.rules import GAMES
from game.ui.screens.playing.parley import Parley
from game.ui.screens.playing.result import ResultScene
from tests.play.evening import InlineWorker
from tests.support import SHORT, play_on, setup_for


class SlowWorker(InlineWorker):
    """Holds its answers until the test lets them go."""

    def __init__(self):
        super().__init__()
        self.asked, self.cancels = [], 0

    def ask(self, task, *args):
        self.asked.append((Job(), args))
        return self.asked[-1][0]

    def cancel(self):
        self.cancels += bool(self.asked and not self.asked[-1][0].done)


def against(level, name="flag"):
    return Match(setup_for(name, **SHORT[name]), levels={2: level})


def run_until(app, done):
    """Lets time pass, unseen."""
    for _ in range(20_000):
        if done():
            return app.post(pygame.WINDOWEXPOSED)
        app.screen.update(0.5)
        app.host.home.writer.wait()
    raise AssertionError("it never happened")


@pytest.mark.parametrize("name", GAMES)
def test_a_table_of_computers_plays_to_the_end_and_is_reviewed(drive, name):
    setup = setup_for(name, **SHORT[name])
    app = drive(Match(setup, levels=dict.fromkeys(setup.seats, "deckhand")))
    assert not app.has("undo") and not app.has("hint")
    run_until(app, lambda: isinstance(app.screen, ResultScene))
    app.click("review")
    app.wait(0)
    review = app.screen
    assert [each.number for each in review.review] == [stop.number for stop in review.stops]
    assert review.review[review.index] == turning_points(review.review, 1)[0].before
    app.click("chart")
    assert 0 < review.index < len(review.stops) - 1
    app.click(("finding", 0))
    assert review.review[review.index] == turning_points(review.review, 5)[0].before


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_won_or_lost_by_following_hints(drive, name):
    setup = setup_for(name, **SHORT[name], seed=2)
    app = drive(Match(setup, levels=dict.fromkeys(setup.seats[1:], "deckhand")), size=(640, 360))
    hints = 0
    while True:
        run_until(app, lambda: not app.sitting.computers.level or isinstance(app.screen, Parley))
        if isinstance(app.screen, Parley):
            app.click("no")
            continue
        if app.match.position.over:
            break
        if app.match.waiting:
            app.click("go on")
            continue
        app.key(pygame.K_h)
        app.key(pygame.K_h)
        hints, advice = hints + bool(app.match.position.legal()[1:]), app.sitting.hints.advice
        if app.match.position.phase == "camp":
            app.click("suggest")
            app.click("ready")
        else:
            assert advice.reason in app.text and advice.drawback in app.text
            app.act(advice.action)
    app.wait(0.1)
    assert f"Played with {hints} hint" in app.text


def test_the_review_says_why_a_move_was_a_mistake_and_shows_the_better_one_if_asked(drive):
    app = drive(play_on(Match(setup_for("flag", **SHORT["flag"])), 999))
    app.click("review")
    app.wait(0)
    seat = max(app.screen.review, key=lambda each: each.cost).seat
    app.click(("seat", seat))
    app.click(("finding", 0))
    app.wait(0.1)
    worst = app.screen.review[app.screen.index]
    assert worst.cost == max(each.cost for each in app.screen.review)
    assert worst.better.drawback in app.text and worst.better.reason not in app.text
    app.key(pygame.K_h)
    assert worst.better.reason in app.text


def test_seats_are_chosen_in_the_set_up_saved_and_changed_in_mid_game(drive):
    app = drive()
    for key in ("flag", ("level", 1), ("opponent", "mate"), "start"):
        app.click(key)
    assert app.match.levels == {2: "mate"}
    for key in ("menu", "seats", ("seat", 1), ("opponent", "deckhand")):
        app.click(key)
    for key in (("seat", 2), ("opponent", ""), "close"):
        app.click(key)
    run_until(app, lambda: app.match.position.to_act == 2)
    app.key(pygame.K_h)
    later = drive()
    later.click("continue")
    assert (later.match.levels, later.match.help.hints) == ({1: "deckhand"}, {2: 1})


def test_the_computers_move_is_paced_animated_and_logged(drive):
    app = drive(against("mate"), speed="normal")
    app.act(app.match.position.legal()[0])
    mine = app.match.now
    while app.play.director.timeline.busy:
        app.wait(0)
    app.wait(0.3)
    app.click_spot(next(app.play.table.interaction.offers(mine)).source)
    assert app.match.now is mine and "It is the computer’s turn." in app.text
    app.wait(0.35)
    assert app.match.now is not mine and app.play.director.timeline.busy
    app.settle()
    assert "Ching moves" in app.text


def test_undo_goes_back_past_the_computers_reply(drive):
    app = drive(against("deckhand"))
    start = app.match.now
    app.act(app.match.position.legal()[0])
    run_until(app, lambda: app.match.position.to_act == 1)
    app.click("undo")
    assert app.match.now is start


@pytest.mark.parametrize(
    "keys", [["undo"], ["menu", "restart"], ["menu", "leave", "continue", "undo"]]
)
def test_an_answer_that_comes_too_late_is_dropped(drive, keys):
    worker = SlowWorker()
    app = drive(against("captain"), worker=worker)
    app.act(app.match.position.legal()[0])
    app.wait(0.1)
    [(job, (position, _level, _whim))] = worker.asked
    for key in keys:
        app.click(key)
    job.results, job.done = [position.legal()[0]], True
    app.wait(2)
    assert app.match.now.actions() == [] and worker.cancels


def test_if_the_worker_fails_play_goes_on_with_a_notice(drive):
    worker = SlowWorker()
    app = drive(against("captain"), worker=worker)
    app.act(app.match.position.legal()[0])
    app.wait(0.1)
    [(job, _arguments)] = worker.asked
    job.failed = job.done = True
    app.wait(0.1)
    assert len(app.match.now.actions()) == 2 and "could not think" in app.text


def test_the_dice_depend_on_neither_seats_nor_levels():
    setup = setup_for("pirates")
    games = [play_on(Match(setup, levels=levels), 30) for levels in ({}, {1: "captain"})]
    assert games[0].now.actions() == games[1].now.actions()


def test_with_real_dice_the_app_throws_for_the_computer(drive):
    app = drive(Match(replace(setup_for("pirates"), real_dice="own"), levels={2: "mate"}))
    app.click(("die", 3))
    assert app.match.position.phase == "wind" and app.match.position.thrower() == 1


def test_a_hint_says_what_to_notice_and_then_frames_a_move_that_one_click_plays(drive):
    app = drive(against("deckhand"))
    app.click("hint")
    notice = app.sitting.hints.notice
    assert notice and notice in app.text and app.play.mark is None
    assert app.match.help.hints == {1: 1}
    app.click("hint")
    hint = app.sitting.hints.advice
    assert app.match.help.hints == {1: 1}
    assert "The captain’s advice" in app.text and hint.reason in app.text
    app.click_spot(app.play.table.interaction.spots_of(app.match.now, hint.action)[-1])
    assert app.match.now.actions()[0] == hint.action


@pytest.mark.parametrize("name", GAMES)
def test_enter_follows_a_hint_wherever_the_keyboard_was(drive, name):
    app = drive(play_on(Match(setup_for(name, seed=2)), 8), size=(640, 360))
    for _move in range(25):
        if app.match.waiting:
            app.click("go on")
        if app.match.position.over:
            break
        app.key(pygame.K_DOWN)
        app.key(pygame.K_h)
        app.wait(0)
        app.key(pygame.K_h)
        before, hint = app.match.now, app.sitting.hints.advice
        for _press in range(3):  # to the frame, to play it, and perhaps to confirm
            if app.match.now is before:
                app.key(pygame.K_RETURN)
        played = app.match.now.actions()[len(before.actions())]
        assert before.after(played).state == before.after(hint.action).state


def test_enter_still_makes_camp_after_a_hint(drive):
    app = drive(Match(setup_for("robinson")), size=(640, 360))
    app.key(pygame.K_h)
    app.wait(0)
    assert "The captain’s advice" in app.text
    for _button in ("suggest", "ready"):
        app.key(pygame.K_RETURN)
        app.settle()
    assert app.match.position.phase != "camp"


def test_the_review_does_not_blame_a_move_that_a_hint_advised(drive):
    app = drive(play_on(Match(setup_for("flag", **SHORT["flag"])), 999))

    def reviewed():
        app.click("review")
        app.wait(0)
        screen = app.screen
        app.click("close")
        return screen

    first = reviewed()
    index = first.review.index(max(first.review, key=lambda each: each.cost))
    stop = first.stops[index]
    app.match.help = app.match.help.with_hint(
        1, stop.played + 1, app.match.now.actions()[stop.played]
    )
    assert first.review[index].cost > 0 == reviewed().review[index].cost
