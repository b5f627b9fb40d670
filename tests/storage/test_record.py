"""A match as text, and back."""

import json
import re
from dataclasses import replace

import pytest

from game.core.document import FileError
from game.match.help import MOST_ADVICE, MOST_HOLDERS, Help
from game.match.match import Match
from game.match.setup import Player, Setup
from game.rules import GAMES
from game.rules.island import generator
from game.storage import record
from game.storage.record import limits
from tests.support import DATA, ROOT, play_on, saved, setup_for

PIRATES = (DATA / "formats" / "save-1-pirates.sandbar").read_text("utf-8")
NAMES = [
    *[
        "Björn",
        "Bjo\u0308rn",
        "Александр",
        "李雷",
        "👩‍🔬 ✅",
        "a/b",
        "no",
        "1715",
        "null",
        "~",
        "{0}",
    ],
    *["a: b", " #x", "x #y", "'", '"a"', "a, b]", "- a", "*a", "&a", "!a", "a: |", "\\n", "a  b "],
    *["a\x85b", "a\u2028b", "a:\xa0b", "李\u3000雷", "a\u200bb", "a\tb", "a\nactions:\n", " "],
]


def decide(match, seed):
    """One random decision. Robinson's camp is one, as on the table, although it is six actions."""
    play_on(match, 1, seed)
    while match.position.phase in match.setup.rules.played_whole:
        play_on(match, 1, seed)
    return match


def reloaded(match):
    loaded, _label, fault = record.parse(saved(match), "save")
    assert fault is None
    return loaded


@pytest.mark.parametrize("name", GAMES)
def test_saving_and_loading_at_every_decision_changes_nothing(name):
    """One match is never saved, and its twin is loaded afresh before every move."""
    match = Match(setup_for(name, options={"goal": 5} if name == "pirates" else {}, seed=5))
    twin = reloaded(match)
    for move in range(60):
        for each in (match, twin):
            decide(each, move)
        twin = reloaded(twin)
        assert twin.position.snapshot() == match.position.snapshot()
        assert twin.position.legal() == match.position.legal()
        assert saved(twin) == saved(match)
        if match.position.over:
            break


@pytest.mark.parametrize("name", GAMES)
def test_a_long_game_loads_whole(name):
    match = play_on(Match(setup_for(name, players=GAMES[name].seats[-1])), 1000)
    loaded = reloaded(match)
    assert loaded.position.snapshot() == match.position.snapshot()
    assert loaded.position.winners == match.position.winners


def test_neither_reloading_nor_undoing_gives_other_dice():
    match = play_on(Match(setup_for("pirates")), 0)
    before = reloaded(match)
    match.play("roll")
    before.play("roll")
    thrown = match.now.actions()
    match.undo()
    after = reloaded(match)
    after.play("roll")
    assert before.now.actions() == after.now.actions() == thrown
    assert sum(after.help.take_backs.values()) == 1


def test_real_dice_are_still_awaited_after_loading():
    match = Match(replace(setup_for("pirates"), real_dice="all", take_backs=False))
    match.play("die 4")
    loaded = reloaded(match)
    loaded.resume()
    assert (loaded.now.actions(), loaded.setup.take_backs) == (["die 4"], False)


@pytest.mark.parametrize("name", NAMES, ids=ascii)
def test_names_and_titles_come_back_as_typed(name, tmp_path):
    match = Match(replace(setup_for("flag"), players=(Player(name, "red"), Player("b", "pink"))))
    path = tmp_path / "named.sandbar"
    path.write_text(saved(match, name), "utf-8")
    (loaded, label, _fault), summary = record.load(path), record.peek(path)
    assert loaded.setup.players == summary.players == match.setup.players
    assert label.title == summary.title == name


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_every_format_opens_whole(name, version):
    path = DATA / "formats" / f"save-{version}-{name}.sandbar"
    match, _label, fault = record.load(path)
    assert fault is None and match.setup.player(1).name == "Björn"
    assert match.position.snapshot() == json.loads(path.with_suffix(".json").read_bytes())


def test_format_4_keeps_the_errand():
    match = record.load(DATA / "formats" / "save-4-pirates.sandbar").match
    assert match.setup.errand == ("stop", "warehouse", 10) and match.over


@pytest.mark.parametrize(
    ("errand", "cause"),
    [
        ("{day: tomorrow}", "not a date"),
        ("{day: 2027-01-04, turns: 3}", "turns"),
        ("{stop: a/b}", "letters, digits and hyphens"),
        ("{stop: wreck, turns: 0}", "from 1"),
        ("{turns: 3}", "stop"),
    ],
)
def test_a_bad_errand_is_named(errand, cause):
    text = (DATA / "formats" / "save-4-pirates.sandbar").read_text("utf-8")
    with pytest.raises(FileError, match=cause):
        record.parse(text.replace("{stop: warehouse, turns: 10}", errand), "mine.sandbar")


