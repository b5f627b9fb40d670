"""What a game gives the table frame: position to scene, gesture to action, event to motion."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from pygame import FRect

from game.core.language import Phrase
from game.core.machine import S
from game.core.rulebook import Rulebook
from game.match.moment import Moment
from game.match.setup import Setup
from game.ui.motion.scene import Scene
from game.ui.motion.timeline import Clip
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Text
from game.ui.paint.geometry import Point
from game.ui.table.layout import Layout, lay_out
from game.ui.table.narration import Line, Prompt, Result, inked, named
from game.ui.table.offers import Choice, Command, Move, Offer, Spot, move, plays
from game.ui.table.view import View
from game.ui.widgets import Ui

__all__ = [
    "Choice",
    "Command",
    "Line",
    "Move",
    "Offer",
    "Prompt",
    "Result",
    "Spot",
    "Switch",
    "Table",
    "View",
    "inked",
    "move",
    "named",
    "plays",
]


class Switch(NamedTuple):
    """An aid that players can turn on and off. It is remembered."""

    key: str
    label: Phrase
    tip: Phrase
    default: bool = False


class Table(ABC, Generic[S]):
    """It holds no rule: offers come from `position.legal()`, and refusals from the rules."""

    rules: ClassVar[Rulebook[Any]]
    blurb: ClassVar[Phrase]
    length: ClassVar[Phrase]
    summary: ClassVar[tuple[Phrase, ...]]
    """The game in a few sentences, for the set-up screen."""
    log_title: ClassVar[Phrase]
    panel_tip: ClassVar[Phrase]
    switches: ClassVar[tuple[Switch, ...]] = ()
    auto_moves: ClassVar[tuple[Switch, ...]] = ()
    """Switches for the menu, which let the only move be played for the player."""
    cover_focus: ClassVar[float] = 0.5
    """How far down the cover its subject is, for when only a strip of it is shown."""
    tallest_panel: ClassVar[float] = 116
    extra_height: ClassVar[float] = 0

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.painter = self.interaction = self.narration = self

    def layout_for(self, screen: FRect, text_scale: float = 1) -> Layout:
        return lay_out(
            screen, len(self.setup.players), self.tallest_panel, self.extra_height, text_scale
        )

    def arrange(self, layout: Layout) -> None:
        """Called before anything is drawn, and whenever the window changes shape."""
        self.layout = layout

    # Pictures, from the bottom up

    @abstractmethod
    def paint_board(self, canvas: Canvas) -> None:
        """Whatever never changes. It is painted once for each size of window."""

    @abstractmethod
    def paint_panel(self, ui: Ui, rect: FRect, seat: int, view: View[S]) -> None:
        """The inside of a player's panel."""

    @abstractmethod
    def paint_marks(self, canvas: Canvas, view: View[S]) -> None:
        """What lies under the pieces: lit targets, the last move."""

    @abstractmethod
    def scene(self, moment: Moment[S]) -> Scene: ...

    @abstractmethod
    def paint_hints(self, canvas: Canvas, view: View[S]) -> None:
        """What lies over the pieces."""

    @abstractmethod
    def animate(self, moment: Moment[S], clip: Clip) -> None:
        """Fills in the clip for the step that led to a moment."""

    # Gestures

    @abstractmethod
    def offers(self, moment: Moment[S]) -> Iterable[Offer]: ...

    @abstractmethod
    def spot_at(self, point: Point, moment: Moment[S]) -> Spot: ...

    @abstractmethod
    def rect_of(self, spot: Spot, moment: Moment[S]) -> FRect:
        """Where a spot is. Its centre hits it."""

    @abstractmethod
    def piece_at(self, source: Spot, moment: Moment[S]) -> Hashable:
        """The key in the scene of what is dragged from a source, or None if it stays put."""

    @abstractmethod
    def refusal(self, view: View[S], spot: Spot) -> str:
        """Why a click on a spot that is neither a source nor a target does nothing.

        It is empty only for something that is there to be looked at.
        """

    @abstractmethod
    def describe(self, view: View[S], spot: Spot) -> Text:
        """What to say of a hovered spot that is no target. May be empty."""

    # Words

    @abstractmethod
    def subtitle(self, moment: Moment[S]) -> str: ...

    @abstractmethod
    def prompt(self, view: View[S]) -> Prompt:
        """Who is to do what; or, while steps play out, what is going on."""

    @abstractmethod
    def tell(self, moment: Moment[S]) -> Iterable[Line]:
        """The log's lines for the step that led to a moment."""

    @abstractmethod
    def name_of(self, spot: Spot, moment: Moment[S]) -> str:
        """A spot's name, to be spoken."""

    @abstractmethod
    def read_out(self, moment: Moment[S]) -> Iterable[str]:
        """The whole position in sentences, for someone who cannot see it."""

    @abstractmethod
    def result(self, moment: Moment[S]) -> Result: ...

    def acting(self, moment: Moment[S]) -> int | None:
        """The seat whose panel is lit."""
        return moment.position.to_act or None

    @property
    def picture(self) -> FRect:
        """The part of the table that a preview shows."""
        return self.layout.board

    def note_place(self, spot: Spot, moment: Moment[S]) -> FRect:
        """What a note about a spot goes beside."""
        return self.rect_of(spot, moment)

    def spots_of(self, moment: Moment[S], action: str) -> list[Spot]:
        """What to point at to show an action: its source, if it has one, and its target."""
        offer = next((each for each in self.offers(moment) if plays(each.command, action)), None)
        return [spot for spot in (offer.source, offer.target) if spot is not None] if offer else []

    def frame_of(self, spot: Spot, moment: Moment[S]) -> FRect:
        """What a hint or a lesson draws its frame round."""
        return self.rect_of(spot, moment)

    def may_repick(self, picked: Spot, spot: Spot) -> bool:
        """Whether a click on another source picks that, rather than being refused as a target."""
        return True

    def switch_for(self, action: str) -> str:
        """The key of the switch that lets an action be played unasked, when it is the only one."""
        return ""

    def concessions(self, moment: Moment[S]) -> Sequence[Choice]:
        """Entries for the menu, such as resigning. Each needs an icon."""
        return ()
