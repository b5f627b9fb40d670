"""The wall, a person's page, and taking it all elsewhere."""

import shutil

import pygame
import pytest

from game.ui.screens.crew import transfer
from game.ui.screens.crew.wall import Wall
from game.ui.screens.playing.replay import ReplayScreen
from tests.play.evening import beat, join, listed
from tests.storage.test_logbook import SAMPLE
from tests.support import DATA, copy_folder
from tests.ui.by_keys import listen, press_by_keys


@pytest.fixture
def app(drive):
    """Mum has beaten Dad twice, and lost to him once."""
    app = drive()
    dad, mum = join(app.host, "Dad", "Mum")
    for pair in ((mum, dad), (dad, mum), (mum, dad)):
        beat(app.host, *pair)
    app.click("wall")
    return app


def click(app, *keys):
    for key in keys:
        app.click(key)


def test_an_empty_wall_says_how_to_fill_it_and_writes_nothing(drive):
    app = drive()
    app.click("wall")
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_PAGEDOWN):
        app.key(key)
    assert "Hang a portrait" in app.text and "Finish a game" in app.text
    app.key(pygame.K_ESCAPE)
    assert app.has("library") and not app.host.home.logbook.exists()


def test_someone_joins_with_a_name_a_portrait_and_a_colour(drive):
    app = drive()
    click(app, "wall", "new person")
    assert not app.has("yes")
    app.type(" {0} =1+1 ")
    click(app, ("face", "turban"), ("colour", "green"), "yes")
    [person] = app.host.crew.aboard
    assert person[1:4] == ("{0} =1+1", "green", "turban") and "{0} =1+1 Just aboard" in app.text


def test_it_shows_who_beats_whom_the_ratings_and_the_latest_game_first(app):
    assert "2 – 1 Mum Dad" in app.text and "Ratings: Capture the Flag" in app.text
    dad, mum = (app.app.controls.on_screen["course", each.id] for each in app.host.crew.aboard)
    assert mum.rect.y < dad.rect.y and mum.tip.startswith("Mum is a match for")
    assert app.app.controls.on_screen["recent", 1].label.startswith(
        "Dad beat Mum. Capture the Flag"
    )


def test_a_game_opens_its_own_replay_or_says_that_it_is_gone(app):
    app.click(("recent", 1))
    assert isinstance(app.screen, ReplayScreen) and app.screen.match.setup.player(1).name == "Dad"
    app.key(pygame.K_ESCAPE)
    for each in listed(app.host):
        each.path.unlink()
    app.click(("recent", 1))
    assert "no longer among the saved games" in app.text


def test_a_replay_of_the_oldest_format_is_found_too(drive, home):
    copy_folder(DATA / "formats" / "home-1", home)
    app = drive()
    click(app, "wall", ("recent", 1))
    assert isinstance(app.screen, ReplayScreen) and app.screen.match.position.over


def test_a_game_is_struck_out_and_restored(app):
    app.click(("recent", 1, "strike"))
    assert "2 – 0 Mum Dad" in app.text and "Struck out" in app.text
    app.click(("recent", 1, "strike"))
    assert "2 – 1 Mum Dad" in app.text and "Struck out" not in app.text


def test_a_new_name_is_on_the_old_games(app):
    click(app, ("person", 1), "edit")
    app.type("Mother")
    app.key(pygame.K_RETURN)
    app.click("back")
    assert "Mother beat Dad" in app.text and "Mum" not in app.text


def test_two_spellings_are_merged_and_parted_on_one_card(app):
    beat(app.host, *join(app.host, "Mumm"), app.host.crew.aboard[0])
    app.post(pygame.WINDOWEXPOSED)
    click(app, ("person", 1), "merge", ("other", 1), "close", "back")
    assert "3 – 1 Mum Dad" in app.text and "Mumm" not in app.text
    click(app, ("person", 1), "merge", ("other", 0), "close", "back")
    assert "2 – 1 Mum Dad 1 – 0 Mumm Dad" in app.text


