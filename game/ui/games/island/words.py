"""Names and phrases that several texts share."""

from game.core.grid import Square
from game.core.language import _, alternatives, ngettext, pgettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.cards import TITLES
from game.rules.island.generator.names import known_as
from game.rules.island.skirmish import leaders
from game.rules.island.state import LEGACY, Chest, Contest, Stake, State
from game.ui.games.island import race
from game.ui.games.island.worth import Points


def owner_of(state: State, chest: Chest) -> str:
    """The pirate whose chest it is. Empty for the Legacy."""
    return known_as(dict(state.board.chests)[chest]) if isinstance(chest, Square) else ""


def chest_title(state: State, chest: Chest) -> str:
    if chest == LEGACY:
        return _("Davy Jones’ Legacy")
    # Translators: {pirate} is a name, and may begin with a vowel: Anne Bonny, Israel Hands.
    return _("The chest of {pirate}").format(pirate=owner_of(state, chest))


def countdown(state: State) -> str:
    """Empty while there are still plenty of chests."""
    left = len(race.chests_left(state))
    if not left:
        return _("No chests left: now fill the island!")
    text = ngettext("Only {count} chest left!", "Only {count} chests left!", left)
    return text.format(count=left) if race.last_chests(state) else ""


def gain(points: Points) -> str:
    if points.tied:
        text = ngettext("You tie for {count} point.", "You tie for {count} points.", points.tied)
    elif points.sure > 0:
        text = ngettext("You gain {count} point.", "You gain {count} points.", points.sure)
    else:
        text = _("Your pile grows, but gains no points yet.")
    return text.format(count=max(points))


def lead(cards: int) -> str:
    if cards > 0:
        # Translators: under a pile, its lead in cards. Beyond 8 letters an arrow may stand in.
        text = _("{count} ahead")
    elif cards:
        # Translators: under a pile, the cards it lacks. Beyond 8 letters an arrow may stand in.
        text = _("{count} behind")
    else:
        # Translators: under a pile, level with a rival’s. Beyond 7 letters “=” may stand in.
        text = pgettext("island pile", "tied")
    return text.format(count=abs(cards))


def stake(contest: Contest) -> str:
    return {
        Stake.PILE: _("{kind}: a protected pile is at stake."),
        Stake.LEGACY: _("Davy Jones’ Legacy is at stake."),
        Stake.KIND: _("{kind}: the points are at stake."),
        Stake.GAME: _("The game is at stake."),
    }[contest.stake].format(kind=TITLES.get(contest.kind))


def pass_notice(setup: Setup, event: on.DiceLost) -> str:
    # Translators: no square to go to that shows the dice’s {numbers}, such as “3 or 5”.
    return _("{name} has no {numbers} to go to").format(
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
