"""Controls that draw themselves. A control with no action is shown disabled."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from pygame import FRect

from game.core.language import Phrase, _
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Text
from game.ui.paint.geometry import Point, around
from game.ui.widgets.controls import Action, Control, Controls
from game.ui.widgets.layout import columns

T = TypeVar("T", bound=Hashable)
Kind = Literal["main", "plain", "danger"]

_FACES: dict[Kind, tuple[theme.Gradient, str, str]] = {
    "main": (theme.GOLD, "#6e4410", theme.INK),
    "plain": (theme.PANEL, theme.LINE, theme.TEXT),
    "danger": (theme.DANGER, "#3c0d0e", theme.KEYLINE),
}
ICON_NAMES: dict[str | None, Phrase] = {
    "left": Phrase("Previous"),
    "right": Phrase("Next"),
    "minus": Phrase("Less"),
    "plus": Phrase("More"),
    "close": Phrase("Close"),
}
"""What is spoken for a button that shows only an icon."""


class Ui(NamedTuple):
    """What a screen draws on, and declares its controls to."""

    canvas: Canvas
    controls: Controls


def panel(canvas: Canvas, rect: FRect, lit: bool = False) -> None:
    if lit:
        canvas.glow(rect, "#ecc26190", 8, 10)
    canvas.box(
        rect,
        theme.PANEL,
        10,
        theme.BRASS if lit else theme.LINE,
        (4 if canvas.high_contrast else 2) if lit else 1,
    )


def heading(canvas: Canvas, title: str, rect: FRect) -> None:
    """A title as tall as the rectangle, with a rule after it."""
    written = canvas.text(
        title, theme.HEADING.sized(rect.height).tinted(theme.ACCENT), rect.midleft
    )
    canvas.box(
        FRect(written.right + 8, rect.centery + 1, rect.right - written.right - 8, 1), theme.LINE
    )


def well(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WELL, 7)


def parchment(canvas: Canvas, rect: FRect) -> None:
    canvas.glow(rect.move(0, 3), "#00000090", 9, 7)
    canvas.texture("parchment", rect, 7)
    canvas.box(rect.inflate(-10, -10), None, 3, "#b08d55", 1)


def flourish(canvas: Canvas, centre: Point, width: float, colour: str = "#b08d55") -> None:
    x, y = centre
    for left in (x - width / 2, x + 10):
        canvas.box(FRect(left, y - 0.5, width / 2 - 10, 1), colour)
    canvas.polygon([(x - 4, y), (x, y - 4), (x + 4, y), (x, y + 4)], colour)


def bubble(
    canvas: Canvas, text: Text, beside: FRect, edge: str = theme.ACCENT, icon: str | None = None
) -> None:
    """A note above or below a rectangle, on the side nearer the middle of the screen."""
    indent = 28 if icon else 0
    style, room = canvas.reading(theme.BODY), 300 * canvas.text_scale
    width = max(canvas.measure(line, style) for line in canvas.wrap(text, style, room))
    rect = FRect(0, 0, width + 24 + indent, canvas.height_of(text, style, room) + 16)
    rect.midbottom = beside.centerx, beside.top - 8
    if beside.centery < canvas.rect.centery:
        rect.top = beside.bottom + 8
    rect.clamp_ip(canvas.rect.inflate(-12, -8))
    canvas.glow(rect.move(0, 3), "#000000a0", 8, 8)
    canvas.box(rect, ("#14293a", theme.WELL), 8, edge, 1.5)
    if icon:
        canvas.icon(icon, (rect.x + 22, rect.centery), 20, edge)
    words = FRect(rect.x + 12 + indent, rect.y + 8, room, rect.height - 16)
    canvas.paragraph(text, theme.BODY, words)


def dice_cup(canvas: Canvas, at: Point, radius: float, hovered: bool) -> None:
    """Marks where to click on a board to throw the dice."""
    radius += 2 * hovered
    canvas.oval_glow(around(at, 2 * radius), "#ffd45e", 12)
    canvas.disc(at, radius, theme.GOLD, theme.KEYLINE, 2)
    canvas.icon("dice", at, radius * 1.2, theme.INK)


def focus_ring(canvas: Canvas, rect: FRect, radius: float) -> None:
    canvas.box(rect.inflate(11, 11), None, radius + 5, theme.INK, 5.5)
    canvas.box(rect.inflate(9, 9), None, radius + 4, "#ffffff", 3)


def gauge(canvas: Canvas, rect: FRect, share: float | None, edge: str | None = None) -> None:
    """Even a share of 0 shows, as a dot. Without one it is empty."""
    canvas.box(rect, theme.WELL, rect.height / 2, edge)
    if share is not None:
        length = rect.height + (rect.width - rect.height) * share
        canvas.box(FRect(rect.topleft, (length, rect.height)), theme.GOLD, rect.height / 2)


def spoken_choice(label: str, chosen: bool) -> str:
    return _("{name}: chosen").format(name=label) if chosen else label


def name_within(ui: Ui, rect: FRect, name: str) -> None:
    """For a row that looks like others: its controls' labels begin with whose they are."""
    for control in ui.controls.on_screen.values():
        if rect.contains(control.rect):
            control.label = f"{name}. {control.label or control.tip}"


