"""What a table, its replay and its review say to someone who cannot see them."""

import pygame
import pytest

import game
from game.match.match import Match
from game.match.setup import Setup
from game.rules import GAMES
from game.ui.paint.fonts import plain
from game.ui.table.cursor import OnTable
from tests.rules.pirates_scripts import at_sea
from tests.support import SHORT, match_at, play_on, setup_for
from tests.ui.by_keys import listen, press_by_keys


def finished(drive):
    return drive(play_on(Match(setup_for("flag", **SHORT["flag"])), 999), size=(640, 360))


def test_a_replay_speaks_each_step(drive):
    app = finished(drive)
    app.click("replay")
    heard, lines = listen(app), [plain(line.text) for line in app.screen.log.lines]
    app.key(pygame.K_RIGHT)
    assert heard[-1].startswith("Step 1 of") and lines[0] in heard[-1]
    app.key(pygame.K_END)
    assert lines[-1] in heard[-1]
    app.key(pygame.K_HOME)
    assert heard[-1].startswith("Before the first move.")
    app.key(pygame.K_SPACE)
    app.wait(0.5)
    assert heard[-1] == lines[0]


def test_a_review_speaks_its_rows_and_its_steps(drive):
    app = finished(drive)
    app.click("review")
    app.wait(0)
    heard, worst = listen(app), max(app.screen.review, key=lambda each: each.cost)
    press_by_keys(app, ("seat", worst.seat))
    name = app.match.setup.player(worst.seat).name
    assert heard[-1].startswith(f"{name}. Chances of winning: ") and "Good moves: " in heard[-1]
    app.key(pygame.K_HOME)
    assert heard[-1].startswith("Before the first move. Chances of winning: Anne ")
    press_by_keys(app, ("finding", 0))
    assert name in heard[-2] and heard[-2].endswith("mistake.")
    assert heard[-1].startswith("Step ") and heard[-1].endswith(worst.better.drawback)
    app.key(pygame.K_h)
    assert heard[-1].endswith(worst.better.reason)


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_says_which_move_it_frames(drive, name):
    app = drive(play_on(Match(setup_for(name, seed=8)), 12), size=(640, 360))
    heard, table = listen(app), app.play.table
    for _move in range(9):
        for _step in range(2):
            app.key(pygame.K_h)
        hint, now = app.sitting.hints.advice, app.match.now
        spots = table.interaction.spots_of(now, hint.action) if hint else []
        if spots and "Click “" not in heard[-1]:
            break
        app.key(pygame.K_SPACE)  # the advice was a button, which is named already
    assert spots and all(table.narration.name_of(spot, now) in heard[-1] for spot in spots)


def test_escape_leaves_the_focus_on_the_piece_that_it_puts_down(drive):
    app = drive(Match(setup_for("flag")), size=(640, 360))
    source = next(iter(app.play.table.interaction.offers(app.match.now))).source
    press_by_keys(app, OnTable(source))
    app.key(pygame.K_ESCAPE)
    assert (app.play.cursor.spot, app.play.director.gestures.picked) == (source, None)


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_F1], ids=["menu", "book"])
def test_the_prompt_is_spoken_last_on_coming_back_to_a_table(drive, key):
    app = drive(match_at("pirates", at_sea("sail", [10, 1], dice=(2, 3))), size=(640, 360))
    title = app.play.table.narration.prompt(app.play.director.view(None, frozenset())).title
    heard = listen(app)
    for each in (pygame.K_TAB, key, pygame.K_ESCAPE):
        app.key(each)
    app.wait(0.1)
    assert [each for each in heard if each.startswith(title)] == heard[-1:]


def test_a_game_that_opens_says_first_which_it_is(drive):
    app = drive(play_on(Match(setup_for("flag")), 2), size=(640, 360))
    heard = listen(app)
    app.navigator.open_file(app.save_path)
    app.wait(0)
    assert heard[0] == "Capture the Flag."


def test_the_last_move_is_spoken_and_then_the_figures_with_their_names(drive):
    whole = play_on(Match(setup_for("flag", **SHORT["flag"])), 999)
    *earlier, last = whole.now.actions()
    match = Match(whole.setup)
    match.play(*earlier)
    app = drive(match, size=(640, 360))
    heard = listen(app)
    app.sitting.play(last)
    app.play.director.catch_up()
    app.wait(0.1)
    [result] = (each for each in heard if "Anne. Captures: " in each)
    assert "Pyramids left: " in result
    assert plain(app.play.log.lines[-1].text) in heard[: heard.index(result)]


def test_the_prompt_names_the_button_that_enter_would_press(drive):
    app = drive(Match(setup_for("robinson")), size=(640, 360))
    heard = listen(app)
    press_by_keys(app, OnTable(next(iter(app.play.cursor.in_order(app.play._view())))))
    assert heard[-1].endswith("The gold button is “Place the rest”.")


def test_the_position_is_read_with_the_pyramids_that_can_be_captured(drive):
    seats = "{1: {medium: [e6], large: [e1]}, 2: {small: [e8], medium: [a1]}}"
    text = f"position: 1\ngame: flag\nseats: {seats}\nboard: two-flags\nend: of position"
    app = drive(Match(Setup.at(game.position(text), 1)), size=(640, 360))
    heard = listen(app)
    app.key(pygame.K_p)
    assert heard[-1].count("Open to capture") == 1 and heard[-1].endswith("Open to capture: e8.")


def test_the_dice_are_spoken_face_by_face(drive):
    app = drive(play_on(Match(setup_for("pirates")), 12), size=(640, 360))
    heard = listen(app)
    for key in ("menu", "dice"):
        app.click(key)
    counts = app.screen.tallies[0].counts
    assert f"1: {counts[0]}, 2: {counts[1]}, " in heard[-1]
