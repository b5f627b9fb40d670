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
from game.ui.paint.cache import PictureCache
from game.ui.paint.canvas import Canvas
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


def test_a_new_backdrop_starts_afresh():
    cache = PictureCache()
    cache.get_backdrop("shelf", megabytes(2))
    cache.get("title", megabytes(1))
    cache.get_backdrop("shelf", megabytes(2))
    assert cache.bytes == 3_000_000
    cache.get_backdrop("table", megabytes(2))
    assert cache.bytes == 2_000_000 and "table" in cache
    cache.get_backdrop("result", lambda: cache.get("cover", megabytes(2)).copy())
    assert cache.bytes == 2_000_000 and "result" in cache


def test_the_baked_sprites_are_those_that_the_sources_make():
    """If not, run `python -m tools.bake`."""
    paths = {art.baked_path(*each, large) for each in bake.sprites() for large in (False, True)}
    assert paths == set((ASSETS / "baked").rglob("*.*"))
    for name, colour in bake.sprites():
        kept, large = (pygame.image.load(art.baked_path(name, colour, each)) for each in (0, 1))
        made = pygame.image.load(BytesIO(bake.rendered(name, colour, art.baked_height(name))))
        assert kept.size == made.size and abs(large.height - 2 * art.baked_height(name)) <= 1, name
        alike = pygame.mask.from_threshold(kept, "black", (8, 8, 8, 255), made).count()
        assert alike > 0.999 * kept.width * kept.height, name


def test_a_sprite_is_as_sharp_at_4k_as_one_drawn_from_its_source():
    def on_grey(picture):
        ground = Surface(picture.size)
        ground.fill("grey50")
        ground.blit(picture)
        return ground

    drawn = on_grey(pygame.image.load(BytesIO(bake.rendered("opponents/mate", "green", 360))))
    small = art.sprite(art.Art("opponents/mate", "green"), (180, 180))
    sharp = art.sprite(art.Art("opponents/mate", "green"), (360, 360))
    near = [
        pygame.mask.from_threshold(on_grey(each), "black", (24, 24, 24, 255), drawn).count()
        for each in (pygame.transform.smoothscale(small, sharp.size), sharp)
    ]
    assert near[0] < 0.95 * 360**2 < near[1]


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


@pytest.mark.parametrize("radius", [0, 8])
def test_a_box_of_one_colour_hides_what_is_under_it(radius):
    """Or in high contrast, where one is the whole background, old pictures would show through."""
    box = shapes.box((90, 40), radius, "#000000", None, 1)
    assert {box.get_at(place).a for place in [(45, 0), (0, 20), (45, 20), (89, 20)]} == {255}
    assert (box.get_at((0, 0)).a == 255) == (radius == 0)


@pytest.mark.parametrize("size", [(3, 3), (15, 9), (30, 30), (93, 45)])
@pytest.mark.parametrize("radius", [0, 1, 4, 15, 60])
def test_a_rounded_shape_is_the_one_that_pygame_draws(size, radius):
    ours, theirs = shapes.blank(size), shapes.blank(size)
    shapes._fill_rounded(ours, "red", ours.get_rect(), radius)
    pygame.draw.rect(theirs, "red", theirs.get_rect(), border_radius=radius)
    assert pygame.image.tobytes(ours, "RGBA") == pygame.image.tobytes(theirs, "RGBA")


def test_a_picture_that_is_still_on_show_is_not_made_again():
    cache = PictureCache(budget=2_500_000)
    on_show = [cache.get(name, megabytes(1)) for name in "abcd"]
    assert cache.bytes == 2_000_000
    assert [cache.find(name) for name in "abcd"] == on_show
    on_show.clear()
    assert [name for name in "abcd" if cache.find(name)] == ["c", "d"]
