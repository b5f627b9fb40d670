"""The honours of Pirates Backgammon."""

from game.core.language import Phrase, ngettext
from game.progress.honours import Achievement, Honours, Praise, at_least
from game.progress.ratings import Marks
from game.rules.pirates import RULES

__all__ = ["HONOURS", "RULES"]

MARKS = Marks((0, 0.61, 1.33, 1.54, 1.77, 2.09, 2.31, 2.54, 2.71), (0, 0.23, 0.67, 1.41))
ACHIEVEMENTS = [
    Achievement(
        "spyglass",
        Phrase("Sail ho!"),
        Phrase("Capture three merchants in one game."),
        at_least(3, "merchants captured"),
    ),
    Achievement(
        "purse",
        Phrase("A heavy hold"),
        Phrase("Bring 15 gold home in one voyage."),
        at_least(15, "richest voyage"),
    ),
    Achievement(
        "cutlass",
        Phrase("Boarding party"),
        Phrase("Sink a rival who has at least 5 gold aboard."),
        at_least(5, "richest plunder"),
    ),
    Achievement(
        "scales",
        Phrase("Two at a stroke"),
        Phrase("Capture two merchants with one move."),
        at_least(2, "merchants at a stroke"),
    ),
    Achievement(
        "ships-wheel",
        Phrase("Round the world"),
        Phrase("Bank gold off both ends of the board in one game."),
        at_least(2, "ends banked at"),
    ),
    Achievement(
        "net",
        Phrase("Lying in wait"),
        Phrase("Have two merchants sail into your arms in one game."),
        at_least(2, "ambushes"),
    ),
    Achievement(
        "lifebuoy",
        Phrase("Back from the deep"),
        Phrase("Win after being sunk three times."),
        lambda at: at.seat.won and at.seat.figure("times sunk") >= 3,
    ),
    Achievement(
        "dove",
        Phrase("Not a scratch"),
        Phrase("Bank 25 gold and win, without ever being sunk."),
        lambda at: (
            at.seat.won and at.seat.figure("gold banked") >= 25 and not at.seat.figure("times sunk")
        ),
    ),
    Achievement(
        "barometer",
        Phrase("Storm rider"),
        Phrase("Win with typhoons turned on."),
        lambda at: at.seat.won and at.game.options.get("typhoon"),
    ),
]
PRAISES = [
    Praise(
        "richest voyage",
        14,
        Phrase("Richest voyage"),
        lambda n: ngettext(
            "Brought {count} gold home in one voyage.",
            "Brought {count} gold home in one voyage.",
            n,
        ),
    ),
    Praise(
        "narrowest escape",
        6,
        Phrase("Narrowest escape"),
        lambda n: ngettext(
            "Saved {count} gold when a man-o’-war stopped one point away.",
            "Saved {count} gold when a man-o’-war stopped one point away.",
            n,
        ),
    ),
    Praise(
        "richest plunder",
        6,
        Phrase("Boldest attack"),
        lambda n: ngettext(
            "Sank a rival, and took {count} gold.", "Sank a rival, and took {count} gold.", n
        ),
    ),
    Praise(
        "richest merchant",
        8,
        Phrase("Richest prize", "merchants"),
        lambda n: ngettext(
            "Captured a merchant with {count} gold aboard.",
            "Captured a merchant with {count} gold aboard.",
            n,
        ),
    ),
    Praise(
        "merchants captured",
        7,
        Phrase("Most captures", "merchants"),
        lambda n: ngettext("Captured {count} merchant.", "Captured {count} merchants.", n),
    ),
    Praise(
        "rivals sunk",
        3,
        Phrase("Terror of the seas"),
        lambda n: ngettext("Sank a rival {count} time.", "Sank a rival {count} times.", n),
    ),
    Praise(
        "dearest wreck",
        12,
        Phrase("Grandest wreck"),
        lambda n: ngettext(
            "Went down in style, with {count} gold aboard.",
            "Went down in style, with {count} gold aboard.",
            n,
        ),
    ),
    Praise(
        "rounds sailed last",
        14,
        Phrase("Worst dice"),
        lambda n: ngettext(
            "Threw lowest for the Wind in {count} round.",
            "Threw lowest for the Wind in {count} rounds.",
            n,
        ),
    ),
]
HONOURS = Honours(MARKS, ACHIEVEMENTS, PRAISES)
