"""The facts of what a person has tried alone: a stop, a puzzle, or a day's game."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from game.match.match import Match
from game.match.setup import STOP, Errand
from game.progress.facts import facts_of
from game.progress.people import id_by_name

MISTAKE = "mistake"
"""A kind of attempt, beside those of an `Errand`. It becomes a puzzle of one's own."""
WON, LOST, HELPED = "won", "lost", "helped"
TURNS, SCORE, LEAD = "turns", "score", "lead"


class Attempt(NamedTuple):
    id: str
    """That of its game, if it is one. The first entry under an id stands."""
    person: str
    name: str
    made: str
    kind: str
    subject: str
    """The stop's name, the puzzle's id or the game's name."""
    figures: Mapping[str, int] = {}
    day: str = ""
    """The date of the challenge that it is part of, whenever it was played."""
    detail: Mapping[str, str] = {}
    """A mistake's position, and the actions that were played and missed."""

    def figure(self, name: str) -> int:
        return self.figures.get(name, 0)


def id_for(*parts: str) -> str:
    """For what may be entered only once, on any computer."""
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def figures_of(match: Match) -> dict[str, int]:
    """Seat 1's so far: its tallies and feats, and the figures that every game has."""
    game = facts_of(match, "", "", "")
    own, *rivals = game.seats
    score = own.score or 0
    shared = {
        WON: own.won,
        LOST: match.position.over and not own.won,
        HELPED: game.assisted(own),
        TURNS: len(match.now.turns_of(1)),
        SCORE: score,
        LEAD: score - max((each.score or 0 for each in rivals), default=score),
    }
    return {name: int(n) for name, n in {**own.feats, **own.tallies, **shared}.items() if n}


def attempt_at(errand: Errand, match: Match, id: str, made: str) -> Attempt:
    name, _colour, person, _face = match.setup.player(1)
    subject, day = (
        (errand.name, "") if errand.kind == STOP else (match.setup.rules.name, errand.name)
    )
    who = person or id_by_name(name)
    return Attempt(id, who, name, made, errand.kind, subject, figures_of(match), day)
