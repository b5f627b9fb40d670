"""Every table works from a position with no history, as in a puzzle or a head start."""

from collections import defaultdict
from functools import cache
from random import Random

import pygame
import pytest

from game.core.machine import OVER
from game.match.match import Match
from game.match.moment import Moment
from game.rules import GAMES
from game.rules.robinson.cards import MEMBERS
from game.ui.screens.playing.result import ResultScene
from game.ui.table.gestures import Gestures
from game.ui.table.offers import plays
from game.ui.table.view import View
from tests.support import DATA, match_at, play_on, setup_for, staged
from tests.ui.games.support import arranged_table, check_steps

CHOICES = {
    "pirates": {"players": 3, "options": {"typhoon": True, "goal": 10}},
    "robinson": {"options": {"defeat": "all"}},
    "island": {"players": 4, "board": DATA / "conformance" / "cay-6.yaml"},
    "flag": {"players": 3, "board": DATA / "conformance" / "reef-3.yaml"},
}


@cache
def games(name):
    """The moments of some whole games."""
    matches = (Match(setup_for(name, **CHOICES[name], seed=seed)) for seed in range(6))
    return [play_on(match, 2000, match.setup.seed).now.since(None) for match in matches]


def starts(name, count):
    """Some moments of every phase, each with the steps that followed it."""
    by_phase, rng = defaultdict(list), Random(1)
    for moments in games(name):
        for moment in moments:
            later = moments[moment.number + 1 : moment.number + 13]
            by_phase[moment.position.phase].append((moment, [each.step for each in later]))
    assert set(by_phase) == {*GAMES[name].phases, OVER}
    return [
        each for found in by_phase.values() for each in rng.sample(found, min(count, len(found)))
    ]


def table_for(name):
    return arranged_table(setup_for(name, **CHOICES[name]))


@pytest.mark.parametrize("name", GAMES)
def test_any_start_is_described_and_offers_the_same_moves(name):
    table = table_for(name)
    interaction, narration = table.interaction, table.narration
    for played, _steps in starts(name, 4):
        start = Moment(played.position)
        assert narration.subtitle(start) == narration.subtitle(played)
        assert list(narration.read_out(start)) == list(narration.read_out(played))
        assert not list(narration.tell(start))
        if start.position.over:
            continue
        prompt = narration.prompt(Gestures(table, start).view(None))
        assert prompt.title and prompt.text
        offers = list(interaction.offers(start))
        for offer in offers[:5]:
            assert narration.name_of(offer.target, start)
            spot = interaction.spot_at(interaction.rect_of(offer.target, start).center, start)
            assert narration.describe(View(start), spot) == narration.describe(View(played), spot)
        if start.position.to_act and start.position.phase not in GAMES[name].played_whole:
            commands = [each.command for each in (*offers, *prompt.choices)]
            for action in start.position.legal():
                assert any(plays(command, action) for command in commands), action


@pytest.mark.parametrize("name", GAMES)
def test_the_steps_from_any_start_play_out_and_are_logged(name):
    table = table_for(name)
    for played, steps in starts(name, 4):
        moment = Moment(played.position)
        for step in steps:
            moment = Moment(step.after, step, moment, moment.number + 1)
        check_steps(table, moment)


@pytest.mark.parametrize("name", GAMES)
def test_any_start_is_drawn_in_the_window(drive, name):
    for played, _steps in starts(name, 1):
        match = match_at(name, played.position, CHOICES[name].get("players"))
        app = drive(match)
        assert isinstance(app.screen, ResultScene) == match.position.over
        # Dice that are due are thrown at once, so only the replay rests on every start.
        app.play.replay()
        app.post(pygame.WINDOWEXPOSED)
        assert app.play.table.narration.subtitle(played).upper() in app.text


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_position_has_the_same_winner_and_order(name):
    narration = table_for(name).narration
    for *_earlier, end in games(name):
        bare, whole = narration.result(Moment(end.position)), narration.result(end)
        assert (bare.title, bare.columns, bare.stars) == (whole.title, whole.columns, whole.stars)
        assert bare.text and [seat for seat, _ in bare.rows] == [seat for seat, _ in whole.rows]


def test_the_islands_result_has_the_points_scored_before_the_start():
    narration, doubts = table_for("island").narration, 0
    for *_earlier, end in games("island"):
        bare, whole = narration.result(Moment(end.position)), narration.result(end)
        for (_, figures), (_, true) in zip(bare.rows, whole.rows, strict=True):
            assert all(each in (right, "?") for each, right in zip(figures, true, strict=True))
            assert "?" not in true
            doubts += figures.count("?")
    assert doubts, "no kind was fought for"


@pytest.mark.parametrize(
    ("action", "words"), [("resign", "Anne resigns."), ("draw", "The players agree to a draw.")]
)
def test_a_conceded_game_of_flags_says_how_it_ended(drive, action, words):
    end = Moment(setup_for("flag").opening()).after(action)
    assert words in drive(match_at("flag", end.position)).text


def test_a_won_game_of_flags_says_how_it_ended():
    narration = table_for("flag").narration
    for *_earlier, end in games("flag"):
        bare, whole = narration.result(Moment(end.position)), narration.result(end)
        assert bare == whole._replace(highlight=None)


def test_a_camp_that_is_half_made_can_be_finished(drive):
    opening = setup_for("robinson").opening()
    *_others, second, first = opening.state.board.suggested  # the squares of two who come later
    app = drive(
        match_at("robinson", opening.after(f"place father {first}").after(f"place fritz {second}"))
    )
    assert "place Ernest" in app.text
    app.click_spot(first)
    assert "place Ernest" in app.text and not app.play.table.camp.squares
    app.click("suggest")
    app.click("ready")
    camp = next(each.state for each in app.match.now.since(None) if each.position.phase != "camp")
    assert camp.family[:2] == (first, second) and len(camp.members()) == len(MEMBERS)


def test_a_siege_may_have_more_pirates_than_its_board_begins_with(drive):
    position = play_on(Match(setup_for("robinson")), len(MEMBERS)).position
    state = position.state
    free = next(
        at for at in state.board.grid.squares() if at not in (*state.family, *state.pirates)
    )
    app = drive(match_at("robinson", staged(position, "move", pirates=(*state.pirates, free))))
    assert f"{len(state.raiders()) + 1} pirates left" in app.text
