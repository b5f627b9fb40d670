"""The chance that the pirates' next march captures each of the family, over every throw."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.core.grid import Square
from game.core.language import per_cent
from game.rules.robinson import raid
from game.rules.robinson.cards import ADULTS, CLIMB
from game.rules.robinson.state import State

MOST_COURSES = 300
"""No more are followed at once, so that even a horde on an own board is counted quickly."""


class Odds(NamedTuple):
    members: Mapping[str, Fraction]
    """Those who can be captured.

    Where one capture ends the siege, each chance is as if the other members' captors were held
    back. Otherwise a great danger to one would hide the danger to the rest.
    """
    anyone: Fraction
    charges: tuple[tuple[Square, ...], ...] = ()
    """The ways by which a pirate can capture."""
    exact: bool = True
    """If not, the unlikeliest courses were left out, and each chance is at least this."""

    def figure(self, member: str | None = None) -> str:
        """A member's chance, or anyone's. Only the impossible is 0%, and only the sure 100%."""
        chance = self.members.get(member, Fraction()) if member else self.anyone
        if not self.exact:
            return f"{per_cent(int(100 * chance))}+"
        rounded = int(100 * chance + Fraction(1, 2))
        return per_cent(min(max(rounded, 1), 99) if 0 < chance < 1 else rounded)


class _Course(NamedTuple):
    """One way that the march may have gone so far."""

    crowd: frozenset[Square]
    """The pirates that could still be in another's way."""
    free: frozenset[Square]
    """The members whom no pirate has reached."""
    climbs: int


def of_march(state: State) -> Odds:
    """If everyone stays where they are, and no card is played."""
    return _count(state, 0)


def with_climbs(state: State) -> Odds:
    """The same, with each Steep Climb in the hand played on the first pirate that would capture."""
    return _count(state, climbs_held(state))


def climbs_held(state: State) -> int:
    return sum(count for card, count in state.cards_in(state.hand) if card.name == CLIMB)


def _count(state: State, climbs: int) -> Odds:
    members, pace = state.members(), state.board.pace
    if not members:
        return Odds({}, Fraction())
    return _follow(tuple(members.items()), state.pirates, pace, state.fight_on, climbs)


@lru_cache(maxsize=256)
def _follow(
    family: tuple[tuple[Square, str], ...],
    pirates: tuple[Square | None, ...],
    pace: tuple[int, ...],
    fight_on: bool,
    climbs: int,
) -> Odds:
    names, longest, throws = dict(family), max(pace), Counter(pace).items()
    crowd = frozenset(filter(None, pirates))
    # The rest are too far off to capture, and march too late to get in the way.
    near = raid.in_order([each for each in crowd if raid.gap(each, names) <= longest], names)
    courses = Counter({_Course(crowd, frozenset(names), climbs): 1})
    chances: dict[str, Fraction] = {}
    charges: set[tuple[Square, ...]] = set()
    anyone, exact = Fraction(), True
    for index, ahead in enumerate(_ground_ahead(near, names, longest, fight_on)):
        start, later = near[index], Counter[_Course]()
        captures, first_captures = Counter[str](), 0
        for course, ways in courses.items():
            hunted = course.free if fight_on else names
            whole = raid.path_from(start, longest, course.crowd, hunted)
            for steps, faces in throws:
                path, free, cards = whole[: steps + 1], course.free, course.climbs
                end = path[-1]
                if end in hunted and cards:
                    end, cards = start, cards - 1
                elif end in hunted:
                    charges.add(path)
                    captures[names[end]] += ways * faces * (end in free)
                    first_captures += ways * faces * (len(free) == len(names))
                    free -= {end}
                    if not fight_on:
                        end = start
                    elif ADULTS.isdisjoint(map(names.get, free)):
                        continue
                moved = (course.crowd - {start} | {end}) & ahead
                later[_Course(moved, free, cards)] += ways * faces
        every = len(pace) ** (index + 1)
        for member, ways in captures.items():
            chances[member] = chances.get(member, 0) + Fraction(ways, every)
        anyone += Fraction(first_captures, every)
        exact &= len(later) <= MOST_COURSES
        courses = Counter(dict(later.most_common(MOST_COURSES)))
    if not exact:  # nobody within reach may be called safe
        unsure = (name for at, name in family if raid.gap(at, crowd) <= longest)
        chances = dict.fromkeys(unsure, Fraction()) | chances
    return Odds(chances, anyone, tuple(sorted(charges)), exact)


def _ground_ahead(
    marchers: list[Square], family: Mapping[Square, str], longest: int, fight_on: bool
) -> list[frozenset[Square]]:
    """For each marcher, the squares that later ones may step to. Courses that agree there merge."""
    corners = [(x, y) for x in (-longest, longest) for y in (-longest, longest)]
    grounds, ground = [], frozenset[Square]()
    for start in reversed(marchers):
        grounds.append(ground)
        nearest = [(x - start.file, y - start.rank) for x, y in raid.nearest(start, family)]
        # After a capture a pirate may turn towards someone else.
        aims = corners if fight_on else nearest
        ground |= {start.step(by) for aim in aims for by in _towards(aim, longest)}
    return grounds[::-1]


def _towards(aim: tuple[int, int], longest: int) -> list[tuple[int, int]]:
    """The offsets that lie on the shortest ways to another, within so many steps."""
    across, along = (range(min(0, side), max(0, side) + 1) for side in aim)
    return [(x, y) for x in across for y in along if 0 < abs(x) + abs(y) <= longest]
