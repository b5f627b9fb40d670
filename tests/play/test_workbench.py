"""Drafts and saving, without a window."""

import random
from dataclasses import replace

import pytest

import game
from game.core import boards
from game.core.document import text
from game.core.resources import BOARDS
from game.play.workshop import Workshop
from game.rules import GAMES
from game.storage.drafts import Origin, drafts_in
from game.ui.games import editor_of
from game.workshop.sketch import sketch_of, tidy_file
from tests.support import DATA, SHORT, copy_folder, random_action

FLAG = GAMES["flag"]
RAID = boards.choose(FLAG, "quick-raid", None)


@pytest.fixture
def own(host):
    """A bench with a change to a tidy file of the player's own."""
    host.home.boards.mkdir(parents=True)
    (path := host.home.boards / "raid.yaml").write_text(
        tidy_file(FLAG, replace(RAID, name="No. #1")), "utf-8"
    )
    workshop = Workshop(host.home)
    bench = workshop.bench(workshop.from_file(path))
    assert bench.change(replace(bench.sketch.board, about="Changed"))
    return bench


def test_a_tidy_file_is_rewritten_without_a_question(own, host):
    assert not own.objection() and own.save() == host.home.boards / "raid.yaml"
    assert own.is_saved and not drafts_in(host.home)
    own.undo()
    assert not own.is_saved and drafts_in(host.home)[0].origin == own.origin


def test_what_would_be_lost_is_asked_about(own):
    own.change(replace(own.sketch.board, name="Another"))
    assert "a new name" in own.objection()
    own.origin.path.write_text("from another window", "utf-8")
    assert "changed since you opened it" in own.objection()


def test_a_comment_within_a_map_counts(host):
    workshop, text = (
        Workshop(host.home),
        tidy_file(GAMES["robinson"], game.start("robinson").state.board),
    )
    host.home.boards.mkdir(parents=True)
    (path := host.home.boards / "x.yaml").write_text(
        text.replace("P\n", "P  # the beach\n", 1), "utf-16"
    )
    assert "has comments" in workshop.bench(workshop.from_file(path)).objection()


def test_a_bundled_board_is_not_written_even_if_a_draft_names_it(own, host):
    path = BOARDS / "flag" / "quick-raid.yaml"
    content, own.origin = path.read_bytes(), Origin(path, "")
    assert own.save().parent == host.home.boards and path.read_bytes() == content


@pytest.mark.parametrize("name", ["../../x", "CON", ".hidden", "a/b\\c: *?", "李" * 300, "…"])
def test_any_name_makes_a_file_among_the_own_boards(own, host, name):
    own.change(replace(RAID, name=name))
    path = own.save(as_new=True)
    assert path.parent == host.home.boards and name in [
        each.name for each in host.draft(FLAG).boards.values()
    ]


@pytest.mark.parametrize(
    "content", ["", "[]", '{"draft": 1}', '{"draft": 1, "text": "x"}', "[" * 9999]
)
def test_a_damaged_draft_is_set_aside_and_the_others_open(own, host, content):
    assert own.secure()
    (host.home.drafts / "bad.json").write_text(content)
    for _ in range(2):
        assert [each.sketch for each in drafts_in(host.home)] == [own.sketch]
    assert (host.home.drafts / "bad-damaged.json").read_text() == content
    assert len(host.home.notices) == 1


def test_a_newer_draft_is_left_alone(host):
    host.home.drafts.mkdir(parents=True)
    (path := host.home.drafts / "new.json").write_text('{"draft": 2}')
    assert not drafts_in(host.home) and path.exists() and "newer" in host.home.notices[0]


def test_drafts_of_format_1_always_open(host):
    copy_folder(DATA / "formats" / "drafts-1", host.home.drafts)
    board, position = sorted(drafts_in(host.home), key=lambda each: each.sketch.is_position)
    assert board.origin.path.name == "raid.yaml" and board.sketch.complaints[0].places == ("d1",)
    assert position.sketch.subject.snapshot()["pirates"][0] == {"point": 9, "hold": 4, "chest": 0}


@pytest.mark.parametrize("name", GAMES)
def test_any_position_of_a_game_can_be_put_on_the_bench(name):
    rng, position, seen = random.Random(1), game.start(name, **SHORT[name]), set()
    while True:
        if position.phase not in seen or rng.random() < 0.03:
            seen.add(position.phase)
            rested = sketch_of(GAMES[name], editor_of(name).at_rest(position))
            assert rested.board == position.state.board and not rested.subject.over
        if position.over:
            break
        position = position.after(random_action(position, rng))


def test_listing_the_own_boards_reads_each_file_once(host, own, monkeypatch):
    paths, read = [], text.read_bytes
    monkeypatch.setattr(
        text, "read_bytes", lambda path, limit: paths.append(path) or read(path, limit)
    )
    assert len(Workshop(host.home).kept(FLAG)) == 2
    assert paths == [host.home.boards / "raid.yaml"]
