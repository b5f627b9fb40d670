"""What an offered action would do, in words."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island import ending, placing
from game.rules.island.cards import GOLD, ROGER, TITLES
from game.rules.island.state import LEGACY, Chest, State
from game.rules.island.turn import chest_size
from game.ui.games.island import race, words, worth
from game.ui.games.island.spots import LOCKER, Pile
from game.ui.games.island.words import owner_of


def claimed(state: State, square: Square) -> list[Square]:
    """The squares that a counter would enclose."""
    terrain = state.board.terrain
    return list(terrain.squares(placing.enclosed(state, terrain.bit(square))))


def of_placing(state: State, square: Square) -> str:
    area, chests = claimed(state, square), dict(state.board.chests)
    lines = []
    if area:
        text = ngettext(
            "Walls in {count} more square for you.",
            "Walls in {count} more squares for you.",
            len(area),
        )
        lines.append(text.format(count=len(area)))
    won = [each for each in (square, *area) if each in chests]
    for chest in won:
        count = chest_size(state, chest)
        text = ngettext(
            "Wins the chest of {pirate}, with {count} card.",
            "Wins the chest of {pirate}, with {count} cards.",
            count,
        )
        lines.append(text.format(pirate=owner_of(state, chest), count=count))
    return "\n".join(lines if won else [*lines, *_way_on(state, square)])


def _way_on(state: State, square: Square) -> Iterator[str]:
    terrain, after = state.board.terrain, placing.place(state, f"place {square}")[0]
    if walks := race.walks(terrain, terrain.neighbours(terrain.bit(square)), after.empty):
        steps = min(walks.values())
        yield ngettext(
            "From here, a chest is {count} step away.",
            "From here, a chest is {count} steps away.",
            steps,
        ).format(count=steps)


def of_opening(state: State, chest: Chest) -> str:
    if chest == LEGACY:
        return _("Open Davy Jones’ Legacy.")
    return _("Open the chest of {pirate}.").format(pirate=owner_of(state, chest))


def of_salvage(state: State, kind: str) -> str:
    text = _("Take {kind} × {count} from the Locker. It is free!")
    taking = text.format(kind=TITLES[kind], count=state.in_locker(kind))
    return f"{taking} {words.gain(worth.of_taking(state, LOCKER, kind))}"


def of_protection(state: State, kind: str) -> str:
    # Translators: your pile of a treasure, whose title is {kind}.
    text = _(
        "Protect your {kind} with a purple cannon. "
        "To steal the pile, a rival then needs a gold cannon and must beat you at dice."
    )
    return text.format(kind=TITLES[kind])


def of_discard(state: State, kind: str) -> str:
    lead = worth.lead(state, state.seat, kind)
    count = state.board.cards.worth(kind, max(ending.holdings(state, kind).values()))
    if lead > 0:
        cost = ngettext("You would lose {count} point.", "You would lose {count} points.", count)
    elif lead == 0:
        cost = ngettext(
            "You would give up a tie for {count} point.",
            "You would give up a tie for {count} points.",
            count,
        )
    else:
        cost = ngettext(
            "You lose nothing now: a rival has more, and would score the {count} point.",
            "You lose nothing now: a rival has more, and would score the {count} points.",
            count,
        )
    # Translators: your pile of a treasure, whose title is {kind}.
    giving = _("Put your {kind} in the Locker.").format(kind=TITLES[kind])
    return f"{giving} {cost.format(count=count)}"


def of_firing(setup: Setup, state: State, cannon: str, pile: Pile) -> str:
    rival = state.pirate(pile.seat)
    if pile.name == ROGER:
        text = _("Fire a gold cannon to steal {name}’s Jolly Roger. You may keep one more kind.")
    elif pile.name in rival.protected:
        # Translators: a whole sentence follows the colon.
        text = _(
            "Fire a gold cannon, and fight {name} at dice for {kind} × {count}. "
            "You have an even chance. If you win:"
        )
    elif cannon == GOLD:
        text = _("Fire a gold cannon to steal {kind} × {count} from {name}.")
    else:
        text = _("Fire a purple cannon to steal {kind} × {count} from {name}.")
    name = setup.player(pile.seat).name
    lines = [text.format(name=name, kind=TITLES[pile.name], count=rival.held(pile.name))]
    if pile.name != ROGER:
        lines.append(words.gain(worth.of_taking(state, *pile)))
    if lost := worth.pile(state, *pile).sure:
        loss = ngettext("{name} loses {count} point.", "{name} loses {count} points.", lost)
        lines.append(loss.format(name=name, count=lost))
    return " ".join(lines)
