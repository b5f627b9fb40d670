"""Every screen in every language, in the smallest window with the largest text."""

import inspect
import pkgutil
import re
from importlib import import_module

import pygame
import pytest

import game.ui
from game.core import language
from game.ui.screens.screen import Screen
from tests import stretched, tour
from tests.ui.by_keys import listen
from tests.ui.proofs import Proofs, faults_of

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
