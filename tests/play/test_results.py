"""Which games count, how often, and with what help."""

import errno
import random
import shutil
import threading

import pytest

from game.match.match import Match
from game.rules import GAMES
from game.storage import record
from tests.play.evening import OPENING, finish, flag, hint, launch, listed, play_out, reopen, step
from tests.support import SHORT, failing, setup_for


def results(host):
    """For each game, each seat's level, whether it won, and whether it was assisted."""
    games = host.logbook.games()
    return [[(each.level, each.won, game.assisted(each)) for each in game.seats] for game in games]


UNAIDED_WIN = [("", True, False), ("", False, False)]


def test_a_result_is_entered_with_the_last_action_and_once(host):
    sitting = host.begin(flag())
    sitting.play(OPENING, "resign")
    host.close()
    later = launch()
    assert results(later) == [UNAIDED_WIN]
    assert reopen(later, sitting.keeper.save.path).keeper.secure()
    assert results(later) == [UNAIDED_WIN]


def test_a_friends_finished_game_does_not_count_even_from_the_library(host, tmp_path):
    gift = finish(launch(tmp_path / "friend").begin(flag())).keeper.save.path
    host.home.games.mkdir(parents=True)
    for path in (gift, host.home.games / gift.name):
        shutil.copy(gift, host.home.games)
        assert reopen(host, path).keeper.secure()
    assert results(host) == [] and len(listed(host)) == 1


def test_a_friends_game_that_is_finished_here_counts_once(host, tmp_path):
    friends = launch(tmp_path / "friend").begin(flag())
    assert friends.keeper.secure()
    first, second = (finish(reopen(host, friends.keeper.save.path), won) for won in (True, False))
    assert results(host) == [UNAIDED_WIN]
    assert (first.keeper.counted_before, second.keeper.counted_before) == (False, True)


def test_playing_on_from_a_finished_games_replay_is_practice_even_after_a_restart(host):
    sitting = finish(host.begin(flag()))
    practice = host.play_on(sitting, sitting.match.stops()[0])
    assert practice.keeper.secure()
    later = launch()
    again = finish(reopen(later, practice.keeper.save.path), won=False)
    assert again.keeper.save.label.practice and results(later) == [UNAIDED_WIN]


def test_a_game_and_a_copy_from_its_replay_count_once_between_them(host):
    sitting = host.begin(flag())
    sitting.play(OPENING)
    finish(host.play_on(sitting, sitting.match.stops()[0]))
    finish(sitting)
    assert results(host) == [UNAIDED_WIN] and len(listed(host)) == 2


@pytest.mark.parametrize("restart", [False, True])
def test_a_finished_game_that_is_undone_goes_on_in_a_copy_and_its_record_stands(host, restart):
    sitting = finish(host.begin(flag()))
    path = sitting.keeper.save.path
    content = path.read_bytes()
    sitting = reopen(launch(), path) if restart else sitting
    sitting.undo()
    sitting.undo()
    finish(sitting, won=False)
    assert path.read_bytes() == content and results(host) == [UNAIDED_WIN]
    copy = record.load(sitting.keeper.save.path)
    assert copy.label.practice and copy.match.position.winners == (2,)


def test_to_undo_and_redo_a_finished_game_changes_nothing(host):
    sitting = play_out(host.begin(Match(setup_for("pirates", **SHORT["pirates"]))))
    path, help = sitting.keeper.save.path, sitting.match.help
    content = path.read_bytes()
    for go in [sitting.undo] * 6 + [sitting.redo] * 6:
        go()
        assert sitting.keeper.secure()
    assert sitting.match.help == help and sitting.match.position.over
    assert [path] == [each.path for each in listed(host)] and path.read_bytes() == content


def test_a_seat_that_a_computer_has_played_is_assisted_and_keeps_its_history(host):
    sitting, rng = host.begin(flag(levels={2: "mate"})), random.Random(1)
    for level in ("", "captain"):
        sitting.seat(1, level)
        step(sitting, rng)
        step(sitting, rng)
    sitting.seat(1, "")
    assert sitting.keeper.secure()
    finish(reopen(host, sitting.keeper.save.path))
    assert results(host) == [[("", True, True), ("mate", False, False)]]
    assert host.logbook.games()[0].seats[0].holders == (("", 1), ("captain", 3), ("", 5))


def test_a_win_after_changing_the_computers_level_is_assisted(host):
    sitting, rng = host.begin(flag(levels={2: "captain"})), random.Random(1)
    step(sitting, rng)
    step(sitting, rng)
    sitting.seat(2, "deckhand")
    finish(sitting)
    assert results(host) == [[("", True, True), ("captain", False, False)]]
    assert host.logbook.games()[0].seats[1].holders == (("captain", 2), ("deckhand", 4))


