"""What a game gives the shared screens: some facts about itself, and a part for each job."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple

from pygame import FRect

from game.core.language import Phrase
from game.core.machine import S
from game.core.rulebook import Rulebook
from game.match.moment import Moment
from game.match.setup import NO_DICE, Setup
from game.ui.motion.timeline import Clip
from game.ui.table.animation import Animation
from game.ui.table.interaction import Interaction
from game.ui.table.layout import GameLayout, Layout, lay_out
from game.ui.table.narration import Narration
from game.ui.table.painter import Painter


class Switch(NamedTuple):
    """An aid that players can turn on and off. It is remembered."""

    key: str
    label: Phrase
    tip: Phrase
    default: bool = False


class Table(Generic[S]):
    """A game fills in the class attributes, and makes its three parts in `__init__`.

    The parts last as long as the table, so their methods can be kept across `arrange`.
    """

    rules: ClassVar[Rulebook[Any]]
    summary: ClassVar[tuple[Phrase, ...]]
    """The game in a few sentences, for the set-up screen."""
    log_title: ClassVar[Phrase]
    panel_tip: ClassVar[Phrase]
    themes: ClassVar[Mapping[str, Phrase]] = {}
    """The titles of its puzzles' themes."""
    switches: ClassVar[tuple[Switch, ...]] = ()
    menu_switches: ClassVar[tuple[Switch, ...]] = ()
    """Those that are seldom changed, and so are kept in the menu."""
    turning: ClassVar[Switch | None] = None
    """The switch that turns the board towards the player, if its layout heeds `facing`."""
    cover_focus: ClassVar[float] = 0.5
    """How far down the cover its subject is, for when only a strip of it is shown."""
    tallest_panel: ClassVar[float] = 116

    layout_class: ClassVar[type[GameLayout]] = GameLayout
    animation_class: ClassVar[type[Animation[Any, Any]]] = Animation
    painter: Painter[S, Any]
    interaction: Interaction[S, Any]
    narration: Narration[S]

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def layout_for(self, screen: FRect, facing: int = 0) -> Layout:
        frame = lay_out(screen, len(self.setup.players), self.tallest_panel)
        return replace(frame, facing=facing)

    def arrange(self, layout: Layout) -> None:
        """Called before anything is drawn, and whenever the window changes shape."""
        self.layout = layout
        self.game_layout = self.layout_class(self.setup, layout)
        self.painter.layout = self.interaction.layout = self.game_layout

    @property
    def picture(self) -> FRect:
        """The part of the table that a preview shows."""
        return self.game_layout.picture

    def acting(self, moment: Moment[S]) -> int | None:
        """The seat whose panel is lit. Whoever must pick up a real die comes first."""
        thrower = self.setup.real_dice != NO_DICE and moment.position.thrower()
        return thrower or self.painter.acting(moment)

    def animate(self, moment: Moment[S], clip: Clip) -> None:
        """Fills in the clip for the step that led to a moment."""
        animation = self.animation_class(self.game_layout, self.setup, moment, clip)
        for event in moment.events:
            animation.play(event)
