"""The family, and the cards that they fight with."""

from typing import NamedTuple

from game.core.document import Node
from game.core.grid import AROUND
from game.core.language import Phrase, _

MEMBERS = ("father", "fritz", "ernest", "mother", "jenny", "franz")
NAMES = dict(
    zip(
        MEMBERS,
        (
            # Translators: used in sentences as a proper name, with no article.
            Phrase("Father"),
            Phrase("Fritz"),
            Phrase("Ernest"),
            # Translators: used in sentences as a proper name, with no article.
            Phrase("Mother"),
            Phrase("Jenny"),
            Phrase("Franz"),
        ),
        strict=True,
    )
)
MEN, WOMEN, CHILD = frozenset(MEMBERS[:3]), frozenset(MEMBERS[3:5]), frozenset(MEMBERS[5:])
ADULTS = MEN | WOMEN
GROUPS = {"men": MEN, "women": WOMEN, "child": CHILD, "adults": ADULTS, "anyone": ADULTS | CHILD}

CLIMB = "steep-climb"
TITLES = {
    # Translators: this and the next twelve are the titles of cards: 22 letters at most.
    "grapple": Phrase("Grapple"),
    "fisticuffs": Phrase("Fisticuffs"),
    "gun-as-club": Phrase("Gun as Club"),
    "point-blank-shot": Phrase("Point Blank Shot"),
    "rifle-shot": Phrase("Rifle Shot"),
    "coconut-bomb": Phrase("Coconut Bomb"),
    "exploding-rock": Phrase("Exploding Rock Trap"),
    "gunpowder-trap": Phrase("Gunpowder Trap"),
    "falling-log": Phrase("Falling Log Trap"),
    "collapsing-bridge": Phrase("Collapsing Bridge Trap"),
    "tiger-pit": Phrase("Tiger Pit Trap"),
    "spiked-pit": Phrase("Spiked Pit Trap"),
    CLIMB: Phrase("Steep Climb"),
}
_USER_RULES = {
    # Translators: “it” is a card.
    MEN: Phrase("It can be played by a man."),
    WOMEN: Phrase("It can be played by a woman."),
    CHILD: Phrase("It can be played by the child."),
    ADULTS: Phrase("It can be played by a man or a woman."),
    MEN | CHILD: Phrase("It can be played by a man or the child."),
    WOMEN | CHILD: Phrase("It can be played by a woman or the child."),
    ADULTS | CHILD: Phrase("It can be played by a man, a woman or the child."),
}

KNIGHT = -1
LONGEST_RANGE, MOST_COPIES = 5, 20
_KNIGHT_MOVES = frozenset(
    (x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)
)


class Card(NamedTuple):
    name: str
    copies: int
    range: int = 0
    """Squares along a line, or `KNIGHT`. A Steep Climb has none."""
    who: frozenset[str] = frozenset()
    single_use: bool = False

    @property
    def title(self) -> str:
        return str(TITLES[self.name])

    def reach(self, up_to: bool) -> frozenset[tuple[int, int]]:
        """Where a target may stand, from whoever plays the card."""
        if self.range == KNIGHT:
            return _KNIGHT_MOVES
        distances = range(1 if up_to else max(1, self.range), self.range + 1)
        return frozenset((x * distance, y * distance) for x, y in AROUND for distance in distances)

    def user_rule(self) -> str:
        return str(_USER_RULES[self.who])

    def range_rule(self, up_to: bool) -> str:
        if self.range == KNIGHT:
            rule = _("{card} hits a knight’s move away: two squares one way and one to the side.")
        elif self.range == 1:
            rule = _("{card} hits a pirate on a neighbouring square, diagonals included.")
        elif up_to:
            rule = _("{card} hits up to {range} squares away, along a rank, file or diagonal.")
        else:
            rule = _("{card} hits exactly {range} squares away, along a rank, file or diagonal.")
        return rule.format(card=self.title, range=self.range)


def read_card(key: Node, node: Node) -> Card:
    name = key.word(TITLES)
    if name == CLIMB:
        return Card(name, node.fields(["copies"])["copies"].number(1, MOST_COPIES))
    fields = node.fields(["copies", "range", "who"], ["single-use"])
    distance = fields["range"].word(["knight", *map(str, range(1, LONGEST_RANGE + 1))])
    groups = [fields["who"]] if isinstance(fields["who"].value, str) else fields["who"].items()
    if not groups:
        raise fields["who"].error(_("Somebody must be able to play this card."))
    return Card(
        name,
        fields["copies"].number(1, MOST_COPIES),
        KNIGHT if distance == "knight" else int(distance),
        frozenset().union(*(GROUPS[group.word(GROUPS)] for group in groups)),
        "single-use" in fields and fields["single-use"].yes(),
    )


def write_card(card: Card) -> dict[str, object]:
    if card.name == CLIMB:
        return {"copies": card.copies}
    return {
        "copies": card.copies,
        "range": "knight" if card.range == KNIGHT else card.range,
        "who": [name for name in ("men", "women", "child") if GROUPS[name] <= card.who],
        "single-use": card.single_use,
    }
