"""Each player's tray of treasure, and the Locker's."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from game.core.language import _, ngettext, pgettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.cards import KINDS, PURPLE, ROGER
from game.rules.island.state import State
from game.ui.games.island import worth
from game.ui.games.island.flags import CrewFlag
from game.ui.games.island.heaps import CAPTIONED, Heap, caption_of
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import Pile
from game.ui.games.island.trays import Tray, count_of
from game.ui.games.island.worth import Points
from game.ui.motion.looks import face_of
from game.ui.motion.scene import Scene, Sprite
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import shifted
from game.ui.table.view import View

PROTECT = ("#e6d6ff", "#b99af0")
"""The purple cannon's colour, which sets protecting apart from taking."""


def velvet(colour: str) -> theme.Gradient:
    dark = pygame.Color(theme.LIVERIES[colour].dark)
    return tuple(dark.lerp("#0c0a10", share).hex[:7] for share in (0.74, 0.5))


def paint_blank(canvas: Canvas, layout: IslandLayout, setup: Setup) -> None:
    for seat, player in enumerate(setup.players, 1):
        tray, livery = layout.trays[seat], theme.LIVERIES[player.colour]
        canvas.glow(tray.rect.move(0, 2), "#000000a0", 4, 8)
        canvas.texture("wood", tray.rect, 8)
        canvas.box(tray.rect, "#1c0f0750", 8, ("#a9744a", "#1c0f07"), 1.2)
        lining = theme.WELL if canvas.high_contrast else velvet(player.colour)
        canvas.box(tray.lining, lining, 6, livery.light, 1.5)


def _flag(tray: Tray, colour: str) -> Sprite:
    sign, side = tray.sign, min(tray.sign.size)
    at = (sign.right - side / 2 - 4, sign.centery) if tray.headed else shifted(sign.center, 0, -9)
    return Sprite(CrewFlag(colour), at, side / 100)


def scene(layout: IslandLayout, setup: Setup, moment: Moment[State]) -> Scene:
    state, scorers = moment.state, _scorers(moment)
    sprites: Scene = {
        ("flag", seat): _flag(layout.trays[seat], setup.player(seat).colour) for seat in state.seats
    }
    for pile, place in _piles(layout, state):
        heap = Heap(pile.name, count_of(state, pile), (int(place.width), int(place.height)))
        if pile.seat and pile.name != ROGER:
            heap = heap.but(
                lead=worth.lead(state, *pile),
                points=_crown(state, pile, scorers.get(pile.name)),
                protected=pile.name in state.pirate(pile.seat).protected,
            )
        sprites[pile] = Sprite(heap, place.center)
    return sprites


def _scorers(moment: Moment[State]) -> dict[str, int]:
    """Who has scored each kind so far. The Reckoning follows the last of the last turns."""
    events = moment.events_back() if moment.state.last_turns == () else ()
    return {each.kind: each.seat for each in events if isinstance(each, on.KindScored)}


def _crown(state: State, pile: Pile, scorer: int | None) -> Points:
    """A tie that has been fought out leaves one gold crown."""
    points = worth.pile(state, *pile)
    return Points(sum(points) if scorer == pile.seat else 0) if scorer else points


def _piles(layout: IslandLayout, state: State) -> Iterator[tuple[Pile, FRect]]:
    for seat, tray in layout.trays.items():
        yield from ((Pile(seat, name), place) for name, place in tray.places(state).items())


def paint(
    canvas: Canvas, layout: IslandLayout, setup: Setup, view: View[State], acting: int | None
) -> None:
    """What lies under the heaps."""
    state = view.state
    for seat in state.seats:
        tray = layout.trays[seat]
        if seat == acting:
            canvas.box(tray.rect.inflate(2, 2), None, 9, theme.BRASS, 2.5)
        _paint_sign(canvas, tray, setup, state)
        if not any(state.pirate(seat).cards):
            canvas.text(
                _("No treasure yet"),
                theme.NOTE,
                tray.lining.center,
                "centre",
                tray.lining.width - 8,
            )
    # Pointing at a pile picks out the others of its kind, which are the ones it races.
    compared = view.hover.name if isinstance(view.hover, Pile) else None
    for pile, place in _piles(layout, state):
        if view.offer_at(pile):
            edge = "#ffffff" if view.hover == pile else "#ffd45e"
            canvas.box(place.inflate(-2, -2), "#ffd45e24", 7, edge, 2)
        elif pile.name == compared:
            canvas.box(place.inflate(-1, -1), "#ffffff20", 7, theme.KEYLINE, 1.5)


def _paint_sign(canvas: Canvas, tray: Tray, setup: Setup, state: State) -> None:
    """How many kinds the tray holds and may hold, and its owner if there is room."""
    sign, held, limit = tray.sign, len(state.pirate(tray.seat).kinds()), state.limit(tray.seat)
    style = theme.STRONG.sized(15).tinted(theme.BAD if held > limit else theme.TEXT)
    if not tray.headed:
        at = shifted(sign.center, 0, sign.width / 2 + 1)
        canvas.text(f"{held}/{limit}", style, at, "centre", sign.width + 4, "#000000")
        return
    kinds = "{held}/{limit}"
    if sign.width >= 250:
        kinds = ngettext("{held} of {limit} kind", "{held} of {limit} kinds", limit)
    at = sign.right - sign.height - 12, sign.centery
    right = canvas.text(
        kinds.format(held=held, limit=limit), style, at, "right", sign.width / 2, "#000000"
    ).x
    canvas.picture(face_of(setup, tray.seat), FRect(sign.topleft, (sign.height, sign.height)))
    at, name = (sign.x + sign.height + 6, sign.centery), setup.player(tray.seat).name
    canvas.text(name, theme.HEADING.sized(19), at, room=right - at[0] - 8, shadow="#000000")


def paint_tags(canvas: Canvas, layout: IslandLayout, view: View[State]) -> None:
    """On each lit pile, what a click on it would do."""
    for pile in dict.fromkeys(each.target for each in view.offers):
        if not isinstance(pile, Pile):
            continue
        place = layout.rect_of(pile, view.state)
        if place.height < CAPTIONED:
            continue
        tag, words = caption_of(place).inflate(-2, 2), tag_of(view, pile)
        protects = pile.seat == view.state.seat and view.phase != "discard"
        style = theme.STRONG.sized(tag.height - 2).tinted(theme.INK)
        if canvas.measure(words, style.sized(style.size * 0.8)) < tag.width:
            canvas.box(tag, PROTECT if protects else theme.GOLD, 6)
            canvas.text(words, style, tag.center, "centre", tag.width)
        elif protects:
            canvas.box(tag, PROTECT, 6)
            canvas.picture(icon(PURPLE), tag)


def tag_of(view: View[State], pile: Pile) -> str:
    state = view.state
    if view.phase == "discard":
        lost = worth.pile(state, *pile)
        return f"−{lost}" if lost else "0"
    if pile.seat == state.seat:
        # Translators: a verb on a pile, for what a click does. At most 8 letters.
        return pgettext("island pile", "Protect")
    if pile.seat and pile.name in state.pirate(pile.seat).protected:
        # Translators: a verb on a pile, for what a click does. At most 8 letters.
        return pgettext("island pile", "Fight")
    gain = worth.of_taking(state, *pile) if pile.name in KINDS else None
    # Translators: a verb on a pile, for what a click does. At most 8 letters.
    return f"+{gain}" if gain else pgettext("island pile", "Take")