def test_format_3_keeps_who_played_and_the_head_start():
    setup = record.load(DATA / "formats" / "save-3-flag.sandbar").match.setup
    assert setup.player(1) == Player("Björn", "red", "0123456789abcdef", "red-beard")
    assert setup.head_starts == {2: 1} and not setup.from_position


def test_the_documented_example_loads():
    [example] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/saves.md").read_text("utf-8"), re.S)
    match, label, fault = record.parse(example, "example")
    assert (fault, label.title, len(match.now.actions())) == (None, "Before supper", 2)


def test_the_first_bad_action_is_named_with_its_line():
    text = PIRATES.replace("- sail +4", "- sail +9", 1) + "- nonsense\n"
    match, _label, fault = record.parse(text, "save")
    line = text.split("\n").index("- sail +9") + 1
    assert str(fault).startswith(f"save, line {line}: Action 10, “sail +9”, is not legal.")
    assert len(match.now.actions()) == 9


def test_a_save_cut_anywhere_is_never_taken_for_whole():
    whole = record.parse(PIRATES, "save").match.now.actions()
    for end in range(0, len(PIRATES) - 1, 11):
        try:
            match, _label, fault = record.parse(PIRATES[:end], "save")
        except FileError:
            assert "actions:" not in PIRATES[:end]
        else:
            actions = match.now.actions()
            assert fault and actions == whole[: len(actions)]


def test_a_ten_cut_to_a_one_is_noticed():
    match = Match(replace(setup_for("pirates", options={"typhoon": True}), real_dice="all"))
    while "die 10" not in match.position.legal():
        match.play(match.position.legal()[0])
    match.play("die 10")
    text = saved(match)
    assert record.parse(text[:-1], "save").fault is None
    assert "breaks off in action" in str(record.parse(text[:-2], "save").fault)


def test_a_newer_format_gets_a_plain_message_whatever_follows():
    with pytest.raises(record.NewerFormat, match="format 99, which needs a newer Sandbar"):
        record.parse("sandbar: 99\n}{ something new", "save")


def test_the_limit_on_actions_is_exact(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ACTIONS", 95)
    assert record.parse(PIRATES, "save").fault is None
    with pytest.raises(FileError, match="more than 95 actions"):
        record.parse(PIRATES + "- roll\n", "save")


def test_format_2_keeps_the_help_and_the_label():
    match, label, _fault = record.load(DATA / "formats" / "save-2-flag.sandbar")
    holders = {1: (("", 1),), 2: (("mate", 2), ("deckhand", 4))}
    assert match.help == Help({1: 1}, {}, {1: match.now.actions()[0]}, holders)
    assert (label.id, label.title, label.practice) == ("0123456789abcdef", "Før maten", False)
    assert reloaded(match).help == match.help


@pytest.mark.parametrize("name", ["pirates", "island"])
def test_a_game_past_the_limit_is_saved_from_a_later_position_with_the_same_dice(monkeypatch, name):
    monkeypatch.setattr(limits, "MAX_ACTIONS", 100)
    match = Match(setup_for(name))
    for move in range(120):
        twin = reloaded(match)
        assert twin.position == match.position and twin.now.played <= 100
        assert decide(twin, move).position == decide(match, move).position
    assert match.now.played > 200 and twin.setup.start


def test_the_largest_save_that_can_be_written_can_be_read(tmp_path):
    about = "about: " + "😀\u200d" * 7500
    (tmp_path / "vast.yaml").write_text(
        re.sub("about: .*", about, generator.generate(48, 1)), "utf-8"
    )
    position = play_on(Match(setup_for("island", 6, tmp_path / "vast.yaml")), 300).position
    match = Match(Setup.at(position, seed=-(10**399)))
    for number in range(2 * MOST_ADVICE):
        seat, level = number % 6 + 1, ("deckhand", "")[number // 6 % 2]
        match.help = match.help.with_hint(seat, 90_000 + number, "fire gold 6 jolly-roger")
        match.help = match.help.with_decision(seat, level, 90_000 + number)
    assert len(match.help.holders[1]) == MOST_HOLDERS
    loaded = reloaded(match)
    assert (loaded.position, loaded.help) == (position, match.help)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("advice: {1: move", "advice: {1: 'a: }', 2: move", "line 15: “a: }” is not an action"),
        ("id: 0123", "id: ../3", "line 3: The id must be"),
        ("seed: 4\n", "actions:\n- roll\nseed: [4\n", "line 11: This is not valid YAML"),
    ],
)
def test_a_mistake_in_the_head_is_named(old, new, message):
    text = (DATA / "formats" / "save-2-flag.sandbar").read_text("utf-8")
    with pytest.raises(FileError, match=message):
        record.parse(text.replace(old, new), "save")


@pytest.mark.parametrize("level", ["gunner", "4", "Gunner"])
def test_a_level_is_read_by_name_or_number_and_written_by_name(level):
    text = saved(Match(setup_for("flag"), levels={2: "gunner"}))
    assert "computers: {2: gunner}" in text
    assert record.parse(text.replace("gunner", level), "save")[0].levels == {2: "gunner"}
