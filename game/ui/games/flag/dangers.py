"""What a view shows of who can go where: a pyramid's reach, and what the switches mark."""

from functools import lru_cache

from game.core.hexes import each
from game.match.moment import Moment
from game.rules.flag.state import State
from game.ui.table.offers import Spot
from game.ui.table.view import View

WARNINGS, RISKS = "flag.warnings", "flag.risks"


def reach(moment: Moment[State], space: Spot) -> int:
    """Where the pyramid on a space could go on its owner's next move, as the board stands."""
    if moment.position.over or not isinstance(space, int):
        return 0
    return _reaches(moment).get(space, 0)


def threats(view: View[State]) -> dict[int, int]:
    """The seats whose homes are marked as in danger, each with the pyramids that threaten it."""
    return _threats(view.moment) if _marks(view, WARNINGS) else {}


def risks(view: View[State]) -> dict[int, int]:
    """The pyramids that are marked as open to capture, each with those that could capture it."""
    return open_to_capture(view.moment) if _marks(view, RISKS) else {}


def _marks(view: View[State], switch: str) -> bool:
    return view.live and not view.moment.position.over and switch in view.switches


# Every frame asks for these.


@lru_cache(maxsize=1)
def _reaches(moment: Moment[State]) -> dict[int, int]:
    return moment.state.reaches()


@lru_cache(maxsize=1)
def _threats(moment: Moment[State]) -> dict[int, int]:
    return {
        seat: found for seat in moment.state.playing if (found := moment.state.threats_to(seat))
    }


@lru_cache(maxsize=1)
def open_to_capture(moment: Moment[State]) -> dict[int, int]:
    found: dict[int, int] = {}
    for origin, ends in _reaches(moment).items():
        for victim in each(ends & moment.state.occupied):
            found[victim] = found.get(victim, 0) | origin
    return found
