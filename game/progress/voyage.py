"""How far a person has sailed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from game.match.setup import STOP
from game.match.voyage import Stop, stops
from game.progress.attempts import HELPED, Attempt


def stars_for(stop: Stop, figures: Mapping[str, int]) -> set[int]:
    """Which aims one game has met. With a hint or a take-back, only the goal can be."""
    met = {index for index, aim in enumerate(stop.aims) if aim.met_by(figures)}
    if 0 not in met:
        return set()
    return {0} if figures.get(HELPED) else met


class VoyageLog:
    """Stars add up over all of a person's tries."""

    def __init__(self, attempts: Iterable[Attempt], games_known: Collection[str] = ()) -> None:
        """Whoever has played a game may sail past its lesson."""
        self.stars: defaultdict[str, set[int]] = defaultdict(set)
        self.latest: Stop | None = None
        self._known = games_known
        for attempt in attempts:
            if attempt.kind == STOP and (stop := stops().get(attempt.subject)):
                self.stars[stop.name] |= stars_for(stop, attempt.figures)
                self.latest = stop

    @property
    def total(self) -> int:
        return sum(map(len, self.stars.values()))

    def has_passed(self, stop: Stop) -> bool:
        return bool(self.stars[stop.name]) or (not stop.start and stop.rules.name in self._known)

    def is_open(self, stop: Stop) -> bool:
        opened = any(self.has_passed(stops()[name]) for name in stop.after)
        return opened or not stop.after or bool(self.stars[stop.name])

    def next_stop(self) -> Stop:
        """On from the latest, in its game if it can be; or else the first with stars to win."""
        latest = self.latest

        def remoteness(stop: Stop) -> tuple[bool, ...]:
            onward = latest is not None and latest.name in stop.after
            same_game = latest is not None and latest.rules is stop.rules
            complete = len(self.stars[stop.name]) == len(stop.aims)
            return complete, self.has_passed(stop), stop is not latest, not onward, not same_game

        return min(filter(self.is_open, stops().values()), key=remoteness)
