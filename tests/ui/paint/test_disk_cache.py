"""Pictures kept on disk are only ever a short cut."""

import os

import pygame
import pytest
from pygame import SRCALPHA, Surface

from game.match.match import Match
from game.rules import GAMES
from game.ui.paint import art, disk_cache
from game.ui.paint.cache import PICTURES
from game.ui.paint.disk_cache import DiskCache
from tests.support import setup_for


def plain(colour, flags=0):
    surface = Surface((5, 3), flags, 32)
    surface.fill(colour)
    return surface


def run(folder, colour, key="key", flags=0):
    """What one run of the app gets for a key, if it would itself paint `colour`."""
    kept = DiskCache()
    kept.keep_in(folder)
    picture = kept.get(key, lambda: plain(colour, flags))
    kept.close()
    return picture.get_at((4, 2))


@pytest.mark.parametrize(
    ("colour", "flags"), [("#ff0000", 0), ("#ff000080", SRCALPHA), ("#ff000000", SRCALPHA)]
)
def test_a_later_run_gets_the_same_picture(tmp_path, colour, flags):
    assert run(tmp_path, colour, flags=flags) == run(tmp_path, "blue") == pygame.Color(colour)
    assert run(tmp_path, "blue", "another key") == pygame.Color("blue")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: bytes(9),
        lambda data: data[:-1],
        lambda data: data[:-9] + bytes(9),
        lambda data: data[:18] + bytes([4]) + data[19:],  # its width
    ],
)
def test_a_damaged_picture_is_made_again(tmp_path, damage):
    run(tmp_path, "red")
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert run(tmp_path, "blue") == run(tmp_path, "green") == pygame.Color("blue")


@pytest.mark.parametrize(
    "picture",
    [
        lambda: art.texture("parchment", (400, 300), 12),
        lambda: art.texture("flag-chips", (400, 80)),
    ],
)
def test_art_from_the_disk_keeps_its_clear_parts(tmp_path, monkeypatch, picture):
    monkeypatch.setattr(art, "DISK_CACHE", kept := DiskCache())
    kept.keep_in(tmp_path)
    drawn = []
    for _run in range(2):
        PICTURES.clear()
        ground = Surface((400, 400), 0, 32)
        ground.fill("red")
        ground.blit(picture())
        drawn.append(pygame.image.tobytes(ground, "RGB"))
        kept.close()
    assert drawn[0] == drawn[1] and ground.get_at((0, 0)) == pygame.Color("red")
    assert len(list(tmp_path.iterdir())) == 1


def test_changed_art_is_painted_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "ASSETS", tmp_path)
    (tmp_path / "textures").mkdir()
    run(tmp_path / "kept", "red")
    (tmp_path / "textures" / "sea.jpg").write_text("new")
    assert run(tmp_path / "kept", "blue") == pygame.Color("blue")


def test_pictures_are_made_when_they_cannot_be_kept(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "pictures", "red") == pygame.Color("red")


def test_the_longest_unused_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "MOST_BYTES", 250)  # two of them
    monkeypatch.setattr(disk_cache, "LARGE", 0)
    for key in "ab":
        run(tmp_path, "red", key)
    for file in tmp_path.iterdir():
        os.utime(file, (1, 1))
    for key in "ac":
        run(tmp_path, "red", key)
    assert [run(tmp_path, "blue", key) for key in "ab"] == [(255, 0, 0, 255), (0, 0, 255, 255)]


def test_the_files_of_earlier_versions_are_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "LARGE", 0)
    (tmp_path / "old.raw").write_bytes(bytes(9))
    run(tmp_path, "red")
    [file] = tmp_path.iterdir()
    assert pygame.image.load(file).get_at((0, 0)) == pygame.Color("red")


def test_a_picture_that_the_disk_cut_short_is_made_again(tmp_path, monkeypatch):
    save = pygame.image.save
    with monkeypatch.context() as full:
        full.setattr(pygame.image, "save", lambda *args: save(*args) or os.truncate(args[1], 60))
        run(tmp_path, "red")
    assert run(tmp_path, "blue") == run(tmp_path, "green") == pygame.Color("blue")


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "[bilder] ø 絵"
    assert run(folder, "red") == run(folder, "blue") == pygame.Color("red")


@pytest.mark.parametrize("name", GAMES)
def test_a_table_from_the_disk_is_the_same_and_is_not_painted(drive, tmp_path, monkeypatch, name):
    monkeypatch.setattr("game.ui.paint.canvas.DISK_CACHE", kept := DiskCache())
    kept.keep_in(tmp_path / "pictures")
    PICTURES.clear()
    first = drive(match := Match(setup_for(name)), size=(640, 360))
    painted = first.settled_pixels()
    kept.close()
    PICTURES.clear()
    monkeypatch.setattr(
        type(first.play.table.painter), "paint_board", lambda *_: pytest.fail("painted")
    )
    assert drive(match, size=(640, 360)).settled_pixels() == painted
