"""`game.bot`, the arena and the review, in every game."""

from dataclasses import replace
from math import inf

import pytest

import game
from game import cli
from game.bots import arena, findings, flag, tasks
from game.bots.engine import Verdict
from game.bots.tasks import Assessment
from game.match.match import Match
from game.rules import GAMES
from tests.support import DATA, play_on, setup_for


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_chooses_a_legal_action_and_the_same_one_for_a_seed(name):
    position = play_on(Match(setup_for(name)), 9).position
    for level in ("deckhand", "mate", 1, 4):
        action = game.bot(level, seed=3).choose(position)
        assert action in position.legal() and action == game.bot(level, seed=3).choose(position)


def test_a_bot_refuses_an_unknown_level_and_a_position_with_no_seat_to_act():
    with pytest.raises(ValueError, match="Did you mean “captain”"):
        game.bot("captian")
    over = play_on(Match(setup_for("flag", board="quick-raid")), 999).position
    for position in (game.start("pirates"), over):
        with pytest.raises(ValueError, match="No seat is to act"):
            game.bot("mate").choose(position)


@pytest.mark.parametrize(("number", "name"), [(2, "deckhand"), (6, "mate"), (9, "captain")])
def test_the_three_first_names_are_levels_two_six_and_nine(monkeypatch, number, name):
    position = game.start("flag")
    actions = position.legal()
    levels = {level: lambda *_, n=n: actions[n] for n, level in enumerate(flag.ENGINE.levels, 1)}
    monkeypatch.setattr(flag, "ENGINE", replace(flag.ENGINE, levels=levels))
    assert game.bot(number).choose(position) == game.bot(name).choose(position) == actions[number]


@pytest.mark.parametrize("level", [0, 10, -1, 2.5, True, None, ""])
def test_a_bot_refuses_a_level_off_the_ladder(level):
    with pytest.raises(ValueError, match="from 1 to 9"):
        game.bot(level)


def test_the_arena_rotates_seats():
    seats = []

    def first(position, rng, budget):
        seats.append(position.to_act)
        return rng.choice(position.legal())

    def other(position, rng, budget):
        return rng.choice(position.legal())

    opening = game.start("flag", board="quick-raid")
    for expected, _winner in zip(
        (1, 2, 1), arena.compete(opening, [first, other], 3, 0), strict=True
    ):
        assert set(seats) == {expected}
        seats.clear()


def test_the_arena_command_prints_win_rates_with_intervals(capsys):
    assert cli.main(["arena", "pirates", "deckhand", "6", "--games", "2"]) == 0
    _heading, *lines, first, second = capsys.readouterr().out.splitlines()
    assert first.startswith("seat 1") and second.startswith("seat 2")
    assert [line.split()[0] for line in lines] == ["deckhand", "mate"]
    assert sum(int(line.split()[1]) for line in lines) == 2 and " to " in lines[0]
    assert cli.main(["arena", "pirates", "mate"]) == 1
    assert "for 2 to 6 players, not 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "board"),
    [
        ("pirates", None),
        ("robinson", None),
        ("flag", "quick-raid"),
        ("island", DATA / "formats" / "board-1-island.yaml"),
    ],
)
def test_a_review_covers_every_decision_and_ends_on_the_result(name, board):
    setup = setup_for(name, board=board, options={"goal": 5} if name == "pirates" else None)
    match = play_on(Match(setup), 9999)
    review = list(
        tasks.review(
            tasks.Effort(0.02, inf), setup.opening(), len(setup.players), match.now.actions()
        )
    )
    moments = match.now.since(None)
    assert [each.number for each in review if each.seat] == [
        m.number for m in moments if m.position.to_act
    ]
    assert all(review[-1].chances[seat - 1] == 1 for seat in match.position.winners)
    for each in review:
        assert all(0 <= chance <= 1 for chance in each.chances) and each.cost >= 0
        assert not each.better or each.better.action in moments[each.number].position.legal()
    assert any(any(each.luck) for each in review) == (name != "flag")


def test_findings_tell_luck_from_choices():
    better = tasks.Advice("done", "It is safe.")
    review = [
        Assessment(0, (0.5, 0.5), (0, 0), seat=1, cost=0.2, better=better, chose=True),
        Assessment(1, (0.3, 0.7), (0, 0), seat=2, chose=True),
        Assessment(4, (0.9, 0.1), (0.6, -0.6), seat=1, cost=0.05, better=better, chose=True),
        Assessment(5, (0.895, 0.105), (0, 0)),
    ]
    swings = findings.turning_points(review, 5)
    assert [(each.before.number, each.seat, each.by_luck) for each in swings] == [
        (0, 2, False),
        (1, 1, True),
    ]
    assert [each.number for each in findings.mistakes(review, 1)] == [0, 4]
    assert [findings.good_moves(review, seat) for seat in (1, 2)] == [(0, 2), (1, 1)]
    assert [findings.fortune(review, seat) for seat in (1, 2)] == [2, -2]
    assert findings.fortune(review[:2], 1) == 0


@pytest.mark.parametrize(
    ("quick", "deep", "cost"), [(0.3, 0.1, 0.1), (0.3, 0, 0), (0.3, 0.01, 0), (0, 0.3, 0)]
)
def test_a_move_is_a_mistake_only_when_a_deeper_search_agrees(monkeypatch, quick, deep, cost):
    position = game.start("flag")
    best, played, *_others = position.legal()

    def judge(position, action, budget):
        return Verdict(best, deep if budget.work > 1 else quick)

    monkeypatch.setattr(flag, "ENGINE", replace(flag.ENGINE, judge=judge))
    first, _end = tasks.review(tasks.Effort(1, inf), position, 2, [played])
    assert first.cost == cost and bool(first.better) == bool(cost)
