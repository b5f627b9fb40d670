"""The treasure's pictures, and the dice."""

from collections.abc import Sequence

from game.match.moment import Moment
from game.rules.island import events as on
from game.rules.island.state import State
from game.ui.games.island.layout import IslandLayout
from game.ui.motion.looks import Die
from game.ui.motion.scene import Scene, Sprite
from game.ui.paint.art import Art
from game.ui.paint.geometry import shifted


def icon(name: str) -> Art:
    return Art(f"island/{name}")


def thrown_dice(layout: IslandLayout, faces: Sequence[int]) -> list[Sprite]:
    return [
        Sprite(
            Die(face, lie=(face * 7 + i * 11) % 21 - 10),
            shifted(layout.dice_place, 48 * i - 24, -1),
            0.68,
        )
        for i, face in enumerate(faces)
    ]


def dice(layout: IslandLayout, moment: Moment[State]) -> Scene:
    left = moment.state.dice
    if not left:
        return {}
    faces = next((e.faces for e in moment.events_back() if isinstance(e, on.DiceThrown)), left)
    # With one die left, the other is faded: the first, where they show the same.
    used = None if left == faces else int(faces[1] != left[0])
    return {
        ("die", i): die._replace(alpha=0.3, zoom=0.8) if i == used else die
        for i, die in enumerate(thrown_dice(layout, faces))
    }
