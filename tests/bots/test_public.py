"""`game.bot`, the arena and the review, in every game."""

from math import inf

import pytest

import game
from game import cli
from game.bots import arena, findings, tasks
from game.bots.tasks import Assessment
from game.match.match import Match
from game.rules import GAMES
from tests.support import DATA, play_on, setup_for


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_chooses_a_legal_action_and_the_same_one_for_a_seed(name):
    position = play_on(Match(setup_for(name)), 9).position
    for level in ("deckhand", "mate"):
        action = game.bot(level, seed=3).choose(position)
        assert action in position.legal() and action == game.bot(level, seed=3).choose(position)


def test_a_bot_refuses_an_unknown_level_and_a_position_with_no_seat_to_act():
    with pytest.raises(ValueError, match="Did you mean “captain”"):
        game.bot("captian")
    over = play_on(Match(setup_for("flag", board="quick-raid")), 999).position
    for position in (game.start("pirates"), over):
        with pytest.raises(ValueError, match="No seat is to act"):
            game.bot("mate").choose(position)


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
    assert cli.main(["arena", "pirates", "deckhand", "mate", "--games", "2"]) == 0
    lines = capsys.readouterr().out.splitlines()[1:]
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
    review = [
        Assessment(0, (0.5, 0.5), (0, 0), seat=1, cost=0.2),
        Assessment(1, (0.3, 0.7), (0, 0), seat=2, cost=0.001),
        Assessment(4, (0.9, 0.1), (0.6, -0.6), seat=1, cost=0.05),
        Assessment(5, (0.895, 0.105), (0, 0)),
    ]
    swings = findings.turning_points(review, 5)
    assert [(each.before.number, each.seat, each.by_luck) for each in swings] == [
        (0, 2, False),
        (1, 1, True),
    ]
    assert [each.number for each in findings.costliest(review, 1, 5)] == [0, 4]
    assert findings.costliest(review, 2, 5) == []
    assert (findings.luck_of(review, 1), findings.cost_of(review, 1)) == (0.6, 0.25)
