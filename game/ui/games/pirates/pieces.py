"""The miniatures, and the scene that a position makes of them."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import takewhile

from pygame import FRect

from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import MERCHANT, SAND_BAR, TYPHOON, Ship, State
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.moorings import BEAM, KEEL, Mooring, moor
from game.ui.motion.looks import Die, Picture
from game.ui.motion.scene import Look, Scene, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted

MERCHANT_SIZE = 0.92
WATERLINE = 9
COIN = Picture(Art("common/coin"))
PURSE_WIDTH, PURSE_DEPTH = 50, 14


class Miniature(Look):
    """A ship, on a base if it is a player's."""

    bounds = (-66, -116, 132, 156)
    art: Art
    sunk: float = 0
    """How far under it has gone, from 0 to 1."""

    @property
    def fleeting(self) -> bool:
        return self.sunk > 0

    def paint(self, canvas: Canvas) -> None:
        if self.sunk:
            with canvas.clipped(FRect(-66, -116, 132, 116 + WATERLINE)):
                canvas.picture(self.art, FRect(-60, -110 + 120 * self.sunk, 120, 125), keyline=2)
            return
        canvas.oval_glow(around((4, 13), 82, 26), "#021018b0", 9)
        if self.art.colour:
            canvas.picture(Art("pirates/base", self.art.colour), keyline=2)
        else:
            canvas.oval_glow(around((0, 7), 78, 15), "#e8fbf5e0", 3)
        canvas.picture(self.art, keyline=2)


class Flagship(Look):
    """A player's ship by itself, in the middle of its square."""

    art: Art

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(Art("pirates/base", self.art.colour), FRect(-29.4, 19, 58.8, 29.4), 1.4)
        canvas.picture(self.art, FRect(-42, -48.2, 84, 87.5), 1.4)


class Storm(Look):
    bounds = (-54, -54, 108, 108)

    def paint(self, canvas: Canvas) -> None:
        canvas.oval_glow(around((0, 0), 76), "#021018a0", 12)
        canvas.picture(Art("pirates/typhoon"))


class Purse(Look):
    """A stack of coins, and how many."""

    bounds = (-28, -36, 56, 52)
    gold: int
    at_risk: bool = False
    """A pirate's hold has the colour that it has in the panel."""

    def paint(self, canvas: Canvas) -> None:
        for level in range(min(self.gold, 6)):
            coin = around((-12 + level * 7 % 3 * 0.6, 6 - level * 2.9), 23, 10)
            canvas.box(coin, ("#e9b53e", "#9a6a24"), 5, "#5a3a0c", 0.8)
        canvas.box(FRect(coin.x, coin.y - 1, 23, 8), ("#fff3b8", "#f0bd45"), 4, "#8a5a12", 0.8)
        fill, rim = (theme.DANGER, theme.KEYLINE) if self.at_risk else (theme.WELL, theme.BRASS)
        canvas.disc((11, 1), 12.5, fill, rim, 1.6)
        style = theme.NUMBER.sized(18 if self.gold < 10 else 15).tinted(theme.KEYLINE)
        canvas.text(str(self.gold), style, (11, 1), "centre", 20)


class Booty(Look):
    """The gold that a pirate has just captured, shown against the sails."""

    bounds = (-50, -62, 100, 52)
    gold: int

    def paint(self, canvas: Canvas) -> None:
        plate = around((0, -36), 84, 38)
        canvas.box(plate, theme.WELL, 19, theme.BRASS, 2)
        canvas.picture(COIN.art, around((plate.x + 20, plate.centery), 27))
        words, style = _("+{gold}").format(gold=self.gold), theme.TITLE.tinted(theme.ACCENT)
        canvas.text(words, style, (plate.x + 55, plate.centery), "centre", 44)


def pirate_key(seat: int) -> Hashable:
    return "pirate", seat


def ship_key(ship: Ship) -> Hashable:
    return "ship", ship.number


def pirate_art(setup: Setup, seat: int, faces_left: bool = False) -> Art:
    colour = setup.player(seat).colour
    return Art(f"pirates/ship-{colour}", colour, flipped=faces_left)


def ship_art(ship: Ship, faces_left: bool = False) -> Art:
    return Art(f"pirates/{ship.kind}", flipped=faces_left)


