import random
import re

import pygame
import pytest

from game.core.grid import square_named as sq
from game.match.match import Match
from game.rules.island.cards import GOLD, PURPLE
from game.ui.games.island.cards import CardFace
from game.ui.games.island.spots import LAND, LOCKER, Pile
from game.ui.paint.fonts import plain
from game.ui.screens.playing.result import ResultScene
from game.ui.table.gestures import Gestures
from game.ui.table.view import View
from tests.rules import island_scripts
from tests.rules.island_scripts import ashore
from tests.support import DATA, match_at, play_on, setup_for
from tests.ui.games.support import arranged_table

PILES = ({"rubies": 1, "rum": 2}, {"rubies": 2, "rum": 1, "silk": 1, "jolly-roger": 1})


@pytest.fixture
def table(drive):
    return lambda position, **settings: drive(match_at("island", position), **settings)


def armed(phase="plunder", **more):
    return ashore(
        phase,
        piles=PILES,
        protected=(set(), {"rum"}),
        locker={PURPLE: 1, GOLD: 1, "rum": 3, "silk": 2},
        **more,
    )


def treasure(app, seat):
    return app.match.position.snapshot()["players"][seat - 1]["treasure"]


@pytest.mark.parametrize(("players", "board"), [(2, "cay-9.yaml"), (6, "cay-6.yaml")])
def test_a_whole_game_by_mouse(drive, players, board):
    match = Match(setup_for("island", players, DATA / "conformance" / board))
    app, rng = drive(match, size=(1024, 640)), random.Random(1)
    while not match.position.over:
        app.click("go on") if match.waiting else app.act(
            rng.choice(match.position.legal()), drag=rng.random() < 0.5
        )
    assert isinstance(app.screen, ResultScene)
    for seat, figures in app.play.table.narration.result(match.now).rows:
        assert int(figures[-1]) == match.position.state.pirate(seat).score


def test_every_step_of_a_game_can_be_drawn_in_mid_animation(drive):
    match = Match(setup_for("island", 3, DATA / "conformance" / "cay-6.yaml", seed=2))
    app, rng, seen = drive(match, speed="normal"), random.Random(1), set()
    while not match.position.over:
        match.resume() if match.waiting else match.play(rng.choice(match.position.legal()))
    timeline = app.play.director.timeline
    timeline.finish()
    timeline.play_to(match.now)
    while timeline.busy:
        timeline.advance(0.25)
        if timeline.shown.position.phase not in seen or rng.random() < 0.1:
            app.app.draw()
            seen.add(timeline.shown.position.phase)
    assert {"cards", "skirmish", "award", "survey"} <= seen


def test_an_ordinary_turn_is_two_clicks_and_under_two_seconds(drive):
    app = drive(Match(setup_for("island")), speed="normal")
    app.settle()
    first = app.match.position.to_act
    app.click("roll")
    seconds = app.settle()
    app.click_spot(next(app.play.table.interaction.offers(app.match.now)).target)
    assert 0 < seconds + app.settle() < 2
    assert app.match.position.state.pirate(first).counters.bit_count() == 1


def test_hovering_previews_the_enclosure_and_its_chests(table):
    app = table(ashore("place", counters=({"b2", "b4", "a2"}, set()), dice=(1, 2)))
    app.hover(app.centre(sq("d1")))
    assert "Walls in" in app.text and "Wins the chest of Ben Gunn" in app.text


def test_a_pass_is_announced_with_why(drive):
    # Every anchorage is taken, so whatever Anne throws she cannot land.
    position = ashore("throw", counters=(set(), {"b4", "a2", "d1"}))
    app = drive(match_at("island", position), speed="normal")
    app.click("roll")
    app.wait(1)
    assert "Anne must pass: no free" in app.text
    app.settle()
    assert "Anne passes, with no" in app.text


