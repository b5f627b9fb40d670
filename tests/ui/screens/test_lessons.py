import pygame
import pytest

from game.core import document
from game.core.document import FileError
from game.core.grid import square_named
from game.core.language import Phrase
from game.core.machine import IllegalAction
from game.match import lesson
from game.rules import GAMES
from game.ui.screens.playing.lesson import LessonScreen, LessonWays
from game.ui.table.offers import Move
from tests.play.evening import listed
from tests.ui.by_keys import listen

MECHANISMS = {
    "flag": "Moved Captured SpaceRemoved Promoted HomeTaken",
    "island": "CounterPlaced AreaEnclosed ChestOpened Salvaged CannonFired PileProtected "
    "SkirmishBegan PileDiscarded LegacyWon KindScored GameWon",
    "pirates": "ShipAppeared ShipTravelled WindRolled MerchantCaptured PirateSunk BoreOff "
    "PirateEntered",
    "robinson": "CampMade PirateMarched MemberMoved CardDrawn PirateDrivenOff ClimbPlayed GameWon",
}


@pytest.fixture
def learn(drive):
    def open_lesson(name, **settings):
        driver = drive(**settings)
        driver.exits = exits = []
        leave, finish = (lambda: exits.append("leave")), (lambda: exits.append("finish"))
        ways = LessonWays(leave, lambda: None, Phrase("Play the game"), finish)
        driver.app.stack.open(LessonScreen(driver.navigator.services, name, ways))
        driver.settle()
        return driver

    return open_lesson


def follow(driver):
    """Does what the screen shows: clicks the marks in order, or else the gold button."""
    play, before = driver.play, driver.match.steps_done
    if play.mark is not None:
        driver.click_spot(play.mark)
        if driver.match.steps_done == before:
            driver.click_spot(play.mark)
    else:
        if driver.has("suggest"):
            driver.click("suggest")
            driver.settle()
        driver.click(play._prompt(play._view()).choices[0].key)
    assert driver.match.steps_done == before + 1, driver.match.step.title
    driver.settle()
    if watch := driver.match.lesson.steps[before].watch:
        assert watch in driver.text and play.mark is None
        driver.click("read")
        driver.settle()


def go_to(driver, title):
    while driver.match.step.title != title:
        follow(driver)


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_is_played_to_its_end_by_mouse_and_leaves_no_trace(learn, name):
    driver = learn(name)
    steps = driver.match.lesson.steps
    for number, step in enumerate(steps, 1):
        assert f"step {number} of {len(steps)}" in driver.text
        assert step.say in driver.text
        assert step.task in driver.text
        follow(driver)
    driver.wait(0.1)
    assert driver.app.stack.screens == [driver.play]
    assert "Lesson complete" in driver.text
    assert driver.match.lesson.ending.say in driver.text
    seen = {type(event).__name__ for event in driver.match.now.events_back()}
    assert seen >= set(MECHANISMS[name].split())
    driver.click("finish")
    assert driver.exits == ["finish"]
    assert driver.play.secure() and driver.host.logbook.games() == []
    assert not listed(driver.host)


@pytest.mark.parametrize("name", GAMES)
def test_another_legal_move_gets_the_nudge_and_changes_nothing(learn, name):
    driver, nudged = learn(name), 0
    match = driver.match
    while not match.finished:
        now, step = match.now, match.step
        others = (
            offer
            for offer in driver.play.table.interaction.offers(now)
            if isinstance(offer.command, Move) and offer.command.actions != step.play
        )
        if offer := next(others, None):
            if offer.source not in (None, driver.play.director.gestures.picked):
                driver.click_spot(offer.source)
            driver.click_spot(offer.target)
            driver.settle()
            assert (step.nudge or "That is allowed, but this time") in driver.text
            assert (match.now, match.step) == (now, step)
            nudged += 1
        follow(driver)
        assert not step.nudge or step.nudge not in driver.text
    assert nudged >= 5


@pytest.mark.parametrize(
    ("name", "title", "spot", "reason"),
    [
        ("island", "Land", square_named("d3"), "must land on an anchorage"),
        ("island", "Rivers", square_named("c3"), "A river lies between"),
        ("pirates", "Mind the navy", 17, "A man-o’-war holds point 17"),
        ("robinson", "Steep Climb", square_named("a1"), "The pirates move first"),
    ],
)
def test_an_illegal_move_gets_the_refusal_of_the_rules(learn, name, title, spot, reason):
    driver = learn(name)
    go_to(driver, title)
    driver.click_spot(spot)
    assert reason in driver.text
    assert driver.match.step.title == title
    follow(driver)