def clickable(ui: Ui, control: Control, radius: float = 8) -> bool:
    """Declares a control and rings it when it has the focus. Returns whether it is hovered."""
    ui.controls.add(control)
    if ui.controls.focus == control.key and ui.controls.focus_visible:
        focus_ring(ui.canvas, control.rect, radius)
    return control.click is not None and ui.controls.hovers(control.rect)


def button(
    ui: Ui,
    key: Hashable,
    rect: FRect,
    label: str,
    action: Action | None,
    kind: Kind = "plain",
    icon: str | None = None,
    tip: str = "",
    repeats: bool = False,
) -> None:
    canvas = ui.canvas
    spoken = label or tip or str(ICON_NAMES.get(icon, ""))
    hovered = clickable(
        ui, Control(key, rect, action, tip, repeats, label=spoken, main=kind == "main")
    )
    fill, edge, ink = _FACES[kind if action else "plain"]
    face = rect
    if kind != "plain" and action:
        canvas.box(rect, edge, 9)
        face = FRect(rect.x, rect.y, rect.width, rect.height - 3)
    if hovered and ui.controls.pressed == key:
        face = face.move(0, 1.5)
    canvas.box(face, fill, 9, theme.ACCENT if hovered and kind == "plain" else edge)
    if hovered:
        canvas.box(face, ("#ffffff30", "#ffffff0c"), 9)
    ink = ink if action else "#68828c"
    style = canvas.label(theme.HEADING.sized(19) if kind == "main" else theme.STRONG).tinted(ink)
    if label and canvas.measure(label, style) * 0.8 > face.width - 42:
        icon = None  # the words matter more
    indent = (26 if label else 20) if icon else 0
    width = min(canvas.measure(label, style), face.width - 16 - indent) if label else 0
    left = face.centerx - (width + indent) / 2
    if icon:
        tint = theme.ACCENT if kind == "plain" and action else ink
        canvas.icon(icon, (left + 10, face.centery), 20, tint)
    if label:
        canvas.text(label, style, (left + indent, face.centery), room=width)


def switch(
    ui: Ui, key: Hashable, rect: FRect, label: str, on: bool, flip: Action, tip: str = ""
) -> None:
    canvas = ui.canvas
    spoken = (_("{name}: on") if on else _("{name}: off")).format(name=label)
    hovered = clickable(ui, Control(key, rect, flip, tip, repeats=True, label=spoken))
    canvas.box(rect, theme.PANEL, 9, theme.ACCENT if hovered else theme.LINE)
    slot = FRect(rect.right - 44, rect.centery - 10, 36, 20)
    canvas.box(slot, theme.GOOD if on else theme.WELL, 10, theme.LINE)
    knob = slot.right - 10 if on else slot.x + 10, slot.centery
    canvas.disc(knob, 8, theme.WELL if on else theme.MUTED)
    if on:
        canvas.icon("check", knob, 12, theme.GOOD)
    canvas.text(
        label, canvas.label(theme.STRONG), (rect.x + 10, rect.centery), room=rect.width - 58
    )


def choice(
    ui: Ui,
    key: Hashable,
    rect: FRect,
    labels: Mapping[T, str | Phrase],
    chosen: T,
    choose: Callable[[T], object],
    name: str = "",
) -> None:
    """A row of which exactly one is chosen. `name` is spoken before each."""
    ui.canvas.box(rect, theme.WELL, 9, theme.LINE)
    for (value, words), cell in zip(labels.items(), columns(rect, len(labels)), strict=True):
        if cell.x > rect.x:
            ui.canvas.box(around(cell.midleft, 1, cell.height * 0.44), theme.LINE)
        label = str(words)
        spoken = f"{name}. " * bool(name) + spoken_choice(label, value == chosen)
        hovered = clickable(ui, Control((key, value), cell, partial(choose, value), label=spoken))
        if value == chosen or hovered:
            ui.canvas.box(cell.inflate(-6, -6), theme.GOLD if value == chosen else theme.RAISED, 7)
        style = ui.canvas.label(theme.STRONG).tinted(theme.INK if value == chosen else theme.TEXT)
        ui.canvas.text(
            label, style, cell.center, "centre", cell.width - (14 if value == chosen else 4)
        )


def stepper(
    ui: Ui,
    key: Hashable,
    rect: FRect,
    span: range,
    value: int,
    choose: Callable[[int], object],
    name: str = "",
    shown: str = "",
) -> None:
    """`shown` is words for the value, in place of its figure."""

    def step(notches: float) -> None:
        choose(min(span[-1], max(span[0], value + round(notches))))

    ui.controls.add(Control(key, rect, wheel=step))
    ui.canvas.box(rect, theme.WELL, 9, theme.LINE)
    style = ui.canvas.label(theme.STRONG) if shown else theme.NUMBER
    room = rect.width - 2 * rect.height - 4
    ui.canvas.text(shown or str(value), style, rect.center, "centre", room)
    for icon, by, x in (("minus", -1, rect.x), ("plus", 1, rect.right - rect.height)):
        action = partial(step, by) if value + by in span else None
        square = FRect(x, rect.y, rect.height, rect.height)
        button(ui, (key, icon), square, "", action, icon=icon, repeats=True)
        ui.controls.on_screen[key, icon].label = f"{name} {shown or value}. {ICON_NAMES[icon]}"
