"""The deeds that awards and achievements are made of."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.machine import Step
from game.core.scoring import Count
from game.rules.island import events as on
from game.rules.island.cards import ROGER
from game.rules.island.state import State


def feats(steps: Sequence[Step[State]]) -> Iterator[Count]:
    counts = Counter[tuple[int, str]]()
    for step in steps:
        for event in step.events:
            match event:
                case on.AreaEnclosed(seat, squares):
                    yield seat, "largest enclosure", len(squares)
                case on.ChestsWon(seat, squares):
                    yield seat, "chests at a stroke", len(squares)
                case on.ChestOpened(seat, _chest, cards):
                    yield seat, "largest chest", cards
                case on.CardsTaken(seat, _victim, name, count) if name != ROGER:
                    yield seat, "largest seizure", count
                case on.KindScored(seat, _kind, held, points):
                    yield seat, "largest pile scored", held
                    yield seat, "dearest pile scored", points
                case on.PileProtected(seat):
                    counts[seat, "piles protected"] += 1
                case on.ContestDecided(seat) if step.before.phase == "skirmish":
                    counts[seat, "skirmishes won"] += 1
                case on.DiceLost(seat, (_first, _second)):
                    counts[seat, "throws lost"] += 1
    yield from ((seat, name, count) for (seat, name), count in counts.items())
