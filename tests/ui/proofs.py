"""Finds text that is cut short, or that lies where it should not."""

import re

import pygame
import pytest

from game.ui.paint import fonts
from game.ui.paint.canvas import Canvas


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


def crosses(text, button):
    return text.inflate(-2, -2).colliderect(button) and not button.inflate(4, 4).contains(text)


def faults_of(app):
    """What the top screen draws outside the window, on top of its like, or over a button's edge."""
    app.post(pygame.WINDOWLEAVE)
    canvas, controls = app.app.canvas, app.app.controls.on_screen.values()
    buttons = {repr(each.key): each.rect for each in controls if each.click and each.pointable}
    texts = {f"{text} ({i})": rect for i, (text, rect) in enumerate(app.app.on_top) if rect.width}
    assert buttons and texts
    for name, rect in texts.items():
        yield from (f"{name} crosses {key}" for key, box in buttons.items() if crosses(rect, box))
    for boxes in (buttons, texts):
        for name, rect in boxes.items():
            if not canvas.rect.inflate(1, 1).contains(rect):
                yield f"{name} is outside"
            hits = rect.inflate(-1, -1).collidedictall(boxes, True)
            yield from (f"{name} overlaps {other}" for other, _ in hits if other > name)


def check(app, where):
    app.app.settings.set("text size", 150)
    with pytest.MonkeyPatch.context() as patches:
        proofs = Proofs(patches)
        app.post(pygame.WINDOWEXPOSED)
    assert not (faults := [*faults_of(app), *proofs.faults()]), (where, faults)


def visit(app, *keys):
    for key in keys:
        app.click(key)
    app.wait(0)
    check(app, keys)
