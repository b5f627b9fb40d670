"""Any text can be drawn, and each script is drawn as its readers expect."""

import subprocess
import sys
from dataclasses import replace

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pygame import FRect

from game.core import letters
from game.match.match import Match
from game.match.setup import Player
from game.rules import GAMES
from game.ui.paint import fonts, shaping, theme, typefaces
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Run
from tests.play.evening import play_out
from tests.support import DATA, ROOT, SHORT, play_on, setup_for

FAMILY = "👨\u200d👩\u200d👧"
NAMES = ["Mum ❤️", "שרה", "سارة", "किरण", "น้ำผึ้ง", FAMILY]
STYLES = [theme.BODY, theme.TITLE, theme.CAPTION]
AWKWARD = "\u200d\u200b\ufe0f\u202e\u2067\u0301\xad\0\n\udc80\uffff ()0ש\u0644❤🇬\U000e0067"
ANY_TEXT = st.text(st.characters(exclude_categories=()) | st.sampled_from(AWKWARD), max_size=30)


def needs_font(text):
    if not typefaces.having(text, theme.BODY.face, False):
        pytest.skip(f"no installed font has {text!a}")


def width(text):
    return fonts.width(fonts.rich(text), theme.BODY.sized(60))


def seen(text):
    """The letters from left to right."""
    places = zip(fonts.spans(text, theme.BODY), letters.split(text), strict=True)
    return "".join(letter for _span, letter in sorted(places, key=lambda each: sum(each[0])))


@settings(max_examples=300)
@given(ANY_TEXT, st.sampled_from(STYLES), st.sampled_from([0.1, 1, 2.5]), st.integers(30, 300))
@example("Mum ❤️", theme.BODY, 1, 100)
@example("\ufe0f", theme.CAPTION, 1, 100)
def test_no_text_makes_drawing_fail_or_leave_its_room(text, style, scale, room):
    canvas = Canvas((400, 100), scale)
    for each in (text, (Run(text, theme.ACCENT), Run(" wins"))):
        assert (
            canvas.text(each, style, (0, 50), room=room, shadow=theme.INK).width <= room + 1 / scale
        )
        canvas.paragraph(each, style, FRect(0, 0, room, 60), "centre")
    assert len(canvas.spans(text, style)) == len(letters.split(text))


def test_characters_from_all_over_unicode_are_drawn():
    text = "".join(map(chr, range(0, sys.maxunicode, 397)))
    for start in range(0, len(text), 100):
        assert Canvas((9, 9), 1).text(text[start : start + 100], theme.BODY, (0, 0)).width > 0


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("שרה", "הרש"),
        ("Your turn, שרה", "Your turn, הרש"),
        ("שרה, 3 gold", "הרש, 3 gold"),
        ("שרה לוי 12", "12 יול הרש"),
        ("שרה (אמא) wins", ")אמא( הרש wins"),  # each bracket is then drawn mirrored
        ("سارة wins", "ةراس wins"),
        ("Anne, שרה, لين and Erik", "Anne, הרש, نيل and Erik"),
    ],
    ids=range(7),
)
def test_right_to_left_names_keep_their_place_in_a_sentence(text, expected):
    assert seen(text) == expected


def test_the_first_letter_of_a_hebrew_name_is_painted_on_the_right():
    needs_font("שי")
    picture = fonts.line(fonts.rich("שי"), theme.BODY.sized(60))
    blots = pygame.mask.from_surface(picture).get_bounding_rects()
    assert max(blots, key=lambda blot: blot.width) is max(blots, key=lambda blot: blot.x)


@pytest.mark.parametrize("parts", [("ب", "ب", "ب"), ("क्", "ष"), ("👍", "🏽")], ids=ascii)
def test_letters_join(parts):
    needs_font("".join(parts))
    assert width("".join(parts)) < 0.85 * sum(map(width, parts))


@pytest.mark.parametrize("name", ["किरण", "น้ำผึ้ง", "李雷", "አማረ", "தமிழ்"], ids=ascii)
def test_a_name_comes_whole_from_a_font_that_has_it(name):
    needs_font(name)
    [piece] = shaping.pieces(name, theme.BODY.face)
    assert all(ord(each) in typefaces.contents(piece.path).characters for each in name)


