"""What to say of whatever is under the pointer."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, listed, ngettext
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island.cards import GOLD, INDEX, PURPLE, ROGER, TITLES
from game.rules.island.state import LEGACY, State
from game.rules.island.turn import chest_size
from game.ui.games.island import race, worth
from game.ui.games.island.spots import CHESTS, FORECAST, LAND, LOCKER, Hoard, Pile
from game.ui.games.island.words import owner_of
from game.ui.table.offers import Spot

FORETOLD = 4


def describe(setup: Setup, state: State, spot: Spot) -> str:
    if isinstance(spot, Square):
        return " ".join(
            filter(None, [_describe_square(setup, state, spot), *_crossings(state, spot)])
        )
    if isinstance(spot, Hoard):
        return _describe_hoard(setup, state, spot.seat)
    if isinstance(spot, Pile):
        return "\n".join(_describe_pile(setup, state, spot))
    if spot in (PURPLE, GOLD):
        return _describe_cannon(state, str(spot))
    if spot == CHESTS:
        return " ".join(the_race(setup, state))
    if spot == LAND:
        return " ".join(the_end(setup, state))
    return forecast(setup, state) if spot == FORECAST else ""


def _describe_cannon(state: State, cannon: str) -> str:
    if cannon == PURPLE:
        about = _("A purple cannon steals a rival’s pile of a kind you have, or protects your own.")
    else:
        about = _("A gold cannon can also steal a Jolly Roger, or fight for a protected pile.")
    figures = _("In the Locker: {ready}. Fired: {fired}. Not found yet: {unseen}.").format(
        ready=state.in_locker(cannon),
        fired=state.fired[INDEX[cannon]],
        unseen=state.unseen[INDEX[cannon]],
    )
    return f"{about}\n{figures}"


def _describe_hoard(setup: Setup, state: State, seat: int) -> str:
    if seat == LOCKER:
        return _(
            "Cannons and cast-off treasure wait here. "
            "On your turn you may use the cannons, and take any kind that you already have."
        )
    return ngettext(
        "{name}’s treasure: {held} of the {limit} kind allowed. "
        "A gold crown shows what a pile would score now. A silver one is a tie.",
        "{name}’s treasure: {held} of the {limit} kinds allowed. "
        "A gold crown shows what a pile would score now. A silver one is a tie.",
        state.limit(seat),
    ).format(
        name=setup.player(seat).name, held=len(state.pirate(seat).kinds()), limit=state.limit(seat)
    )


def _describe_pile(setup: Setup, state: State, pile: Pile) -> Iterator[str]:
    seat, kind = pile
    if kind == ROGER:
        yield _("Each Jolly Roger lets its holder keep one more kind.")
        return
    held = ending.holdings(state, kind)
    points = state.board.cards.worth(kind, max(held.values()))
    yield ngettext(
        "{kind}: the biggest pile scores {count} point.",
        "{kind}: the biggest pile scores {count} points.",
        points,
    ).format(kind=TITLES[kind], count=points)
    holders = sorted(filter(held.__getitem__, held), key=lambda each: -held[each])
    counts = [f"{setup.player(each).name} {held[each]}" for each in holders]
    unseen = state.unseen[INDEX[kind]]
    # Translators: it ends a list of cards: “Anne 3, Ben 1, not found yet 2”.
    rest = ngettext("not found yet {count}", "not found yet {count}", unseen)
    counts.append(rest.format(count=unseen))
    yield _("Cards: {counts}.").format(counts=", ".join(counts))
    if seat != LOCKER:
        yield _one_more(state, pile).format(name=setup.player(seat).name)
        if kind in state.pirate(seat).protected:
            yield _("A cannon protects this pile.")


def _one_more(state: State, pile: Pile) -> str:
    """With a gap for the owner's name."""
    lead, bonus = worth.lead(state, *pile), worth.gain(state, *pile, 1).sure
    if lead < -1:
        return _("With one more card, {name} would still be behind.")
    if lead == -1:
        return _("With one more card, {name} would tie for the lead.")
    if lead == 0:
        return _("With one more card, {name} would lead. A tie at the end is fought with dice.")
    if bonus > 0:
        return _("With one more card, {name} would earn bonus points.")
    return _("With one more card, {name} would be harder to catch.")


