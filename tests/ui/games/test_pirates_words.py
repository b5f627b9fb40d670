"""Pirates Backgammon in a language other than English."""

from game.match.match import Match
from game.rules.pirates.sailing import sail_refusal
from game.ui.paint.canvas import Canvas
from game.workshop.pirates.board import blank
from tests.rules.pirates_scripts import at_sea
from tests.stretched import stretch
from tests.support import match_at, setup_for
from tests.ui.workshop import begin, plan_of, reword, step


def test_the_bar_and_the_seas_are_named_in_the_language_and_with_no_article(drive, speak):
    speak()
    app = drive(Match(setup_for("pirates", board="long-voyage")))
    narration, view = app.play.table.narration, app.play.director.view(None, frozenset())
    assert narration.name_of("bar", view.moment) == stretch("Gallows Spit")
    assert narration.describe(view, "bar").startswith(stretch("Gallows Spit") + ": ")


def test_a_blank_board_is_english_and_is_shown_translated(drive, speak):
    english = blank()
    speak()
    app = drive()
    editor = begin(app, "pirates")
    assert blank() == english and stretch("First Sea") in app.text
    assert plan_of(app).describe("0") == stretch("The Bar")
    reword(app, ("sea", 0), stretch("First Sea"))
    reword(app, ("sea", 1), "Nordsee")
    assert [sea.name for sea in editor.sketch.board.seas[:2]] == ["First Sea", "Nordsee"]


def test_a_long_caption_keeps_clear_of_the_gold_banked(drive, speak):
    speak()
    app = drive(match_at("pirates", at_sea("roll", [(8, 0, 23), 12])), size=(1024, 640))
    app.app.settings.set("text size", 150)
    app.settled_pixels()
    texts, rects = zip(*app.app.canvas.written, strict=True)
    caption = texts.index(stretch("Banked").upper())
    assert rects[caption].right <= rects[texts.index("23", caption)].left


def test_one_point_is_singular():
    state = at_sea("sail", [8, 12], dice=(1,)).state
    assert sail_refusal(state, "roll") == "You must sail 1 point, in either direction."


def test_the_position_editor_shows_banked_gold_whichever_seat_is_chosen(drive):
    app = drive()
    begin(app, "pirates", "bundled", "The Four Seas", "position")
    step(app, "chest", 7)
    app.click(("whose", 2))
    canvas = Canvas((1280, 720), 1)
    plan_of(app).paint_pieces(canvas)
    assert [text for text, _rect in canvas.written] == ["7", "0"]
