"""The table in words, for someone who cannot see it."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, listed, ngettext, pgettext
from game.match.setup import Setup
from game.rules.island.cards import ROGER, TITLES, by_name
from game.rules.island.state import State
from game.rules.island.terrain import Terrain
from game.rules.island.turn import chest_size
from game.ui.games.island import descriptions, race, words, worth
from game.ui.games.island.spots import CHESTS, DICE, FORECAST, LAND, Hoard, Pile
from game.ui.games.island.trays import count_of
from game.ui.table.offers import Spot

FEWEST_IN_GROUP = 4
"""Fewer counters are named square by square."""


def name_of(setup: Setup, state: State, spot: Spot) -> str:
    if isinstance(spot, Square):
        number, seat = state.board.terrain.number(spot), state.owners().get(spot)
        if seat:
            return _("{square}, held by {name}").format(square=spot, name=setup.player(seat).name)
        return (_("{square}, showing {number}") if number else _("{square}, water")).format(
            square=spot, number=number
        )
    if isinstance(spot, Pile):
        return f"{_owner(setup, spot.seat)}: {_counted(count_of(state, spot), spot.name)}"
    if isinstance(spot, Hoard):
        return _owner(setup, spot.seat)
    names = {
        DICE: _("The dice"),
        CHESTS: _("Chests left"),
        LAND: _("Squares left"),
        FORECAST: _("One more card"),
    }
    return names.get(str(spot)) or str(TITLES[str(spot)])


def _owner(setup: Setup, seat: int) -> str:
    return setup.player(seat).name if seat else _("The Locker")


def read_out(setup: Setup, state: State) -> Iterator[str]:
    for seat, player in enumerate(setup.players, 1):
        pirate, points = state.pirate(seat), worth.hoard(state, seat)
        yield _("{name}, counters: {count}.").format(
            name=player.name, count=pirate.counters.bit_count()
        )
        yield from _counters(state.board.terrain, pirate.counters)
        # Translators: points that a player is sure of, and points that are tied with a rival.
        yield _("Points in the lead: {sure}. Tied for: {tied}.").format(**points._asdict())
        yield _cards([_pile(state, seat, name) for name in by_name(pirate.cards)])
    yield _("The Locker.")
    yield _cards([_counted(count, name) for name, count in by_name(state.locker).items()])
    yield descriptions.forecast(setup, state)
    if race.chests_left(state):
        yield from _chests(state)
        yield from descriptions.the_nearest(setup, state)
    elif state.empty:
        yield from descriptions.the_race(setup, state)
    yield from descriptions.the_end(setup, state)


def _counters(terrain: Terrain, counters: int) -> Iterator[str]:
    """Those that are joined go by the corners of their box, since an island may hold 140."""
    strays: list[Square] = []
    while counters:
        joined = terrain.flood(counters & -counters, counters)
        counters ^= joined
        squares = list(terrain.squares(joined))
        if len(squares) < FEWEST_IN_GROUP:
            strays += squares
            continue
        files, ranks = zip(*squares, strict=True)
        # Translators: spoken. {count} counters, at least 4, in a box with those two corners.
        yield _("A group of {count} lies between {first} and {last}.").format(
            count=len(squares),
            first=Square(min(files), min(ranks)),
            last=Square(max(files), max(ranks)),
        )
    if strays:
        yield ngettext(
            "{count} counter is on {squares}.", "{count} counters are on {squares}.", len(strays)
        ).format(count=len(strays), squares=listed(strays))


def _chests(state: State) -> Iterator[str]:
    by_size: dict[int, list[Square]] = {}
    for chest in race.chests_left(state):
        by_size.setdefault(chest_size(state, chest), []).append(chest)
    for count, squares in sorted(by_size.items(), reverse=True):
        # Translators: spoken. The form follows {count}; {squares} lists one square or more.
        yield ngettext(
            "Chests of {count} card: {squares}.", "Chests of {count} cards: {squares}.", count
        ).format(count=count, squares=listed(squares))


def _counted(count: int, name: str) -> str:
    # Translators: spoken. So many cards with a title, such as “3 Rubies”.
    return ngettext("{count} {card}", "{count} {card}", count).format(
        count=count, card=TITLES[name]
    )


def _pile(state: State, seat: int, name: str) -> str:
    pile = _counted(state.pirate(seat).held(name), name)
    if name == ROGER:
        return pile
    notes = [words.lead(worth.lead(state, seat, name))]
    if name in state.pirate(seat).protected:
        notes.append(pgettext("island pile", "protected"))
    return f"{pile} ({', '.join(notes)})"


def _cards(piles: list[str]) -> str:
    return _("Cards: {cards}.").format(cards=listed(piles)) if piles else _("No cards.")
