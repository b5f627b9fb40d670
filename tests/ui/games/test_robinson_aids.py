"""What the Robinson table tells a player: danger, stars, hints for the camp, and the result."""

from itertools import combinations, pairwise
from random import Random

import pygame
import pytest
from pygame import FRect

from game.core import boards, language
from game.core.grid import square_named as sq
from game.core.machine import OVER
from game.match.match import Match
from game.match.moment import Moment
from game.rules.robinson import RULES
from game.rules.robinson.cards import CLIMB, MEMBERS, MEN
from game.storage import record
from game.ui.games.robinson import RobinsonTable, danger, result
from game.ui.games.robinson.spots import held_cards
from game.ui.motion import scene
from game.ui.motion.life import Breeze
from game.ui.table.layout import lay_out
from tests.rules.robinson_scripts import siege
from tests.stretched import stretch
from tests.support import DATA, match_at, play, saved, setup_for, staged
from tests.ui.games.support import arranged_table

FAMILY = {"father": "d2", "mother": "h1"}
SMALL = 640, 360


@pytest.fixture
def table(drive):
    return lambda position: drive(match_at("robinson", position), size=SMALL)


@pytest.fixture
def drawn(monkeypatch):
    """Gives the looks of one kind that the window shows, by the square that each lies on."""
    sprites, draw = [], scene._draw
    monkeypatch.setattr(scene, "_draw", lambda *args: (sprites.append(args[1]), draw(*args)))

    def looks(app, kind):
        sprites.clear()
        app.post(pygame.WINDOWEXPOSED)
        at = app.play.table.game_layout.squares.at
        return {str(at(each.at)): each.look for each in sprites if isinstance(each.look, kind)}

    return looks


@pytest.fixture
def tags(drawn):
    return lambda app: {at: tag.figure for at, tag in drawn(app, danger.ChanceTag).items()}


class TestDanger:
    def test_members_and_the_squares_that_they_could_go_to_are_tagged(self, table, tags):
        app = table(siege("move", FAMILY, ["d4"]))
        assert tags(app) == {"d2": "17%"}
        app.click_spot(sq("d2"))
        assert tags(app) == {"d2": "17%", "c3": "17%", "d3": "50%", "e3": "17%"}
        app.hover(app.centre(sq("d1")))
        assert "d2" not in tags(app)

    def test_pointing_at_an_attack_shows_the_danger_that_it_leaves(self, table, tags):
        app = table(siege("attack", FAMILY, ["d3", "b2"], {"grapple": 1}))
        assert tags(app) == {"d2": "58%"}
        app.hover(app.centre(sq("d3")))
        assert tags(app) == {"d2": "17%"} and "goes from 58% to 17%" in app.text

    @pytest.mark.parametrize(("climbs", "covered"), [(1, False), (2, True)])
    def test_a_tag_is_blue_only_with_a_climb_for_every_captor(self, table, drawn, climbs, covered):
        app = table(siege("move", FAMILY, ["d3", "b2"], {CLIMB: climbs}))
        assert drawn(app, danger.ChanceTag)["d2"].covered == covered
        assert ("can stop any capture" in app.text) == covered

    def test_the_way_is_shown_for_one_march_and_in_full_when_pointed_at(self, table, drawn):
        app = table(siege("move", FAMILY, ["b6"]))
        assert set(drawn(app, danger.Chevron)) == {"b5", "b4"}
        app.hover(app.centre(sq("b6")))
        assert set(drawn(app, danger.Chevron)) == {"b5", "b4", "b3", "b2", "c2", "d2"}

    @pytest.mark.parametrize(
        ("square", "words"),
        [
            ("d2", "Father has a 17% chance of capture"),
            ("h1", "Mother is safe"),
            ("d4", "2 steps from Father"),
            ("d5", "If Father stood here, the chance of capture would be 50%."),
            ("h8", "Mother would be safe here"),
        ],
    )
    def test_any_square_says_its_danger(self, table, square, words):
        app = table(siege("move", FAMILY, ["d4"]))
        app.hover(app.centre(sq(square)))
        app.wait(0.7)
        assert words in app.text

    def test_only_someone_who_can_still_move_is_told_to_step_away(self, table):
        app = table(siege("move", FAMILY, ["d4"]))
        assert "Father is in danger. Step away" in app.text
        app.act("move d2 d3")
        assert "be ready to attack" in app.text

    def test_the_chances_and_the_stars_are_read_out(self):
        moment = Moment(siege("move", FAMILY, ["d3", "b2"], {CLIMB: 1}))
        words = " ".join(arranged_table(setup_for("robinson")).narration.read_out(moment))
        assert "Father has a 58% chance" in words and "from 58% to 8%" in words
        assert "by turn 9, and two by turn 10" in words

    def test_a_camp_within_the_first_march_is_tagged_as_it_is_placed(self, table, tags):
        app = table(staged(setup_for("robinson").opening(), "camp", pirates=(sq("a3"),)))
        assert tags(app) == {"a2": "50%", "a1": "17%", "b2": "17%"}
        app.click_spot(sq("a2"))
        assert tags(app) == {"a2": "50%"}


