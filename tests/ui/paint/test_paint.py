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
from tests.support import play_on, setup_for
from tools import bake


def megabytes(count):
    return lambda: Surface((1000, 250 * count))


def test_a_bulky_ingredient_makes_room_before_anything_older():
    store = PictureCache()
    store.budget = 5_500_000
    store.get("old", megabytes(1))
    store.get("backdrop", lambda: store.get("texture", megabytes(2)).copy())
    store.get("new", megabytes(1))
    assert [key in store for key in ("old", "texture", "backdrop")] == [True, False, True]
    assert store.bytes == 4_000_000


def test_a_changing_picture_replaces_its_last_version():
    store = PictureCache()
    for turn in range(5):
        store.get_latest("territory", turn, megabytes(1))
    assert store.bytes == 1_000_000 and ("territory", 4) in store


def test_a_drawing_that_is_out_of_time_gets_further_at_each_attempt():
    store, made = PictureCache(), []

    def make(name):
        made.append(name)
        return Surface((1, 1))

    def draw():
        for name in "abc":
            store.get(name, lambda name=name: make(name))

    assert [store.attempt(draw, 0) for _ in range(4)] == [False, False, False, True]
    assert made == ["a", "b", "c"]
    assert store.get("d", megabytes(1))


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
