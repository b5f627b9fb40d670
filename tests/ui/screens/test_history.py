"""Take-backs, replays, real dice and the chart of throws."""

from dataclasses import replace

import pygame
import pytest

from game.match.match import Match
from game.match.tally import tallies
from game.rules import GAMES
from game.storage import record
from tests.play.evening import listed
from tests.rules.pirates_scripts import at_sea
from tests.support import match_at, play_on, setup_for


def real(name, mode):
    return Match(replace(setup_for(name), real_dice=mode))


def test_a_take_back_asks_gives_the_same_dice_and_is_counted_in_the_result(drive):
    app = drive(match_at("pirates", at_sea("roll", [(1, 25, 0), 9])))
    app.click("roll")
    dice = app.match.position.state.dice
    app.click("undo")
    app.click("yes")
    app.click("roll")
    assert app.match.position.state.dice == dice
    app.click_spot(0)
    assert "Played with 1 take-back. Seed 1." in app.text


def test_take_backs_can_be_ruled_out_in_the_set_up(drive):
    app = drive()
    for key in ("pirates", "take-backs", "start", "roll"):
        app.click(key)
    before = app.match.now
    app.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not app.has("undo") and app.match.now is before


def test_taking_back_the_camp_takes_back_all_of_it(drive):
    app = drive(Match(setup_for("robinson")))
    for key in ("suggest", "ready", "undo", "yes"):
        app.click(key)
    assert app.match.position.snapshot()["family"] == {} and app.has("ready")


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_plays_pauses_steps_and_slides(drive, name):
    app = drive(play_on(Match(setup_for(name, seed=8)), 14), speed="fast")
    end = app.match.now
    for key in ("menu", "replay"):
        app.click(key)
    replay = app.screen
    assert replay.timeline.shown.previous is None
    app.click("play")
    while replay.index < 2:
        app.wait(0.2)
    app.click("play")
    app.wait(1)
    app.click("left")
    app.key(pygame.K_RIGHT)
    assert (replay.index, replay.playing) == (2, False)
    app.click("slider")
    assert abs(replay.index - (len(replay.stops) - 1) / 2) <= 0.5
    app.key(pygame.K_END)
    app.wait(0.3)
    assert replay.timeline.shown is end
    app.key(pygame.K_ESCAPE)
    assert app.screen is app.play and app.match.now is end


def test_a_click_on_a_log_line_goes_there_and_play_on_keeps_the_old_game(drive):
    app = drive(play_on(Match(setup_for("flag")), 6))
    old = app.match
    app.click(("line", 2))
    assert app.screen.stops[app.screen.index].actions() == old.now.actions()[:3]
    app.click(("line", 1))
    app.click("play on")
    assert app.match is not old and app.match.now.actions() == old.now.actions()[:2]
    lengths = [record.load(each.path).match.now.played for each in listed(app.host)]
    assert sorted(lengths) == [2, 6]


def test_players_enter_their_own_dice_and_the_ships_keep_the_computers(drive):
    app = drive(real("pirates", "own"))
    assert "Anne, throw a die" in app.text
    app.click(("die", 3))
    app.key(pygame.K_5)
    assert app.match.position.phase == "wind" and app.match.now.actions()[:2] == ["die 3", "die 5"]
    app.key(pygame.K_7)
    app.key(pygame.K_KP1)
    assert "Ching, throw a die" in app.text and app.play.table.acting(app.match.now) == 2
    app.key(pygame.K_6)
    app.key(pygame.K_SPACE)
    assert "Ching, throw two dice" in app.text
    app.key(pygame.K_2)
    assert "your other die" in app.text and "So far: 2." in app.text
    app.click_spot(8)
    assert "First enter the die" in app.text
    app.click(("die", 2))
    assert app.match.position.state.dice == (2, 2)


def test_a_wrongly_entered_die_is_corrected_for_free_but_the_throw_is_a_take_back():
    match = match_at("pirates", at_sea("roll", [10, 1]), real_dice="own")
    match.play("roll")
    match.play("die 2")
    match.play("die 3")
    match.undo()
    match.undo()
    assert (match.position.phase, match.help.take_backs) == ("throw", {})
    match.undo()
    assert (match.position.phase, match.help.take_backs) == ("roll", {1: 1})


def test_every_die_can_be_real_but_cards_never_are(drive):
    app = drive(real("robinson", "all"))
    for key in ("suggest", "ready"):
        app.click(key)
    for _ in range(16):
        app.click(("die", 1), pause=0.05 if _ else 1)
    app.click("done")
    assert app.match.position.phase == "attack" and sum(app.match.position.state.hand) == 2


def test_the_chart_counts_each_players_dice_and_shows_the_seed(drive):
    match = real("pirates", "all")
    for face in (3, 5, 2, 1, 6, 6, 6, 4):
        match.play(f"die {face}")
    assert tallies(match.now) == [
        (1, (0, 0, 1, 0, 0, 2)),
        (2, (0, 0, 0, 1, 1, 1)),
        (0, (1, 1, 0, 0, 0, 0)),
    ]
    app = drive(match)
    for key in ("menu", "dice"):
        app.click(key)
    assert "3 dice; expect 0.5 of each" in app.text and "The seed of this game is 1:" in app.text
