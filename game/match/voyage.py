"""The voyage's stops: games that start from a position, with something to aim for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from game.core import document, positions
from game.core.document import Node
from game.core.language import _, language, pgettext
from game.core.levels import SPELLINGS
from game.core.machine import Position
from game.core.resources import ASSETS
from game.core.rulebook import Rulebook
from game.match.setup import STOP, Errand, Player, Setup
from game.rules import GAMES, read_any_position

STOPS = ASSETS / "voyage"
MOST_STARS, LARGEST_FIGURE = 3, 999


class Aim(NamedTuple):
    """What earns a star. The figures are those of `game.progress.attempts`."""

    say: str
    at_least: Mapping[str, int] = {}
    at_most: Mapping[str, int] = {}

    def met_by(self, figures: Mapping[str, int]) -> bool:
        enough = all(figures.get(name, 0) >= least for name, least in self.at_least.items())
        return enough and all(figures.get(name, 0) <= most for name, most in self.at_most.items())


class Stop(NamedTuple):
    name: str
    title: str
    rules: Rulebook[Any]
    leg: int
    place: tuple[int, int]
    """On the chart, in hundredths of its width and height."""
    after: tuple[str, ...]
    """Any one of these stops opens it."""
    idea: str
    story: tuple[str, ...]
    aims: tuple[Aim, ...]
    """The first is the goal, without which the others earn nothing."""
    start: Node | None = None
    """Without one, the stop is its game's lesson."""
    opponents: tuple[str, ...] = ()
    turns: int = 0

    def position(self) -> Position[Any]:
        assert self.start is not None
        return read_any_position(self.start)

    def setup(self, player: Player, seed: int) -> Setup:
        setup = Setup.at(self.position(), seed).against(player, self.opponents)
        return replace(setup, errand=Errand(STOP, self.name, self.turns))


def stops() -> dict[str, Stop]:
    """Leg by leg, from the top of the chart."""
    return _stops_in(language())


@lru_cache(maxsize=1)
def _stops_in(_language: str) -> dict[str, Stop]:
    found = [read(path.stem, document.read(path)) for path in STOPS.glob("*.yaml")]
    return {each.name: each for each in sorted(found, key=lambda each: (each.leg, each.place[1]))}


def read(name: str, root: Node) -> Stop:
    """A mistake raises `FileError`. One in the position does so when the position is asked for."""
    fields = root.fields(
        ["title", "leg", "at", "idea", "story", "stars"],
        ["after", "lesson", "start", "opponents", "turns"],
    )

    def listed(key: str) -> list[Node]:
        return fields[key].items() if key in fields else []

    if ("lesson" in fields) == ("start" in fields):
        raise root.error(_("A stop needs either a “lesson” or a “start”."))
    if not 1 <= len(listed("stars")) <= MOST_STARS:
        raise fields["stars"].error(_("A stop has one, two or three stars."))
    game = fields["lesson"] if "lesson" in fields else positions.game_of(fields["start"])
    at = fields["at"].fields(["x", "y"])
    return Stop(
        name,
        _words(fields["title"]),
        GAMES[game.word(GAMES)],
        fields["leg"].number(1, 99),
        (at["x"].number(0, 100), at["y"].number(0, 100)),
        tuple(each.keyword() for each in listed("after")),
        _words(fields["idea"]),
        tuple(map(_words, listed("story"))),
        tuple(map(_aim, listed("stars"))),
        fields.get("start"),
        tuple(SPELLINGS[each.word(SPELLINGS)] for each in listed("opponents")),
        fields["turns"].number(1, LARGEST_FIGURE) if "turns" in fields else 0,
    )


def _aim(node: Node) -> Aim:
    fields = node.fields(["say"], ["at-least", "at-most"])
    least, most = (
        {name.keyword(): value.number(0, LARGEST_FIGURE) for name, value in fields[key].pairs()}
        if key in fields
        else {}
        for key in ("at-least", "at-most")
    )
    return Aim(_words(fields["say"]), least, most)


def _words(node: Node) -> str:
    return pgettext("stop", node.text())
