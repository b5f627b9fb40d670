"""Game nights, with no window."""

import random

import pytest

from game.progress.night import Round
from tests.play.evening import beat, finish, join, launch, listed, play_out, step

FLAG, SIEGE = Round("flag", "quick-raid"), Round("robinson", "storming-party")


def begin(host, *rounds):
    plan = host.nights.plan()
    plan.rounds = list(rounds)
    assert plan.ready and host.nights.begin(plan)


def board_of(host):
    host.crew.refresh()
    return host.nights.scoreboard(host.nights.current())


def next_game(host):
    board = board_of(host)
    return host.resume(host.nights.save_for(board.night, board.to_play[0]))


def totals(host):
    board = board_of(host)
    return {each.name: board.total(i) for i, each in enumerate(board.night.players)}


@pytest.fixture
def family(host):
    return join(host, "Dad", "Gran", "Mia", "Mum")


def test_a_night_survives_a_restart_at_every_game_and_in_the_middle_of_one(host, family):
    begin(host, FLAG, FLAG)
    tables = []
    for _ in range(4):
        host.close()
        begun = next_game(host := launch())
        begun.play(*begun.match.position.legal()[:1])
        host.close()
        sitting = next_game(host := launch())
        assert sitting.match.now.actions() == begun.match.now.actions()
        tables.append([each.name for each in finish(sitting, won=False).match.setup.players])
    assert tables == [["Dad", "Gran"], ["Mia", "Mum"], ["Gran", "Mia"], ["Mum", "Dad"]]
    assert totals(host) == {"Dad": 4, "Gran": 4, "Mia": 4, "Mum": 4} and len(listed(host)) == 4
    assert host.nights.cups_of(family[0].id) == 1


def test_everyone_faces_the_same_siege_with_the_same_dice(host, family):
    begin(host, SIEGE, FLAG)
    dice = set()
    for seed in range(4):
        actions = play_out(next_game(host), seed).match.now.actions()
        dice.add(tuple(each for each in actions if each.startswith("die"))[:16])
    assert len(dice) == 1 and sum(totals(host).values()) >= 6
    assert [each.round for each in board_of(host).to_play] == [1, 1]


def test_a_game_whose_save_is_deleted_begins_again(host, family):
    begin(host, FLAG, FLAG)
    step(sitting := next_game(host), random.Random(1))
    sitting.keeper.secure()
    sitting.keeper.save.path.unlink()
    assert next_game(host).match.now.played == 0


def test_a_game_between_rounds_is_no_part_of_the_night(host, family):
    begin(host, FLAG, FLAG)
    beat(host, *family[:2])
    assert set(totals(host).values()) == {0}


def test_striking_a_game_out_takes_back_its_points_and_the_night_goes_on(host, family):
    begin(host, FLAG, FLAG)
    id = finish(next_game(host)).keeper.save.label.id
    assert totals(host)["Dad"] == 3
    host.crew.strike(id, True)
    assert totals(host)["Dad"] == 0 and len(board_of(host).to_play) == 3


@pytest.mark.parametrize(("played", "winners"), [(1, None), (3, [0, 2])])
def test_a_night_that_is_cut_short_goes_by_its_whole_rounds(host, family, played, winners):
    begin(host, FLAG, FLAG)
    for _ in range(played):
        finish(next_game(host))
    host.nights.cut_short(board_of(host))
    night = host.nights.current()
    assert (night and host.nights.scoreboard(night).winners) == winners


@pytest.mark.parametrize("wanted", [True, False])
def test_head_starts_go_by_the_ratings(host, family, wanted):
    for _ in range(3):
        beat(host, *family[:2])
    plan = host.nights.plan()
    plan.rounds, plan.head_starts = [FLAG, FLAG], wanted
    host.nights.begin(plan)
    assert list(next_game(host).match.setup.head_starts) == [2] * wanted


def test_the_next_plan_is_the_last_night_and_no_two_share_a_colour(host, family):
    for person in family:
        host.crew.keep(person._replace(colour="red"))
    plan = host.nights.plan()
    plan.toggle(family[1])
    plan.rounds = [SIEGE, FLAG]
    host.nights.begin(plan)
    assert [each.colour for each in host.nights.current().players] == ["red", "purple", "yellow"]
    again = host.nights.plan()
    assert ([each.name for each in again.people], again.rounds) == (
        ["Dad", "Mia", "Mum"],
        plan.rounds,
    )


def test_a_guest_who_joins_the_crew_while_it_is_planned_comes_once(host, family):
    beat(host, family[0]._replace(id="a" * 16, name="Cousin"), family[0])
    plan = host.nights.plan()
    plan.toggle(*plan.guests)
    plan.add_person(*join(host, "Cousin"))
    assert [each.name for each in plan.people].count("Cousin") == 1 and not plan.guests