def test_a_change_of_seats_under_which_nothing_is_played_is_no_help(host):
    sitting, rng = host.begin(flag()), random.Random(1)
    step(sitting, rng)
    sitting.seat(2, "deckhand")
    step(sitting, rng)
    sitting.seat(1, "captain")
    sitting.seat(1, "")
    finish(sitting)
    assert results(host) == [[("", True, False), ("deckhand", False, False)]]


def test_handing_every_seat_to_computers_still_enters_the_peoples_result(host):
    sitting = host.begin(Match(setup_for("flag", **SHORT["flag"]), levels={2: "mate"}))
    step(sitting, random.Random(1))
    sitting.seat(1, "deckhand")
    won = 1 in play_out(sitting).match.position.winners
    assert results(host)[0][0] == ("", won, True)


def test_a_game_between_computers_is_not_entered(host):
    levels = {1: "deckhand", 2: "deckhand"}
    play_out(host.begin(Match(setup_for("flag", **SHORT["flag"]), levels=levels)))
    assert results(host) == [] and not host.home.logbook.exists()


def test_a_hint_assists_only_its_own_seat_and_counts_once(host):
    sitting = host.begin(flag())
    advised = hint(sitting)
    sitting.stop_thinking()
    assert hint(sitting) == advised
    finish(sitting)
    assert results(host) == [[("", True, True), ("", False, False)]]
    assert [seat.hints for seat in host.logbook.games()[0].seats] == [1, 0]


def test_the_review_remembers_the_advised_moves_after_a_restart(host):
    def costs(host, match):
        review = host.review(match)
        assert review.collect()
        return [each.cost for each in review.assessments]

    first = play_out(host.begin(Match(setup_for("flag", **SHORT["flag"])))).match
    blamed = costs(host, first)
    stop = first.stops()[worst := blamed.index(max(blamed))]
    sitting = host.begin(first.branch(stop))
    action, *rest = first.now.actions()[stop.played :]
    sitting.match.help = sitting.match.help.with_hint(stop.position.to_act, stop.played + 1, action)
    sitting.play(action, *rest)
    assert sitting.keeper.secure()
    later = launch()
    assert blamed[worst] > 0 == costs(later, reopen(later, sitting.keeper.save.path).match)[worst]


def test_advice_for_a_line_that_is_given_up_is_forgotten_but_still_counted(host):
    sitting = host.begin(flag())
    sitting.play(OPENING)
    hint(sitting)
    sitting.undo()
    sitting.play(sitting.match.position.legal()[-1])
    assert (sitting.match.help.advice, sitting.match.help.hints) == ({}, {2: 1})


def test_two_copies_that_finish_games_at_once_keep_every_one():
    hosts, together = [launch() for _ in range(4)], threading.Barrier(4)

    def play(host):
        for _ in range(5):
            sitting = host.begin(flag())
            together.wait(60)
            finish(sitting)

    threads = [threading.Thread(target=play, args=(host,)) for host in hosts]
    for act in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            act(thread)
    assert results(launch()) == [UNAIDED_WIN] * 20


def test_on_a_full_disk_the_result_is_kept_until_it_can_be_written(host, monkeypatch):
    sitting = host.begin(flag())
    assert sitting.keeper.secure()
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.mkdir", failing(errno.ENOSPC))
        sitting.play(OPENING, "resign")
        sitting.undo()
        sitting.play(sitting.match.position.legal()[0])
        assert not sitting.keeper.secure()
    assert sitting.keeper.secure() and results(host) == [UNAIDED_WIN]
    assert sorted(each.summary.finished for each in listed(host)) == [False, True]


@pytest.mark.parametrize("name", GAMES)
def test_each_seat_has_its_score_and_tallies(host, name):
    state = play_out(host.begin(Match(setup_for(name, **SHORT[name])))).match.position.state
    [game] = host.logbook.games()
    for number, seat in enumerate(game.seats, 1):
        if name == "pirates":
            assert (
                seat.score == state.pirates[number - 1].chest == seat.tallies.get("gold banked", 0)
            )
        elif name == "robinson":
            driven = state.pirates.count(None)
            assert seat.score == driven == seat.tallies.get("pirates driven off", 0)
            assert game.stars == (state.board.stars(state.turn) if seat.won else 0)
        elif name == "island":
            pirate = state.pirate(number)
            squares = sum(seat.tallies.get(f"squares {how}", 0) for how in ("placed", "enclosed"))
            assert (seat.score, squares) == (pirate.score, pirate.counters.bit_count())
        else:
            assert seat.score == len(state.captured_by(number)) == seat.tallies.get("captures", 0)
    assert any(seat.tallies for seat in game.seats)
