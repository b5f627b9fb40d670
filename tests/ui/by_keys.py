"""Playing by keyboard alone, and hearing what is spoken."""

import pygame

from game.ui.table.cursor import OnTable
from game.ui.table.offers import Move


class Recorder:
    trouble = ""

    def __init__(self):
        self.heard = []

    def output(self, text, interrupt=False):
        self.heard.append(text)


def listen(app):
    app.app.settings.set("speech", True)
    app.app.speech.voice = Recorder()
    return app.app.speech.voice.heard


def press_by_keys(app, key):
    for _ in range(len(app.app.controls.on_screen) + 1):
        if app.app.controls.focus == key:
            app.key(pygame.K_RETURN)
            return app.wait(0)
        app.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {key!r}")


def take_a_turn_by_keys(app, rng):
    play = app.play
    offers = [
        each
        for each in play.table.interaction.offers(app.match.now)
        if isinstance(each.command, Move)
    ]
    buttons = play.table.narration.prompt(play.director.view(None, frozenset())).choices
    if buttons and (not offers or rng.random() < 0.3):
        press_by_keys(app, buttons[0].key)
    else:
        # Towards the top of the list, where the moves that end a game tend to be.
        offer = offers[min(rng.randrange(len(offers)), rng.randrange(len(offers)))]
        before = app.match.now
        if offer.source not in (None, play.director.gestures.picked):
            press_by_keys(app, OnTable(offer.source))
        if app.match.now is before:  # or the source has left no choice
            press_by_keys(app, OnTable(offer.target))
    if app.has("yes"):
        press_by_keys(app, "yes")
