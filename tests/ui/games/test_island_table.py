import random
import re

import pytest

from game.core.grid import square_named as sq
from game.match.match import Match
from game.rules.island.cards import GOLD, PURPLE
from game.ui.games.island.cards import CardFace
from game.ui.games.island.spots import LOCKER, ChestSlot, Pile
from game.ui.screens.playing.result import ResultCard
from game.ui.table.view import View
from tests.rules.island_scripts import ashore
from tests.support import DATA, match_at, setup_for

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
    assert isinstance(app.screen, ResultCard)
    for seat, figures in app.play.table.narration.result(match.now).rows:
        *kinds, total = (int(figure or 0) for figure in figures)
        assert sum(kinds) == total == match.position.state.pirate(seat).score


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
    assert "Encloses" in app.text and "Wins the chest of Ben Gunn" in app.text


def test_a_pass_is_announced_with_why(drive):
    # Every anchorage is taken, so whatever Anne throws she cannot land.
    position = ashore("throw", counters=(set(), {"b4", "a2", "d1"}))
    app = drive(match_at("island", position), speed="normal")
    app.click("roll")
    app.wait(1)
    assert "Anne must pass: no free" in app.text
    app.settle()
    assert "Anne passes: no free" in app.text


def test_a_chests_cards_are_shown_one_by_one(table):
    app = table(ashore("open", counters=({"c2"}, set()), won=(sq("c2"),)), speed="normal")
    app.click_spot(ChestSlot(sq("c2")))
    timeline, shown = app.play.director.timeline, []
    while timeline.busy:
        app.wait(0.05)
        cards = [s.look.name for s in timeline.sprites({}) if isinstance(s.look, CardFace)]
        assert len(cards) <= 1
        shown += cards
    drawn = [step.action for step in app.match.now.steps_back() if step.before.phase == "cards"]
    assert len(drawn) == 2 and {f"card {name}" for name in shown} == set(drawn)


def test_salvage_is_one_click(table):
    app = table(armed())
    app.click_spot(Pile(LOCKER, "rum"))
    assert treasure(app, 1)["rum"] == 5


def test_a_cannon_lights_its_piles_with_the_swing_and_the_odds(table):
    app = table(armed())

    def lit_by(cannon):
        app.click_spot(cannon)
        return {o.target for o in app.play.director.gestures.view(None).offers if o.source}

    assert lit_by(PURPLE) == {Pile(1, "rubies"), Pile(1, "rum"), Pile(2, "rubies")}
    assert lit_by(GOLD) == {Pile(2, "rubies"), Pile(2, "rum"), Pile(2, "jolly-roger")}
    assert "+14" in app.text
    app.hover(app.centre(Pile(2, "rum")))
    assert "50% chance" in app.text
    app.drag(PURPLE, Pile(2, "rubies"))
    assert treasure(app, 1)["rubies"] == 3


def test_a_found_cannon_prompts_for_its_use(table):
    only_cannons = (0,) * 15 + (5, 0, 0)
    app = table(
        ashore("open", counters=({"c2"}, set()), piles=PILES, won=(sq("c2"),), unseen=only_cannons)
    )
    app.click("open")
    assert "You found a cannon!" in app.text


@pytest.mark.parametrize(
    ("locker", "words"), [({"rum": 1}, "still salvage Rum"), ({GOLD: 1}, "still use a cannon")]
)
def test_ending_a_turn_with_something_left_asks_first(table, locker, words):
    app = table(ashore("plunder", piles=PILES, locker=locker))
    app.click("done")
    assert words in app.text and app.match.position.to_act == 1
    app.click("yes")
    assert app.match.position.to_act == 2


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
        ("place", [sq("b2")], "Your first counter must land on an anchorage."),
        ("place", [PURPLE], "The Locker cannot be used between a throw and its placing."),
        ("plunder", [Pile(LOCKER, "silk")], "you can salvage only a kind that you already hold"),
        ("plunder", [Pile(2, "rubies")], "Pick a cannon in the Locker first."),
        ("plunder", [PURPLE, Pile(2, "rum")], "That pile is protected."),
        ("plunder", [PURPLE, Pile(2, "jolly-roger")], "Only a gold cannon can take a Jolly Roger."),
        ("plunder", [GOLD, Pile(2, "silk")], "you can take only a kind that you already hold"),
    ],
)
def test_a_refused_click_names_its_rule(table, phase, clicks, reason):
    app = table(armed(phase, dice=(1, 5) if phase == "place" else ()))
    for spot in clicks:
        app.click_spot(spot)
    assert reason in app.text


def test_habits_throw_and_play_a_sole_move_but_never_redo_an_undone_one(table):
    app = table(ashore("place", dice=(6, 6)))
    for key in ("menu", "island.auto-play", "resume"):
        app.click(key)
    app.wait(0.8)
    assert app.match.position.snapshot()["counters"] == {"a2": 1}
    app.click("undo")
    app.wait(2)
    assert app.match.position.snapshot()["counters"] == {}
    app.click("redo")
    app.wait(2)
    before = app.match.now
    for key in ("menu", "island.auto-throw", "resume"):
        app.click(key)
    app.wait(0.8)
    assert before.position.phase == "throw" and app.match.now.since(before)[0].step.action == "roll"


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
