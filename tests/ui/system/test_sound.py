"""The sound files, the tables' cues, and the speaker."""

import ast
import math
import random
import struct
import wave
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.core.machine import GameWon
from game.match.match import Match
from game.match.moment import Moment
from game.rules import GAMES
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui.motion.timeline import Clip
from game.ui.system import sound
from game.ui.system.sound import SOUNDS, Speaker
from tests.support import ROOT, random_action, setup_for

FILES = sorted(SOUNDS.glob("*.wav"))
TAKES = Counter(path.stem.rpartition("-")[0] for path in FILES)

# The files


@cache
def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        count = file.getnframes()
        return struct.unpack(f"<{count}h", file.readframes(count)), file.getframerate()


def level(path):
    """Of the loudest fifth of a second, in dB below full scale."""
    samples, rate = read(path)
    energy, window = list(accumulate(each * each for each in samples)), rate // 5
    loudest = max(energy[i + window] - energy[i] for i in range(0, len(energy) - window, 32))
    return 10 * math.log10(loudest / window / 32768**2)


def test_each_sound_has_a_few_different_takes_and_all_are_small():
    assert set(TAKES.values()) == {2, 3}
    assert len({path.read_bytes() for path in FILES}) == len(FILES)
    assert sum(path.stat().st_size for path in FILES) < 2_500_000


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_take_has_headroom_no_offset_and_silent_edges(path):
    samples, rate = read(path)
    assert max(map(abs, samples)) < 0.55 * 32768
    assert abs(sum(samples) / len(samples)) < 8
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[: rate // 1000] + samples[-rate // 200 :])) < 16


def test_the_levels_match():
    """The files are matched as the ear weights them, so plain levels spread a little wider."""
    levels = list(map(level, FILES))
    assert -31 < min(levels) <= max(levels) < -23


# The cues

MAIN_EVENTS = {
    "pirates": {
        "DiceThrown": "dice",
        "ShipTravelled": "move",
        "ShipAppeared": "bell",
        "PirateSailed": "sail",
        "MerchantCaptured": "coins",
        "PirateSunk": "sinking",
    },
    "robinson": {
        "PiratesRolled": "dice",
        "PirateMarched": "march",
        "MemberMoved": "move",
        "CardDrawn": "card",
        "PirateDrivenOff": "card",
        "MemberCaptured": "blow",
        "SiegeLost": "defeat",
    },
    "island": {
        "StartThrown": "dice",
        "DiceThrown": "dice",
        "CounterPlaced": "move",
        "ChestOpened": "chest",
        "CardFound": "card",
        "CannonFired": "cannon",
        "KindScored": "coins",
    },
    "flag": {"Moved": "move", "Captured": "topple", "SpaceRemoved": "sinking"},
}


def clip_of(table, moment):
    clip = Clip(table.painter.scene(moment.previous), table.painter.scene(moment))
    table.animate(moment, clip)
    return clip


def random_game(setup, limit=1500):
    moment, rng = Moment(setup.opening()), random.Random(1)
    while not moment.position.over and moment.number < limit:
        moment = moment.after(random_action(moment.position, rng))
    return moment.since(None)[1:]


def test_the_tables_cue_only_sounds_that_exist_and_leave_none_unused():
    cued = {
        node.value
        for path in (ROOT / "game" / "ui" / "games").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", None) == "cue"
        for node in ast.walk(call.args[0])
        if isinstance(node, ast.Constant)
    }
    assert cued | {"refusal", "turn"} == set(TAKES)


@pytest.mark.parametrize("name", GAMES)
def test_the_main_events_always_sound_and_only_while_something_moves(drive, name):
    setup, heard = setup_for(name), defaultdict(list)
    table = drive(Match(setup)).play.table
    for moment in random_game(setup):
        clip = clip_of(table, moment)
        end = max([clip.length, *(effect.end for effect in clip.effects)])
        assert all(0 <= start <= end for start, _ in clip.cues), moment.events
        for event in moment.events:
            heard[type(event).__name__].append({cue for _, cue in clip.cues})
    for event, cue in MAIN_EVENTS[name].items():
        assert heard[event] and all(cue in cues for cues in heard[event]), event


@pytest.mark.parametrize("name", GAMES)
def test_a_win_sounds(drive, name):
    setup = setup_for(name)
    moment = random_game(setup, limit=1)[0]
    won = replace(moment, step=moment.step._replace(events=[GameWon(1)]))
    assert clip_of(drive(Match(setup)).play.table, won).cues == [(0, "victory")]


# The speaker


@pytest.fixture
def rig(home, monkeypatch):
    """A speaker on SDL's dummy device, with a clock of its own and a record of what it does."""
    settings = Settings(Home.at(home))
    rig = SimpleNamespace(settings=settings, time=0, loaded=[], played=[], volumes=[])

    class Recorded(pygame.mixer.Sound):
        def __init__(self, path):
            super().__init__(path)
            self.name = path.stem
            rig.loaded.append(self.name)

        def play(self):
            super().play()
            rig.played.append(self.name)
            rig.volumes.append(self.get_volume())

    def play(*names, pause=1):
        for name in names:
            rig.time += pause
            speaker.play(name)

    monkeypatch.setattr(pygame.mixer, "Sound", Recorded)
    monkeypatch.setattr(sound, "monotonic", lambda: rig.time)
    pygame.mixer.quit()
    speaker, rig.play = Speaker(settings), play
    yield rig
    pygame.mixer.quit()


def test_nothing_is_started_or_loaded_until_it_is_needed(rig):
    assert not pygame.mixer.get_init()
    rig.play("dice", "dice")
    assert rig.loaded == ["dice-1", "dice-2", "dice-3"]


def test_every_sound_plays(rig):
    rig.play(*TAKES)
    assert len(rig.played) == len(TAKES) and len(rig.loaded) == len(FILES)


def test_a_take_is_never_played_twice_running_and_shared_randomness_is_left_alone(rig):
    before = random.getstate()
    rig.play(*["dice"] * 100)
    assert set(rig.played) == set(rig.loaded)
    assert all(first != second for first, second in pairwise(rig.played))
    assert random.getstate() == before


def test_a_sound_is_played_once_in_an_instant(rig):
    rig.play("sinking", "sinking", "coins", "sinking", pause=0.01)
    rig.play("sinking", pause=0.2)
    assert [take[:-2] for take in rig.played] == ["sinking", "coins", "sinking"]


def test_the_volume_is_read_at_each_play(rig):
    for volume in (1, 4, 7, 10):
        rig.settings.set("volume", volume)
        rig.play("move")
    assert all(quieter < louder for quieter, louder in pairwise([0, *rig.volumes]))
    assert len(rig.volumes) == 4


@pytest.mark.parametrize(("stored", "most"), [(None, 0.59), ("loud", 0.59), (99, 1)])
def test_a_volume_that_makes_no_sense_is_replaced(rig, stored, most):
    rig.settings.set("volume", stored)
    rig.play("move")
    assert 0.85 * most < rig.volumes[0] <= most


@pytest.mark.parametrize(
    ("key", "off", "on"), [("muted", True, False), ("volume", 0, 5), ("volume", -3, 5)]
)
def test_silence_needs_no_mixer_and_ends_at_once(rig, key, off, on):
    rig.settings.set(key, off)
    rig.play("move")
    assert not rig.played and not pygame.mixer.get_init()
    for value in (on, off):
        rig.settings.set(key, value)
        rig.play("move")
        assert len(rig.played) == 1


def test_with_no_device_it_is_silent_for_good(rig, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    rig.play("dice")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    rig.play("dice", "coins")
    assert not rig.played and not pygame.mixer.get_init()


def test_where_there_are_no_speakers_the_mixer_is_not_even_tried(rig, monkeypatch):
    monkeypatch.setattr("game.ui.system.desktop.lacks_speakers", lambda: True)
    monkeypatch.setattr(pygame.mixer, "init", lambda **options: pytest.fail("tried"))
    rig.play("dice")
    assert not rig.played


def test_missing_and_damaged_files_are_passed_over(rig, monkeypatch, tmp_path):
    (tmp_path / "dice-1.wav").write_bytes(b"not a sound")
    (tmp_path / "dice-2.wav").write_bytes((SOUNDS / "dice-2.wav").read_bytes())
    monkeypatch.setattr(sound, "SOUNDS", tmp_path)
    rig.play("dice", "coins", "dice")
    assert rig.played == ["dice-2", "dice-2"]
