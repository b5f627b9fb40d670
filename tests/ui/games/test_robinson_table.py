import pygame
import pytest

from game.core.grid import square_named as sq
from game.match.match import Match
from game.rules.robinson.cards import CLIMB, TITLES
from game.ui.games.robinson import danger
from game.ui.games.robinson.spots import Held
from game.ui.screens.playing.result import ResultScene
from tests.rules.robinson_scripts import siege
from tests.support import match_at, play, setup_for

FAMILY = {"father": "d2", "mother": "f2", "franz": "a1"}
HAND = {"rifle-shot": 2, "grapple": 1, CLIMB: 1}


@pytest.fixture
def table(drive):
    return lambda position, **settings: drive(match_at("robinson", position), **settings)


def snapshot(app):
    return app.match.position.snapshot()


def test_a_whole_siege_by_mouse(drive):
    app = drive(Match(setup_for("robinson", options={"range": "up-to", "defeat": "all"}, seed=8)))
    for key in ("suggest", "ready"):
        app.click(key)
    turns = 0
    while not (position := app.match.position).over:
        turns += 1
        if app.match.waiting:
            app.click("go on")
        else:
            dawdles = position.phase == "move" and position.state.moved
            app.act("done" if dawdles else position.legal()[0], drag=turns % 2)
    assert isinstance(app.screen, ResultScene) and position.state.turn > 3


def test_the_camp_is_rearranged_freely_until_confirmed(drive):
    app = drive(Match(setup_for("robinson")))
    app.click_spot(sq("a1"))
    app.drag("jenny", sq("h2"))
    app.drag(sq("a1"), sq("h2"))
    assert app.play.table.camp.squares == {"father": sq("h2"), "jenny": sq("a1")}
    app.click_spot(sq("d5"))
    assert "must start inside its camp" in app.text and not app.has("ready")
    for name in ("b1", "c1", "d1", "e1"):
        app.click_spot(sq(name))
    app.click_spot(sq("e1"))
    app.click_spot(sq("e2"))
    assert snapshot(app)["family"] == {}
    app.click("ready")
    assert snapshot(app)["family"] == {
        "father": "h2", "fritz": "b1", "ernest": "c1", "mother": "d1", "jenny": "a1", "franz": "e2"
    }  # fmt: skip
    assert app.match.position.phase == "move"


def test_a_steep_climb_takes_a_pirates_arrow_away(table, monkeypatch):
    arrows = []
    monkeypatch.setattr(danger, "_paint_arrow", lambda *args: arrows.append(len(args[2])))
    app = table(play(siege("pace", FAMILY, ["d6", "h8", "a8"], {CLIMB: 2}), 6, 4, 1))
    assert arrows == [3, 2]
    app.click_spot(sq("d6"))
    arrows.clear()
    app.settle()
    assert set(arrows) == {2}
    app.click_spot(sq("d6"))
    assert "already stopped" in app.text


def test_letting_a_capture_happen_with_a_climb_in_hand_asks_first(table):
    app = table(play(siege("pace", FAMILY, ["d3"], {CLIMB: 1}), 4))
    app.click("done")
    assert "will capture Father" in app.text
    app.click("yes")
    assert "The pirates win" in app.text


def test_the_whole_march_takes_under_three_seconds(table):
    app = table(siege("pace"), speed="normal")
    assert 1 < app.settle() < 3 and app.match.position.phase == "move"


def test_a_move_previews_the_attacks_it_opens_and_its_danger(table):
    app = table(siege("move", FAMILY, ["d5"], HAND))
    app.click_spot(sq("d2"))
    app.hover(app.centre(sq("d3")))
    assert "Rifle Shot reaches d5." in app.text and "Father has a 17% chance" in app.text
    app.hover(app.centre(sq("c1")))
    assert "No card in hand reaches" in app.text and "Here Father is safe" in app.text


def test_a_card_lights_its_targets_and_a_pirate_its_cards(table):
    hand = HAND | {"fisticuffs": 1}
    app = table(siege("attack", FAMILY, ["d4", "h4", "e3", "h8"], hand))

    def lit_by(spot):
        app.click_spot(spot)
        offers = app.play.director.gestures.view(None).offers
        app.click_spot(spot)
        return {each.target for each in offers if type(each.target) is not type(spot)}

    assert lit_by(Held("rifle-shot", 1)) == {sq("d4"), sq("h4")}
    assert lit_by(sq("e3")) == {Held("grapple"), Held("fisticuffs")}
    app.click_spot(sq("e3"))
    app.click_spot(Held("grapple"))
    app.drag(Held("rifle-shot", 0), sq("d4"))
    assert snapshot(app)["pirates"] == ["h4", "h8"]
    assert "fisticuffs" in snapshot(app)["hand"]


@pytest.mark.parametrize("spot", [sq("d4"), Held("rifle-shot", 1)])
def test_an_attack_with_nothing_more_to_choose_takes_one_click(table, spot):
    app = table(siege("attack", FAMILY, ["d4", "h8"], HAND))  # Father and Mother both reach it
    app.click_spot(spot)
    assert snapshot(app)["pirates"] == ["h8"]


def test_a_card_that_does_not_reach_the_picked_pirate_is_not_played_on_another(table):
    app = table(siege("attack", FAMILY, ["d4", "e3"], HAND | {"fisticuffs": 1}))
    app.click_spot(sq("e3"))
    app.click_spot(Held("rifle-shot"))
    assert len(snapshot(app)["pirates"]) == 2 and "The pirate on e3 is out of range" in app.text


