"""Working in the workshop through real input events."""

import pygame

from game.ui.screens.workshop.editor import EditorScreen


def specimen(app, kind, name=None):
    """The index of the first of a kind, scrolled into sight."""
    specimens = enumerate(app.screen.specimens)
    index = next(i for i, e in specimens if e.kind == kind and name in (None, e.sketch.board.name))
    if not app.has(("edit", index)):
        app.key(pygame.K_END)
    return index


def begin(app, game, kind="blank", name=None, way="edit"):
    """From the shelf. `way` may be "position"."""
    app.click("workshop")
    app.click(("game", game))
    app.click((way, specimen(app, kind, name)))
    assert isinstance(app.screen, EditorScreen)
    return app.screen


def plan_of(app):
    easel = app.screen.easel
    return easel.plan(app.app.controls.on_screen["map"].rect, easel.tool.key)


def paint(app, tool, *places):
    """One stroke, from the middle of each place to the next."""
    app.click(("tool", tool))
    first, *later = (plan_of(app).places[each].center for each in places)
    app.press(first)
    for point in later:
        app.hover(point)
    app.release([first, *later][-1])
    app.frame(0)


def dab(app, tool, *places):
    for place in places:
        paint(app, tool, place)


def reword(app, key, text):
    app.click(key)
    answer(app, text)


def answer(app, text):
    app.wait(0)
    app.type(text)
    app.key(pygame.K_RETURN)


def step(app, key, by):
    for _ in range(abs(by)):
        app.click((key, "plus" if by > 0 else "minus"))


def chord(app, key):
    app.key(key, pygame.KMOD_CTRL)
    app.wait(0)


def paste(app, text):
    pygame.scrap.put_text(text)
    chord(app, pygame.K_v)


def causes(app):
    return [each.cause for each in app.screen.sketch.complaints]


def faulty(app):
    return {place for each in app.screen.sketch.complaints for place in each.places}