def test_a_piece_dragged_astray_goes_back(learn):
    driver = learn("flag")
    go_to(driver, "Small pyramids")
    play, now = driver.play, driver.match.now
    scene = play.director.resting_scene()
    driver.drag(*play.table.interaction.spots_of(now, "move f4 g4"))
    driver.settle()
    assert driver.match.step.nudge in driver.text
    assert play.director.resting_scene() == scene
    driver.drag(*play.table.interaction.spots_of(now, "move f4 f5"))
    assert driver.match.step.title == "Medium pyramids"


def test_a_camp_of_the_learners_own_is_sent_back(learn):
    driver = learn("robinson")
    go_to(driver, "Make camp")
    for name in ("b1", "c1", "d1", "e1", "b2", "c2"):
        driver.click_spot(square_named(name))
        driver.settle()
    driver.click("ready")
    driver.settle()
    assert driver.match.step.nudge in driver.text
    follow(driver)


def test_each_member_is_announced_on_being_placed(learn):
    driver = learn("robinson")
    go_to(driver, "Make camp")
    heard = listen(driver)
    driver.click_spot(square_named("b1"))
    driver.settle()
    assert any("Father" in each and "b1" in each for each in heard), heard


def test_the_next_step_waits_until_the_opponent_has_been_seen_to_move(learn):
    driver = learn("flag", speed="normal")
    go_to(driver, "Small pyramids")
    watch = driver.match.step.watch
    driver.act("move f4 f5")
    assert watch in driver.text
    assert "step 2 of" in driver.text
    driver.settle()
    driver.click_at(driver.play.table.layout.board.center)
    assert watch in driver.text and "Click “Next” to go on." in driver.text
    driver.key(pygame.K_RETURN)
    assert "step 3 of" in driver.text


def test_there_are_no_hints_undo_or_automatic_moves(learn):
    driver = learn("island")
    for switch in ("island.auto-throw", "island.auto-play"):
        driver.app.settings.set(switch, True)
    go_to(driver, "Advance")
    now = driver.match.now
    driver.key(pygame.K_h)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    driver.wait(1)
    assert (driver.match.now, sum(driver.match.help.hints.values())) == (now, 0)
    assert not {"undo", "hint"} & set(driver.app.controls.on_screen)
    assert driver.app.stack.screens == [driver.play]


def test_the_menu_restarts_and_leaves(learn):
    driver = learn("pirates")
    follow(driver)
    driver.click("menu")
    driver.click("restart")
    assert "step 1 of" in driver.text
    driver.click("menu")
    driver.click("leave")
    assert driver.exits == ["leave"]


def test_the_island_lesson_quotes_the_real_score():
    match = lesson.LessonMatch(lesson.load("island"))
    while not match.finished:
        match.play(*match.step.play)
    scores = [each["score"] for each in match.position.snapshot()["players"]]
    assert "{} to {}".format(*scores) in match.step.title
    with pytest.raises(IllegalAction):
        match.resume()


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("then: [die 7]", "line 5: “die 7” is not legal here"),
        ("play: [die 1]", "line 3: It is not the learner’s turn"),
    ],
)
def test_a_script_that_breaks_the_rules_is_refused_with_its_line(script, error):
    text = f"ending: {{title: a, say: b}}\nsteps:\n  - title: c\n    say: d\n    {script}\n"
    with pytest.raises(FileError, match=error):
        lesson.read(GAMES["pirates"], document.parse(text, "lesson.yaml"))


def test_after_a_lesson_the_rival_is_the_easiest(drive):
    app = drive()
    app.click(("learn", "flag"))
    while not app.match.finished:
        follow(app)
    app.click("finish")
    app.click("start")
    assert app.match.levels == {2: "stowaway"}


def test_the_keyboard_starts_on_the_blue_frame(learn):
    driver = learn("flag")
    go_to(driver, "Small pyramids")
    for _press in range(3):  # to the pyramid, pick it up, and put it down
        driver.key(pygame.K_RETURN)
    assert driver.match.now.actions()[0] == "move f4 f5"
