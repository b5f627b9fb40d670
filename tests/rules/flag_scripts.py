"""Scripted positions for Capture the Flag."""

from game.core import boards, document
from game.rules.flag import RULES
from tests.support import staged

SIZES = {"S": "small", "M": "medium", "L": "large"}


def board_from(text):
    return boards.read(RULES, document.parse(text, "mine.yaml"))


def field(*sides, removed="", radius=4, homes=("e1", "e9", "a5"), quiet=0, **options):
    """Each side is its pyramids, as in "Se3 Mb1 Le1". Seat 1 is in turn, if it can act."""
    lines = [f"format: 1\ngame: flag\nname: Trial\nradius: {radius}"]
    lines += [f"removed: [{', '.join(removed.split())}]", "seats:"]
    for home, side in zip(homes, sides, strict=False):
        lines.append(f"  - home: {home}")
        for letter, size in SIZES.items():
            spaces = [each[1:] for each in side.split() if each[0] == letter]
            lines.append(f"    {size}: [{', '.join(spaces)}]")
    position = RULES.start(board_from("\n".join(lines)), None, options)
    return staged(position, position.phase, quiet=quiet)


def nowhere_to_remove():
    """After `move b1 b2` the only empty space is a home."""
    return field("Mb1", "Sb2 Mb3", removed="a1 a2 c1 c2", radius=1, homes=("b1", "b3"))


RARE = [
    (nowhere_to_remove(), "move b1 b2"),
    (field("Me3", "Me7", quiet=99), "move e3 e4"),
    (field("Me3", "Me4"), "move e3 e4", "remove a1"),
    (field("Me3", "Me4", "Ma4"), "move e3 e4", "remove a1"),
    (field("Me3", "Me7", "Ma4"), "resign", "resign"),
    (field("Me3", "Me7"), "draw"),
]
