"""What the Island's table says of who leads and how near the end is, checked against the rules."""

from functools import cache
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from game.core.grid import square_named as sq
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import COLOURS
from game.rules.island import ending, locker, turn
from game.rules.island import events as on
from game.rules.island.cards import INDEX, KINDS, ROGER
from game.ui.games import table_of
from game.ui.games.island import heaps, hoards, race, worth
from game.ui.games.island.flags import CrewFlag
from game.ui.games.island.spots import CHESTS, FORECAST, LAND, LOCKER, Hoard, Pile
from game.ui.games.island.worth import Points
from game.ui.motion.life import Breeze
from game.ui.paint import art, theme
from game.ui.paint.fonts import rich
from game.ui.table.gestures import Gestures
from game.ui.table.view import View
from tests.rules.island_scripts import ashore, island
from tests.support import DATA, match_at, play_on, setup_for
from tests.ui.games.support import arranged_table

PILES = (
    {"diamonds": 3, "rubies": 1, "gold": 1, "rum": 4},
    {"diamonds": 1, "rubies": 1, "gold": 2, ROGER: 1},
    {"silk": 1},
)


@cache
def game(players, seed=1):
    setup = setup_for("island", players, DATA / "conformance" / "cay-9.yaml", seed=seed)
    return play_on(Match(setup), 9999, seed)


def by_the_rules(state, seat, kind):
    """What the Reckoning would make of a kind now."""
    after, events = ending.reckon(state._replace(unreckoned=(kind,)))
    if isinstance(events[0], on.KindUnclaimed) or seat not in after.contest.fighters:
        return Points()
    _state, (scored,) = ending.award(
        after._replace(contest=after.contest._replace(fighters=(seat,)))
    )
    return Points(scored.points) if after.contest.fighters == (seat,) else Points(0, scored.points)


def change(before, after, seat, kind):
    old, new = (by_the_rules(each, seat, kind) for each in (before, after))
    return Points(new.sure - old.sure, new.tied)


def test_each_heap_shows_its_cards_its_lead_and_its_crown():
    position = ashore("throw", piles=PILES, protected=({"rum"},), locker={"opals": 2})
    scene = arranged_table(setup_for("island", 3)).painter.scene(Moment(position))
    shown = {
        key: (each.look.count, each.look.lead, str(each.look.points or ""), each.look.protected)
        for key, each in scene.items()
        if isinstance(key, Pile)
    }
    assert shown == {
        (1, "diamonds"): (3, 2, "16", False),
        (1, "rubies"): (1, 0, "14?", False),
        (1, "gold"): (1, -1, "", False),
        (1, "rum"): (4, 4, "2", True),
        (2, "diamonds"): (1, -2, "", False),
        (2, "rubies"): (1, 0, "14?", False),
        (2, "gold"): (2, 1, "12", False),
        (2, ROGER): (1, None, "", False),
        (3, "silk"): (1, 1, "2", False),
        (LOCKER, "opals"): (2, None, "", False),
    }


@pytest.mark.parametrize("players", [2, 6])
def test_crowns_forecasts_and_tags_are_what_the_rules_would_score(players):
    ties = bonuses = takings = 0
    for moment in game(players).now.since(None):
        state, seat = moment.state, moment.state.seat
        if moment.position.phase not in ("plunder", "open"):
            continue
        finds = dict(worth.best_finds(state, seat))
        for kind in KINDS:
            assert worth.pile(state, seat, kind) == by_the_rules(state, seat, kind)
            drawn = turn.find_card(state, f"card {kind}")[0] if state.unseen[INDEX[kind]] else state
            gain = change(state, drawn, seat, kind) if drawn is not state else Points()
            assert finds.get(kind, Points()) == gain
            ties += bool(gain.tied)
            bonuses += bool(gain.sure and by_the_rules(state, seat, kind).sure)
        for verb, *words, kind in map(str.split, locker.actions(state)):
            if verb != "protect" and kind != ROGER:
                owner = int(words[1]) if words else LOCKER
                taken = (
                    locker.take(state, owner, kind)
                    if owner
                    else locker.use(state, f"salvage {kind}")
                )
                assert worth.of_taking(state, owner, kind) == change(state, taken[0], seat, kind)
                takings += 1
    assert ties and bonuses and takings


def test_at_the_end_the_crowns_add_up_to_the_scores_with_the_ties_settled():
    match = game(6)
    state, layout = match.position.state, arranged_table(match.setup).game_layout
    scene = hoards.scene(layout, match.setup, match.now)
    assert any(worth.hoard(state, seat).tied for seat in state.seats)
    for seat, pirate in enumerate(state.pirates, 1):
        crowns = [scene[Pile(seat, kind)].look.points for kind in pirate.kinds()]
        assert sum(each.sure for each in crowns) == pirate.score
        assert not any(each.tied for each in crowns)


def test_the_standing_and_one_more_card_are_shown_and_spoken(drive):
    app = drive(match_at("island", ashore("place", piles=PILES, dice=(1, 6)), 3))
    written = [text for text, _rect in app.app.canvas.written]
    assert {"18", "12", "4 of 8 kinds", "3 of 9 kinds"} <= set(written)
    narration, now = app.play.table.narration, app.match.now
    assert "give Anne: 14 with Rubies, 10 with Sapphires" in narration.describe(View(now), FORECAST)
    assert "Anne would tie for the lead" in narration.describe(View(now), Pile(1, "gold"))
    assert "Ching would still be behind" in narration.describe(View(now), Pile(2, "diamonds"))
    assert "Anne would earn bonus points" in narration.describe(View(now), Pile(1, "rum"))
    spoken = " ".join(narration.read_out(now))
    assert "Points in the lead: 18. Tied for: 14." in spoken
    assert "3 Diamonds (2 ahead), 1 Rubies (tied), 1 Gold (1 behind)" in spoken


