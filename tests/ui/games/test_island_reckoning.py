"""The Final Reckoning on its stage, and the result that follows it."""

import random
from collections import Counter
from itertools import groupby, pairwise

import pytest
from pygame import FRect

from game.core.grid import square_named as sq
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import OWN_DICE
from game.rules.island import events as on
from game.rules.island.cards import KINDS, PURPLE
from game.ui.games.island import highlight, reckoning
from game.ui.games.island.stage import props
from game.ui.motion.looks import Die
from game.ui.motion.timeline import Clip, Timeline
from game.ui.paint.fonts import plain
from game.ui.screens.playing.result import ResultScene
from tests.rules.island_scripts import LAND, ashore, volleys
from tests.support import match_at, setup_for
from tests.ui.games.support import arranged_table
from tools import islands

PILES = ({"diamonds": 2, "gold": 1, "rum": 6}, {"diamonds": 1, "rubies": 3, "gold": 1})
ALL_TIED = (dict.fromkeys(KINDS[:5], 1),) * 2 + (dict.fromkeys(KINDS[5:10], 1),) * 2


def last_turn(*piles, **manners):
    """Saying `done` begins the Reckoning."""
    position = ashore("plunder", counters=(LAND,), piles=piles, last_turns=(), locker={PURPLE: 1})
    return match_at("island", position, len(piles), **manners)


def reckoned(*piles):
    match = last_turn(*piles)
    match.play("done")
    match.resume()
    return match


def whole_game(players, seed):
    match, rng = Match(setup_for("island", players, "quick", seed=seed)), random.Random(seed)
    match.resume()
    while not match.position.over:
        match.play(rng.choice(islands.PLAYER[match.position.phase](match.position.state)))
        match.resume()
    return match


def frames(match, calm=False):
    """The sprites on show, thirty times a second."""
    table = arranged_table(match.setup)
    timeline = Timeline(match.now.since(None)[0], table.painter.scene, table.animate)
    timeline.calm = calm
    timeline.play_to(match.now)
    while timeline.busy:
        yield [sprite for sprite in timeline.sprites({}) if sprite.alpha > 0]
        timeline.advance(1 / 30)


def looks(sprites, kind):
    return [each.look for each in sorted(sprites, key=lambda s: s.at) if type(each.look) is kind]


def totals(sprites):
    heaps = sorted((s for s in sprites if type(s.look) is props.GoldHeap), key=lambda s: s.at)
    return [int(looks(heap.tags, props.PointsPill)[0].text) for heap in heaps]


def in_turn(values):
    return [value for value, _run in groupby(values) if value]


@pytest.mark.parametrize("calm", [False, True])
def test_kind_by_kind_the_cards_are_counted_and_scored_and_the_winner_comes_last(calm):
    match = reckoned(*PILES)
    film = [*frames(match, calm)]
    titles = in_turn([each.title for each in looks(frame, props.Billing)] for frame in film)
    winner = match.setup.player(*match.position.winners).name
    assert titles == [
        [title]
        for title in ("Diamonds", "Rubies", "Gold", "Rum", "And the winner is…", f"{winner} wins!")
    ]
    counts = in_turn([fan.count for fan in looks(frame, props.CardFan)] for frame in film)
    assert counts == [[1, 1], [2, 1], [1], [2], [3], [1, 1], *([n] for n in range(1, 7))]
    gains = in_turn([each.text for each in looks(frame, props.PointsPill)] for frame in film)
    assert gains == [["+16"], ["+14"], ["+12"], ["+5"]]

    running = in_turn(map(totals, film))
    assert running[0] == [0, 0] and running == sorted(running)
    assert running[-1] == [pirate.score for pirate in match.position.state.pirates]


@pytest.mark.parametrize("calm", [False, True])
def test_every_round_of_a_tie_shows_its_dice_and_its_hit(calm):
    match = reckoned(*PILES)
    rounds = [each for each in match.now.events_back() if isinstance(each, on.VolleyFired)][::-1]
    seen = in_turn(
        (tuple(die.value for die in looks(frame, Die)), [each.hit for each in sums])
        if (sums := looks(frame, props.ThrowTotal))
        else None
        for frame in frames(match, calm)
    )
    assert seen == [
        (each.throws[0][1] + each.throws[1][1], [each.hit == 1, each.hit == 2]) for each in rounds
    ]


def length_of(match):
    table, seconds = arranged_table(match.setup), 0
    for moment in filter(reckoning.has_begun, match.now.since(None)):
        clip = Clip(table.painter.scene(moment.previous), table.painter.scene(moment))
        table.animate(moment, clip)
        seconds += clip.length
    return seconds


def test_the_more_there_is_to_show_the_brisker_it_goes():
    assert length_of(reckoned(*PILES)) < 14
    assert 15 < length_of(reckoned(*ALL_TIED)) < 20
    assert all(15 < length_of(whole_game(6, seed)) < 20 for seed in range(3))


def test_nothing_names_the_winner_before_the_stage_does(drive):
    app = drive(last_turn({"diamonds": 1}, {"rubies": 1, "gold": 1}), speed="fast")
    app.act("done")
    timeline = app.play.director.timeline
    while not looks(sprites := timeline.sprites({}), props.Wreath):
        assert "wins" not in app.text
        assert "26" not in app.text or totals(sprites) == [16, 26]
        app.frame(0.05)
    app.settle()
    app.wait(0)
    assert isinstance(app.screen, ResultScene) and "Ching wins!" in app.text


