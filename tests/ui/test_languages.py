"""Every screen in every language, in the smallest window with the largest text."""

import inspect
import pkgutil
import re
from collections import defaultdict
from importlib import import_module

import pygame
import pytest

import game.ui
from game.bots.tasks import Advice
from game.core import language
from game.rules import GAMES
from game.ui.screens.screen import Screen
from tests import stretched, tour
from tests.support import play_on
from tests.test_translations import catalogue_of
from tests.ui.by_keys import listen
from tests.ui.proofs import Proofs, check, faults_of

SMALLEST = 1024, 576
ENGLISH = re.compile(r"(?<![\w/.{“-])(?=[a-z]{2})[a-z]*[aeiou][a-z]*(?![\w/}”-])")
"""A word with a plain vowel. Names have capitals, and are not translated."""


def kinds_of(screen):
    for each in screen.__subclasses__():
        yield each
        yield from kinds_of(each)


def test_the_tour_passes_every_kind_of_screen():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    ours = (each for each in kinds_of(Screen) if each.__module__.startswith("game."))
    kinds = {each.__name__ for each in ours if not inspect.isabstract(each)} - {"Book"}
    assert kinds == set(" ".join(tour.SHOWS.values()).split())


@pytest.mark.parametrize("code", [*language.languages(), stretched.CODE])
@pytest.mark.parametrize("leg", tour.LEGS)
def test_nothing_is_cut_off_or_overlaps(drive, speak, monkeypatch, leg, code):
    monkeypatch.setattr("game.ui.screens.workshop.trial.Trial", tour.short_trial)
    speak(code)
    proofs, app = Proofs(monkeypatch), drive(size=SMALLEST)
    app.app.settings.set("text size", 150)
    heard, faults, seen = listen(app), set(), set()
    app.post(pygame.WINDOWEXPOSED)
    for _stop in tour.LEGS[leg](app):
        seen.add(name := type(app.screen).__name__)
        faults |= {f"{name}: {fault}" for fault in faults_of(app)}
        heard += (f"{each.label} {each.tip}" for each in app.app.controls.on_screen.values())
    if code == stretched.CODE:
        said = (each for each in (*proofs.lines, *heard) if not re.search(r"[/\\]", each))
        faults |= {f"English: {each}" for each in said if ENGLISH.search(each)}
    assert not faults | proofs.faults(), "\n".join(sorted(faults | proofs.faults()))
    assert seen >= set(tour.SHOWS.get(leg, "").split())


def longest(code, file):
    """A number or a square is short. Of what else fills a sentence, a title is the longest."""
    fillings = defaultdict(lambda: "12", dict.fromkeys(["card", "kind", "pile", "route"], "n" * 16))
    fillings.update(name="Ernest", steps="12 nnnnnn", distance="12 nnnnnn")
    ours = (each for each in catalogue_of(code) if (file, None) in each.locations)
    forms = (each.string[-1] if each.pluralizable else each.string for each in ours)
    return max((each.format_map(fillings) for each in forms), key=len)


@pytest.mark.parametrize("code", language.languages()[1:])
@pytest.mark.parametrize("name", GAMES)
def test_the_longest_hint_fits(drive, speak, monkeypatch, name, code):
    parts = ("reasons", "notices", "drawbacks")
    words = [longest(code, f"game/bots/{name}/{part}.py") for part in parts]
    speak(code)
    match = play_on(tour.crowded(name), 20)
    while not match.position.legal()[1:]:
        play_on(match, 1)
    monkeypatch.setattr("game.bots.tasks.hint_for", lambda position, best: Advice(best, *words))
    app = drive(match, size=SMALLEST)
    for sentence in words[1:]:
        app.click("hint")
        app.wait(0)
        check(app, name)
        assert sentence.split()[-1] in app.text
