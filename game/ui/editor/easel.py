"""Painting on a map: the tool in hand, strokes of the pointer, and the keyboard's cursor."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Protocol

from pygame import FRect

from game.core.language import _
from game.ui import widgets
from game.ui.editor.dials import Result
from game.ui.editor.pages import MapPage, Tool
from game.ui.editor.plan import EditorPlan
from game.ui.motion import scene
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, shifted, spaced
from game.ui.system.keys import ARROWS, KeyCommand
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control, Controls
from game.ui.widgets.layout import columns, rows
from game.workshop.sketch import Sketch

CURSOR = "cursor"
TOOL, GAP = 60, 3
STRIDE = 3
"""How often a quick drag is sampled, in units."""
SETTLING_SECONDS = 0.3
_PAINTING = {
    KeyCommand.SELECT_LEFT: KeyCommand.LEFT,
    KeyCommand.SELECT_RIGHT: KeyCommand.RIGHT,
    KeyCommand.SELECT_UP: KeyCommand.UP,
    KeyCommand.SELECT_DOWN: KeyCommand.DOWN,
}


class Desk(Protocol):
    refusal: str
    """Why the last change was not made, if it was refused."""

    @property
    def sketch(self) -> Sketch: ...

    def apply(self, change: Callable[[], Result], joined: bool = False) -> bool:
        """Returns whether the sketch has changed."""

    def undo(self) -> None: ...


class Easel:
    def __init__(self, page: MapPage[Any], desk: Desk, controls: Controls) -> None:
        self.page, self._desk, self._controls = page, desk, controls
        self._tool_key = self._cursor = ""
        self._settled = self._seen = desk.sketch.subject
        self._rested = 0.0
        self._laid: tuple[object, EditorPlan] | None = None
        # The stroke under way
        self._pointer: Point | None = None
        self._touched: set[str] = set()
        self._lifting = self._changed = False

    @property
    def _tools(self) -> list[Tool]:
        return [tool for row in self.page.tools(self._desk.sketch.subject) for tool in row]

    @property
    def tool(self) -> Tool:
        tools = self._tools
        return next((each for each in tools if each.key == self._tool_key), tools[0])

    def advance(self, seconds: float) -> bool:
        """Returns whether the picture has settled just now."""
        subject = self._desk.sketch.subject
        self._rested = self._rested + seconds if subject is self._seen else 0
        self._seen = subject
        if self._settled is subject or self._pointer or self._rested < SETTLING_SECONDS:
            return False
        self._settled = subject
        return True

    def reword(self) -> None:
        self._laid = None

    # Picture

    def plan(self, rect: FRect, tool: str = "") -> EditorPlan:
        subject = self._desk.sketch.subject
        key = subject, self._settled, tuple(rect), tool
        if not self._laid or self._laid[0] != key:
            self._laid = key, self.page.plan(subject, rect, tool, self._settled)
        return self._laid[1]

    def draw_map(self, ui: Ui, rect: FRect) -> None:
        canvas, controls, plan = ui.canvas, ui.controls, self.plan(rect, self.tool.key)
        hovered = plan.at(controls.pointer) if controls.pointer else None
        faults = {
            place: complaint.cause
            for complaint in reversed(self._desk.sketch.complaints)
            for place in complaint.places
            if place in plan.places
        }
        self._declare(ui, rect, plan, faults, hovered)
        with canvas.unwritten():
            plan.paint_ground(canvas)
            _mark(canvas, plan, faults, "#d8281c70", "#ffffff")
            if hovered and not controls.focus_visible:
                _mark(canvas, plan, [hovered], "#ffd45e38", "#ffe59a")
            plan.paint_pieces(canvas)
            for place in faults:
                _draw_badge(canvas, plan.places[place])
            if controls.focus == CURSOR:
                ring = plan.places[self._cursor_in(plan)].inflate(-4, -4)
                widgets.focus_ring(canvas, ring, min(ring.size) * plan.rounding)
            elif hovered in faults and controls.browsing and hovered:
                widgets.bubble(canvas, faults[hovered], plan.places[hovered], theme.BAD, "warning")

    def _declare(
        self, ui: Ui, rect: FRect, plan: EditorPlan, faults: dict[str, str], hovered: str | None
    ) -> None:
        ui.controls.add(
            Control(
                "map",
                rect,
                probe=plan.at,
                press=partial(self._press, plan),
                drag=partial(self._drag, plan),
                release=lambda point: self.let_go(),
                abandon=self._abandon,
                inviting=hovered is not None,
            )
        )
        cursor = self._cursor_in(plan)
        label = f"{plan.describe(cursor)}. {faults.get(cursor, '')}".strip()
        use = partial(self._use_at, cursor)
        ui.controls.add(Control(CURSOR, plan.places[cursor], use, label=label, pointable=False))

    @property
    def tools_height(self) -> float:
        return len(self.page.tools(self._desk.sketch.subject)) * (TOOL + GAP) - GAP

    def draw_tools(self, ui: Ui, rect: FRect) -> None:
        declared, in_hand = self.page.tools(self._desk.sketch.subject), self.tool
        for tools, row in zip(declared, rows(rect, len(declared), GAP), strict=True):
            for tool, cell in zip(
                tools, columns(row, self.page.tools_across or len(tools), GAP), strict=False
            ):
                self._draw_tool(ui, cell, tool, tool.key == in_hand.key)

    def _draw_tool(self, ui: Ui, cell: FRect, tool: Tool, chosen: bool) -> None:
        canvas, take = ui.canvas, partial(self._take, tool)
        tip = (
            ""
            if tool.digit is None
            else _("{tool} (key {digit})").format(tool=tool.label, digit=tool.digit)
        )
        label = widgets.spoken_choice(tool.label, chosen)
        hovered = widgets.clickable(ui, Control(("tool", tool.key), cell, take, tip, label=label))
        edge = theme.GOLD if chosen else theme.ACCENT if hovered else theme.LINE
        if chosen:
            canvas.glow(cell, "#ffd45e90", 5, 8)
        canvas.box(cell, theme.RAISED if chosen else theme.WELL, 8, edge, 3 if chosen else 1)
        picture = cell.inflate(-8, -8)
        if caption := tool.label if tool.caption is None else tool.caption:
            picture.height -= 13
            at = cell.centerx, cell.bottom - 11
            canvas.text(caption, canvas.label(theme.STRONG.sized(14)), at, "centre", cell.width - 2)
        draw_sample(canvas, picture, tool.sprite)

    # The pointer

    def _press(self, plan: EditorPlan, point: Point) -> None:
        if place := plan.at(point):
            self._begin(place)
        else:
            self.let_go()
        self._pointer = point if self.tool.drags else None

    def _drag(self, plan: EditorPlan, point: Point) -> None:
        if not self._pointer:
            return
        path, self._pointer = [self._pointer, point], point
        for place in filter(None, (plan.at(each, dragging=True) for each in spaced(path, STRIDE))):
            self._go_on(place)

    def _abandon(self) -> None:
        if self._pointer and self._changed:
            self._desk.undo()
        self.let_go()

    def let_go(self) -> None:
        """Ends the stroke, so that nothing more is undone with it."""
        self._pointer, self._touched, self._lifting, self._changed = None, set(), False, False

    def _begin(self, place: str) -> None:
        self.let_go()
        self._go_on(place)
        if self.tool.lift and not (self._changed or self._desk.refusal):
            self._touched, self._lifting = set(), True
            self._go_on(place)

    def _go_on(self, place: str) -> None:
        if place not in self._touched:
            self._touched.add(place)
            tool = self.tool
            use = tool.lift if self._lifting and tool.lift else tool.put
            self._changed |= self._desk.apply(partial(use, place), joined=self._changed)

    # The keyboard

    def obey(self, command: KeyCommand) -> bool:
        """Returns whether it had a use for the command."""
        on_map = self._controls.focus == CURSOR
        if command in (KeyCommand.PAGE_UP, KeyCommand.PAGE_DOWN):
            keys = [each.key for each in self._tools]
            index = keys.index(self.tool.key) + (1 if command is KeyCommand.PAGE_DOWN else -1)
            self._take(self._tools[index % len(keys)])
        elif command in ARROWS and self._controls.focus is None:
            self._controls.focus, self._controls.focus_visible = CURSOR, True
        elif command in ARROWS and on_map:
            self._move(command)
        elif command is KeyCommand.FIRST and on_map:
            self._cursor = ""
        elif command is KeyCommand.ERASE_BEFORE and on_map:
            self._read_on(-1)
        elif command in _PAINTING and on_map:
            self._put_at_cursor()
            self._move(_PAINTING[command])
            self._put_at_cursor()
        else:
            return False
        return True

    def number_key(self, digit: int) -> None:
        """At the cursor it also paints and goes on, so that a map can be typed in row by row."""
        if not (tool := next((each for each in self._tools if each.digit == digit), None)):
            return
        self._take(tool)
        if self._controls.focus == CURSOR:
            self._put_at_cursor()
            self._read_on(1)

    def _put_at_cursor(self) -> None:
        self._desk.apply(partial(self.tool.put, self._cursor_in(self._unseen)))

    def _read_on(self, by: int) -> None:
        plan = self._unseen
        order = plan.in_reading_order()
        self._cursor = order[max(0, min(order.index(self._cursor_in(plan)) + by, len(order) - 1))]

    @property
    def _unseen(self) -> EditorPlan:
        """The keyboard needs the places' order alone, which is the same at any size."""
        subject = self._desk.sketch.subject
        return self.page.plan(subject, FRect(0, 0, 900, 640), self.tool.key, subject)

    def _move(self, arrow: KeyCommand) -> None:
        plan = self._unseen
        self._cursor = plan.step(self._cursor_in(plan), ARROWS[arrow])

    def _use_at(self, place: str) -> None:
        self._begin(place)
        self.let_go()

    def _take(self, tool: Tool) -> None:
        self.let_go()
        self._tool_key, self._desk.refusal = tool.key, ""

    def _cursor_in(self, plan: EditorPlan) -> str:
        """A tool with other places than the last has it on one of a like name."""
        if self._cursor in plan.places:
            return self._cursor
        stem = self._cursor.partition("-")[0]
        alike = (name for name in plan.places if stem in name.split("-"))
        return next(alike, None) or plan.in_reading_order()[0]


def _mark(canvas: Canvas, plan: EditorPlan, places: Iterable[str], fill: str, edge: str) -> None:
    for place in places:
        rect = plan.places[place].inflate(-2, -2)
        canvas.box(rect, fill, min(rect.size) * plan.rounding, edge, 1.5)


def draw_sample(canvas: Canvas, rect: FRect, sprite: Sprite) -> None:
    """`sprite` is 100 units square, round (0, 0)."""
    scale = min(rect.size) / 100
    at = shifted(rect.center, sprite.at[0] * scale, sprite.at[1] * scale)
    scene.draw(canvas, [sprite._replace(at=at, size=sprite.size * scale)])


def _draw_badge(canvas: Canvas, place: FRect) -> None:
    radius = max(5, min(11, min(place.size) * 0.22))
    at = shifted(place.topright, -radius, radius)
    canvas.disc(at, radius, theme.DANGER, "#ffffff", 1.2)
    canvas.text("!", theme.STRONG.sized(radius * 1.7).tinted("#ffffff"), at, "centre")