def test_a_click_skips_to_the_summary(drive):
    app = drive(last_turn({"diamonds": 1, "rum": 1}, {"rubies": 1}), speed="normal")
    app.act("done")
    app.wait(1.5)
    app.click_at(app.play.table.layout.board.center)
    assert isinstance(app.screen, ResultScene)
    sprites = app.play.director.timeline.scene.values()
    assert [each.kinds for each in looks(sprites, props.Winnings)] == [
        ("diamonds", "rum"),
        ("rubies",),
    ]
    assert totals(sprites) == [18, 14]
    assert [*app.play.table.narration.read_out(app.match.now)][1:3] == [
        "Anne has 18 points.",
        "Ching has 14 points.",
    ]


def test_real_dice_are_entered_on_the_stage(drive):
    app = drive(last_turn({"gold": 1}, {"gold": 1}, real_dice=OWN_DICE))
    app.act("done")
    for face in (6, 5, 2):
        app.click(("die", face))
    assert [die.value for die in looks(app.play.director.timeline.scene.values(), Die)] == [6, 5, 2]
    for action in ("die 1", *volleys(1, 1)):
        app.click(("die", int(action[-1])))
    assert app.match.position.winners == (1,)


@pytest.mark.parametrize("screen", [(853, 480), (1280, 720), (640, 782), (1280, 1024)])
@pytest.mark.parametrize("players", [2, 6])
def test_the_stage_keeps_to_the_board_and_the_highest_heap_below_the_banner(screen, players):
    match = reckoned(dict.fromkeys(KINDS[:5], 6), *[{}] * (players - 1))
    table = arranged_table(match.setup)
    table.arrange(table.layout_for(FRect((0, 0), screen)))
    scene = table.painter.scene(match.now)
    assert all(table.layout.board.collidepoint(sprite.at) for sprite in scene.values())
    wreath, banner = scene["wreath"], scene["billing"]
    assert wreath.at[1] - banner.at[1] > 60 * banner.size


@pytest.mark.parametrize("seed", range(3))
def test_the_results_figures_are_true(seed):
    match = whole_game(4, seed)
    counted = Counter()
    for event in match.now.events_back():
        for seat, name, amount in match.setup.rules.scoring.tally(event):
            counted[seat, name.split()[0]] += amount
    result = arranged_table(match.setup).narration.result(match.now)
    assert result.rows[0][0] == match.position.winners[0] and result.highlight
    for seat, figures in result.rows:
        score = match.position.state.pirate(seat).score
        expected = counted[seat, "squares"], counted[seat, "chests"], counted[seat, "kinds"], score
        assert tuple(map(int, figures)) == expected


def test_who_won_a_tie_before_the_first_position_is_not_made_up():
    match = match_at("island", reckoned(*PILES, {"silk": 1}).position, 3)
    rows = dict(arranged_table(match.setup).narration.result(match.now).rows)
    assert [rows[seat][2] for seat in (1, 2, 3)] == ["?", "?", "1"]


@pytest.mark.parametrize(
    ("shares", "chests"), [((0, 9, 12, 15), ["2", "0", "0"]), ((0, 1, 8, 15), ["0", "?", "?"])]
)
def test_the_legacy_counts_as_a_chest_unless_its_winner_is_unknown(shares, chests):
    counters = [sorted(LAND)[start:end] for start, end in pairwise(shares)]
    position = ashore("plunder", counters=counters, piles=({"rum": 1},), last_turns=())
    match = match_at("island", position.after("done"), 3)
    match.resume()
    rows = dict(arranged_table(match.setup).narration.result(match.now).rows)
    assert [rows[seat][1] for seat in (1, 2, 3)] == chests


WALL = ({"b2", "b4", "a2"}, set())


@pytest.mark.parametrize(
    ("position", "actions", "sentence"),
    [
        (ashore("place", dice=(1, 2)), ["place b4"], None),
        (
            ashore("place", counters=({"b2"}, {"d2", "c1"}), dice=(2, 3)),
            ["place c2"],
            "Anne won the chest of Ben Gunn, with 2 cards in it.",
        ),
        (
            ashore("place", counters=WALL, dice=(1, 2)),
            ["place d1"],
            "With one counter, Anne took 12 squares and a chest.",
        ),
        (
            ashore(
                "plunder", piles=({"gold": 1, "rum": 1}, {"gold": 2, "rum": 3}), locker={PURPLE: 2}
            ),
            ["fire purple 2 gold", "fire purple 2 rum"],
            "Anne fired a cannon at Ching, and took 2 cards of Gold.",
        ),
        (
            last_turn({"silk": 1}, {"rum": 1}).position,
            ["done", *volleys(2, 2, 2)],
            "The scores were level, and Ching won the game in a skirmish.",
        ),
    ],
)
def test_the_highlight_is_the_feat_that_weighs_most(position, actions, sentence):
    best = highlight.of_game(setup_for("island"), Moment(position).after(*actions))
    assert (best and plain(best.text)) == sentence


def test_the_highlight_shows_the_board_as_the_feat_left_it():
    start = Moment(ashore("place", counters=WALL, dice=(1, 2)))
    best = highlight.of_game(setup_for("island"), start.after("place d1", "open c2"))
    assert best.moment.previous is start and best.moment.state.owners()[sq("c2")] == 1