def test_a_chests_cards_come_out_one_by_one_and_stay_to_be_seen(table):
    app = table(ashore("open", counters=({"c2"}, set()), won=(sq("c2"),)), speed="normal")
    app.click_spot(sq("c2"))
    timeline, shown = app.play.director.timeline, []
    while timeline.busy:
        cards = [s.look.name for s in timeline.sprites({}) if isinstance(s.look, CardFace)]
        shown += [cards] if cards not in shown else []
        timeline.advance(0.05)
    drawn = [action.removeprefix("card ") for action in app.match.now.actions()[1:]]
    assert len(drawn) == 2 and [sorted(each) for each in shown] == [[], drawn[:1], sorted(drawn)]
    assert not any(isinstance(each.look, CardFace) for each in timeline.scene.values())


def test_the_legacy_is_opened_from_its_gauge(table):
    full = (island_scripts.LAND, set())
    app = table(ashore("open", counters=full, won=("legacy",), last_turns=(2,)))
    app.click_spot(LAND)
    assert app.match.now.actions()[0] == "open legacy"


def test_salvage_is_one_click(table):
    app = table(armed())
    app.click_spot(Pile(LOCKER, "rum"))
    assert treasure(app, 1)["rum"] == 5


@pytest.mark.parametrize(("phase", "button"), [("plunder", "salvage"), ("throw", "roll")])
def test_the_gold_button_takes_all_the_free_treasure(table, phase, button):
    app = table(ashore(phase, piles=PILES, locker={"rum": 1, "rubies": 2, "silk": 1}))
    app.click(button)
    assert treasure(app, 1) == {"rubies": 3, "rum": 3}
    assert ("roll" in app.match.now.actions()) == (phase == "throw")


@pytest.mark.parametrize(
    ("clicks", "action"),
    [
        ([Pile(2, "rubies")], "fire purple 2 rubies"),
        ([GOLD, Pile(2, "rubies")], "fire gold 2 rubies"),
        ([Pile(2, "rum")], "fire gold 2 rum"),
        ([Pile(2, "jolly-roger")], "fire gold 2 jolly-roger"),
        ([Pile(1, "rum")], "protect rum"),
    ],
)
def test_a_click_on_a_pile_uses_the_weakest_cannon_that_will_do(table, clicks, action):
    app = table(armed())
    for spot in clicks:
        app.click_spot(spot)
    assert app.match.now.actions()[0] == action


@pytest.mark.parametrize(
    ("name", "reason"), [("rum", "That pile is protected."), ("jolly-roger", "Only a gold cannon")]
)
def test_a_pile_that_needs_a_gold_cannon_says_so(table, name, reason):
    app = table(ashore("plunder", piles=PILES, protected=(set(), {"rum"}), locker={PURPLE: 1}))
    app.click_spot(Pile(2, name))
    assert reason in app.text and not app.match.now.actions()


def test_a_lit_pile_tells_what_a_click_would_win(table):
    app = table(armed())
    assert {"+14", "Protect", "Fight"} <= set(app.text.split())
    app.hover(app.centre(Pile(2, "rubies")))
    assert "purple cannon" in app.text and "You gain 14 points. Ching loses 14 points." in app.text
    app.hover(app.centre(Pile(2, "rum")))
    assert "even chance" in app.text


def test_a_cannon_is_used_by_keyboard_and_enter_never_wastes_it(table):
    app = table(ashore("plunder", piles=({"rum": 1}, {"rum": 2}), locker={GOLD: 1}))
    assert "click a rival’s lit pile to steal it" in app.text
    for _press in range(2):
        app.key(pygame.K_RETURN)
    assert treasure(app, 1) == {"rum": 3}


def test_ending_a_turn_is_one_click(table):
    app = table(ashore("plunder", piles=PILES, locker={GOLD: 1}))
    app.click("done")
    assert app.match.position.to_act == 2


def test_prompts_are_short_and_ask_only_for_numbers_that_are_lit():
    match = play_on(Match(setup_for("island", 4, DATA / "conformance" / "cay-9.yaml")), 9999)
    table, fewer = arranged_table(match.setup), 0
    for moment in match.now.since(None)[:-1]:
        text = plain(table.narration.prompt(Gestures(table, moment).view(None)).text)
        assert len(text) <= 110 or moment.position.phase == "skirmish", text
        if moment.position.phase == "place":
            number = moment.state.board.terrain.number
            lit = {number(sq(action.split()[1])) for action in moment.position.legal()}
            assert set(map(int, re.findall(r"\d", text))) == lit
            fewer += not lit.issuperset(moment.state.dice)
    assert fewer


