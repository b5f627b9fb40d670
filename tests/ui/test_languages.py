"""Every screen in every language, in the smallest window with the largest text."""

import inspect
import pkgutil
import re
from importlib import import_module

import pygame
import pytest

import game.ui
from game.core import language
from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas
from game.ui.screens.screen import Screen
from tests import stretched, tour
from tests.ui.by_keys import listen
from tests.ui.test_layout import faults_of

SMALLEST = 1024, 576
ENGLISH = re.compile(r"(?<![\w/.{“-])(?=[a-z]{2})[a-z]*[aeiou][a-z]*(?![\w/}”-])")
"""A word with a plain vowel. Names have capitals, and are not translated."""


class Proofs:
    """Every line as it is set, even those that go into a card or a cached layer."""

    def __init__(self, monkeypatch):
        self.lines, self.cut = set(), set()
        text, paragraph, broken = Canvas.text, Canvas.paragraph, fonts._broken
        within = []

        def set_paragraph(canvas, given, *args, **kwargs):
            within.append(fonts.plain(given))
            paragraph(canvas, given, *args, **kwargs)
            within.pop()

        def set_line(canvas, given, *args, **kwargs):
            rect = text(canvas, given, *args, **kwargs)
            self.lines.add(line := canvas.written[-1][0])
            if line != fonts.plain(given) or fonts.Run("…") in fonts.rich(given)[1:]:
                self.cut.add(f"{line} ({within[-1] if within else fonts.plain(given)})")
            return rect

        def break_word(word, *args):
            if (parts := broken(word, *args))[1:]:
                self.cut.add(fonts.plain(word))
            return parts

        monkeypatch.setattr(Canvas, "text", set_line)
        monkeypatch.setattr(Canvas, "paragraph", set_paragraph)
        monkeypatch.setattr(fonts, "_broken", break_word)

    def faults(self):
        """Only a person's name or a path may be too long."""
        return {f"cut: {each}" for each in self.cut if not re.search(r"WW|W…|[/\\]", each)}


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
