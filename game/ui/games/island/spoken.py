"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, listed
from game.match.setup import Setup
from game.rules.island.cards import TITLES, Counts, by_name
from game.rules.island.state import State
from game.ui.games.island.spots import DICE, ChestSlot, Pile
from game.ui.games.island.words import chest_name
from game.ui.table.offers import Spot


def name_of(setup: Setup, state: State, spot: Spot) -> str:
    if isinstance(spot, Square):
        number, seat = state.board.terrain.number(spot), state.owners().get(spot)
        if seat:
            return _("{square}, held by {name}").format(square=spot, name=setup.player(seat).name)
        return (_("{square}, showing {number}") if number else _("{square}, water")).format(
            square=spot, number=number
        )
    if isinstance(spot, Pile):
        owner = setup.player(spot.seat).name if spot.seat else _("The Locker")
        count = state.pirate(spot.seat).held(spot.name) if spot.seat else state.in_locker(spot.name)
        return f"{owner}: {count} {TITLES[spot.name]}"
    if isinstance(spot, ChestSlot):
        return chest_name(state, spot.chest)
    return str(_("The dice") if spot == DICE else TITLES.get(str(spot), _("Fired")))


def read_out(setup: Setup, state: State) -> Iterator[str]:
    for player, pirate in zip(setup.players, state.pirates, strict=True):
        yield _("{name}, counters: {count}.").format(
            name=player.name, count=pirate.counters.bit_count()
        )
        yield _cards(pirate.cards)
    yield _("The Locker.")
    yield _cards(state.locker)
    terrain = state.board.terrain
    if chests := list(terrain.squares(terrain.chests & state.empty)):
        yield _("Chests are left on {squares}.").format(squares=listed(chests))


def _cards(counts: Counts) -> str:
    cards = [f"{count} {TITLES[name]}" for name, count in by_name(counts).items()]
    return _("Cards: {cards}.").format(cards=listed(cards)) if cards else _("No cards.")
