"""The honours of Capture the Flag."""

from game.core.language import Phrase, ngettext
from game.progress.facts import SeatFacts
from game.progress.honours import Achievement, Honours, Praise, at_least
from game.progress.ratings import Marks, Merit
from game.rules.flag import RULES

__all__ = ["HONOURS", "RULES"]

MARKS = Marks((0, 1.14, 1.93, 3.1, 3.83, 4.98, 6.39, 7.94, 8.35), (0, 1.53, 3.25, 4.31))
ACHIEVEMENTS = [
    Achievement(
        "pennant", Phrase("Flag raised"), Phrase("Take a rival’s home."), at_least(1, "homes taken")
    ),
    Achievement(
        "bottle",
        Phrase("Small but mighty"),
        Phrase("Take a home with a small pyramid."),
        at_least(1, "homes taken by a small"),
    ),
    Achievement(
        "flying-fish",
        Phrase("Leap of faith"),
        Phrase("Jump a gap of two spaces or more."),
        at_least(2, "widest gap jumped"),
    ),
    Achievement(
        "bell",
        Phrase("Saved by the bell"),
        Phrase("Save your home when it is one move from being taken."),
        at_least(1, "rescues"),
    ),
    Achievement(
        "epaulette",
        # Translators: a soldier’s rise in rank, on the battlefield.
        Phrase("Field promotion"),
        Phrase("Promote a pyramid."),
        at_least(1, "promotions"),
    ),
    Achievement(
        "swordfish",
        Phrase("Giant killer"),
        Phrase("Capture a large pyramid with a small one."),
        at_least(1, "giants felled"),
    ),
    Achievement(
        "mask",
        # Translators: said of a clever thief.
        Phrase("Light fingers"),
        Phrase("Take the home of a rival who has more pyramids than you."),
        at_least(1, "outnumbered at the win"),
    ),
    Achievement(
        "trident",
        Phrase("Three-cornered"),
        Phrase("Win a game for three."),
        lambda at: at.seat.won and len(at.game.seats) == 3,
    ),
]
PRAISES = [
    Praise(
        "rescues",
        2,
        Phrase("Narrowest escape"),
        lambda n: ngettext(
            "Saved the flag at the last moment, {count} time.",
            "Saved the flag at the last moment, {count} times.",
            n,
        ),
    ),
    Praise(
        "captures",
        9,
        Phrase("Most captures"),
        lambda n: ngettext("Captured {count} pyramid.", "Captured {count} pyramids.", n),
    ),
    Praise(
        "giants felled",
        2,
        Phrase("Giant killer"),
        lambda n: ngettext(
            "Felled {count} large pyramid with a small one.",
            "Felled {count} large pyramids with small ones.",
            n,
        ),
    ),
    Praise(
        "widest gap jumped",
        2,
        Phrase("Longest leap"),
        lambda n: ngettext("Jumped a gap of {count} space.", "Jumped a gap of {count} spaces.", n),
    ),
    Praise(
        "furthest advance",
        10,
        Phrase("Deepest raid"),
        lambda n: ngettext(
            "Sent a pyramid {count} space from home.", "Sent a pyramid {count} spaces from home.", n
        ),
    ),
]


def _merit(seat: SeatFacts) -> Merit:
    """In the order in which the result lists them."""
    return [seat.won, seat.figure("still in"), seat.score or 0, seat.figure("pyramids left")]


HONOURS = Honours(MARKS, ACHIEVEMENTS, PRAISES, _merit)
