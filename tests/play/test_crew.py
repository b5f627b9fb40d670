"""People, their records, and their seats."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.match.setup import new_id
from game.play import suggestions
from game.progress.people import Person
from game.progress.standings import Standings
from game.rules import GAMES
from game.storage.logbook import ledger
from tests.play.evening import beat, finish, flag, join, launch, standing
from tests.support import DATA


def visitor(name):
    return Person(new_id(), name, "red")


def names(people):
    return [each.name for each in people]


def seated(draft):
    return names(draft.setup().players)


def test_renaming_keeps_the_record_and_two_can_share_a_name(host):
    jo, other = join(host, "Jo", "Jo")
    beat(host, jo, other)
    host.crew.keep(jo._replace(name="Joanna"))
    later = launch()
    assert (standing(later, "Joanna").won, standing(later, "Jo").won) == (1, 0)
    assert standing(later, "Jo").played == 1


def test_a_merge_and_a_strike_can_both_be_undone_after_a_restart(host):
    mum, mummy, dad = join(host, "Mum", "Mummy", "Dad")
    game, _second = beat(host, mum, dad), beat(host, mummy, dad)
    before = json.dumps(host.crew.standings, default=vars)
    host.crew.merge(mummy, mum)
    assert names(host.crew.aboard) == ["Dad", "Mum"] and standing(host, "Mum").won == 2
    host.crew.strike(game, True)

    later = launch()
    assert standing(later, "Mum").won == 1 and later.crew.other_names(mum) == [mummy]
    later.crew.strike(game, False)
    later.crew.separate(mummy, mum)
    assert later.crew.aboard == [dad, mum, mummy]
    assert json.dumps(later.crew.standings, default=vars) == before


def test_the_names_of_a_released_logbook_become_people(host, home):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / "formats" / "logbook-1.json", home / "logbook.json")
    host.crew.refresh()
    bjorn, _li = host.crew.aboard
    host.crew.keep(bjorn._replace(name="Dad", face="turban"))
    finish(host.begin(flag(("björn", "李雷"))))  # as a save of an older format names them
    assert (standing(host, "Dad").won, standing(host, "Dad", "pirates").won) == (1, 1)
    assert names(host.crew.aboard) == ["Dad", "李雷"]


def test_a_guest_is_not_on_the_wall_until_they_join_and_then_has_their_games(host):
    [mum] = join(host, "Mum")
    for name in ("Mia", "mia", "Mum"):
        beat(host, visitor(name), mum)
    assert names(host.crew.aboard) == ["Mum"] and standing(host, "Mum").won == 0
    assert sorted(names(host.crew.outsiders)) == ["Mum", "mia"]
    join(host, "Mia")
    assert standing(host, "Mia").won == 2 and names(host.crew.outsiders) == ["Mum"]


def test_someone_ashore_loses_their_seat_but_not_their_record(host):
    mum, dad = join(host, "Mum", "Dad")
    beat(host, dad, mum)
    draft = host.draft(GAMES["flag"])
    draft.seating.invite(dad)
    draft.remember()
    host.crew.amend(dad._replace(ashore=True))
    assert "Dad" not in seated(host.draft(GAMES["flag"])) and host.crew.aboard == [mum]
    host.crew.keep(host.crew.outsiders[0]._replace(ashore=False))
    assert standing(host, "Dad").won == 1


def test_a_change_that_cannot_be_written_says_so(host):
    [mum] = join(host, "Mum")
    with closing(sqlite3.connect(host.home.logbook)) as db:
        db.execute("PRAGMA user_version = 99")
    assert not host.crew.keep(mum._replace(name="Mother")) and host.crew.aboard == [mum]
    assert "Nothing has been changed" in host.home.notices[0]
    assert seated(launch().draft(GAMES["flag"])) == ["Anne", "Ching"]


def test_a_garbled_person_costs_only_themselves(host):
    mum, _dad = join(host, "Mum", "Dad")
    with closing(sqlite3.connect(host.home.logbook)) as db, db:
        db.execute("UPDATE amendments SET content = replace(content, 'purple', 'mauve')")
    host.crew.refresh()
    assert host.crew.aboard == [mum] and "left out: 1" in host.home.notices[0]


# The kept standings


@pytest.fixture
def folds(monkeypatch):
    """The ids of the games that are gone through."""
    monkeypatch.setattr(ledger, "WORTH_KEEPING", 2)
    monkeypatch.setattr(ledger, "UNSETTLED", 0)
    seen, add = [], Standings.add
    monkeypatch.setattr(
        Standings, "add", lambda self, game, *rest: seen.append(game.id) or add(self, game, *rest)
    )
    return seen


def test_a_new_start_goes_through_only_the_new_games(host, folds):
    mum, dad = join(host, "Mum", "Dad")
    for _ in range(2):
        beat(host, mum, dad)
    launch().crew.refresh()
    last = beat(host, mum, dad)
    folds.clear()
    assert standing(launch(), "Mum").rating == standing(host, "Mum").rating and folds == [last]


@pytest.mark.parametrize("change", ["spoil", "cut", "strike", "merge", "earlier game", "formula"])
def test_what_is_kept_is_never_used_once_it_is_wrong(host, folds, monkeypatch, change):
    mum, dad, gran = join(host, "Mum", "Dad", "Gran")
    first, _second = beat(host, mum, dad), beat(host, gran, dad)
    launch().crew.refresh()
    path = host.home.cache / "standings.json"
    kept = path.read_bytes()
    if change == "strike":
        host.crew.strike(first, True)
    elif change == "merge":
        host.crew.merge(gran, mum)
    elif change == "earlier game":
        host.logbook.enter(host.logbook.games()[0]._replace(id=new_id(), ended="2001"))
    elif change == "formula":
        monkeypatch.setattr(ledger, "edition", lambda place: "another")
    host.close()
    path.write_bytes(
        {"spoil": kept.replace(b'"won":1', b'"won":7'), "cut": kept[:99]}.get(change, kept)
    )
    folds.clear()
    wins = {"strike": 0, "merge": 2, "earlier game": 2}.get(change, 1)
    assert standing(launch(), "Mum").won == wins and first in folds


# Seats


def test_people_take_vacant_seats_then_new_ones_and_keep_their_colours(host):
    mum, dad, mia, gran = join(host, "Mum", "Dad", "Mia", "Gran")
    draft = host.draft(GAMES["flag"])
    for person in (mia, dad, mum._replace(colour="yellow")):
        draft.seating.invite(person)
    assert seated(draft) == ["Mia", "Dad", "Mum"] and draft.board.name == "Three Flags"
    assert draft.setup().colours == ("yellow", "purple", "red")
    draft.seating.seat(1, "mate")
    draft.seating.invite(gran)
    assert seated(draft) == ["Mia", "Gran", "Mum"]


def test_a_remembered_table_follows_renames_and_merges_and_seats_nobody_twice(host):
    mum, mummy = join(host, "Mum", "Mummy")
    draft = host.draft(GAMES["pirates"])
    for person in (mummy, mum):
        draft.seating.invite(person)
    draft.remember(begun=True)
    host.crew.merge(mummy, mum._replace(name="Mother"))
    assert seated(host.draft(GAMES["pirates"])) == ["Mother", "Anne"]
    assert seated(host.draft(GAMES["robinson"])) == ["Mother"]


@pytest.mark.parametrize(
    "stored",
    [
        {"players": [{"name": "A", "colour": "red", "person": 7}]},
        {
            "players": [{"name": "A", "colour": "red", "person": "mate", "face": "../x"}],
            "head-starts": [9],
        },
        {"players": [{"name": "A" * 99, "colour": "red"}], "head-starts": 3, "levels": [[]]},
        {"players": ["A", "B"]},
    ],
)
def test_any_remembered_nonsense_still_gives_a_game_that_can_be_saved(host, stored):
    host.settings.set("flag.set-up", stored)
    finish(host.begin(host.draft(GAMES["flag"]).match()))
    host.library.refresh()
    assert len(host.logbook.games()) == len(host.library.games) == 1 and not host.home.notices


def test_the_suggested_opponent_and_head_start_follow_the_ratings(host):
    mum, mia = join(host, "Mum", "Mia")

    def suggested(*people):
        draft = host.draft(GAMES["flag"])
        for person in people:
            draft.seating.invite(person)
        return suggestions.even_level(draft), suggestions.head_starts(
            host.crew, "flag", draft.seating.chairs
        )

    assert (suggested(mia), suggested(mum, mia), suggested()) == (
        ("cook", None),
        (None, None),
        (None, None),
    )
    for _ in range(4):
        beat(host, mum, mia)
    assert (suggested(mia)[0], suggested(mum)[0]) == ("stowaway", "mate")
    assert suggested(mum, mia) == (None, [0, 3])
