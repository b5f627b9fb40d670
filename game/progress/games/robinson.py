"""The honours of Swiss Family Robinson."""

from game.core.language import Phrase, ngettext
from game.progress.facts import SeatFacts
from game.progress.honours import Achievement, Honours, Praise, at_least
from game.progress.ratings import Marks, Merit
from game.rules.robinson import RULES

__all__ = ["HONOURS", "RULES"]

HARDEST = "Wet Powder"
MARKS = Marks(
    (0, 0.58, 1.18, 1.35, 1.85, 2.19, 2.73, 3.11, 3.84),
    boards={"The Redoubt": -2.28, "Split Landing": 0.62, "Storming Party": 1.41, HARDEST: 2.3},
)
ACHIEVEMENTS = [
    Achievement(
        "lantern",
        Phrase("Safe and sound"),
        Phrase("Drive off the last pirate."),
        lambda at: at.seat.won,
    ),
    Achievement(
        "medal",
        Phrase("Home for supper"),
        Phrase("Win a siege with three stars."),
        lambda at: at.game.stars == 3,
    ),
    Achievement(
        "coconut",
        Phrase("Small but fierce"),
        Phrase("Have Franz drive off three pirates in one siege."),
        at_least(3, "hits by the child"),
    ),
    Achievement(
        "musket",
        Phrase("Volley"),
        Phrase("Drive off four pirates in one turn."),
        at_least(4, "largest volley"),
    ),
    Achievement(
        "rope",
        Phrase("The nick of time"),
        Phrase("Save someone from capture with a Steep Climb."),
        at_least(1, "rescues"),
    ),
    Achievement(
        "bridge",
        Phrase("Long shot"),
        Phrase("Drive off a pirate five squares away."),
        at_least(5, "longest shot"),
    ),
    Achievement(
        "locket",
        Phrase("All hands"),
        Phrase("Have all six of the family drive off a pirate in one siege."),
        at_least(6, "members who hit"),
    ),
    Achievement(
        "toolbox",
        Phrase("Every trick"),
        Phrase("Attack with ten kinds of card in one siege."),
        at_least(10, "kinds of attack"),
    ),
    Achievement(
        "powder-horn",
        Phrase("Keep your powder dry"),
        # Translators: Wet Powder is the name of a board.
        Phrase("Win the siege Wet Powder."),
        lambda at: at.seat.won and at.game.board == HARDEST,
    ),
]
PRAISES = [
    Praise(
        "largest volley",
        4,
        Phrase("Best volley"),
        lambda n: ngettext(
            "Drove off {count} pirate in one turn.", "Drove off {count} pirates in one turn.", n
        ),
    ),
    Praise(
        "rescues",
        2,
        Phrase("Narrowest escape"),
        lambda n: ngettext(
            "Stopped a capture with a Steep Climb in {count} turn.",
            "Stopped a capture with a Steep Climb in {count} turns.",
            n,
        ),
    ),
    Praise(
        "longest shot",
        6,
        Phrase("Longest shot"),
        lambda n: ngettext(
            "Hit a pirate {count} square away.", "Hit a pirate {count} squares away.", n
        ),
    ),
    Praise(
        "hits by the child",
        4,
        Phrase("Smallest hero"),
        lambda n: ngettext(
            "Had Franz drive off {count} pirate.", "Had Franz drive off {count} pirates.", n
        ),
    ),
    Praise(
        "pirates driven off",
        24,
        Phrase("Stoutest defence"),
        lambda n: ngettext("Drove off {count} pirate.", "Drove off {count} pirates.", n),
    ),
]


def _merit(seat: SeatFacts) -> Merit:
    """Those who face one siege are placed by their speed or, if they lose, by their score."""
    return [seat.won, -seat.figure("turns") if seat.won else seat.score or 0]


def _in_words(merit: Merit) -> str:
    won, figure = merit[0], merit[-1]
    if won:
        return ngettext("Won in {count} turn", "Won in {count} turns", -figure).format(
            count=-figure
        )
    # Translators: pirates.
    return ngettext("{count} driven off", "{count} driven off", figure).format(count=figure)


HONOURS = Honours(MARKS, ACHIEVEMENTS, PRAISES, _merit, _in_words)
