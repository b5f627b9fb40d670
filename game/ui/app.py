"""The loop: events in, a stack of screens, and a new picture only when something has changed."""

from collections.abc import Callable
from itertools import takewhile
from math import inf
from pathlib import Path
from time import perf_counter

import pygame

from game.storage.settings import Settings
from game.ui.motion.weather import Weather
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point
from game.ui.paint.shapes import Size
from game.ui.screens.screen import Screen
from game.ui.screens.stack import ScreenStack
from game.ui.system import languages
from game.ui.system.backstage import Backstage
from game.ui.system.keys import ARROWS, Keyboard, KeyCommand
from game.ui.system.preferences import CONTRAST, is_animated, text_size_of
from game.ui.system.sound import Speaker
from game.ui.system.speech import Speech
from game.ui.system.viewport import Viewport, canvas_for
from game.ui.system.window import Window
from game.ui.widgets import Ui
from game.ui.widgets.controls import Action, Controls
from game.ui.widgets.overlays import Tooltip, draw_notice

FRAME_RATE, IDLE_RATE, DOZING_RATE = 60, 40, 10
DOZE_AFTER = 3
"""Seconds without input or a new picture, after which events are looked for less often."""
LONGEST_FRAME = 0.05
PAINTING_SECONDS = 0.012
"""How long a frame of an animation may spend on pictures that are new."""
PATIENCE = 0.016
"""How long a frame waits for a new screen, or a new size, before it shows the old one again."""
_SHOWING = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
)