def ship_sprite(layout: PiratesLayout, ship: Ship, mooring: Mooring, rolled: int = 0) -> Sprite:
    """`rolled` is its die in Travel, which it wears as its last tag."""
    at, size = mooring
    # A die keeps its size while the ship can hold it.
    die = Sprite(Die(rolled), (-26, -70), min(1, 0.44 * layout.lettering / size), z=3)
    if ship.kind == TYPHOON:
        dice = (die._replace(at=(-26, -30)),) if rolled else ()
        return Sprite(Storm(), shifted(at, 0, -40 * size), size, tags=dice)
    size *= MERCHANT_SIZE if ship.kind == MERCHANT else 1
    look = Miniature(ship_art(ship, layout.faces_left(ship.point, upwards=False)))
    tags = (*_purse(layout, Purse(ship.gold), size), *([die] if rolled else []))
    return Sprite(look, at, size, tags=tags)


def _purse(layout: PiratesLayout, purse: Purse, size: float) -> tuple[Sprite, ...]:
    # In a crowd the figure shrinks less than the ship, so that it can still be read.
    scale = min(0.88 * layout.lettering / size, BEAM / PURSE_WIDTH)
    return (Sprite(purse, (0, KEEL - PURSE_DEPTH * scale), scale, z=2),) if purse.gold else ()


def thrown_dice(layout: PiratesLayout, faces: Sequence[int], sides: int = 6) -> list[Sprite]:
    """Dice as they lie on the open water. Only the first may have other than six sides."""
    return [
        Sprite(
            Die(face, sides if i == 0 else 6, lie=(face * 7 + i * 11) % 25 - 12),
            shifted(layout.near_middle, (i - (len(faces) - 1) / 2) * 76 * layout.unit, 0),
            0.98 * layout.unit,
        )
        for i, face in enumerate(faces)
    ]


def scene(layout: PiratesLayout, setup: Setup, moment: Moment[State]) -> Scene:
    state = moment.state
    sprites = _dice(layout, moment)
    crowds: dict[int, list[int | Ship]] = defaultdict(list)
    for seat in sorted(setup.seats, key=lambda seat: state.pirates[seat - 1].arrival):
        crowds[state.pirates[seat - 1].point].append(seat)
    for ship in state.ships:
        crowds[ship.point].append(ship)

    for beached in crowds.pop(SAND_BAR, []):
        assert isinstance(beached, int)
        look = Miniature(pirate_art(setup, beached))
        sprites[pirate_key(beached)] = Sprite(look, layout.beach(beached), layout.beached_size)
    rolls = _travel_rolls(moment)
    moorings = moor(layout, {point: len(crowd) for point, crowd in crowds.items()})
    for point, crowd in crowds.items():
        for each, mooring in zip(crowd, moorings[point], strict=True):
            if isinstance(each, Ship):
                rolled = rolls.get(each.number, 0)
                sprites[ship_key(each)] = ship_sprite(layout, each, mooring, rolled)
                continue
            faces_left = layout.faces_left(point, _bound_upwards(moment, each))
            hold = Purse(state.pirates[each - 1].hold, at_risk=True)
            sprites[pirate_key(each)] = Sprite(
                Miniature(pirate_art(setup, each, faces_left)),
                mooring.at,
                mooring.size,
                tags=_purse(layout, hold, mooring.size),
            )
    return sprites


def _dice(layout: PiratesLayout, moment: Moment[State]) -> Scene:
    """The throw that is being sailed, with a used die faded; or the first die of Luck."""
    if moment.position.phase == "berth":
        # A game that starts here has the ship, but not the die that named it.
        sighted = next((each for each in moment.events if isinstance(each, on.ShipSighted)), None)
        return {"luck": luck_dice(layout, moment.state, sighted.face, 1)[0]} if sighted else {}
    if moment.position.phase not in ("look-out", "sail"):
        return {}
    left = list(moment.state.dice)
    thrown = (each.faces for each in moment.events_back() if isinstance(each, on.DiceThrown))
    faces = next(thrown, left)
    sprites: Scene = {}
    for i, die in reversed(list(enumerate(thrown_dice(layout, faces)))):
        if faces[i] in left:
            left.remove(faces[i])
        else:
            die = die._replace(alpha=0.3, zoom=0.8)
        sprites["die", i] = die
    return sprites


def luck_dice(layout: PiratesLayout, state: State, first: int, second: int) -> list[Sprite]:
    return thrown_dice(layout, (first, second), 10 if state.typhoons else 6)


def _travel_rolls(moment: Moment[State]) -> dict[int, int]:
    """What each ship rolled in this round, until the first pirate throws."""
    recent = takewhile(
        lambda event: not isinstance(event, on.RoundBegan | on.DiceThrown), moment.events_back()
    )
    return {each.ship.number: each.face for each in recent if isinstance(each, on.ShipTravelled)}


def _bound_upwards(moment: Moment[State], seat: int) -> bool:
    for event in moment.events_back():
        if isinstance(event, on.PirateSailed | on.PirateEntered) and event.seat == seat:
            return isinstance(event, on.PirateEntered) or event.to > event.origin
    return True
