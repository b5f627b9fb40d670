"""The chart room and its tables, through real input events."""

from datetime import date, datetime, time, timedelta

import pygame
import pytest

from game.match import daily, lesson
from game.match.puzzle import Puzzle
from game.match.voyage import Aim, stops
from game.play.solo import Solo
from game.progress.practice import Practice
from game.rules import GAMES
from game.ui.screens.playing.aims import how_far
from game.ui.screens.playing.puzzle import PuzzleScreen
from game.ui.screens.playing.stop_result import StopResult
from game.ui.screens.solo.chart import VoyageChart
from game.ui.table.cursor import OnTable
from tests.play.alone import OPEN_HOME, puzzle_in, recorded_start, replay, wrong_action
from tests.play.evening import join, play_out
from tests.tour import LONG_NAME
from tests.ui.by_keys import listen, press_by_keys
from tests.ui.proofs import check, visit

TODAY = date(2027, 1, 4)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [TODAY]
    monkeypatch.setattr(Solo, "now", lambda solo: datetime.combine(now[0], time(18)))
    return now


def rest(app):
    for _ in range(3):
        app.settle()
        app.frame(1)
    app.settle()


def follow_the_hints(app):
    for _move in range(12):
        if app.has("onward"):
            return
        for _step in range(2):
            app.click("hint")
            if app.has("yes"):
                app.click("yes")
            app.wait(0)
        app.act(app.play.solving.advice.action)
        rest(app)
    raise AssertionError("the hints lead nowhere")


def finish_the_lesson(app):
    for step in lesson.load(app.match.setup.rules.name).steps:
        app.match.play(*step.play)
    app.play.director.catch_up()
    rest(app)
    if app.has("read"):
        app.click("read")


def test_a_newcomer_sails_from_a_lesson_to_the_next_stop(drive):
    app = drive(newcomer=True)
    app.click("voyage")
    app.click(("stop", "warehouse"))
    assert "win a star at The Jetty or The Treehouse" in app.text and not app.has("sail")
    app.click(("stop", "warehouse"))
    app.click(("stop", "jetty"))
    app.click("sail")
    finish_the_lesson(app)
    app.click("finish")
    assert "1 of 64 stars" in app.text and app.screen.chosen.name == "warehouse"
    app.key(pygame.K_RETURN)
    rest(app)
    assert stops()["warehouse"].aims[0].say in app.text
    app.click("menu")
    assert not app.has("seats")
    app.click("leave")
    before = app.host.library.games
    assert "Continue" in app.text
    app.click("sail")
    assert app.save_path == before[0].path


@pytest.mark.parametrize(("names", "stars"), [(["Maya"], 1), (["Maya", "Tom"], 0)])
def test_a_lesson_from_the_shelf_counts_if_it_is_plain_who_took_it(drive, names, stars):
    app = drive()
    join(app.host, *names)
    app.click(("learn", "flag"))
    finish_the_lesson(app)
    assert len(app.host.logbook.attempts()) == stars


def test_a_stop_ends_with_its_stars_and_leads_on(drive):
    app = drive()
    [maya] = join(app.host, "Maya")
    match, moves = recorded_start("warehouse", maya.player)
    heard = listen(app)
    app.navigator.begin(match)
    replay(app.sitting, moves)
    app.play.director.catch_up()
    rest(app)
    assert isinstance(app.screen, StopResult) and "Landfall!" in app.text
    assert any(f"Star won: {stops()['warehouse'].aims[0].say}" in each for each in heard)
    check(app, "result")
    app.click("look")
    app.click("result")
    press_by_keys(app, "chart")
    assert isinstance(app.screen, VoyageChart) and app.screen.chosen.name == "lighthouse"


def test_a_save_of_a_stop_that_is_gone_still_plays_to_its_end(drive, tmp_path):
    app = drive()
    match, moves = recorded_start("warehouse", join(app.host, "Maya")[0].player)
    sitting = replay(app.host.begin(match), moves)
    assert sitting.keeper.secure()
    text = sitting.keeper.save.path.read_text("utf-8").replace("stop: warehouse", "stop: atlantis")
    (path := tmp_path / "old.sandbar").write_text(text, "utf-8")
    app.navigator.open_file(path)
    rest(app)
    assert isinstance(app.screen, StopResult) and app.has("again")


@pytest.mark.parametrize("name", GAMES)
def test_a_puzzle_is_missed_shown_and_solved_by_mouse(drive, name):
    app = drive()
    app.click("puzzles")
    app.click(("solve", name))
    puzzle = app.play.solving.puzzle
    app.act(wrong_action(puzzle))
    rest(app)
    assert "Not that way" in app.text and app.match.now.played > 1
    assert "Only the first try counts." in app.text
    app.click("again")
    assert app.match.position == puzzle.position
    follow_the_hints(app)
    assert "That’s the way!" in app.text and "come back" in app.text
    assert "Only the first try counts." in app.text
    check(app, name)
    app.click("onward")
    second = app.play.solving.puzzle
    app.click("skip")
    assert len({puzzle, second, app.play.solving.puzzle}) == 3
    app.key(pygame.K_ESCAPE)
    assert "1 will come back" in app.text
    app.click(("solve", name))
    assert app.play.solving.puzzle != second


