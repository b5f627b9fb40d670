"""Cannons, dice and the open chest, and the scene that a position makes of them."""

from collections.abc import Sequence

from game.match.moment import Moment
from game.rules.island import events as on
from game.rules.island.cards import GOLD, PURPLE
from game.rules.island.state import LEGACY, State
from game.ui.games.island.layout import IslandLayout
from game.ui.motion.looks import Die, Picture
from game.ui.motion.scene import AIRBORNE, Scene, Sprite
from game.ui.paint.art import Art
from game.ui.paint.geometry import shifted

CHEST = "chest"


def icon(name: str) -> Art:
    return Art(f"island/{name}")


def thrown_dice(layout: IslandLayout, faces: Sequence[int]) -> list[Sprite]:
    return [
        Sprite(
            Die(face, lie=(face * 7 + i * 11) % 21 - 10),
            shifted(layout.dice_place, 54 * i - 27, -1),
            0.7,
        )
        for i, face in enumerate(faces)
    ]


def open_chest(layout: IslandLayout, legacy: bool) -> Sprite:
    art = icon(LEGACY) if legacy else Art("common/chest-open")
    return Sprite(Picture(art), shifted(layout.water.center, 0, 70), 2.8, z=AIRBORNE)


def scene(layout: IslandLayout, moment: Moment[State]) -> Scene:
    state, phase = moment.state, moment.position.phase
    sprites: Scene = {}
    for cannon in (PURPLE, GOLD):
        slot = layout.slots[cannon]
        alpha = 1 if state.in_locker(cannon) else 0.3
        sprites[cannon] = Sprite(
            Picture(icon(cannon)), (slot.x + 4, slot.centery - 24), alpha=alpha
        )
    if state.dice:
        faces = next(
            (e.faces for e in moment.events_back() if isinstance(e, on.DiceThrown)), state.dice
        )
        # With one die left, the other is faded: the first, where they show the same.
        used = None if state.dice == faces else int(faces[1] != state.dice[0])
        for i, die in enumerate(thrown_dice(layout, faces)):
            sprites["die", i] = die._replace(alpha=0.3, zoom=0.8) if i == used else die
    if phase == "cards":
        sprites[CHEST] = open_chest(layout, legacy=state.last_turns is not None)
    return sprites