def test_an_emoji_is_in_colour_and_of_the_texts_size():
    needs_font("😀")
    if not any("emoji" in name for name in pygame.font.get_fonts()):
        pytest.skip("no colour font is installed")
    picture = fonts.line(fonts.rich("❤️"), theme.BODY.sized(40))
    heart = picture.get_bounding_rect()
    red, green, _blue, _alpha = picture.get_at(heart.center)
    assert 28 <= heart.height <= 48 and red > 2 * green


@pytest.mark.parametrize("style", STYLES, ids=lambda each: each.face)
def test_a_letter_that_no_font_has_is_a_box(style):
    assert fonts.line(fonts.rich("\u0378"), style).get_bounding_rect().height > style.size / 2


def test_a_broken_font_file_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "broken.ttf").write_bytes(b"\0\1\0\0 no font")
    paths = [tmp_path / "broken.ttf", tmp_path / "gone.ttf", typefaces.own(theme.BODY.face)]
    monkeypatch.setattr(typefaces, "_candidates", lambda *wanted: map(str, paths))
    assert typefaces.having.__wrapped__("é", "", False) == paths[-1]


@pytest.mark.parametrize("style", [*STYLES, theme.STRONG, theme.CHART], ids=lambda each: each.face)
def test_our_fonts_have_all_that_is_called_plain(style):
    plain = {code for code in range(ord(" "), 0x3000) if letters.PLAIN.fullmatch(chr(code))}
    assert plain <= set(typefaces.contents(typefaces.own(style.face)).characters)


def test_the_apps_own_text_loads_no_library_for_other_scripts():
    script = """
import sys
from game.match.match import Match
from game.ui import launch
from tools.games import GAMES, new_match
for name, rules in GAMES.items():
    launch.picture(new_match(name, rules.seats[0], 1), (320, 180))
assert not {"regex", "uharfbuzz"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_a_cut_falls_between_letters():
    assert [letters.cut(f"a{FAMILY}b", most) for most in (0, 5, 6)] == ["", "a", f"a{FAMILY}"]


@pytest.mark.parametrize("letter", ["W", "word ", "ש", "e\u0301", "\u0301", "\u200b"], ids=ascii)
def test_the_work_of_fitting_does_not_grow_with_what_cannot_be_shown(monkeypatch, letter):
    measured, advance = [], shaping.Piece.advance
    monkeypatch.setattr(
        shaping.Piece, "advance", lambda *args: measured.append(len(args[0].text)) or advance(*args)
    )

    def work(length, size):
        canvas, style = Canvas((400, 100), 1), theme.BODY.sized(size)
        measured.clear()
        canvas.text(letter * length, style, (0, 0), room=300)
        canvas.paragraph(letter * length, style, FRect(0, 0, 300, 40))
        return sum(measured)

    # Each at a size of its own, so that nothing is remembered.
    assert 0 < work(50_000, 17.02) < 2 * work(5_000, 17.01)


@pytest.mark.parametrize("name", GAMES)
def test_a_board_with_a_name_of_5000_letters_is_set_up_and_played(drive, tmp_path, name):
    lines = (DATA / "formats" / f"board-1-{name}.yaml").read_text("utf-8").splitlines()
    lines = [f"name: {'W' * 5000}" if each.startswith("name:") else each for each in lines]
    (tmp_path / "long.yaml").write_text("\n".join(lines), "utf-8")
    app = drive()
    app.post(pygame.DROPFILE, file=str(tmp_path / "long.yaml"))
    assert "WWW…" in app.text
    app.click("start")
    assert len(app.match.setup.board.name) == 5000 and app.has("menu")


@pytest.mark.parametrize("name", GAMES)
def test_any_names_reach_the_table_the_shelf_the_result_and_the_logbook(drive, name):
    setup = setup_for(name, **SHORT[name])
    names = NAMES[list(GAMES).index(name) :][: len(setup.players)]
    players = tuple(
        Player(each, seat.colour) for each, seat in zip(names, setup.players, strict=True)
    )
    match = play_on(Match(replace(setup, players=players)), 3)
    assert all(each in drive(match).text for each in names)
    assert names[0] in drive().text
    app = drive(match)
    play_out(app.sitting)
    app.play.director.glide()
    app.wait(0.1)
    for key in ("leave", "wall"):
        app.click(key)
    assert all(each in app.text for each in names)
