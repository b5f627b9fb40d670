"""The cards, what they score, and how many kinds a player may keep."""

from dataclasses import dataclass, replace
from functools import cache

from game.core import document
from game.core.document import Node
from game.core.language import Phrase, _, ngettext
from game.core.resources import BOARDS

PURPLE, GOLD, ROGER = "purple-cannon", "gold-cannon", "jolly-roger"
TITLES = {
    # Translators: the cards’ titles, which fill {kind}, {pile}, {card} and {cannon} unchanged.
    # Where a sentence needs an article or a case, write it like “your pile of {kind}”.
    "diamonds": Phrase("Diamonds", "island card"),
    "rubies": Phrase("Rubies", "island card"),
    "gold": Phrase("Gold", "island card"),
    "sapphires": Phrase("Sapphires", "island card"),
    "emeralds": Phrase("Emeralds", "island card"),
    "pearls": Phrase("Pearls", "island card"),
    "topazes": Phrase("Topazes", "island card"),
    "silver": Phrase("Silver", "island card"),
    "amethysts": Phrase("Amethysts", "island card"),
    "opals": Phrase("Opals", "island card"),
    "gunpowder": Phrase("Gunpowder", "island card"),
    "spices": Phrase("Spices", "island card"),
    "silk": Phrase("Silk", "island card"),
    "rum": Phrase("Rum", "island card"),
    "tobacco": Phrase("Tobacco", "island card"),
    PURPLE: Phrase("Purple cannon", "island card"),
    GOLD: Phrase("Gold cannon", "island card"),
    ROGER: Phrase("Jolly Roger", "island card"),
}
NAMES = tuple(TITLES)
KINDS = NAMES[:-3]
"""The kinds of treasure."""
INDEX = {name: index for index, name in enumerate(NAMES)}
SEATS = range(2, 7)
MOST_COPIES = 99

Counts = tuple[int, ...]
"""A number for each of `NAMES`."""
NONE: Counts = (0,) * len(NAMES)


def added(counts: Counts, name: str, by: int) -> Counts:
    index = INDEX[name]
    return (*counts[:index], counts[index] + by, *counts[index + 1 :])


def by_name(counts: Counts) -> dict[str, int]:
    """Without the zeroes."""
    return {name: count for name, count in zip(NAMES, counts, strict=True) if count}


def cards_in_words(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


@dataclass(frozen=True)
class Cards:
    copies: Counts = NONE
    points: Counts = NONE
    legacy: int = 0
    bonuses: tuple[tuple[int, int], ...] = ()
    """Cards held and extra points, from the fewest cards up."""
    limits: tuple[int, ...] = (0,) * len(SEATS)

    def worth(self, kind: str, held: int) -> int:
        """What the largest holding of a kind scores."""
        earned = [bonus for least, bonus in self.bonuses if held >= least]
        return self.points[INDEX[kind]] + (earned[-1] if earned else 0)

    def limit(self, players: int) -> int:
        return self.limits[SEATS.index(players)]

    def ranking(self) -> list[str]:
        """The kinds in the order of the Final Reckoning."""
        return sorted(KINDS, key=lambda kind: -self.points[INDEX[kind]])


@cache
def standard() -> Cards:
    return read_cards(document.read(BOARDS / "island" / "cards" / "standard.yaml"), Cards())


def read_cards(node: Node, base: Cards) -> Cards:
    """`base`, with whichever figures the node gives in place of its own."""
    fields = node.fields([], ["treasures", "others", "legacy", "bonuses", "limits"])
    copies, points, limits = list(base.copies), list(base.points), list(base.limits)

    def entries(section: str) -> list[tuple[Node, Node]]:
        return fields[section].pairs() if section in fields else []

    def numbered(section: str, low: int, high: int) -> dict[int, Node]:
        found: dict[int, Node] = {}
        for key, value in entries(section):
            if found.setdefault(key.number(low, high), value) is not value:
                raise key.error(_("The key “{key}” is repeated.").format(key=key.text()))
        return found

    for key, value in entries("treasures"):
        index, figures = INDEX[key.word(KINDS)], value.fields([], ["cards", "points"])
        if "cards" in figures:
            copies[index] = figures["cards"].number(0, MOST_COPIES)
        if "points" in figures:
            points[index] = figures["points"].number(0, 99)
    for key, value in entries("others"):
        copies[INDEX[key.word(NAMES[len(KINDS) :])]] = value.number(0, MOST_COPIES)
    for players, value in numbered("limits", SEATS[0], SEATS[-1]).items():
        limits[SEATS.index(players)] = value.number(1, len(KINDS))
    bonuses = {
        held: value.number(0, 99) for held, value in numbered("bonuses", 1, MOST_COPIES).items()
    }
    return replace(
        base,
        copies=tuple(copies),
        points=tuple(points),
        limits=tuple(limits),
        legacy=fields["legacy"].number(1, 6) if "legacy" in fields else base.legacy,
        bonuses=tuple(sorted(bonuses.items())) if "bonuses" in fields else base.bonuses,
    )


def write_cards(cards: Cards) -> dict[str, object]:
    figures = {
        name: {"cards": cards.copies[i], "points": cards.points[i]} for name, i in INDEX.items()
    }
    return {
        "treasures": {kind: figures[kind] for kind in KINDS},
        "others": {name: figures[name]["cards"] for name in NAMES[len(KINDS) :]},
        "legacy": cards.legacy,
        "bonuses": dict(cards.bonuses),
        "limits": dict(zip(SEATS, cards.limits, strict=True)),
    }
