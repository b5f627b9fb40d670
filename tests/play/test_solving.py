import pytest

from game.bots.worker import Job
from game.core.machine import Position
from game.match.puzzle import bundled
from game.rules import GAMES
from tests.play.alone import puzzle_in, solve, try_move, wrong_action
from tests.play.evening import launch
from tools.puzzles.veins import wins_by_the_rules

KINDS = [(name, None) for name in GAMES] + [("flag", 1), ("flag", 2), ("flag", 3), ("robinson", 1)]


@pytest.fixture
def solo(host):
    host.solo.refresh()
    return host.solo


def figures(host):
    return [each.figures for each in host.logbook.attempts()]


@pytest.mark.parametrize(("name", "turns"), KINDS)
def test_the_hints_solve_a_puzzle_which_then_counts_as_helped(host, solo, name, turns):
    puzzle = puzzle_in(name, turns)
    solving = solve(solo.solve(puzzle))
    assert solving.ruling.sentence.endswith(".") and figures(host) == [{"helped": 1}]
    seat = puzzle.position.to_act
    assert solving.match.position.winners == ((seat,) if turns else ())
    assert len(solving.match.now.turns_of(seat)) == (turns or 1)


@pytest.mark.parametrize(("name", "turns"), KINDS)
def test_a_wrong_try_is_explained_played_out_and_taken_back(host, solo, name, turns):
    puzzle = puzzle_in(name, turns)
    solving = solo.solve(puzzle)
    try_move(solving, wrong_action(puzzle))
    assert solving.wrong and solving.ruling.sentence and not solving.asking
    assert solving.match.now.actions()[1:] == list(solving.ruling.sequel) != []
    solving.undo()
    assert solving.asking and solving.match.position == puzzle.position
    assert not solve(solving).at_first_try and figures(host) == [{}]


def test_every_answer_is_accepted(solo):
    puzzle = next(each for each in bundled("flag") if each.turns == 2 and each.answers[1:])
    for answer in puzzle.answers:
        try_move(solving := solo.solve(puzzle), answer)
        assert solving.ruling.right and solving.asking and not solving.counted


def test_the_reply_to_a_wrong_try_really_stops_the_win(solo):
    puzzle = puzzle_in("flag", 2)
    start = puzzle.position
    for action in [each for each in start.legal() if each not in puzzle.answers][:8]:
        try_move(solving := solo.solve(puzzle), action)
        seen = [each.position for each in solving.match.now.since(None)]
        own = [p for p in seen if p.over or p.state.turn == start.state.turn + 2]
        assert not wins_by_the_rules(own[0], start.to_act, start.state.turn + 2)


def test_a_failed_defence_is_played_out_to_the_loss(solo):
    puzzle = puzzle_in("flag", None)
    try_move(solving := solo.solve(puzzle), wrong_action(puzzle))
    assert solving.match.position.winners == (3 - puzzle.position.to_act,)


def test_the_second_die_is_judged_too(host, solo):
    puzzle, first, second = next(
        (each, line[0], action)
        for each in bundled("pirates")
        for line in each.lines
        if line[1:]
        for action in Position.after(each.position, line[0]).legal()
        if (line[0], action) not in each.lines
    )
    try_move(solving := solo.solve(puzzle), first)
    assert solving.asking and not solving.solved
    try_move(solving, second)
    solving.undo()
    assert solving.match.now.actions() == [first] and figures(host) == [{}]


def test_a_first_try_is_on_the_disk_before_the_table_has_shown_it(host, solo):
    puzzle = puzzle_in("flag", 1)
    solving = solo.solve(puzzle)
    solving.play(*puzzle.answers)
    solving.advance(0, ready=False)
    host.home.writer.wait()
    again = launch().solo
    again.refresh()
    assert not solving.solved and again.practice(again.sailor, "flag").solved == {puzzle.id}


def test_a_move_that_cannot_be_judged_is_taken_back_and_not_counted(host, solo):
    host.worker.ask = lambda *job: Job(done=True, failed=True)
    puzzle = puzzle_in("flag", 1)
    try_move(solving := solo.solve(puzzle), wrong_action(puzzle))
    assert solving.asking and "could not judge" in host.home.notices[0] and figures(host) == []