def test_someone_is_taken_off_the_wall_and_brought_back(app):
    click(app, ("person", 0), "ashore", "yes")
    assert not app.has(("person", 1)) and "2 – 1" not in app.text and "Mum beat Dad" in app.text
    click(app, "outsiders", ("other", 0), "yes")
    assert "2 – 1 Mum Dad" in app.text and not app.has("outsiders")


def test_a_page_has_the_figures_of_a_released_logbook(drive, home):
    app = drive()
    (home / "logbook.json").write_bytes(SAMPLE.read_bytes().replace(b"The Redoubt", b"Our Garden"))
    click(app, "wall", ("person", 0), ("rank", "pirates"))
    assert "1 – 0 Björn Barnacle" in app.text and "Played 1 Won 1 Streak 1" in app.text
    app.click(("rank", "robinson"))
    assert "Our Garden 2 of 3 stars, assisted" in app.text


def test_every_part_is_reached_by_keys_and_spoken(app):
    for _ in range(4):
        beat(app.host, *app.host.crew.aboard)
    app.key(pygame.K_ESCAPE)
    heard = listen(app)
    for key in ("wall", ("chart", "flag"), ("rivalries", 0)):
        press_by_keys(app, key)
    app.key(pygame.K_TAB)
    app.key(pygame.K_END)
    assert app.has(("recent", 6)) and not app.has(("recent", 0))
    for key in (("person", 1), ("keepsake", "bell"), ("rank", "flag")):
        press_by_keys(app, key)
    said = " ".join(heard)
    for words in (
        "The wall. The crew: Dad and Mum.",
        "Dad is a match for",
        "Dad 5, Mum 2.",
        "Saved by the bell. Still to win.",
        "% of the way to",
        "Played 7 Won 2",
    ):
        assert words in said


def test_an_export_is_imported_on_another_computer_by_a_click_or_a_drop(app, drive, tmp_path):
    click(app, "transfer", "export")
    app.wait_for("Exported")
    [file] = app.host.home.exports.iterdir()
    # Wine 8 lacks what the usual `copy2` calls.
    shutil.copytree(file.parent, tmp_path / "other" / "exports", copy_function=shutil.copy)
    other = drive(folder=tmp_path / "other")
    click(other, "wall", "transfer", ("import", 0))
    other.wait_for("2 portraits, 3 results and 3 saved games.")
    other.click("close")
    assert isinstance(other.screen, Wall) and "2 – 1 Mum Dad" in other.text
    other.post(pygame.DROPFILE, file=str(file))
    other.click("yes")
    other.wait_for("All of it was here already.")


def test_a_damaged_export_is_refused_with_its_cause(app, tmp_path):
    (file := tmp_path / "cut.sandbar-home").write_bytes(b"PK\3\4")
    click(app, "transfer", "path")
    app.type(f'"{file}"')
    app.key(pygame.K_RETURN)
    app.wait_for("Nothing has been changed.")
    assert "cut off or damaged" in app.text


def test_an_export_that_is_stopped_says_so_and_leaves_no_file(app, monkeypatch):
    monkeypatch.setattr(transfer, "WORKING_SECONDS", -1)
    for _ in range(6):
        beat(app.host, *app.host.crew.aboard)
    click(app, "transfer", "export")
    app.click_at((3, 3))
    app.key(pygame.K_ESCAPE)
    assert "stopped half way" in app.text and not list(app.host.home.exports.iterdir())


def test_merging_two_who_have_played_each_other_is_asked_about_first(app):
    click(app, ("person", 1), "merge", ("other", 0))
    assert "3 games against each other" in app.text and len(app.host.crew.aboard) == 2
    app.click("yes")
    assert len(app.host.crew.aboard) == 1


def test_a_guests_wins_are_chalked_up_under_one_name(app):
    dad, _mum = app.host.crew.aboard
    for id in "ab":
        beat(app.host, dad._replace(id=id * 16, name="Granny"), dad)
    app.post(pygame.WINDOWEXPOSED)
    assert "0 – 2 Dad Granny" in app.text


def test_a_name_that_is_taken_is_pointed_out(app):
    app.click("new person")
    app.type("mum")
    assert "There is a Mum already." in app.text and app.has("yes")
