"""What the Flag table shows beyond the position: reach, risks, who is ahead, and the story."""

from collections import defaultdict
from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from game.match.match import Match
from game.match.moment import Moment
from game.ui.games.flag import dangers
from game.ui.games.flag.fanfare import GlassSplinter, LeadersCrown, Proclamation
from game.ui.games.flag.marks import ChipBadge, Crosshairs, InReach
from game.ui.games.flag.pieces import Flag
from game.ui.motion import scene
from game.ui.motion.life import CALM, Breeze
from game.ui.motion.looks import Label
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import plain
from game.ui.system import preferences
from game.ui.table.view import View
from tests.rules.flag_scripts import field
from tests.support import DATA, match_at, play_on, setup_for
from tests.ui.games.support import arranged_table
from tests.ui.games.test_flag_table import click, frames, space


@pytest.fixture
def table(drive):
    def open_at(*sides, speed="instant", **details):
        return drive(match_at("flag", field(*sides, **details), len(sides)), speed=speed)

    return open_at


@pytest.fixture
def drawn(monkeypatch):
    """The sprites of a kind in a fresh frame."""
    sprites, draw = [], scene._draw
    monkeypatch.setattr(scene, "_draw", lambda canvas, it: (sprites.append(it), draw(canvas, it)))

    def of_kind(app, kind):
        sprites.clear()
        app.app.draw()
        return [sprite for sprite in sprites if isinstance(sprite.look, kind)]

    return of_kind


def under(app, sprites):
    layout = app.play.table.game_layout
    return {layout.grid.names[layout.space_at(sprite.at)] for sprite in sprites}


def legal_ends(position):
    """For each pyramid, where `legal()` would let it go if it were its owner's turn."""
    ends, named = defaultdict(int), position.state.board.grid.named
    for seat in position.state.playing:
        turn = replace(position, phase="move", state=position.state._replace(seat=seat))
        for verb, *names in map(str.split, turn.legal()):
            if verb == "move":
                ends[named[names[0]]] |= named[names[1]]
    return ends


@pytest.mark.parametrize("promotion", ["forced", "optional"])
@pytest.mark.parametrize("board", ["reef-2.yaml", "reef-3.yaml"])
def test_reach_and_risks_are_what_the_rules_allow(board, promotion):
    promoting = at_risk = 0
    for seed in range(5):
        setup = setup_for("flag", None, DATA / "conformance" / board, {"promotion": promotion})
        for moment in play_on(Match(setup), 120, seed).now.since(None):
            if not moment.position.to_act:
                continue
            state, ends = moment.state, legal_ends(moment.position)
            spaces = state.board.grid.names
            assert all(dangers.reach(moment, each) == ends[each] for each in spaces)
            captors = {
                victim: sum(origin for origin in spaces if ends[origin] & victim)
                for victim in spaces
                if victim & state.occupied
            }
            risks = dangers.risks(View(moment, True, switches=frozenset([dangers.RISKS])))
            assert risks == {victim: found for victim, found in captors.items() if found}
            promoting += any(map(state.may_promote, state.playing))
            at_risk += len(risks)
    assert promoting and at_risk


@pytest.mark.parametrize(
    ("name", "ends"),
    [("a1", "a2 b1 b2"), ("i5", "g5 g7 h5 h6 i3 i4"), ("a4", "a3 b4 b5 a5"), ("e5", "")],
)
def test_pointing_at_anyones_pyramid_shows_its_reach(table, drawn, name, ends):
    app = table("Sa1 Me2", "Mi5", "Sa4 Mc1")
    app.hover(app.centre(space(app, name)))
    assert under(app, drawn(app, InReach)) == set(ends.split())


def test_a_rivals_reach_shows_over_the_lit_targets(table, drawn):
    app = table("Sa1 Me2", "Sa3 Me9")
    click(app, "a1")
    app.hover(app.centre(space(app, "a3")))
    assert under(app, (each for each in drawn(app, InReach) if not each.look.filled)) == {"a2"}


def test_no_reach_hides_the_spaces_to_remove(table, drawn):
    app = table("Sa1 Me2", "Sa2 Me9")
    click(app, "a1", "a2")
    app.hover(app.centre(space(app, "a2")))
    assert app.match.position.phase == "remove" and not drawn(app, InReach)


def test_a_rival_who_must_promote_has_no_reach(table, drawn):
    app = table("Me4 Sa1", "Le5")
    app.hover(app.centre(space(app, "e5")))
    assert not drawn(app, InReach | Crosshairs)
    assert "Ching must promote before moving again." in app.text


def test_the_keyboard_shows_and_speaks_reach_and_risk(table, drawn):
    app, said = table("Sa1 Me2", "Sa2 Me9"), []
    app.app.speech.say = lambda text, interrupt=False: said.append(text)
    app.key(pygame.K_RIGHT)
    app.key(pygame.K_RIGHT)
    assert under(app, drawn(app, InReach)) == {"a1", "a3", "b2", "b3"}
    assert said[-1] == (
        "a2, Ching’s small pyramid, which can reach a1, a3, b2 and b3. a2 can be captured from a1."
    )


