"""The caches, and text that has too little room."""

import pygame
import pytest
from pygame import FRect, Surface

from game.match.match import Match
from game.rules import GAMES
from game.ui import theme
from game.ui.paint import shapes, svg
from game.ui.paint.cache import Store
from game.ui.paint.canvas import Canvas
from game.ui.stage import scene
from game.ui.stage.looks import Label
from game.ui.stage.scene import Sprite
from tests.support import play_on, setup_for

SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
<rect width="1" height="1" fill="red"/></svg>"""


def megabytes(count):
    return lambda: Surface((1000, 250 * count))


def test_a_bulky_ingredient_makes_room_before_anything_older():
    store = Store()
    store.budget = 5_500_000
    store.get("old", megabytes(1))
    store.get("backdrop", lambda: store.get("texture", megabytes(2)).copy())
    store.get("new", megabytes(1))
    assert [key in store for key in ("old", "texture", "backdrop")] == [True, False, True]
    assert store.bytes == 4_000_000


def test_a_changing_picture_replaces_its_last_version():
    store = Store()
    for turn in range(5):
        store.get_latest("territory", turn, megabytes(1))
    assert store.bytes == 1_000_000 and ("territory", 4) in store


def test_sprites_are_kept_on_disk_and_a_damaged_one_is_made_again(tmp_path):
    rasteriser = svg.Rasteriser(tmp_path / "sprites")
    assert rasteriser.draw(SQUARE, (4, 4)).get_at((1, 1)) == pygame.Color("red")
    [kept] = rasteriser.folder.iterdir()
    pygame.image.save(Surface((4, 4)), kept)
    assert rasteriser.draw(SQUARE, (4, 4)).get_at((1, 1)) == pygame.Color("black")
    kept.write_bytes(kept.read_bytes()[:30])
    assert rasteriser.draw(SQUARE, (4, 4)).get_at((1, 1)) == pygame.Color("red")


def test_sprites_are_drawn_when_they_cannot_be_kept(tmp_path):
    (tmp_path / "file").touch()
    rasteriser = svg.Rasteriser()
    rasteriser.keep_in(tmp_path / "file" / "sprites")
    assert rasteriser.draw(SQUARE, (4, 4)).size == (4, 4)


@pytest.mark.parametrize(("files", "left"), [(3, 3), (4, 0)])
def test_the_folder_of_sprites_is_emptied_when_it_is_full(tmp_path, monkeypatch, files, left):
    monkeypatch.setattr(svg, "MOST_KEPT", 3)
    for number in range(files):
        (tmp_path / f"{number}.png").touch()
    svg.Rasteriser().keep_in(tmp_path)
    assert len(list(tmp_path.iterdir())) == left


def test_a_late_frame_draws_the_pictures_that_it_has_and_makes_no_more():
    known, new = (Sprite(Label(text), (50, 20)) for text in ("known", "never yet drawn"))
    scene.draw(Canvas((100, 40), 1), [known])
    for sprite, drawn in ((known, True), (new, False)):
        canvas = Canvas((100, 40), 1)
        canvas.deadline = 0
        scene.draw(canvas, [sprite])
        assert bool(canvas.sheet.stamps) == drawn


def test_a_paragraph_never_leaves_its_place():
    canvas, place = Canvas((200, 200), 1), FRect(10, 10, 150, 30)
    canvas.paragraph("many words " * 40, theme.BODY, place)
    assert all(place.contains(rect) for _text, rect in canvas.written)
    assert canvas.written[-1][0].endswith("…")


@pytest.mark.parametrize("size", [(900, 700), (601, 30), (280, 513)])
def test_a_large_plain_box_is_tiled_to_the_same_picture(size):
    canvas, whole = Canvas(size, 1), Surface(size)
    canvas.box(FRect((0, 0), size), "#ff000080", 12, "#00ff00", 3)
    tiled = canvas.sheet.flattened(opaque=True)
    whole.blit(shapes.box(size, 12, "#ff000080", "#00ff00", 3))
    assert pygame.image.tobytes(tiled, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("name", GAMES)
def test_a_table_under_its_result_card_fits_in_the_cache(drive, monkeypatch, name):
    players = 6 if name in ("pirates", "island") else None
    app = drive(play_on(Match(setup_for(name, players)), 9999), size=(1920, 1080))
    app.wait(0.1)
    app.app.draw()
    monkeypatch.setattr(app.play.table, "paint_board", lambda canvas: pytest.fail("painted again"))
    app.app.draw()
    assert len(app.app.screens) == 2