@pytest.mark.parametrize(
    ("position", "goes_on"),
    [
        (siege("attack", FAMILY, ["b4", "h8"], HAND), False),
        (play(siege("pace", FAMILY, ["d3"], {CLIMB: 1}), 4), False),
        (play(siege("pace", FAMILY, ["d8"], {CLIMB: 1}), 4), True),
        (siege("move", FAMILY, ["h8"]), False),
        (play(siege("move", FAMILY, ["d4"]), "move a1 a2"), False),
        (play(siege("move", FAMILY, ["d4"]), "move d2 d1"), True),
    ],
    ids=["attack", "rescue", "harmless march", "nobody moved", "still in danger", "safe"],
)
def test_space_goes_on_only_when_that_throws_nothing_away(table, position, goes_on):
    app = table(position)
    before = app.match.now
    app.key(pygame.K_SPACE)
    assert (app.match.now is not before) == goes_on and app.screen is app.play


@pytest.mark.parametrize(
    ("phase", "clicks", "reason"),
    [
        ("move", [sq("d2"), sq("d5")], "Father moves one square"),
        ("move", [sq("a1"), sq("a4")], "Franz takes one or two steps"),
        ("move", [sq("d2"), sq("d4")], "A pirate stands on d4"),
        ("move", [sq("d2"), sq("c2"), sq("c2")], "Father has already moved"),
        ("move", [Held("grapple")], "Attacks come after"),
        ("move", [sq("b7")], "Pick a member of the family"),
        ("attack", [sq("h8")], "No card in your hand reaches the pirate on h8"),
        ("attack", [Held("grapple")], "No pirate is in range. Grapple hits"),
        ("attack", [Held(CLIMB)], "A Steep Climb is no attack"),
        ("attack", [Held("rifle-shot"), sq("h8")], "Rifle Shot hits exactly 2 squares away"),
        ("attack", [Held("rifle-shot"), sq("b4")], "There is no pirate on b4"),
        ("attack", [sq("d2")], "The family has finished moving"),
        ("discard", [sq("d2")], "You may keep only 5 cards"),
    ],
)
def test_a_refused_click_names_its_rule(table, phase, clicks, reason):
    app = table(siege(phase, FAMILY, ["d4", "h4", "h8"], HAND))
    for spot in clicks:
        app.click_spot(spot)
    assert reason in app.text


@pytest.mark.parametrize(
    ("pirates", "asks"),
    [(["d4", "h8"], True), (["f4"], True), (["b4"], False), (["c3"], False), (["c3", "h4"], False)],
)
def test_ending_the_turn_asks_only_if_an_attack_would_lessen_the_danger(table, pirates, asks):
    app = table(siege("attack", FAMILY, pirates, {"rifle-shot": 1}))
    app.click("done")
    assert ("you can still attack" in app.text) == asks


def test_the_last_discard_can_be_undone_before_the_pirates_roll(table):
    app = table(siege("discard", FAMILY, ["h8"], {"rifle-shot": 4, "grapple": 2}))
    app.click_spot(Held("grapple"))
    assert app.has("go on")
    app.click("undo")
    assert snapshot(app)["hand"]["grapple"] == 2


def test_the_piles_can_be_inspected(table):
    app = table(siege("attack", FAMILY, ["d5", "h8"], {"gunpowder-trap": 1}, {"grapple": 2}))
    app.act("attack gunpowder-trap d2 d5")
    for pile, counts in (("spent", ["× 1"]), ("discard", ["× 2"])):
        app.hover(app.centre(pile))
        assert [text for text, _ in app.app.canvas.written if "×" in text] == counts
    app.hover(app.centre("deck"))
    assert app.text.count("×") == 12


@pytest.mark.parametrize("name", [name for name in TITLES if name != CLIMB])
def test_every_card_has_an_animation_that_ends_in_a_win_with_stars(table, name):
    card = next(each for each in siege("attack").state.board.cards if each.name == name)
    target = sq("a1").step(max(card.reach(up_to=False)))
    app = table(siege("attack", {"father": "a1"}, [str(target)], {name: 1}), speed="fast")
    app.act(f"attack {name} a1 {target}")
    app.wait(0.3)
    assert app.play.director.timeline.moving
    app.settle()
    assert "The family is safe!" in app.text and app.screen.result.stars == 3


def test_the_prompt_asks_for_whichever_of_card_and_pirate_is_still_to_be_chosen(table):
    app = table(siege("attack", {"father": "d2"}, ["d3", "c2"], {"grapple": 1, "fisticuffs": 1}))
    app.click_spot(sq("d3"))
    assert "which card?" in app.text
    app.key(pygame.K_ESCAPE)
    app.click_spot(Held("grapple"))
    assert "which pirate?" in app.text


def test_a_pirate_that_only_another_card_reaches_is_refused_and_the_card_stays_picked(table):
    app = table(siege("attack", FAMILY, ["d4", "d3", "c3"], HAND))
    app.click_spot(Held("grapple"))
    app.click_spot(sq("d4"))
    assert app.play.director.gestures.picked == Held("grapple")
    assert app.play.notes.refused.reason == app.match.position.refusal("attack grapple ? d4")