def test_a_puzzle_is_solved_by_keys_with_speech(drive, monkeypatch):
    puzzle, app = puzzle_in("flag", 1), drive()
    monkeypatch.setattr(Practice, "next_puzzle", lambda *about: puzzle)
    heard = listen(app)
    press_by_keys(app, "puzzles")
    press_by_keys(app, ("solve", "flag"))
    assert isinstance(app.screen, PuzzleScreen) and any("Win this turn" in each for each in heard)
    for spot in app.play.table.interaction.spots_of(app.match.now, *puzzle.answers):
        press_by_keys(app, OnTable(spot))
    rest(app)
    assert any(
        each.startswith("Solved at the first try! A large pyramid walks") for each in heard
    ), heard


def test_the_family_compares_first_tries_and_copies_a_line(drive, monkeypatch, clock):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    app = drive()
    maya, tom = join(app.host, "Maya", "Tom")
    app.click("day")
    assert not app.has("copy") and not app.has(("day", TODAY + timedelta(1)))
    app.click("solve")
    assert app.play.solving.puzzle == daily.puzzle_of(TODAY)
    follow_the_hints(app)
    app.click("onward")
    app.click("play")
    play_out(app.sitting)
    app.play.director.rush()
    rest(app)
    assert not app.has("rematch")
    app.click("day")
    app.click("copy")
    [line] = copied
    assert line.startswith("Sandbar 2027-01-04 · Puzzle: Took a hint · ") and "1-day" in app.text
    assert not any(answer.split()[-1] in line.split() for answer in daily.puzzle_of(TODAY).answers)
    app.click(("family", tom.id))
    assert "No streak yet" in app.text and "Took a hint" in app.text and "Solve it" in app.text
    app.click(("family", maya.id))
    clock[0] -= timedelta(40)
    app.click(("room", "day"))
    assert "1-day streak" in app.text
    for _month in range(2):
        app.click(("month", "right"))
    app.click(("day", TODAY))
    assert "Took a hint" in app.text


def test_a_past_day_can_be_played(drive):
    app = drive()
    app.click("day")
    app.click(("month", "left"))
    app.click(("day", date(2026, 12, 25)))
    app.click("play")
    assert app.match.setup.seed == 20261225


def test_a_guest_is_named_and_keeps_their_stars(drive):
    app = drive()
    app.click("voyage")
    app.host.solo.pass_lesson(stops()["jetty"])
    for key in ("sailor", "name guest"):
        app.click(key)
    app.type("Maya")
    app.click("yes")
    assert "Maya" in app.text and "1 of 64 stars" in app.text
    for key in ("sailor", "new person"):
        app.click(key)
    app.type("Tom")
    app.click("yes")
    assert "Tom" in app.text and "0 of 64 stars" in app.text


def test_a_seed_is_typed_in_the_set_up(drive):
    app = drive()
    app.click("pirates")
    app.click("seed")
    app.type("1,715")
    app.key(pygame.K_RETURN)
    assert "Seed: 1,715" in app.text
    app.click("start")
    assert app.match.setup.seed == 1715


def test_the_layouts_in_a_large_window(drive):
    app = drive(size=(1920, 1200))
    join(app.host, *[LONG_NAME] * 7)
    visit(app, "voyage")
    visit(app, ("room", "puzzles"))
    visit(app, ("room", "day"))
    visit(app, "sailor")


@pytest.mark.parametrize("name", [name for name, stop in stops().items() if stop.start])
def test_every_stop_shows_its_goal_in_the_smallest_window(drive, name):
    app = drive(size=(1024, 640))
    app.navigator.resume(app.host.solo.try_at(stops()[name]))
    app.settle()
    assert stops()[name].aims[0].say in app.text
    check(app, name)


def test_an_aim_counts_along_or_is_marked_as_missed():
    aim = Aim("", {"won": 1, "captures": 4}, {"turns": 5})
    tries = {}, {"captures": 3, "turns": 5}, {"captures": 9}, {"captures": 9, "turns": 6}
    assert [how_far([aim], each)[0][0] for each in tries] == ["0/4", "3/4", "4/4", "missed"]


def test_a_hint_at_a_stop_says_first_what_it_costs(drive):
    app = drive()
    app.navigator.resume(app.host.solo.try_at(stops()["stones"]))
    app.settle()
    for answer, hints in (("no", {}), ("yes", {1: 1})):
        app.key(pygame.K_h)
        assert "only the first star" in app.text
        app.click(answer)
        app.wait(0)
        assert app.match.help.hints == hints
    assert app.text.count("missed") == 2


def test_an_own_puzzle_shows_what_was_played_and_is_a_first_try_only_once(drive):
    app = drive()
    [maya] = join(app.host, "Maya")
    own = Puzzle("flag", OPEN_HOME, (("move d5 d7",),), slip="move a1 a2")
    app.host.solo.keep_mistake(maya.player, own)
    app.click("puzzles")
    app.click(("solve", "flag"))
    assert "framed in red" in app.text
    app.act("move a1 a2")
    rest(app)
    app.host.solo.next_puzzle = lambda game: own
    app.click("skip")
    app.act("move d5 d7")
    rest(app)
    assert "Solved!" in app.text and "come back" not in app.text


def test_a_newcomer_is_told_of_no_best_streak(drive):
    app = drive()
    app.click("day")
    assert "Play each day to make a streak." in app.text and "Your best" not in app.text
