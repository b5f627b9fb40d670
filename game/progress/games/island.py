"""The honours of Treasure Island."""

from game.core.language import Phrase, ngettext
from game.progress.honours import Achievement, Honours, Praise, at_least
from game.progress.ratings import Marks
from game.rules.island import RULES

__all__ = ["HONOURS", "RULES"]

MARKS = Marks((0, 0.55, 1.11, 1.81, 2.48, 3.01, 3.68, 4.34, 5.14), (0, 1.03, 1.64, 2.39))
ACHIEVEMENTS = [
    Achievement(
        "spade",
        Phrase("X marks the spot"),
        Phrase("Open four chests in one game."),
        at_least(4, "chests opened"),
    ),
    Achievement(
        "map",
        Phrase("Land grab"),
        Phrase("Enclose six squares with one counter."),
        at_least(6, "largest enclosure"),
    ),
    Achievement(
        "keys",
        Phrase("Two with one"),
        Phrase("Win two chests with one counter."),
        at_least(2, "chests at a stroke"),
    ),
    Achievement(
        "padlock",
        Phrase("Under guard"),
        Phrase("Protect two piles in one game."),
        at_least(2, "piles protected"),
    ),
    Achievement(
        "cannon",
        Phrase("Broadside"),
        Phrase("Take three cards with one cannon."),
        at_least(3, "largest seizure"),
    ),
    Achievement(
        "diving-helmet",
        Phrase("Beachcomber"),
        Phrase("Salvage three cards from the Locker in one game."),
        at_least(3, "cards salvaged"),
    ),
    Achievement(
        "pistols", Phrase("Duellist"), Phrase("Win a skirmish."), at_least(1, "skirmishes won")
    ),
    Achievement(
        "skull",
        Phrase("Davy Jones’ heir"),
        Phrase("Win the Legacy, by holding the most squares."),
        at_least(1, "legacies won"),
    ),
    Achievement(
        "crown",
        Phrase("Collector"),
        Phrase("Score a pile of five cards or more."),
        at_least(5, "largest pile scored"),
    ),
]
PRAISES = [
    Praise(
        "largest enclosure",
        9,
        Phrase("Biggest land grab"),
        lambda n: ngettext(
            "Enclosed {count} square with one counter.",
            "Enclosed {count} squares with one counter.",
            n,
        ),
    ),
    Praise(
        "dearest pile scored",
        17,
        Phrase("Richest prize"),
        lambda n: ngettext(
            "Scored {count} point with one pile.", "Scored {count} points with one pile.", n
        ),
    ),
    Praise(
        "largest seizure",
        3,
        Phrase("Best shot"),
        lambda n: ngettext(
            "Took {count} card with one cannon.", "Took {count} cards with one cannon.", n
        ),
    ),
    Praise(
        "chests opened",
        6,
        Phrase("Keenest digger"),
        lambda n: ngettext("Opened {count} chest.", "Opened {count} chests.", n),
    ),
    Praise(
        "skirmishes won",
        3,
        Phrase("Best fighter"),
        lambda n: ngettext("Won {count} skirmish.", "Won {count} skirmishes.", n),
    ),
    Praise(
        "cards salvaged",
        5,
        Phrase("Best beachcomber"),
        lambda n: ngettext(
            "Salvaged {count} card from the Locker.", "Salvaged {count} cards from the Locker.", n
        ),
    ),
    Praise(
        "throws lost",
        12,
        Phrase("Worst dice"),
        lambda n: ngettext(
            "Sailed on after {count} throw that fitted no square.",
            "Sailed on after {count} throws that fitted no square.",
            n,
        ),
    ),
    Praise(
        "squares placed",
        45,
        Phrase("Busiest explorer"),
        lambda n: ngettext("Placed {count} counter.", "Placed {count} counters.", n),
    ),
]
HONOURS = Honours(MARKS, ACHIEVEMENTS, PRAISES)
