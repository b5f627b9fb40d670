"""The voyage, the daily challenge and one's own puzzles, through `play` alone."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

import game
from game.core import boards, document
from game.match import daily
from game.match.match import Match
from game.match.setup import Errand, Setup, seed_from
from game.match.voyage import stops
from game.rules import GAMES
from game.storage import archive, record
from game.storage.logbook import database
from tests.play.alone import OPEN_HOME, puzzle_in, recorded_start, replay, solve, try_move
from tests.play.evening import join, launch, play_out, reopen, step
from tests.support import DATA, setup_for

DAY = date(2027, 1, 4)


@pytest.fixture
def maya(host):
    [person, _other] = join(host, "Maya", "Tom")
    host.solo.refresh()
    return person


def refreshed(host):
    host.solo.refresh()
    return host.solo


def win_stop(host, player, name="warehouse"):
    match, moves = recorded_start(name, player)
    sitting = replay(host.begin(match), moves)
    assert sitting.keeper.secure()
    return sitting


def test_a_stop_earns_stars_for_its_player_alone_and_is_no_rated_game(host, maya):
    win_stop(host, maya.player)
    solo = refreshed(launch())
    assert [0 in solo.voyage(each).stars["warehouse"] for each in solo.sailors] == [True, False]
    assert host.logbook.games() == []


def test_an_unfinished_stop_is_found_again_and_a_finished_one_counts_once(host, maya):
    match, moves = recorded_start("warehouse", maya.player)
    assert replay(host.begin(match), moves[:3]).keeper.secure()
    later = launch()
    saved = refreshed(later).under_way("stop")["warehouse"]
    assert replay(reopen(later, saved.path), moves[3:]).keeper.secure()
    assert reopen(later, saved.path).match.over and refreshed(later).under_way("stop") == {}
    later.solo.choose(later.solo.sailors[1])
    assert len(later.logbook.attempts()) == 1 and later.solo.under_way("stop") == {}


@pytest.mark.parametrize("name", GAMES)
def test_play_stops_when_the_turns_run_out_and_the_save_says_so(host, maya, name):
    setup = setup_for(name).against(maya.player, ["stowaway"][: name != "robinson"])
    sitting = host.begin(Match(replace(setup, errand=Errand("stop", "gone", 2))))
    match, rng = sitting.match, Random(1)
    while not match.over:
        step(sitting, rng)
    end = match.now
    sitting.advance(10)
    sitting.resume()
    assert sitting.keeper.secure() and match.now is end and not match.position.over
    assert [each.figures["turns"] for each in host.logbook.attempts()] == [2]
    loaded, label, fault = record.load(path := sitting.keeper.save.path)
    assert loaded.over and not (fault or label.practice) and record.peek(path).finished


def test_a_guest_keeps_their_progress_and_takes_it_aboard(host):
    solo = refreshed(host)
    solo.pass_lesson(stops()["jetty"])
    host.close()
    solo = refreshed(later := launch())
    guest = solo.sailor
    join(later, "Tom")
    assert [each.name for each in refreshed(later).sailors] == ["Tom", "Anne"]
    assert later.crew.keep(guest._replace(name="Maya"))
    assert [(p.name, solo.voyage(p).total) for p in solo.sailors] == [("Maya", 1), ("Tom", 0)]


def test_merged_people_share_their_stars(host, maya):
    solo, tom = host.solo, host.crew.aboard[1]
    solo.choose(tom)
    solo.pass_lesson(stops()["jetty"])
    assert host.crew.merge(tom, maya)
    assert solo.sailors == [maya] and solo.voyage(solo.sailor).total == 1


def test_the_days_are_the_same_on_every_computer_and_in_every_release():
    player, seen = game_player(), []
    for day in (DAY + timedelta(each) for each in range(4)):
        setup = daily.setup_of(day, player)
        board = document.write(boards.write(setup.rules, setup.board))
        seen.append((daily.puzzle_of(day).id, setup.seed, sha256(board.encode()).hexdigest()[:8]))
    assert seen == [
        ("robinson-97b5bf2b", 20270104, "d6c416b5"),
        ("flag-f1b7903b", 20270105, "c75971e1"),
        ("robinson-9947723b", 20270106, "e87b0238"),
        ("robinson-48a4463b", 20270107, "5bc00136"),
    ]


def game_player():
    return setup_for("flag").player(1)


def test_a_year_of_days_repeats_no_puzzle_and_any_date_has_one():
    year = [daily.puzzle_of(DAY + timedelta(each)) for each in range(365)]
    assert len(set(year)) == 365 and {each.game for each in year} == set(GAMES)
    for day in (date(1970, 1, 1), date(9999, 12, 31)):
        assert daily.puzzle_of(day) and daily.setup_of(day, game_player()).opening().legal()


@pytest.mark.parametrize("day", [DAY, DAY + timedelta(1)])
def test_two_people_who_play_a_day_alike_get_the_same_game(host, maya, day):
    host.worker.effort, games = host.worker.effort._replace(seed=None), []
    for person in host.solo.sailors:
        host.solo.choose(person)
        games.append(play_out(host.resume(host.solo.game_of(day))).match.now.actions())
    solo = refreshed(host)
    assert games[0] == games[1] and all(solo.diary(p).on(day).game for p in solo.sailors)
    assert len(host.logbook.games()) == 2 and solo.game_of(day).label.practice


def test_a_second_game_of_a_day_changes_nothing(host, maya):
    first, second = (host.resume(host.solo.game_of(DAY)) for _ in range(2))
    play_out(first, seed=1)
    before = host.logbook.attempts()
    play_out(second, seed=2)
    assert host.logbook.attempts() == before != []


def test_a_costly_move_in_the_review_becomes_a_puzzle_once(host, maya):
    setup = Setup.at(game.position(OPEN_HOME), 1).against(maya.player, ["mate"])
    sitting = replay(host.begin(Match(setup)), ["move a1 a2", "move d3 d1"])
    for _again in range(2):
        assert host.review(sitting.match).collect()
    host.close()
    solo = refreshed(launch())
    [own] = solo.practice(maya, "flag").own_untried
    assert own == solo.practice(maya, "flag").next_puzzle(DAY) and own.answers == ["move d5 d7"]
    try_move(solving := solo.solve(own), "move a1 a2")
    assert solving.wrong and "win at once" in solving.ruling.sentence
    assert solve(solving).solved and solo.practice(maya, "flag").missed == [own]


def test_attempts_wait_while_the_logbook_is_locked(host, maya, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with closing(sqlite3.connect(host.home.logbook, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        play_out(host.resume(host.solo.game_of(DAY)))
        host.solo.pass_lesson(stops()["jetty"])
        assert refreshed(host).voyage(maya).total == 1 and "is safe" in host.home.notices[0]
    solo = refreshed(later := launch())
    assert solo.voyage(maya).total == 1 and solo.diary(maya).on(DAY).game and later.logbook.games()


@pytest.mark.parametrize(
    "spoilt", ["figures = '[1]'", 'figures = \'{"won": "x"}\'', "day = '2027-13-01'", "name = ''"]
)
def test_a_garbled_attempt_is_left_out_with_a_notice(host, maya, spoilt):
    for name in ("jetty", "school"):
        host.solo.pass_lesson(stops()[name])
    host.close()
    with closing(sqlite3.connect(host.home.logbook, isolation_level=None)) as db:
        db.execute(f"UPDATE attempts SET {spoilt} WHERE subject = 'jetty'")
    assert refreshed(later := launch()).voyage(maya).total == 1
    assert "garbled entries" in later.home.notices[0]


def test_attempts_travel_with_an_export_and_arrive_once(host, maya, tmp_path):
    host.solo.pass_lesson(stops()["jetty"])
    solve(host.solo.solve(puzzle_in("flag", 1), DAY))
    host.close()
    list(archive.export(host.home, path := tmp_path / "all.sandbar-home"))
    other = launch(tmp_path / "other")
    for _again in range(2):
        list(archive.Import(other.home, other.settings, path).run())
    assert other.logbook.attempts() == host.logbook.attempts() != []


@pytest.mark.parametrize("sample", ["logbook-4.sqlite", "export-2.sandbar-home"])
def test_the_formats_with_attempts_open_whole(host, home, sample):
    home.mkdir(exist_ok=True)
    if sample.endswith("sqlite"):
        shutil.copy(DATA / "formats" / sample, host.home.logbook)
    else:
        list(archive.Import(host.home, host.settings, DATA / "formats" / sample).run())
    solo = refreshed(host)
    [bjorn] = solo.sailors
    flag = solo.practice(bjorn, "flag")
    assert solo.voyage(bjorn).stars["jetty"] and solo.voyage(bjorn).stars["warehouse"]
    assert all(solo.diary(bjorn).on(DAY)) and (len(flag.solved), len(flag.own)) == (1, 1)
    assert host.home.notices == []


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("1715", 1715),
        (" 1,715 ", 1715),
        ("\uff11\uff17\uff11\uff15", 1715),
        ("−7", -7),
        ("", None),
        (" ", None),
    ],
)
def test_a_seed_is_read_as_people_type_it(typed, seed):
    assert seed_from(typed) == seed


def test_a_word_is_a_seed_too():
    assert seed_from("Pineapple ") == seed_from("pineapple") == 900915959 != seed_from("李雷")


@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.new_board])
def test_a_typed_seed_gives_the_same_fresh_board_in_either_order(host, name):
    one, other = host.draft(GAMES[name]), host.draft(GAMES[name])
    one.make_board()
    one.type_seed("42")
    other.type_seed("42")
    other.make_board()
    assert (one.setup().board, one.setup().seed) == (other.setup().board, 42)
    other.make_board()
    assert other.board != one.board and not other.typed_seed
    one.remember(begun=True)
    assert host.draft(GAMES[name]).seed != 42


def test_the_guest_at_the_last_table_is_the_one_who_sails(host):
    draft = host.draft(GAMES["flag"])
    draft.seating.rename(0, "Maya")
    draft.remember(begun=True)
    sailor = refreshed(host).sailor
    assert (sailor.name, sailor.id) == ("Maya", draft.setup().player(1).person)


def test_a_lesson_taken_as_a_guest_does_not_keep_the_chart_from_whoever_then_joins(host):
    refreshed(host).pass_lesson(stops()["jetty"])
    [maya] = join(host, "Maya")
    assert refreshed(host).sailor == maya
