"""Names and phrases that several texts share."""

from game.core.grid import Square
from game.core.language import _, alternatives
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.cards import TITLES
from game.rules.island.skirmish import leaders
from game.rules.island.state import Chest, Contest, Stake, State


def chest_name(state: State, chest: Chest) -> str:
    if not isinstance(chest, Square):
        return _("Davy Jones’ Legacy")
    return _("the chest of {pirate}").format(pirate=dict(state.board.chests)[chest])


def stake(contest: Contest) -> str:
    return {
        Stake.PILE: _("{kind}: a protected pile is at stake."),
        Stake.LEGACY: _("Davy Jones’ Legacy is at stake."),
        Stake.KIND: _("{kind}: the points are at stake."),
        Stake.GAME: _("The game is at stake."),
    }[contest.stake].format(kind=TITLES.get(contest.kind))


def pass_notice(setup: Setup, event: on.DiceLost) -> str:
    return _("{name} can reach no free {numbers}").format(
        name=setup.player(event.seat).name, numbers=alternatives(sorted(set(event.faces)))
    )


def verdict(setup: Setup, moment: Moment[State]) -> tuple[str, int]:
    """What came of a round of throws, and who had the best of it."""
    throws = next(e.throws for e in moment.events if isinstance(e, on.StartThrown | on.VolleyFired))
    seat, *tied = leaders({seat: sum(faces) for seat, faces in throws})
    if tied:
        return _("A tie: throw again"), 0
    if isinstance(moment.events[-1], on.TurnBegan):
        words = _("{name} starts")
    elif isinstance(moment.events[-1], on.ContestDecided):
        words = _("{name} wins the skirmish!")
    else:
        words = _("A hit for {name}")
    return words.format(name=setup.player(seat).name), seat
