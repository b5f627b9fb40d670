"""Repainting only what has changed gives the picture that painting everything would."""

from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from game.ui.paint import shapes
from game.ui.paint.draw_list import Press, Sheet

SIZE = 400, 300
GROUND = Surface(SIZE, 0, 32)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def sheet_of(pieces):
    sheet = Sheet(SIZE)
    for piece in [(GROUND, (0, 0)), *pieces]:
        sheet.put(*piece)
    return sheet


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_changes_is_printed_exactly(seed):
    rng, press, window, pieces = Random(seed), Press(), Surface(SIZE, 0, 32), []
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
        sheet = sheet_of(pieces)
        press.print(sheet.stamps, window)
        assert pixels(window) == pixels(sheet.flattened(opaque=True))


def test_what_has_not_changed_is_left_alone_until_the_press_forgets():
    press, window, piece = Press(), Surface(SIZE, 0, 32), shapes.blank((9, 9), "red")
    press.print(sheet_of([(piece, (0, 0))]).stamps, window)
    window.set_at((300, 200), "blue")
    press.print(sheet_of([(piece, (20, 0))]).stamps, window)
    assert [window.get_at(at).hex for at in ((4, 4), (24, 4), (300, 200))] == [
        "#000000ff",
        "#ff0000ff",
        "#0000ffff",
    ]
    press.forget()
    press.print(sheet_of([]).stamps, window)
    assert not any(pixels(window))


def test_a_clipped_picture_keeps_its_place():
    picture, sheet, expected = (
        shapes.gradient((80, 80), ("red", "blue")),
        Sheet(SIZE),
        GROUND.copy(),
    )
    sheet.clip = Rect(30, 40, 20, 20)
    sheet.put(picture, (10, 10))
    expected.set_clip(sheet.clip)
    expected.blit(picture, (10, 10))
    assert pixels(sheet.flattened(opaque=True)) == pixels(expected)
