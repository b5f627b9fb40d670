"""A game in words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.setup import Setup
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.fonts import Run, Text
from game.ui.table.offers import Choice, Command


class Prompt(NamedTuple):
    title: str
    text: Text
    choices: Sequence[Choice] = ()
    main: int | None = 0
    """Which choice is gold, and is pressed by Space and Enter."""

    @property
    def default(self) -> Command | None:
        return self.choices[self.main].command if self.choices and self.main is not None else None


class Line(NamedTuple):
    """A line of the log. One without a colour for its bullet is a heading."""

    text: Text
    colour: str | None = theme.MUTED


class Result(NamedTuple):
    title: str
    text: Text
    columns: Sequence[str | Art]
    rows: Sequence[tuple[int, Sequence[str]]]
    """A seat and its figures, best first."""
    stars: int | None = None
    """Out of three, in a game that gives them."""


def named(setup: Setup, seat: int) -> Run:
    """A player's name in their colour, for dark backgrounds."""
    player = setup.player(seat)
    return Run(player.name, theme.LIVERIES[player.colour].text)


def inked(setup: Setup, seat: int) -> Run:
    """A player's name in bold, for parchment."""
    return Run(setup.player(seat).name, theme.INK)
