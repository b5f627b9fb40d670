"""The figures, and the scene that a position makes of them."""

from collections.abc import Hashable, Mapping

from game.core.grid import Square
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.raid import paces
from game.rules.robinson.state import State
from game.ui.games.robinson.cards import CardFace
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.spots import Held, held_cards
from game.ui.motion.looks import Die
from game.ui.motion.scene import Look, Scene, Sprite, draw
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted

FIGURE_HEIGHT = 88
"""A square's side, in a figure's units."""
PIRATES_BASE = ("#4a4650", "#1b1518")
ROLLED = ("brace", "climb", "march")
STOPPED = ("#2f6f8a", "#125470")
"""The colours of a Steep Climb at work."""


class Figure(Look):
    bounds = (-42, -94, 84, 114)
    name: str
    base: theme.Gradient

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((3, 4), 56, 18), "#021018b0", 6)
        canvas.box(around((0, 2), 56, 18), self.base[1], 9, theme.INK, 1.3)
        canvas.box(around((0, -1), 56, 17), self.base, 9, theme.INK, 1.3)
        canvas.picture(Art(f"robinson/{self.name}"), keyline=1.8)


class Family(Look):
    """Father, Mother and Franz, who stand for them all."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        group = (("father", (-19, 31), 0.86), ("mother", (22, 32), 0.82), ("franz", (1, 41), 0.7))
        draw(canvas, (Sprite(figure_of(name, self.colour), at, size) for name, at, size in group))


class FigureBadge(Look):
    """An icon on a disc."""

    bounds = (-14, -14, 28, 28)
    icon: str
    fill: theme.Gradient

    def paint(self, canvas: Canvas) -> None:
        canvas.disc((0, 0), 12.5, self.fill, theme.KEYLINE, 1.5)
        canvas.icon(self.icon, (0, 0), 16, theme.KEYLINE)


def pirate_key(number: int) -> Hashable:
    return "pirate", number


def figure_of(name: str, colour: str) -> Figure:
    livery = theme.LIVERIES[colour]
    return Figure(name, (livery.light, livery.mid))


def member_sprite(
    layout: RobinsonLayout, member: str, square: Square | None, colour: str
) -> Sprite:
    look = figure_of(member, colour)
    if square is None:
        bench = layout.bench(member)
        size = min(bench.width / 72, (bench.height - 34) / FIGURE_HEIGHT)
        return Sprite(look, shifted(bench.midbottom, 0, -24 - 10 * size), size)
    return Sprite(look, layout.footing(square), layout.side / FIGURE_HEIGHT)


def pirate_sprite(layout: RobinsonLayout, number: int, square: Square) -> Sprite:
    # By file and rank together, so that neighbours at the start differ.
    starts = layout.board.pirates
    look = Figure(f"pirate-{sum(starts[number % len(starts)]) % 3 + 1}", PIRATES_BASE)
    return Sprite(look, layout.footing(square), layout.side / FIGURE_HEIGHT)


def card_sprite(layout: RobinsonLayout, state: State, held: Held) -> Sprite:
    card = state.held(held.name)
    assert card is not None
    return Sprite(CardFace(card, state.up_to), layout.card(state, held).center, layout.card_size)


def scene(
    layout: RobinsonLayout, state: State, phase: str, camp: Mapping[str, Square], colour: str
) -> Scene:
    sprites: Scene = {}
    for member, square in zip(MEMBERS, state.family, strict=True):
        if square or phase == "camp":
            sprite = member_sprite(layout, member, square or camp.get(member), colour)
            done = (Sprite(FigureBadge("check", ("#3f9e4d", "#1f6a30")), (28, -8), z=1),)
            sprites[member] = sprite._replace(tags=done if member in state.moved else ())
    dice = _dice(state) if phase in ROLLED else {}
    for square, number in state.raiders().items():
        sprite = pirate_sprite(layout, number, square)
        sprites[pirate_key(number)] = sprite._replace(tags=dice.get(number, ()))
    return sprites | {held: card_sprite(layout, state, held) for held in held_cards(state)}


def _dice(state: State) -> dict[int, tuple[Sprite, ...]]:
    """Each pirate's die: red if the pirate is going to march."""
    marching = paces(state)
    tags: dict[int, tuple[Sprite, ...]] = {}
    for number, face in zip(state.marchers, state.rolls, strict=True):
        look = Die(face, body="#d8453a", ink="#ffffff") if number in marching else Die(face)
        die = Sprite(look, (27, -56), 0.56, z=3)
        stopped = (Sprite(FigureBadge("blocked", STOPPED), (0, -26), 1.5, z=3),)
        tags[number] = (die, *stopped) if number in state.cancelled else (die,)
    return tags
