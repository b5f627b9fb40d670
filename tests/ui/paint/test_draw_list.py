"""Repainting only what has changed gives the picture that painting everything would."""

from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from game.ui.paint import shapes
from game.ui.paint.draw_list import DrawList, Repainter

SIZE = 400, 300
GROUND = Surface(SIZE, 0, 32)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def draw_list_of(pieces):
    draw_list = DrawList(SIZE)
    for piece in [(GROUND, (0, 0)), *pieces]:
        draw_list.put(*piece)
    return draw_list


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_changes_is_painted_exactly(seed):
    rng, repainter, window, pieces = Random(seed), Repainter(), Surface(SIZE, 0, 32), []
    pictures = [shapes.blank((rng.randint(1, 150), 70), [*rng.randbytes(4)]) for _ in range(6)]
    for _frame in range(80):
        for _change in range(rng.randint(0, 3)):
            corner = rng.randint(-60, 400), rng.randint(-60, 300)
            piece = rng.choice(pictures), corner, rng.choice([255, 100])
            change = rng.choice(["add", "add", "remove", "reorder", "repeat"]) if pieces else "add"
            if change != "add":
                place = rng.randrange(len(pieces))
                piece = pieces[place] if change == "repeat" else pieces.pop(place)
            if change != "remove":
                pieces.insert(rng.randint(0, len(pieces)), piece)
        draw_list = draw_list_of(pieces)
        repainter.paint(draw_list.blits, window)
        assert pixels(window) == pixels(draw_list.flattened(opaque=True))


def test_what_has_not_changed_is_left_alone_until_the_repainter_forgets():
    repainter, window, piece = Repainter(), Surface(SIZE, 0, 32), shapes.blank((9, 9), "red")
    repainter.paint(draw_list_of([(piece, (0, 0))]).blits, window)
    window.set_at((300, 200), "blue")
    repainter.paint(draw_list_of([(piece, (20, 0))]).blits, window)
    assert [window.get_at(at).hex for at in ((4, 4), (24, 4), (300, 200))] == [
        "#000000ff",
        "#ff0000ff",
        "#0000ffff",
    ]
    repainter.forget()
    repainter.paint(draw_list_of([]).blits, window)
    assert not any(pixels(window))


def test_a_clipped_picture_keeps_its_place():
    picture, draw_list, expected = (
        shapes.gradient((80, 80), ("red", "blue")),
        DrawList(SIZE),
        GROUND.copy(),
    )
    draw_list.clip = Rect(30, 40, 20, 20)
    draw_list.put(picture, (10, 10))
    expected.set_clip(draw_list.clip)
    expected.blit(picture, (10, 10))
    assert pixels(draw_list.flattened(opaque=True)) == pixels(expected)