def test_pyramids_at_risk_are_marked_until_that_is_switched_off(table, drawn):
    app = table("Sa1 Me2", "Mc3 Si1", "Si2 Ma5")
    assert under(app, drawn(app, Crosshairs)) == {"a1", "i1", "i2"}
    assert not drawn(app, ChipBadge) and "Your pyramid on a1 can be captured." in app.text
    click(app, "e2", "c2")
    app.post(pygame.WINDOWLEAVE)
    assert under(app, drawn(app, Crosshairs)) == {"c3", "i1"}
    assert under(app, drawn(app, ChipBadge)) == {"a1", "c2", "i2"}
    app.click(dangers.RISKS)
    assert not drawn(app, Crosshairs | ChipBadge) and "can be captured" not in app.text


def test_each_turn_in_the_log_has_the_number_that_the_header_gave_it(table):
    app = table("Me3 Sa1", "Me5 Si5", "Ma4")
    click(app, "e3", "e5", "c3")
    assert "TURN 2" in app.text
    click(app, "i5")
    assert [plain(line.text) for line in app.play.log.lines] == [
        "1. Anne moves from e3 to e5.",
        "Anne captures Ching’s medium pyramid.",
        "Anne removes c3.",
        "2. Ching promotes on i5.",
    ]


def test_the_crown_goes_to_whoever_alone_has_the_most(table, drawn):
    app = table("Sa1 Mi1", "Me5 Si5", "Me6 Sa4")
    assert not drawn(app, LeadersCrown)
    click(app, "a1", "a2", "e5", "e6", "c3")
    assert not drawn(app, LeadersCrown)
    app = table("Me4 Sa1", "Me5 Si5 Mi4")
    (crown,) = drawn(app, LeadersCrown)
    assert app.play.table.layout.panels[1].collidepoint(crown.at)
    assert "Ching is ahead by 1 pyramid." in app.play.table.narration.read_out(app.match.now)


@pytest.mark.parametrize(
    ("rival", "news"),
    [("Se5 Me9", "Anne captures, and goes ahead!"), ("Se5 Me9 Si5", "Anne captures!")],
)
def test_a_capture_is_announced(table, rival, news):
    app = table("Me4 Sa1", rival, speed="normal")
    click(app, "e4", "e5")
    looks = {each.look for frame in frames(app, Label | GlassSplinter) for each in frame}
    assert {look.text for look in looks if isinstance(look, Label)} == {news}
    assert GlassSplinter(app.match.setup.player(2).colour) in looks


@pytest.mark.parametrize("calm", [False, True])
def test_taking_the_flag_is_proclaimed_with_or_without_motion(table, calm):
    app = table("Me7", "Ma1", speed="normal")
    app.app.settings.set(preferences.CALM, calm)
    app.settle()
    click(app, "e9")
    shown = list(frames(app, Proclamation | Flag))
    ribbon = Proclamation("Anne takes the flag!", app.match.setup.player(1).colour)
    assert any(each.look == ribbon for frame in shown for each in frame)
    assert (max(map(len, shown)) <= 3) == calm


@pytest.mark.parametrize(
    ("sides", "play", "turn", "words"),
    [
        (("Me7", "Ma1"), "move e7 e9", 1, "Anne raised a flag over Ching’s home."),
        (
            ("Me7 Sd2 Sa1", "Me3 Mi5 La2"),
            "move d2 e3, remove c3, move a2 a1, remove c4, move e7 e9",
            1,
            "Anne caught Ching’s medium pyramid one move from the flag.",
        ),
        (
            ("Me7 Sa1", "Mi5 La2"),
            "move a1 a2, remove c3, move i5 i4, move e7 e9",
            1,
            "Anne captured Ching’s large pyramid and went ahead.",
        ),
        (
            ("Me7 Sa1 Si1", "Mi5 La3"),
            "move i1 i2, move a3 a1, remove c3, draw",
            2,
            "Ching captured Anne’s small pyramid.",
        ),
    ],
)
def test_the_best_moment(sides, play, turn, words):
    match = match_at("flag", field(*sides))
    end = match.now.after(*play.split(", "))
    moment, text = arranged_table(match.setup).narration.result(end).highlight
    assert plain(text) == f"On turn {turn}, {words}"
    assert moment in end.since(None) and moment.state.turn == turn


def test_a_game_in_which_nothing_happened_has_no_best_moment():
    setup = setup_for("flag")
    end = Moment(setup.opening()).after("move e3 e4", "resign")
    assert arranged_table(setup).narration.result(end).highlight is None


def test_only_flags_and_open_water_move_in_the_breeze():
    setup = setup_for("flag", board="broken-causeway")
    table, moment, breeze = arranged_table(setup), Moment(setup.opening()), Breeze(0.7, 1)
    painter, layout = table.painter, table.game_layout
    sprites = painter.scene(moment).values()
    stirred = [each for each in sprites if painter.stirred(each, breeze) != each]
    assert {type(each.look) for each in stirred} == {Flag}
    assert all(painter.stirred(each, CALM) == each for each in sprites)
    ripples = list(painter.ripples(moment, breeze))
    assert 6 <= len(ripples) + len(stirred) <= 15
    for ripple in ripples:
        assert layout.water.collidepoint(ripple.at)
        assert not (layout.space_at(ripple.at) or 0) & moment.state.spaces


def test_a_players_piece_fills_its_square():
    canvas = Canvas((200, 200), 1, (-100, -100))
    scene.draw(canvas, [arranged_table(setup_for("flag")).painter.piece(2)])
    inked = canvas.draw_list.flattened().get_bounding_rect()
    assert FRect(51, 51, 98, 98).contains(inked) and min(inked.size) > 85
