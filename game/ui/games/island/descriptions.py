"""What to say of whatever is under the pointer."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, listed, ngettext
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island.cards import GOLD, INDEX, PURPLE, ROGER, TITLES
from game.rules.island.state import LEGACY, Chest, State
from game.rules.island.turn import chest_size
from game.ui.games.island.spots import FIRED, ChestSlot, Pile
from game.ui.games.island.treasure_board import opener
from game.ui.games.island.words import chest_name
from game.ui.table.offers import Spot


def describe(setup: Setup, state: State, spot: Spot) -> str:
    if isinstance(spot, Square):
        return " ".join(
            filter(None, [_describe_square(setup, state, spot), *_crossings(state, spot)])
        )
    if isinstance(spot, ChestSlot):
        return _describe_chest(setup, state, spot.chest)
    name = spot.name if isinstance(spot, Pile) else str(spot)
    fixed = {
        PURPLE: _(
            "A purple cannon takes a rival’s unprotected pile of a kind that you hold, or "
            "protects one of yours."
        ),
        GOLD: _(
            "A gold cannon takes a Jolly Roger or a pile of a kind that you hold. "
            "For a protected pile there is a skirmish."
        ),
        FIRED: _("These cannons have been fired, and are out of the game."),
        ROGER: _("Each Jolly Roger lets its holder keep one more kind."),
    }
    return fixed.get(name) or (_describe_kind(setup, state, name) if name in TITLES else "")


def _describe_kind(setup: Setup, state: State, kind: str) -> str:
    cards, leaders = state.board.cards, ending.prospects(state, kind)
    about = _(
        "{kind}: {points} for whoever holds the most, with {unseen} of {copies} still unseen."
    ).format(
        kind=TITLES[kind],
        points=cards.points[INDEX[kind]],
        unseen=state.unseen[INDEX[kind]],
        copies=cards.copies[INDEX[kind]],
    )
    if not leaders:
        return about
    names = listed(setup.player(seat).name for seat in leaders)
    lead = ngettext(
        "{names} leads, for {points}.",
        "{names} are tied, and would fight for {points}.",
        len(leaders),
    )
    lines = [about, lead.format(names=names, points=round(sum(leaders.values())))]
    if bonuses := [
        (held, bonus) for held, bonus in cards.bonuses if held <= cards.copies[INDEX[kind]]
    ]:
        steps = (_("{bonus} for {held} cards").format(bonus=b, held=n) for n, b in bonuses)
        lines.append(_("The bonus is {bonuses}.").format(bonuses=listed(steps)))
    return "\n".join(lines)


def _describe_chest(setup: Setup, state: State, chest: Chest) -> str:
    count, seat = chest_size(state, chest), opener(state, chest)
    if chest == LEGACY:
        return _(
            "Davy Jones’ Legacy holds {count} cards, for whoever ends with the most counters."
        ).format(count=count)
    if seat:
        return _("{name} opened {chest}.").format(
            name=setup.player(seat).name, chest=chest_name(state, chest)
        )
    text = ngettext(
        "On {square} lies {chest}, with {count} card.",
        "On {square} lies {chest}, with {count} cards.",
        count,
    )
    return text.format(square=chest, chest=chest_name(state, chest), count=count)


def _describe_square(setup: Setup, state: State, square: Square) -> str:
    terrain = state.board.terrain
    if terrain.bit(square) & terrain.chests:
        return _describe_chest(setup, state, square)
    if seat := state.owners().get(square):
        return _("{name} has a counter here, and may advance from it.").format(
            name=setup.player(seat).name
        )
    if terrain.bit(square) & terrain.anchorages & state.empty:
        return _("Anyone who throws {number} may land at this anchorage.").format(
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
