"""The opening of a chest: it rises over the darkened map, and its cards are laid out above it."""

from math import ceil, cos, sin, tau

from pygame import FRect

from game.core.grid import Square
from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.state import LEGACY, State
from game.ui.games.island import words, worth
from game.ui.games.island.cards import CARD, CardBack, Treasure, card_face
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import LAND
from game.ui.motion import motions
from game.ui.motion.looks import Picture, face_of
from game.ui.motion.scene import AIRBORNE, Look, Scene, Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.widgets.layout import FILL, rows

NIGHT, GLORY, CHEST, BANNER = "night", "glory", "open chest", "banner"
RISE, RATTLE, BURST = 0.35, 0.3, 0.25
TURN, CARRY, ADMIRE, FADE = 0.32, 0.3, 0.6, 0.2
PITCH = CARD[0] + 10, CARD[1] + 16


class Night(Look):
    size: tuple[float, float]

    @property
    def area(self) -> FRect:
        return around((0, 0), *self.size)

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.area, "#04101ad0")


class Glory(Look):
    """The light that comes out of a chest."""

    bounds = (-72, -72, 144, 100)

    def paint(self, canvas: Canvas) -> None:
        rays: list[Point] = []
        for ray in range(9):
            angle, reach = tau * (0.5 + ray / 16), 70 - 16 * (ray % 2)
            corners = (0, 0), (0.45 * reach, -0.13), (reach, 0), (0.45 * reach, 0.13)
            rays += ((out * cos(angle + by), out * sin(angle + by)) for out, by in corners)
        canvas.polygon(rays, "#ffdf8070")
        canvas.oval_glow(around((0, -4), 66, 30), "#ffd45ec0", 16)


class ChestBanner(Look):
    bounds = (-250, -40, 500, 80)
    colour: str
    face: Art
    title: str
    chest: str

    def paint(self, canvas: Canvas) -> None:
        livery = theme.LIVERIES[self.colour]
        canvas.box(around((0, 0), 470, 68), (livery.light, livery.mid), 34, theme.BRASS, 2)
        canvas.box(around((0, 0), 458, 56), theme.WELL, 28)
        canvas.picture(self.face, around((-204, 0), 74))
        canvas.text(self.title, theme.TITLE.sized(26), (28, -11), "centre", 370)
        canvas.text(self.chest, theme.CHART.sized(20).tinted(theme.ACCENT), (28, 15), "centre", 370)


def _draws(moment: Moment[State]) -> tuple[on.ChestOpened | None, list[tuple[str, State]]]:
    """The chest's opening, if the history has it, and each card since, with the state after it."""
    found: list[tuple[str, State]] = []
    for step in moment.steps_back():
        for event in step.events:
            if isinstance(event, on.ChestOpened):
                return event, found
            if isinstance(event, on.CardFound):
                found.insert(0, (event.name, step.after.state))
    return None, found


def _card_places(room: FRect, count: int) -> tuple[list[Point], float]:
    """In one row or two, whichever leaves the cards larger. Also returns their size."""

    def size(across: int) -> float:
        lines = ceil(count / across)
        return min(1.3, room.width / across / PITCH[0], room.height / lines / PITCH[1])

    across = max(count, ceil(count / 2), key=size)
    scale, places = size(across), []
    for index in range(count):
        line, place = divmod(index, across)
        x = place - (min(across, count - line * across) - 1) / 2
        y = line - (ceil(count / across) - 1) / 2
        places.append(shifted(room.center, x * PITCH[0] * scale, y * PITCH[1] * scale))
    return places, scale