def test_discarding_shows_what_each_pile_is_worth(table):
    kinds = [
        "diamonds",
        "rubies",
        "gold",
        "sapphires",
        "emeralds",
        "pearls",
        "topazes",
        "silver",
        "opals",
        "rum",
    ]
    app = table(ashore("discard", piles=(dict.fromkeys(kinds, 1), {"rubies": 2})))
    assert "−16" in app.text and "−14" not in app.text
    app.click_spot(Pile(1, "rubies"))
    assert "rubies" not in treasure(app, 1)


@pytest.mark.parametrize(
    ("phase", "clicks", "reason"),
    [
        ("throw", [sq("b4")], "Throw the dice first"),
        ("place", [sq("c3")], "Counters go on land"),
        ("place", [sq("c4")], "That square shows 2, and you need 1 or 5."),
        ("place", [sq("b2")], "must land on an anchorage. Click one of the lit squares."),
        ("place", [PURPLE], "The Locker cannot be used between a throw and its placing."),
        ("plunder", [Pile(LOCKER, "silk")], "you can salvage only a kind that you already hold"),
        ("plunder", [PURPLE], "Click a lit pile, and the cannon is used on it."),
        ("plunder", [GOLD, Pile(2, "silk")], "you can take only a kind that you already hold"),
    ],
)
def test_a_refused_click_names_its_rule(table, phase, clicks, reason):
    app = table(armed(phase, dice=(1, 5) if phase == "place" else ()))
    for spot in clicks:
        app.click_spot(spot)
    assert reason in app.text


def test_the_menu_lets_the_table_play_a_sole_move_and_throw(table):
    app = table(ashore("place", dice=(6, 6)))
    for key in ("menu", "island.auto-play", "resume"):
        app.click(key)
    app.wait(2)
    assert app.match.position.snapshot()["counters"] == {"a2": 1}
    before = app.match.now
    for key in ("menu", "island.auto-throw", "resume"):
        app.click(key)
    app.wait(0.8)
    assert before.position.phase == "throw" and app.match.now.since(before)[0].step.action == "roll"


def test_the_table_offers_to_fill_an_island_on_which_nothing_hangs(drive):
    board = island_scripts.island("1 2 3 4 5 6 1", "a1, g1", "")
    position = ashore("throw", board, ({"a1", "b1", "c1", "d1"}, {"g1"}))
    app = drive(match_at("island", position))
    assert app.has("roll") and "cannot change your result" in app.text
    app.click("finish")
    assert not app.match.position.state.empty and not app.has("finish")


def test_a_pointer_left_where_it_clicked_brings_no_note_even_after_a_key(table):
    app = table(ashore("place", dice=(6, 6)))
    app.click_spot(sq("a2"))
    app.key(pygame.K_TAB)
    app.key(pygame.K_RETURN)
    app.wait(1)
    assert "has a counter here" not in app.text
    app.click_at((2, 2))
    app.hover(app.centre(sq("a2")))
    app.wait(1)
    assert "has a counter here" in app.text


def test_new_island_makes_a_fresh_board_each_time(drive):
    app = drive()
    app.click("island")
    boards = {app.screen.draft.board}
    for _ in range(2):
        app.click("new board")
        boards.add(app.screen.draft.board)
    chosen = app.screen.draft.board
    app.click("start")
    assert len(boards) == 3 and app.match.setup.board == chosen


def test_a_square_tells_of_the_rivers_and_stepping_stones_beside_it(drive):
    app = drive(Match(setup_for("island")))
    board, view = app.match.setup.board, View(app.match.now)
    for sides, words in ((board.rivers, "A river bars"), (board.fords, "Stepping stones")):
        here, there = min(sides)
        assert re.search(rf"{words}[^.]* {there}\b", app.play.table.narration.describe(view, here))
