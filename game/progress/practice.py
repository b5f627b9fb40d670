"""A person's puzzles in one game: how hard they should be, and which comes next."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date
from math import exp

from game.core.levels import LEVELS
from game.match.puzzle import Puzzle, bundled
from game.match.setup import PUZZLE
from game.progress.attempts import MISTAKE, WON, Attempt

FIRST_LEVEL, STEP = 2, 1.2
EDGE = 1
"""In log-odds, for a puzzle of one's own level: nearly three in four are solved."""
REST = 6
"""A missed puzzle comes back after so many others, or on another day."""
FRESH_BETWEEN = 2
"""New puzzles between two that come back or are one's own."""
SAME_THEME = 0.8
"""How many levels further off a puzzle may be, to have another theme than the last."""


class Practice:
    def __init__(self, attempts: Iterable[Attempt], game: str, level: float = FIRST_LEVEL) -> None:
        """`level` is where the person starts."""
        self.bundled = {each.id: each for each in bundled(game)}
        self.own: dict[str, Puzzle] = {}
        self._easiest = min((each.difficulty for each in self.bundled.values()), default=1)
        self.level = max(level, FIRST_LEVEL, self._easiest)
        self._tries: list[Attempt] = []
        self._latest: dict[str, int] = {}
        """For each puzzle, an index into the tries. The longest ago comes first."""
        self._fresh = FRESH_BETWEEN
        for attempt in attempts:
            if attempt.kind == MISTAKE and attempt.detail.get("game") == game:
                own = puzzle_from(attempt)
                self.own[own.id] = own
            elif attempt.kind == PUZZLE and attempt.subject.startswith(f"{game}-"):
                self._add(attempt)

    def _add(self, attempt: Attempt) -> None:
        puzzle, seen = self.bundled.get(attempt.subject), attempt.subject in self._latest
        self._fresh = self._fresh + 1 if puzzle and not seen else 0
        if puzzle and not seen:
            expected = 1 / (1 + exp(puzzle.difficulty - self.level - EDGE))
            self.level += STEP * (bool(attempt.figure(WON)) - expected)
            self.level = min(max(self.level, self._easiest), len(LEVELS))
        self._latest.pop(attempt.subject, None)
        self._latest[attempt.subject] = len(self._tries)
        self._tries.append(attempt)

    @property
    def solved(self) -> set[str]:
        """Those whose latest try was right at once."""
        return {id for id, index in self._latest.items() if self._tries[index].figure(WON)}

    @property
    def missed(self) -> list[Puzzle]:
        known, solved = self.own | self.bundled, self.solved
        return [known[id] for id in self._latest if id in known and id not in solved]

    @property
    def own_untried(self) -> list[Puzzle]:
        """The latest first."""
        return [each for each in reversed(self.own.values()) if each.id not in self._latest]

    def next_puzzle(self, today: date, skipped: Collection[str] = ()) -> Puzzle | None:
        due = [*self.own_untried, *(each for each in self.missed if self._rested(each, today))]
        last = self.bundled.get(self._tries[-1].subject) if self._tries else None

        def misfit(puzzle: Puzzle) -> float:
            again = last is not None and last.theme == puzzle.theme
            return abs(puzzle.difficulty - self.level) + SAME_THEME * again

        new = sorted((p for p in self.bundled.values() if p.id not in self._latest), key=misfit)
        old = [self.bundled[id] for id in self._latest if id in self.bundled]
        queue = [*due, *new] if self._fresh >= FRESH_BETWEEN else [*new, *due]
        return next((p for p in [*queue, *old] if p.id not in skipped and _is_sound(p)), None)

    def _rested(self, puzzle: Puzzle, today: date) -> bool:
        index = self._latest[puzzle.id]
        return len(self._tries) - index > REST or self._tries[index].made[:10] != str(today)


def detail_of(puzzle: Puzzle) -> dict[str, str]:
    """For the logbook, of a person's own puzzle."""
    better = puzzle.lines[0][0]
    return {"game": puzzle.game, "position": puzzle.text, "better": better, "played": puzzle.slip}


def puzzle_from(mistake: Attempt) -> Puzzle:
    game, text, better, played = (
        mistake.detail.get(key, "") for key in ("game", "position", "better", "played")
    )
    return Puzzle(game, text, ((better,),), slip=played)


def _is_sound(puzzle: Puzzle) -> bool:
    """One from the logbook may have been garbled."""
    with suppress(ValueError):
        position = puzzle.position
        fits = position.rules.name == puzzle.game and set(puzzle.answers) < set(position.legal())
        return fits and bool(position.to_act)
    return False
