"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.boards import translated
from game.core.language import _, listed, ngettext
from game.match.setup import Setup
from game.rules.pirates.scoring import leaders
from game.rules.pirates.state import State
from game.ui.games.pirates.spots import BAR, ByWayOf
from game.ui.games.pirates.words import ship_name
from game.ui.table.offers import Spot


def name_of(state: State, spot: Spot) -> str:
    if isinstance(spot, ByWayOf):
        place = name_of(state, spot.place)
        # Translators: {place} is “Point 9” or “Bear off”.
        return _("{place}, by way of point {point}").format(place=place, point=spot.step)
    if isinstance(spot, int):
        return _("Point {point}").format(point=spot) if state.board.holds(spot) else _("Bear off")
    return translated(state.board.bar) if spot == BAR else _("The dice")


def read_out(setup: Setup, state: State) -> Iterator[str]:
    for player, pirate in zip(setup.players, state.pirates, strict=True):
        if pirate.point:
            text = ngettext(
                "{name} is on point {point}, with {hold} gold at risk and {chest} banked.",
                "{name} is on point {point}, with {hold} gold at risk and {chest} banked.",
                pirate.hold,
            )
        else:
            text = ngettext(
                "{name} is on the bar, with {chest} gold banked.",
                "{name} is on the bar, with {chest} gold banked.",
                pirate.chest,
            )
        yield text.format(name=player.name, **pirate._asdict())
    if ahead := [setup.player(seat).name for seat in leaders(state)]:
        text = ngettext("{names} leads.", "{names} share the lead.", len(ahead))
        yield text.format(names=listed(ahead))
    for ship in sorted(state.ships, key=lambda ship: ship.point):
        text = (
            ngettext(
                "{ship} is on {point}, with {gold} gold.",
                "{ship} is on {point}, with {gold} gold.",
                ship.gold,
            )
            if ship.gold
            else _("{ship} is on {point}.")
        )
        yield text.format(ship=ship_name(ship.kind).text, point=ship.point, gold=ship.gold)
