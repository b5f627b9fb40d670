"""The family's stores. A card always does what the rule book says: only its copies vary."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.language import Phrase
from game.rules.robinson.cards import CLIMB

_PUBLISHED = {
    "grapple": (2, "range: 1, who: men"),
    "fisticuffs": (2, "range: 1, who: men"),
    "gun-as-club": (2, "range: 1, who: men"),
    "point-blank-shot": (2, "range: 1, who: adults"),
    "rifle-shot": (4, "range: 2, who: adults"),
    "coconut-bomb": (4, "range: knight, who: [men, child], single-use: yes"),
    "exploding-rock": (1, "range: 3, who: anyone, single-use: yes"),
    "gunpowder-trap": (4, "range: 3, who: anyone, single-use: yes"),
    "falling-log": (1, "range: 3, who: men, single-use: yes"),
    "collapsing-bridge": (1, "range: 5, who: men, single-use: yes"),
    "tiger-pit": (1, "range: 4, who: anyone, single-use: yes"),
    "spiked-pit": (2, "range: 4, who: anyone, single-use: yes"),
    CLIMB: (4, ""),
}


class Stores(NamedTuple):
    words: Phrase
    epithets: tuple[str, ...]
    """For the siege's name."""
    changes: Mapping[str, int]
    """The copies that differ from the published deck's."""

    def lines(self) -> list[str]:
        """The entries of a board file's `deck`."""
        return [
            f"{name}: {{copies: {copies}{rule and ', '}{rule}}}"
            for name, (usual, rule) in _PUBLISHED.items()
            if (copies := self.changes.get(name, usual))
        ]


DECKS = {
    "usual": Stores(
        Phrase("The stores are as usual."), ("Falcon", "Flamingo", "Turtle", "Ostrich"), {}
    ),
    "rain": Stores(
        Phrase("Rain has spoilt the powder."),
        ("Monsoon", "Thunder", "Squall", "Rainy"),
        {"gunpowder-trap": 0, "exploding-rock": 0, "rifle-shot": 3},
    ),
    "coconuts": Stores(
        Phrase("The coconuts are ripe."),
        ("Coconut", "Palm", "Monkey", "Harvest"),
        {"coconut-bomb": 10, "gunpowder-trap": 2},
    ),
    "rifles": Stores(
        Phrase("The wreck was full of rifles."),
        ("Musket", "Ramrod", "Flintlock", "Marksman’s"),
        {"rifle-shot": 9, "fisticuffs": 1, "grapple": 1},
    ),
    "pits": Stores(
        Phrase("The hill is riddled with pits."),
        ("Tiger", "Pitfall", "Digger’s", "Bamboo"),
        {"tiger-pit": 4, "spiked-pit": 5, "gunpowder-trap": 2},
    ),
    "kegs": Stores(
        Phrase("There is powder to spare."),
        ("Brimstone", "Tinder", "Smoky", "Saltpetre"),
        {"gunpowder-trap": 8, "exploding-rock": 3, "coconut-bomb": 2},
    ),
    "timber": Stores(
        Phrase("Logs and bridges are rigged."),
        ("Timber", "Ironwood", "Sawyer’s", "Mangrove"),
        {"falling-log": 5, "collapsing-bridge": 3, "gunpowder-trap": 1},
    ),
    "fists": Stores(
        Phrase("It will come to fists."),
        ("Knuckle", "Brawler’s", "Buffalo", "Cudgel"),
        {"grapple": 4, "fisticuffs": 4, "gun-as-club": 3, "rifle-shot": 3, "spiked-pit": 0},
    ),
    "cliffs": Stores(
        Phrase("The way up is steep."), ("Goat", "Eagle", "Granite", "Windy"), {CLIMB: 8}
    ),
    "meadow": Stores(
        Phrase("No steep climb will slow them."),
        ("Meadow", "Zebra", "Sugar Cane", "Calabash"),
        {CLIMB: 0},
    ),
}
