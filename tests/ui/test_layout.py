"""Every screen, with the most players, the longest names and the largest text."""

from statistics import median

import pygame
import pytest

from game.match.match import Match
from game.rules import GAMES
from game.ui.games import table_of
from tests.support import SHORT, play_on, setup_for
from tests.tour import crowded
from tests.ui.proofs import check, visit

SIZES = [(1024, 640), (1920, 1080), (3840, 2160)]


@pytest.mark.parametrize("size", [*SIZES, (900, 1100)])
@pytest.mark.parametrize("name", GAMES)
def test_tables(drive, name, size):
    app = drive(play_on(crowded(name), 20), size=size)
    check(app, "table")
    if size == SIZES[0]:
        rects = [
            each.rect
            for each in app.app.controls.on_screen.values()
            if each.click and each.pointable
        ]
        assert min(min(rect.size) for rect in rects) * app.app.canvas.scale >= 32
    visit(app, "menu")
    visit(app, "replay")


@pytest.mark.parametrize("size", SIZES)
def test_cards_over_a_table(drive, size):
    app = drive(play_on(crowded("pirates"), 60), size=size)
    for key in ("seats", "settings", "keys", "dice", "rules"):
        visit(app, "menu", key)
        app.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", GAMES)
def test_the_result_and_the_review(drive, name, size):
    app = drive(play_on(crowded(name, **SHORT[name]), 9999), size=size)
    visit(app)
    app.click("review")
    app.wait(0)
    app.key(pygame.K_HOME)  # away from any better move, whose note is meant to lie over the table
    check(app, "review")


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_shelf_and_what_it_leads_to(drive, size):
    drive(play_on(crowded("pirates", **SHORT["pirates"]), 9999))
    drive(crowded("island"))
    app = drive(size=size)
    check(app, "shelf")
    for key in ("library", "wall", "night", "credits"):
        visit(app, key)
        app.key(pygame.K_ESCAPE)
    for name in GAMES:
        app.click(name)
        while app.has("add"):
            app.click("add")
        check(app, name)
        app.click("back")
        visit(app, ("learn", name))
        for key in ("menu", "leave"):
            app.click(key)


@pytest.mark.parametrize("name", GAMES)
def test_the_text_size_enlarges_every_line_of_a_table_alike(drive, name):
    app = drive(play_on(Match(setup_for(name)), 8))

    def heights(size):
        app.app.settings.set("text size", size)
        app.post(pygame.WINDOWEXPOSED)
        canvas = app.app.canvas
        return {text: rect.height * canvas.scale for text, rect in canvas.written}

    small, large = heights(100), heights(125)
    growth = {text: large[text] / small[text] for text in small if text in large}
    assert len(growth) > 8 and median(growth.values()) == pytest.approx(1.25)
    assert not {text for text, times in growth.items() if times < 1}


@pytest.mark.parametrize("size", [(1280, 1024), (900, 1100), (1080, 1920)])
def test_a_tall_window_is_used(drive, size):
    app = drive(Match(setup_for("flag")), size=size)
    frame, window = app.play.table.layout, app.app.canvas.rect
    assert frame.header.union(frame.log).height > 0.96 * window.height
    assert frame.board.width * frame.board.height > 0.5 * window.width * window.height


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_in_the_set_up_are_all_of_one_size(drive, name):
    app = drive()
    app.app.settings.set("text size", 150)
    app.click(name)
    rules = " ".join(map(str, table_of(name).summary))
    lines = [rect for text, rect in app.app.on_top if len(text) > 20 and text in rules]
    assert len(lines) >= 3 and len({round(rect.height, 2) for rect in lines}) == 1


@pytest.mark.parametrize("size", SIZES)
def test_the_line_up(drive, size):
    app = drive(size=size)
    app.click("pirates")
    visit(app, ("level", 1))