def stage(layout: IslandLayout, setup: Setup, moment: Moment[State]) -> Scene:
    """With the cards that have been found so far."""
    state, water = moment.state, layout.water
    (opened, found), player = _draws(moment), setup.player(state.seat)
    scale = min(1.2, water.width / 500, water.height / 480)
    top, room, foot = rows(water.inflate(-16, -16), [78 * scale, FILL, water.height * 0.27], 4)
    size = foot.height / 50
    banner = ChestBanner(
        player.colour,
        face_of(setup, state.seat),
        _("{name} opens a chest!").format(name=player.name),
        words.chest_title(state, opened.chest) if opened else "",
    )
    sprites: Scene = {
        NIGHT: Sprite(Night(water.size), water.center, z=AIRBORNE),
        GLORY: Sprite(Glory(), foot.center, min(size, water.width / 146), z=AIRBORNE + 1),
        CHEST: Sprite(Picture(Art("common/chest-open")), foot.center, size, z=AIRBORNE + 2),
        BANNER: Sprite(banner, top.center, scale, z=AIRBORNE + 2),
    }
    places, size = _card_places(room, max(1, len(found) + state.to_draw))
    for index, (name, after) in enumerate(found):
        card = Sprite(card_face(state.board.cards, name), places[index], size, z=AIRBORNE + 3)
        if points := worth.pile(after, state.seat, name):
            crown = Picture(icon("crown-tied" if points.tied else "crown"))
            card = card._replace(tags=(Sprite(crown, (16, -84), 0.85, z=0.5),))
        sprites["card", index] = card
    return sprites


def animate_opening(clip: Clip, layout: IslandLayout, state: State, event: on.ChestOpened) -> None:
    opened, buried = clip.after[CHEST], isinstance(event.chest, Square)
    shut = opened._replace(look=Picture(Art("common/chest") if buried else icon(LEGACY)))
    origin = layout.rect_of(event.chest if buried else LAND, state).center
    for key, start, seconds in ((NIGHT, 0, RISE), (BANNER, 0, RISE), (GLORY, RISE + RATTLE, BURST)):
        sprite = clip.after[key]
        clip.move(key, motions.glide(sprite._replace(alpha=0), sprite), start, seconds)
    clip.move(CHEST, motions.glide(shut._replace(at=origin, zoom=0.2), shut), 0, RISE)
    burst = clip.move(
        CHEST, lambda t: shut._replace(angle=round(7 * sin(2 * tau * t))), RISE, RATTLE
    )
    clip.move(CHEST, motions.glide(opened._replace(zoom=1.2), opened), burst, BURST)
    clip.cue("chest", RISE)
    clip.cue("coins", burst)
    spray = around(opened.at, layout.water.width * 0.8, opened.size * 46)
    coin = Sprite(Picture(Art("common/coin")), (0, 0), opened.size * 0.3)
    for index, flight in enumerate(motions.fountain(coin, spray, 14)):
        clip.effect(in_front(flight), burst + 0.015 * index, 0.55)


def animate_find(clip: Clip, staged: Scene, name: str, home: Point) -> None:
    """The newest card on the stage comes out of the chest, and its treasure flies home."""
    key, card = [*staged.items()][-1]
    bare = card._replace(tags=())
    rising = motions.glide(bare._replace(at=staged[CHEST].at, zoom=0.3), bare)
    clip.move(key, motions.turning_over(rising, CardBack()), 0, TURN)
    clip.cue("card", 0)
    arrived = clip.move(key, motions.still(card), TURN, CARRY)
    treasure = Sprite(Treasure(name), card.at, card.size)
    flight = motions.arc(treasure, treasure._replace(at=home, zoom=0.5), 40)
    clip.effect(in_front(flight), TURN, CARRY)
    clip.last_until(arrived)


def animate_closing(clip: Clip, staged: Scene) -> float:
    """The haul stays to be admired, and fades. Returns the time at which it is gone."""
    start = clip.length + ADMIRE
    for key, sprite in staged.items():
        clip.move(key, motions.vanish(sprite), start, FADE)
    return start + FADE


def in_front(motion: motions.Motion) -> motions.Motion:
    return lambda t: motion(t)._replace(z=AIRBORNE + 5)