class App:
    def __init__(self, window: Window, settings: Settings) -> None:
        self.window, self.settings, self.notices = window, settings, settings.notices
        self._language = settings.get(languages.SETTING, languages.SYSTEMS)
        languages.follow(settings)
        self.speaker = Speaker(settings)
        self.speech = Speech(settings)
        self.stack = ScreenStack(self._change_screen)
        self._shown: object = None
        self._focus_of: dict[object, object] = {}
        """Where the keyboard was on each open screen, and on each kind that keeps its focus."""
        self.on_keys: Action = lambda: None
        self.on_drop: Callable[[Path], object] = lambda path: None
        self.on_paste: Callable[[bool], bool] = lambda typing: False
        """It is told whether a text field has the focus, and returns whether it took the paste."""
        self.on_quit: Action = self.quit
        self.controls = Controls()
        self._viewport = Viewport(window)
        self._tooltip = Tooltip()
        self._weather = Weather()
        self._backstage, self._patience = Backstage(), inf
        self._new_screen, self._painted_size = False, self._viewport.size
        self.canvas = self._new_canvas(self._viewport.size)
        self.running = True
        self._clock = pygame.time.Clock()
        self.time = self._last_stir = 0.0
        self._stale = True
        self._still = self.canvas
        """What lies under the things that move."""
        self._minimised = False
        self._mouse: Point = 0, 0
        self._spoken: dict[str, object] = {}
        self._stepped = False
        """Whether the last key moved the focus. If it moves by itself, it must wait to speak."""
        self.on_top: list[tuple[str, pygame.FRect]] = []
        """The lines of text that the top screen drew."""
        self._keyboard = Keyboard()
        self._drawn_news: object = None

    @property
    def top(self) -> Screen:
        return self.stack.top

    @property
    def moving(self) -> bool:
        return self.top.moving or self._viewport.fading

    @property
    def sharp(self) -> bool:
        """Whether the picture is drawn at the window's own size."""
        return not (self._viewport.stretching or self._backstage.busy)

    def _change_screen(self) -> None:
        self.controls.abandon()
        self._focus_of[self._shown] = self.controls.focus if self.controls.focus_visible else None
        self._shown = type(self.top) if self.top.keeps_focus else self.top
        # On coming back to a screen, those that it led to are forgotten.
        trail = [*takewhile(lambda each: each is not self._shown, self._focus_of), self._shown]
        self._focus_of = {
            each: self._focus_of.get(each)
            for each in trail
            if isinstance(each, type) or each in self.stack.screens
        }
        self.controls.focus = self._focus_of[self._shown]
        self._new_screen, self._stepped = True, False
        self.fade()

    def fade(self) -> None:
        self._stale = True
        if is_animated(self.settings):
            self._viewport.begin_fade()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        seconds = 0.0
        while self.running:
            rate = FRAME_RATE if self.frame(seconds) else self._resting_rate
            seconds = self._clock.tick(rate) / 1000

    @property
    def _resting_rate(self) -> int:
        return DOZING_RATE if self.time - self._last_stir > DOZE_AFTER else IDLE_RATE

    def frame(self, seconds: float) -> bool:
        """One turn of the loop. Returns whether a picture was shown."""
        # At the start there is no old picture to show instead.
        self._patience = perf_counter() + (PATIENCE if self.time else inf)
        if self._backstage.busy:
            pygame.event.pump()  # the events are for the screen that is coming
            self.time += seconds
            return self._show_when_painted()
        self._pass_time(seconds)
        for event in self.window.events(self._frame_without_events):
            self._last_stir = self.time
            self._handle(event)
        return self._show()

    def _frame_without_events(self) -> None:
        self._patience = inf  # or the events that come next would meet a half-drawn screen
        self._pass_time(self._clock.tick() / 1000)
        self._viewport.expose()  # the events that would say so are held back too
        self._stale = True
        self._show()

    def _pass_time(self, seconds: float) -> None:
        self.time += seconds
        # After a slow frame an animation carries on from where it was, and nothing is missed.
        step = min(seconds, LONGEST_FRAME)
        self._stale |= self._viewport.advance_fade(step) | self._tooltip.advance(seconds)
        if self.top.update(step):  # not `|=`, which would forget a screen that it has opened
            self._stale = True
        self._weather.advance(seconds, self.top.lively and is_animated(self.settings))

    def _show(self) -> bool:
        self.window.note_placement(self.time)
        self._stale |= self._news != self._drawn_news
        self._stale |= self._viewport.follow(self.time)
        stirred, self.top.breeze = self.top.breeze != self._weather.breeze, self._weather.breeze
        if self._minimised or not (self._stale or self.moving or stirred):
            return False
        self._last_stir = self.time
        if self._stale and (self._new_screen or self._viewport.size != self._painted_size):
            self._backstage.begin(self._paint)
            return self._show_when_painted()
        if self._stale:
            self.draw()
        else:
            self.canvas = self._still.copy()
            self._draw_moving()
            self._draw_overlays()
        self._viewport.show(self.canvas)
        return True

    def _show_when_painted(self) -> bool:
        if self._backstage.wait(self._patience - perf_counter()):
            self._announce()
            self._viewport.show(self.canvas)
        else:
            self._viewport.show_waiting()
        return True

    @property
    def _news(self) -> object:
        """What other threads may change."""
        return self.notices[:1], self.speech.missing

    def draw(self) -> None:
        self._paint()
        self._announce()

    def _paint(self) -> None:
        """It may run on another thread, so it leaves the window alone."""
        self._new_screen, self._painted_size = False, self._viewport.size
        if self._language != (wanted := self.settings.get(languages.SETTING, languages.SYSTEMS)):
            self._language = wanted
            languages.follow(self.settings)
            for screen in self.stack.screens:
                screen.reword()
        self._drawn_news = self._news
        whole = self._new_canvas(self._viewport.size)
        for screen in self.stack.in_sight[:-1]:
            screen.draw(unheeded := Ui(_canvas_of(screen, whole), Controls()))
            screen.draw_moving(unheeded)
        canvas = _canvas_of(self.top, whole)
        if self.controls.pointer and canvas.scale != self.canvas.scale:
            self.controls.move(self._viewport.point(canvas, self._mouse))
        self._still = self.canvas = canvas
        self.controls.on_screen = {}
        beneath = len(canvas.written)
        self.top.draw(Ui(canvas, self.controls))
        self._still = canvas.copy()
        self._draw_moving()
        self.on_top = canvas.written[beneath:]
        self._draw_overlays()

    def _announce(self) -> None:
        self._speak()
        self.window.set_pointer(self.controls.pointer_shape())
        self._stale = self.controls.drawn() or self._new_screen
        self._keyboard.type_in(self.controls.editor)
        if self.controls.editor:
            self.window.type_at(
                self.canvas.pixels(self.controls.on_screen[self.controls.focus].rect)
            )

    def _draw_moving(self) -> None:
        if self.top.moving:
            self.canvas.deadline = perf_counter() + PAINTING_SECONDS
        self.top.draw_moving(Ui(self.canvas, self.controls))

    def _draw_overlays(self) -> None:
        ui = Ui(self.canvas, self.controls)
        draw_notice(ui, self.notices)
        self._tooltip.draw(ui)

    @property
    def _top_text(self) -> str:
        return " ".join(text for text, _rect in self.on_top)

    def _speak(self) -> None:
        """Says whichever of the screen, the notice and the focus is new."""
        focused = self.controls.on_screen.get(self.controls.focus)
        label = (focused.label or focused.tip) if focused and self.controls.focus_visible else ""
        notice = "".join(self.notices[:1])
        for what, occasion, text in (
            ("screen", self.top, "" if self.top.narrates else self.top.summary or self._top_text),
            ("notice", notice, notice),
            ("focus", (self.controls.focus, label), label),
        ):
            if self._spoken.get(what) != occasion:
                self._spoken[what] = occasion
                self.speech.say(text, interrupt=what == "focus" and self._stepped)

    def plain_canvas(self) -> Canvas:
        """An empty one, as a screen would have it without its zoom."""
        return self._new_canvas(self._viewport.size)

    def _new_canvas(self, size: Size) -> Canvas:
        canvas = canvas_for(size)
        canvas.text_scale = text_size_of(self.settings) / 100
        canvas.high_contrast = self.settings.get(CONTRAST, False)
        return canvas

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._weather.touch()
                self._stale |= self.controls.move(self._point(event.pos))
            case pygame.WINDOWLEAVE:
                self._stale |= self.controls.move(None)
            case pygame.KEYUP:
                self._keyboard.release(event.key)
            case pygame.WINDOWFOCUSGAINED:
                self._weather.focused = True
                self._weather.touch()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                # What is let go of now is not reported to us.
                self._keyboard.release_all()
                self._weather.focused = False
                self._stale |= bool(self.controls.pressed or self.controls.tapped)
                self.controls.abandon()
                self._minimised |= event.type != pygame.WINDOWFOCUSLOST
            case kind if kind in _SHOWING:
                self._minimised, self._stale = False, True
                self._viewport.expose()
            case pygame.DROPFILE:
                self.on_drop(Path(event.file))
                self._stale = True
            case pygame.QUIT:
                self.on_quit()
                self._stale = True
            case (
                pygame.MOUSEBUTTONDOWN
                | pygame.MOUSEBUTTONUP
                | pygame.MOUSEWHEEL
                | pygame.KEYDOWN
                | pygame.TEXTINPUT
                | pygame.TEXTEDITING
            ):
                if self._stale:
                    self.draw()  # so that the input meets today's controls, not those last shown
                self._input(event)
                self._stale = True

    def _input(self, event: pygame.Event) -> None:
        controls = self.controls
        self._weather.touch()
        match event.type:
            case pygame.MOUSEWHEEL:
                controls.wheel(event.y)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                controls.press(self._point(event.pos), self.time, getattr(event, "touch", False))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                controls.abandon()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                controls.release(self._point(event.pos))
            case pygame.TEXTEDITING:
                self._keyboard.compose(event.text, self.time)
                if controls.editor:
                    controls.editor.compose(event.text)
            case pygame.TEXTINPUT if controls.editor:
                self._keyboard.compose("", self.time)
                controls.editor.insert(event.text)
            case pygame.KEYDOWN:
                pressed = self._keyboard.press(event, self.time)
                if isinstance(pressed, KeyCommand):
                    self._obey(pressed)
                elif pressed is not None:
                    self.top.number_key(pressed)

    def _obey(self, command: KeyCommand) -> None:
        self._stepped = command in (KeyCommand.NEXT, KeyCommand.PREVIOUS, *ARROWS)
        if self._stepped and self.top.hurry():
            self.draw()
        if command is KeyCommand.PASTE and self.on_paste(self.controls.editor is not None):
            return
        if self.controls.key(command):
            return
        match command:
            case KeyCommand.FULL_SCREEN:
                self.window.toggle_full_screen()
            case KeyCommand.READ_SCREEN:
                self.speech.say(self._top_text, interrupt=True)
            case KeyCommand.KEYS:
                self.on_keys()
            case KeyCommand.RULES:
                if not any(screen.show_rules() for screen in reversed(self.stack.screens)):
                    self.on_keys()
            case KeyCommand.CONFIRM if self.top.confirms_main:
                self.controls.press_main()
            case _ if command in ARROWS and not self.top.uses_arrows:
                self.controls.step_focus(command)
            case _:
                self.top.key(command)

    def _point(self, position: Point) -> Point:
        self._mouse = position
        return self._viewport.point(self.canvas, position)


def _canvas_of(screen: Screen, whole: Canvas) -> Canvas:
    return whole.zoomed(screen.zoom(whole.rect, whole.text_scale))