def forecast(setup: Setup, state: State) -> str:
    finds = worth.best_finds(state, state.seat)[:FORETOLD] if race.cards_to_come(state) else []
    gains = [
        # Translators: items of a list: {count} is points, and {kind} a treasure’s title.
        (_("a tie for {count} with {kind}") if tied else _("{count} with {kind}")).format(
            count=tied or sure, kind=TITLES[kind]
        )
        for kind, (sure, tied) in finds
    ]
    if not gains:
        return _("At the end, only the biggest pile of each kind scores.")
    text = _("The points that one more card would give {name}: {gains}.")
    return text.format(name=setup.player(state.seat).name, gains=listed(gains))


def the_race(setup: Setup, state: State) -> Iterator[str]:
    chests = race.chests_left(state)
    if not chests:
        yield _("No chests are left, so everyone places a counter for each die.")
        return
    yield _("Chests are left on {squares}.").format(squares=listed(chests))
    yield from the_nearest(setup, state)


def the_nearest(setup: Setup, state: State) -> Iterator[str]:
    for chest in race.last_chests(state):
        if seats := race.nearest(state, chest):
            text = ngettext(
                "{names} is nearest to {square}.", "{names} are nearest to {square}.", len(seats)
            )
            yield text.format(names=listed(setup.player(each).name for each in seats), square=chest)


def the_end(setup: Setup, state: State) -> Iterator[str]:
    free, cards = state.empty.bit_count(), chest_size(state, LEGACY)
    if not free:
        yield _("The island is full.")
        return
    yield ngettext(
        "The game ends when {count} more square is filled.",
        "The game ends when {count} more squares are filled.",
        free,
    ).format(count=free)
    yield ngettext(
        "The most counters then win Davy Jones’ Legacy, a last chest of {count} card.",
        "The most counters then win Davy Jones’ Legacy, a last chest of {count} cards.",
        cards,
    ).format(count=cards)
    if seat := race.legacy_leader(state):
        yield _("{name} has the most now.").format(name=setup.player(seat).name)


def _describe_chest(setup: Setup, state: State, chest: Square) -> str:
    pirate, count = owner_of(state, chest), chest_size(state, chest)
    if (seat := state.owners().get(chest)) and chest not in state.won:
        text = _("{name} opened the chest of {pirate}.")
        return text.format(name=setup.player(seat).name, pirate=pirate)
    about = ngettext(
        "Here lies the chest of {pirate}, with {count} card.",
        "Here lies the chest of {pirate}, with {count} cards.",
        count,
    ).format(pirate=pirate, count=count)
    steps = sorted(race.steps_to(state, chest).items(), key=lambda each: each[1])
    racers = ", ".join(f"{setup.player(seat).name} {far}" for seat, far in steps)
    # Translators: {racers} is like “Anne 2, Ben 4”.
    return " ".join([about, _("Steps to go: {racers}.").format(racers=racers)]) if steps else about


def _describe_square(setup: Setup, state: State, square: Square) -> str:
    terrain = state.board.terrain
    if terrain.bit(square) & terrain.chests:
        return _describe_chest(setup, state, square)
    if seat := state.owners().get(square):
        return _("{name} has a counter here, and may put the next one beside it.").format(
            name=setup.player(seat).name
        )
    if terrain.bit(square) & terrain.anchorages & state.empty:
        return _("An anchorage: anyone who throws a {number} may land here.").format(
            number=terrain.number(square)
        )
    return ""


def _crossings(state: State, square: Square) -> Iterator[str]:
    for sides, sentence in (
        (state.board.rivers, _("A river bars the way to {squares}.")),
        (state.board.fords, _("Stepping stones cross the water to {squares}.")),
    ):
        beyond = sorted(each for side in sides if square in side for each in side if each != square)
        if beyond:
            yield sentence.format(squares=listed(beyond))