@pytest.mark.parametrize(("turn", "best"), [(9, 3), (10, 2), (11, 1)])
def test_the_panel_frames_the_stars_that_a_win_would_earn(table, monkeypatch, turn, best):
    framed = set()
    monkeypatch.setattr(
        "game.ui.games.robinson.panel._paint_goal", lambda *args: framed.add(args[2:])
    )
    app = table(staged(siege("attack", FAMILY, ["d3"], {"grapple": 1}), "attack", turn=turn))
    assert framed == {(3, "By turn 9", best), (2, "By turn 10", best), (1, "Any win", best)}
    app.click_spot(sq("d3"))
    assert app.play.table.narration.result(app.match.now).stars == best


class TestCamp:
    @pytest.mark.parametrize("seed", range(4))
    def test_a_hint_leads_from_any_camp_to_the_captains(self, drive, seed):
        app, rng = drive(Match(setup_for("robinson")), size=SMALL), Random(seed)
        board, camp = app.match.setup.board, app.play.table.camp
        for square in rng.sample([*board.suggested, sq("a1"), sq("h2")], 2 * seed):
            app.click_spot(square)
        app.click("hint")
        app.wait(0)
        for _click in range(2 * len(MEMBERS)):
            if app.play.mark is not None:
                assert "from the nearest pirate" in app.text
                app.click_spot(app.play.mark)
                app.settle()
        assert {camp.squares[each] for each in MEN} == set(board.suggested[:3])
        assert set(camp.squares.values()) == set(board.suggested)
        assert camp.squares["franz"] == board.suggested[-1] and "Click “Ready”" in app.text
        app.key(pygame.K_RETURN)
        assert app.match.position.phase != "camp" and app.match.help.hints == {1: 1}

    def test_a_hint_leaves_a_man_on_another_mans_square(self, drive):
        app = drive(Match(setup_for("robinson")))
        app.click_spot(sq("c2"))
        app.click("hint")
        app.wait(0)
        assert "Put Fritz on d2" in app.text and app.play.mark == sq("d2")

    def test_the_gold_button_keeps_those_already_placed(self, drive):
        app = drive(Match(setup_for("robinson")))
        app.click_spot(sq("e2"))
        app.key(pygame.K_RETURN)
        squares = app.play.table.camp.squares
        assert squares["father"] == sq("e2") and len(set(squares.values())) == len(MEMBERS)


