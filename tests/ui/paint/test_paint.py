"""The caches, and text that has too little room."""

from io import BytesIO

import pygame
import pytest
from pygame import FRect, Surface

from game.core.resources import ASSETS
from game.match.match import Match
from game.rules import GAMES
from game.ui.motion import scene
from game.ui.motion.looks import Label
from game.ui.motion.scene import Sprite
from game.ui.paint import art, shapes, theme
from game.ui.paint.cache import PICTURES, PictureCache
from game.ui.paint.canvas import Canvas
from game.ui.paint.disk_cache import DiskCache
from tests.support import play_on, setup_for
from tools import bake


def megabytes(count):
    return lambda: Surface((1000, 250 * count))


def test_a_bulky_ingredient_makes_room_before_anything_older():
    cache = PictureCache()
    cache.budget = 5_500_000
    cache.get("old", megabytes(1))
    cache.get("backdrop", lambda: cache.get("texture", megabytes(2)).copy())
    cache.get("new", megabytes(1))
    assert [key in cache for key in ("old", "texture", "backdrop")] == [True, False, True]
    assert cache.bytes == 4_000_000


def test_a_changing_picture_replaces_its_last_version():
    cache = PictureCache()
    for turn in range(5):
        cache.get_latest("territory", turn, megabytes(1))
    assert cache.bytes == 1_000_000 and ("territory", 4) in cache


def test_a_new_backdrop_starts_afresh_unless_the_old_one_is_still_shown():
    cache = PictureCache()
    cache.get_backdrop("shelf", megabytes(2))
    cache.get("title", megabytes(1))
    cache.attempt(lambda: cache.get_backdrop("wider shelf", megabytes(3)), 60)
    cache.get_backdrop("wider shelf", megabytes(3))
    assert cache.bytes == 6_000_000
    cache.get_backdrop("table", megabytes(2))
    assert cache.bytes == 2_000_000 and "table" in cache


def test_a_drawing_that_is_out_of_time_gets_further_at_each_attempt():
    cache, made = PictureCache(), []

    def make(name):
        made.append(name)
        return Surface((1, 1))

    def draw():
        for name in "abc":
            cache.get(name, lambda name=name: make(name))

    assert [cache.attempt(draw, 0) for _ in range(4)] == [False, False, False, True]
    assert made == ["a", "b", "c"]
    assert cache.get("d", megabytes(1)).size == (1000, 250)


def test_nothing_that_a_stand_in_went_into_is_kept(tmp_path, monkeypatch):
    def paint_row(canvas):
        canvas.texture("parchment", FRect(0, 0, 60, 40), 6)
        scene.draw(canvas, [Sprite(Label(text), (100, 20 * len(text))) for text in ("a", "bb")])

    def paint(canvas):
        canvas.backdrop(("ground",), paint_row)
        canvas.layer(("layer",), FRect(30, 10, 90, 50), paint_row)
        canvas.group(("group",), lambda group: group.text("Words", theme.BODY, (5, 50)))

    def pixels():
        paint(canvas := Canvas((160, 60), 1))
        return pygame.image.tobytes(canvas.draw_list.flattened(opaque=True), "RGB")

    monkeypatch.setattr("game.ui.paint.canvas.DISK_CACHE", disk := DiskCache())
    PICTURES.clear()
    at_one_go = pixels()
    PICTURES.clear()
    disk.keep_in(tmp_path)
    attempts = [PICTURES.attempt(lambda: paint(Canvas((160, 60), 1)), 0) for _ in range(40)]
    assert not any(attempts[:5]) and attempts[-1]
    assert pixels() == at_one_go
    disk.close()
    PICTURES.clear()
    assert pixels() == at_one_go and len([*tmp_path.iterdir()]) == 1


def test_a_fault_in_an_attempt_leaves_the_cache_working():
    cache = PictureCache()
    with pytest.raises(ZeroDivisionError):
        cache.attempt(lambda: cache.get("a", megabytes(1)).width / 0, 0)
    assert cache.get("b", megabytes(1)).size == (1000, 250)


def test_the_baked_sprites_are_those_that_the_sources_make():
    """If not, run `python -m tools.bake sprites`."""
    fresh = dict(bake.sprites())
    assert set(fresh) == set((ASSETS / "baked").rglob("*.png"))
    for path, png in fresh.items():
        kept, made = pygame.image.load(path), pygame.image.load(BytesIO(png))
        assert kept.size == made.size, path
        alike = pygame.mask.from_threshold(kept, "black", (8, 8, 8, 255), made).count()
        assert alike > 0.999 * kept.width * kept.height, path


def test_a_sprite_larger_than_its_baked_picture_is_drawn_from_its_source(monkeypatch):
    heights, rendered = [], art.rendered
    monkeypatch.setattr(art, "rendered", lambda *args: heights.append(args[2]) or rendered(*args))
    PICTURES.clear()
    for side in (100, 160, 400):
        art.sprite(art.Art("common/logo"), (side, side))
    assert heights == [400]


@pytest.mark.parametrize("name", ["parchment", "cover-flag", "harbour"])
def test_a_rounded_texture_leaves_its_corners_clear(name):
    canvas = Canvas((80, 60), 1)
    canvas.texture(name, canvas.rect, 12)
    drawn = canvas.draw_list.flattened(opaque=True)
    assert {drawn.get_at((x, y)).hex for x in (1, 78) for y in (1, 58)} == {"#000000ff"}
    assert drawn.get_at((60, 30)).hex != "#000000ff"


def test_a_late_frame_draws_the_pictures_that_it_has_and_makes_no_more():
    known, new = (Sprite(Label(text), (50, 20)) for text in ("known", "never yet drawn"))
    scene.draw(Canvas((100, 40), 1), [known])
    for sprite, drawn in ((known, True), (new, False)):
        canvas = Canvas((100, 40), 1)
        canvas.deadline = 0
        scene.draw(canvas, [sprite])
        assert bool(canvas.draw_list.blits) == drawn


def test_a_paragraph_never_leaves_its_place():
    canvas, place = Canvas((200, 200), 1), FRect(10, 10, 150, 30)
    canvas.paragraph("many words " * 40, theme.BODY, place)
    assert all(place.contains(rect) for _text, rect in canvas.written)
    assert canvas.written[-1][0].endswith("…")


@pytest.mark.parametrize("size", [(900, 700), (601, 30), (280, 513)])
@pytest.mark.parametrize("fill", ["#ff000080", theme.GOLD])
def test_a_large_box_is_tiled_to_the_same_picture(size, fill):
    canvas, whole = Canvas(size, 1), Surface(size)
    canvas.box(FRect((0, 0), size), fill, 12, "#00ff00", 3)
    tiled = canvas.draw_list.flattened(opaque=True)
    whole.blit(shapes.box(size, 12, fill, "#00ff00", 3))
    assert pygame.image.tobytes(tiled, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("name", GAMES)
def test_a_table_under_its_result_card_fits_in_the_cache(drive, monkeypatch, name):
    players = 6 if name in ("pirates", "island") else None
    app = drive(play_on(Match(setup_for(name, players)), 9999), size=(1920, 1080))
    app.wait(0.1)
    app.app.draw()
    monkeypatch.setattr(
        app.play.table.painter, "paint_board", lambda canvas: pytest.fail("painted again")
    )
    app.app.draw()
    assert len(app.app.stack.screens) == 2
