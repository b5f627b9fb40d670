"""What the table does unasked, and how an undo gets past it."""

from dataclasses import replace
from itertools import product
from math import inf

import pytest

from game.match.match import Match
from game.match.setup import ALL_DICE, OWN_DICE
from game.play import finish
from game.play.computers import AFTER_A_PERSON
from game.play.flow import Flow
from game.rules import GAMES
from tests.rules.pirates_scripts import at_sea
from tests.support import DATA, SHORT, match_at, setup_for


def wait(sitting, seconds, speed=1):
    sitting.keeper.save.wait()
    sitting.advance(seconds, speed)
    return sitting.match.position


def last_die(points=(10, 20), **manners):
    """Anne has one die left to sail, and Ching is next."""
    return match_at("pirates", at_sea("sail", list(points), dice=(2,)), **manners)


def test_the_table_throws_unless_the_players_want_to(host):
    sitting = host.begin(Match(setup_for("pirates")))
    host.settings.set("pirates.auto-throw", False)
    assert wait(sitting, 60).legal() == ["roll"]
    host.settings.set("pirates.auto-throw", True)
    assert wait(sitting, 0.1).legal() == ["roll"]
    assert wait(sitting, 1).phase == "sail"


@pytest.mark.parametrize("speed, window", [(1, AFTER_A_PERSON), (inf, AFTER_A_PERSON / 2)])
def test_a_slip_is_free_to_undo_until_the_next_die_shows(host, speed, window):
    sitting = host.begin(match := last_die())
    start = match.now
    sitting.play(match.position.legal()[0])
    assert wait(sitting, window - 0.05, speed).legal() == ["roll"] and match.undo_is_free
    assert wait(sitting, 0.1, speed).phase == "sail" and match.undo_counts
    sitting.undo()
    assert match.now is start and match.help.take_backs == {1: 1}


def test_after_an_undo_the_table_waits_and_after_a_redo_it_goes_on(host):
    host.settings.set("pirates.auto-throw", False)
    sitting = host.begin(Match(setup_for("pirates")))
    sitting.play("roll")
    sitting.undo()
    host.settings.set("pirates.auto-throw", True)
    assert wait(sitting, 60).legal() == ["roll"] and sitting.match.can_redo

    sitting = host.begin(match := last_die())
    sitting.play(match.position.legal()[0])
    sitting.undo()
    sitting.redo()
    assert wait(sitting, 2).phase == "sail" and match.position.to_act == 2


def test_actions_played_as_one_move_are_undone_as_one(host):
    sitting = host.begin(match := match_at("pirates", at_sea("sail", [10, 20], dice=(2, 3))))
    start, first = match.now, match.position.legal()[0]
    sitting.play(first, match.position.after(first).legal()[0])
    sitting.undo()
    assert match.now is start and not match.help.take_backs


@pytest.mark.parametrize("mode", [OWN_DICE, ALL_DICE])
def test_with_real_dice_the_number_is_the_only_click(host, mode):
    host.settings.set("pirates.auto-throw", False)
    sitting = host.begin(match := last_die(real_dice=mode))
    start = match.now
    sitting.play(match.position.legal()[0])
    assert match.by_hand(wait(sitting, 0)) and match.by_hand(wait(sitting, 60))
    sitting.undo()
    assert match.now is start and not match.help.take_backs


@pytest.mark.parametrize("name", GAMES)
def test_a_person_is_asked_exactly_when_there_is_a_choice(host, name):
    sitting = host.begin(match := Match(setup_for(name, **SHORT[name])))
    for _ in range(150):
        before, position = match.now, match.position
        if position.over:
            break
        choice = bool(position.to_act and position.legal()[1:])
        wait(sitting, 60)
        assert (match.now is before) == choice
        if choice:
            sitting.play(position.legal()[0])


def test_the_table_hurries_only_to_a_settled_end_and_never_past_a_choice_or_a_real_die(host):
    reached = set()
    for board, seed in product(
        [SHORT["island"]["board"], DATA / "conformance" / "cay-9.yaml"], range(4)
    ):
        match = Match(setup_for("island", board=board, seed=seed))
        flow = Flow(match, host.settings)
        while not match.position.over:
            before, run = match.now, finish.forced_run(match, flow)
            if not run:
                match.resume() if match.waiting else match.play(match.position.legal()[0])
                continue
            assert not finish.forced_run(
                Match(replace(match.setup, real_dice=OWN_DICE), before), flow
            )
            match.play(*run)
            passed = [each.step.before for each in match.now.since(before)]
            assert not any(each.to_act and each.legal()[1:] for each in passed)
            reached.add("the end" if match.position.over else finish.can_finish(match))
    assert reached == {"the end", True}