class TestResult:
    def ended(self, board, winners=(1,)):
        opening = setup_for("robinson", board=board).opening()
        return result.of_game(Moment(staged(opening, OVER, winners=winners)))

    def test_a_win_offers_the_next_hardest_siege(self):
        assert sorted(result.SIEGES) == boards.bundled(RULES)
        for name, harder in pairwise(result.SIEGES):
            assert self.ended(name).sequel.board == boards.choose(RULES, harder, 1)

    def test_its_button_begins_that_siege(self, drive):
        opening = setup_for("robinson", board=result.SIEGES[0]).opening()
        app = drive(match_at("robinson", staged(opening, OVER, winners=(1,))))
        app.click("sequel")
        assert app.match.setup.board == boards.choose(RULES, result.SIEGES[1], 1)
        assert app.match.position.phase == "camp" and app.has("suggest")

    def test_a_saved_siege_still_has_its_sequel(self):
        match = record.parse(saved(Match(setup_for("robinson"))), "siege.sandbar").match
        assert result.of_game(Moment(staged(match.position, OVER, winners=(1,)))).sequel

    def test_nothing_follows_a_loss_the_last_siege_or_an_own_board(self):
        assert self.ended("redoubt", winners=()).sequel is None
        assert self.ended("wet-powder").sequel is None
        assert self.ended(DATA / "formats" / "board-1-robinson.yaml").sequel is None

    def test_the_highlight_is_the_largest_volley_as_it_began(self):
        start = Moment(siege("attack", FAMILY, ["d3", "c3", "d6"], {"grapple": 2}))
        volley = start.after("attack grapple d2 d3", "attack grapple d2 c3", "done", "die 6")
        end = volley.after("done", "card rifle-shot", "card rifle-shot", "attack rifle-shot d2 d4")
        assert result.of_game(end).highlight == (start, "In turn 1 the family drove off 2 pirates.")

    def test_a_rescue_is_a_highlight_only_if_it_worked(self):
        def highlight(*dice):
            start = Moment(play(siege("pace", FAMILY, ["d3", "b2"], {CLIMB: 1}), *dice))
            return result.of_game(start.after("climb d3")).highlight

        assert highlight(4, 1).text == "In turn 1 a Steep Climb saved Father from capture."
        assert highlight(4, 6) is None


@pytest.mark.parametrize("board", boards.bundled(RULES))
@pytest.mark.parametrize("size", [(1280, 720), (853, 480), (853, 683), (640, 782), (960, 1700)])
def test_a_full_hand_and_the_bench_lie_clear_of_the_field(board, size):
    table = RobinsonTable(setup_for("robinson", board=board))
    table.arrange(lay_out(FRect((0, 0), size), 1, table.tallest_panel))
    layout, start = table.game_layout, Moment(siege("attack", hand={"rifle-shot": 4, CLIMB: 3}))
    cards = [layout.rect_of(start.state, each) for each in held_cards(start.state)]
    for things in (cards, [layout.bench(each) for each in MEMBERS]):
        rects = [each.inflate(-1, -1) for each in (*things, layout.squares.rect)]
        assert all(map(layout.land.contains, rects))
        assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert min(min(card.size) for card in cards) >= 32 and layout.side >= 31


def test_the_breeze_stirs_the_scenery_and_no_piece():
    table, moment, breeze = (
        arranged_table(setup_for("robinson")),
        Moment(siege("move")),
        Breeze(1, 1),
    )
    painter = table.painter
    stirred = [
        key for key, at in painter.scene(moment).items() if painter.stirred(at, breeze) != at
    ]
    assert stirred and all(key == "flag" or key[0] == "palm" for key in stirred)
    ripples = [*painter.ripples(moment, breeze)]
    assert 0 < len(ripples) <= 15 - len(stirred)
    assert all(each.at[1] < table.game_layout.squares.rect.y for each in ripples)


def test_the_siege_and_the_next_one_are_named_in_the_language_in_use(speak):
    match = match_at("robinson", siege("attack", {"father": "d2"}, ["d4"], {"rifle-shot": 1}))
    match.play("attack rifle-shot d2 d4")
    speak()
    narration = RobinsonTable(match.setup).narration
    assert stretch("The Redoubt") in narration.subtitle(match.now)
    assert stretch("Split Landing") in narration.result(match.now).sequel.label


@pytest.mark.parametrize(("member", "gender"), [("father", "male"), ("mother", "female")])
def test_a_capture_is_told_in_the_captives_gender(monkeypatch, member, gender):
    monkeypatch.setattr(language._catalogue, "pgettext", lambda kind, text: f"<{kind}> {text}")
    end = Moment(siege("pace", {member: "d2"}, ["d4"])).after("die 6")
    assert result.of_game(end).text.startswith(f"<{gender}>")