@pytest.mark.parametrize(
    ("counters", "steps", "flags"),
    [
        (({"a1", "b1"}, {"g1"}), {1: 2, 2: 3}, ["red"]),
        (({"a1"}, {"g1"}), {1: 3, 2: 3}, ["red", "purple"]),
        (({"a1"}, set()), {1: 3, 2: 4}, ["red"]),
        (({"a1", "g1"}, set()), {1: 3}, ["red"]),
        ((), {1: 4, 2: 4}, []),
    ],
)
def test_a_last_chest_flies_the_flag_of_whoever_is_nearest(counters, steps, flags):
    board = island("1 2 3 4 5 6 1", "a1, g1", "d1: Ben Gunn")
    position = ashore("throw", board, counters)
    assert race.steps_to(position.state, sq("d1")) == steps
    table = arranged_table(match_at("island", position).setup)
    scene, water = table.painter.scene(Moment(position)).values(), table.game_layout.water
    flown = [each for each in scene if isinstance(each.look, CrewFlag)]
    assert [each.look.colour for each in flown if water.collidepoint(each.at)] == flags


def test_the_gauges_count_down_to_the_end(drive):
    app = drive(match_at("island", ashore("place", counters=({"b1", "c1"}, {"b4"}), dice=(2, 6))))
    assert "1 chest left" in app.text and "12 squares left" in app.text and "1 step" in app.text
    app.click_spot(CHESTS)
    assert "Anne is nearest to c2." in app.text
    app.click_spot(sq("c2"))
    assert "0 chests left" in app.text and "11 squares left" in app.text
    assert "Anne has the most now." in app.play.table.narration.describe(View(app.match.now), LAND)


@pytest.mark.parametrize("screen", [(1280, 720), (853, 480), (853, 683), (1280, 1024), (640, 782)])
@pytest.mark.parametrize("players", range(2, 7))
def test_everything_has_a_place_of_its_own_on_the_board(players, screen):
    piles = [dict.fromkeys(KINDS[: 15 - 2 * seat], 1) for seat in range(players)]
    state = ashore("throw", "large", piles=piles, locker={"tobacco": 2}).state
    table = table_of("island")(setup_for("island", players, "large"))
    table.arrange(table.layout_for(FRect((0, 0), screen)))
    layout = table.game_layout
    parts = [layout.case, layout.forecast, *(tray.rect for tray in layout.trays.values())]
    assert all(table.layout.board.inflate(1, 1).contains(part) for part in parts)
    assert not any(a.colliderect(b) for a, b in combinations(parts, 2))
    spots = [*layout.fittings, *map(Hoard, layout.trays), sq("a1"), sq("n1"), sq("n14")]
    spots += [
        Pile(seat, name) for seat, tray in layout.trays.items() for name in tray.places(state)
    ]
    for spot in spots:
        assert layout.spot_at(layout.rect_of(spot, state).center, state) == spot


def test_six_players_leave_the_log_five_lines(drive):
    app = drive(play_on(Match(setup_for("island", 6)), 12))
    lines = [key for key in app.app.controls.on_screen if isinstance(key, tuple) and "line" in key]
    assert len(lines) >= 5


def test_the_breeze_moves_a_few_waves_on_open_water_and_the_flags():
    table, breeze = arranged_table(setup_for("island", 6)), Breeze(1, 1)
    moment, layout = Moment(table.setup.opening()), table.game_layout
    waves, scene = [*table.painter.ripples(moment, breeze)], table.painter.scene(moment).values()
    stirred = [each for each in scene if table.painter.stirred(each, breeze) != each]
    assert waves and stirred and len(waves) + len(stirred) <= 15
    squares = filter(None, (layout.squares.at(each.at) for each in waves))
    assert not any(map(layout.board.terrain.number, squares))


def contrast(one, other):
    def luminance(colour):
        parts = (each / 255 for each in pygame.Color(colour)[:3])
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    dark, light = sorted(map(luminance, (one, other)))
    return light / dark


def test_whatever_is_written_on_parchment_can_be_read_for_every_colour(drive):
    drive()
    parchment = pygame.transform.average_color(art.texture("parchment", (322, 176), 0, False, None))
    match = game(6)
    table, texts = arranged_table(match.setup), []
    for moment in match.now.since(None)[:-1]:
        texts.append(table.narration.prompt(Gestures(table, moment).view(None)).text)
    runs = {run for text in [*texts, table.narration.result(match.now).text] for run in rich(text)}
    assert {player.name for player in match.setup.players} <= {run.text for run in runs}
    assert min(contrast(run.colour or theme.INK, parchment) for run in runs) >= 4.5


@pytest.mark.parametrize("colour", COLOURS)
def test_every_colour_can_be_read_in_its_tray_its_panel_and_on_its_flag(colour):
    livery = theme.LIVERIES[colour]
    for words in (heaps.AHEAD, heaps.LEVEL, heaps.BEHIND):
        assert min(contrast(words, lining) for lining in hoards.velvet(colour)) >= 4.5
    assert min(contrast(livery.text, panel) for panel in theme.PANEL) >= 4.5
    assert contrast(livery.mark, livery.mid) >= 3
