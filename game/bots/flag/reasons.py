"""One line on what an action gains or prevents.

A reason names only homes, and opponents' pyramids that cannot be captured yet. A drawback names
neither, so a hint never names a space twice.
"""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.bots.flag import facts
from game.bots.flag.facts import Ply, Wording, largest, size_on, worded
from game.core.hexes import each
from game.core.language import Phrase, listed, ngettext
from game.core.machine import Position
from game.rules.flag.board import LARGE, MEDIUM, SMALL, names_of
from game.rules.flag.state import State


class Purpose(Enum):
    """What an action is for."""

    TAKES_HOME = auto()
    STRANDS = auto()
    DRAWS = auto()
    SURE_WIN = auto()
    SAVES_HOME = auto()
    SAVES_OTHER_HOME = auto()
    PUTS_OUT = auto()
    CAPTURES_AND_THREATENS = auto()
    CAPTURES = auto()
    TRADES = auto()
    HEADS_OFF = auto()
    THREATENS = auto()
    PROMOTES = auto()
    ESCAPES = auto()
    SHIELDS = auto()
    BACKS_UP = auto()
    FORKS = auto()
    ATTACKS = auto()
    HINDERS = auto()
    DIGS = auto()
    STANDS_UP = auto()
    OFFERS = auto()
    ADVANCES = auto()
    FREES = auto()
    RETURNS = auto()
    WAITS = auto()


class Merit(NamedTuple):
    purpose: Purpose
    size: int = 0
    spaces: int = 0
    figure: int = 0


_SENTENCES: dict[Purpose, Wording] = {
    # Translators: the subject of these is the advised move. {spaces} is one space, such as e4.
    Purpose.TAKES_HOME: Phrase("Takes the home on {spaces} and wins."),
    Purpose.STRANDS: Phrase("Leaves no opponent anything to play, and wins."),
    Purpose.DRAWS: Phrase("Draws the game, as the hundredth turn without a capture."),
    Purpose.SURE_WIN: Phrase("Sets up a win on your next turn, whatever is played in between."),
    Purpose.SAVES_HOME: {
        SMALL: Phrase("Stops a small pyramid from taking your home."),
        MEDIUM: Phrase("Stops a medium pyramid from taking your home."),
        LARGE: Phrase("Stops a large pyramid from taking your home."),
    },
    Purpose.SAVES_OTHER_HOME: Phrase("Stops one opponent from winning at the other’s home."),
    Purpose.PUTS_OUT: Phrase("Leaves an opponent nothing to play, which puts them out."),
    Purpose.CAPTURES_AND_THREATENS: {
        SMALL: Phrase("Captures a small pyramid, and threatens to take the home on {spaces}."),
        MEDIUM: Phrase("Captures a medium pyramid, and threatens to take the home on {spaces}."),
        LARGE: Phrase("Captures a large pyramid, and threatens to take the home on {spaces}."),
    },
    Purpose.CAPTURES: {
        SMALL: Phrase("Captures a small pyramid, and yours can be kept safe."),
        MEDIUM: Phrase("Captures a medium pyramid, and yours can be kept safe."),
        LARGE: Phrase("Captures a large pyramid, and yours can be kept safe."),
    },
    Purpose.TRADES: {
        SMALL: Phrase("Captures a small pyramid, though yours can then be captured too."),
        MEDIUM: Phrase("Captures a medium pyramid, though yours can then be captured too."),
        LARGE: Phrase("Captures a large pyramid, though yours can then be captured too."),
    },
    Purpose.HEADS_OFF: Phrase("Stops an attack on your home now, before it is too late."),
    Purpose.THREATENS: Phrase("Threatens to take the home on {spaces}."),
    Purpose.PROMOTES: {
        SMALL: Phrase("Turns a small pyramid into a medium one, which can jump."),
        LARGE: Phrase("Turns a large pyramid into a medium one, which can jump."),
    },
    Purpose.ESCAPES: {
        SMALL: Phrase("Takes your small pyramid out of danger."),
        MEDIUM: Phrase("Takes your medium pyramid out of danger."),
        LARGE: Phrase("Takes your large pyramid out of danger."),
    },
    Purpose.SHIELDS: {
        SMALL: Phrase("Cuts off the attack on your small pyramid."),
        MEDIUM: Phrase("Cuts off the attack on your medium pyramid."),
        LARGE: Phrase("Cuts off the attack on your large pyramid."),
    },
    Purpose.BACKS_UP: {
        SMALL: Phrase("Backs up your small pyramid, ready to capture back if it is taken."),
        MEDIUM: Phrase("Backs up your medium pyramid, ready to capture back if it is taken."),
        LARGE: Phrase("Backs up your large pyramid, ready to capture back if it is taken."),
    },
    # Translators: {spaces} is two spaces: “c3 and e4”.
    Purpose.FORKS: Phrase("Attacks two pyramids at once, on {spaces}."),
    Purpose.ATTACKS: {
        SMALL: Phrase("Attacks the small pyramid on {spaces}."),
        MEDIUM: Phrase("Attacks the medium pyramid on {spaces}."),
        LARGE: Phrase("Attacks the large pyramid on {spaces}."),
    },
    Purpose.STANDS_UP: {
        SMALL: Phrase("Moves your small pyramid into danger, but another of yours backs it up."),
        MEDIUM: Phrase("Moves your medium pyramid into danger, but another of yours backs it up."),
        LARGE: Phrase("Moves your large pyramid into danger, but another of yours backs it up."),
    },
    Purpose.OFFERS: {
        SMALL: Phrase("Offers your small pyramid, which can be captured there."),
        MEDIUM: Phrase("Offers your medium pyramid, which can be captured there."),
        LARGE: Phrase("Offers your large pyramid, which can be captured there."),
    },
    Purpose.RETURNS: {
        SMALL: Phrase("Brings your small pyramid safely back, nearer to your own home."),
        MEDIUM: Phrase("Brings your medium pyramid safely back, nearer to your own home."),
        LARGE: Phrase("Brings your large pyramid safely back, nearer to your own home."),
    },
    Purpose.WAITS: {
        SMALL: Phrase("Keeps your small pyramid where no opponent can capture it."),
        MEDIUM: Phrase("Keeps your medium pyramid where no opponent can capture it."),
        LARGE: Phrase("Keeps your large pyramid where no opponent can capture it."),
    },
}


def reason(position: Position[State], action: str) -> str:
    purpose, size, spaces, figure = merit(position, action)
    names = names_of(position.state.board, spaces)
    if purpose in _SENTENCES:
        sentence = worded(_SENTENCES[purpose], size)
    elif purpose is Purpose.ADVANCES:
        sentence = _advance(size, figure)
    else:
        sentence = _counted(purpose, figure)
    return sentence.format(spaces=names and listed(names), count=figure)


def _advance(size: int, count: int) -> str:
    return {
        SMALL: ngettext(
            "Brings your small pyramid safely forward, {count} space from the home on {spaces}.",
            "Brings your small pyramid safely forward, {count} spaces from the home on {spaces}.",
            count,
        ),
        MEDIUM: ngettext(
            "Brings your medium pyramid safely forward, {count} space from the home on {spaces}.",
            "Brings your medium pyramid safely forward, {count} spaces from the home on {spaces}.",
            count,
        ),
        LARGE: ngettext(
            "Brings your large pyramid safely forward, {count} space from the home on {spaces}.",
            "Brings your large pyramid safely forward, {count} spaces from the home on {spaces}.",
            count,
        ),
    }[size]


def _counted(purpose: Purpose, count: int) -> str:
    return {
        Purpose.HINDERS: ngettext(
            "Takes away a space that {count} of your opponents’ pyramids could move to.",
            "Takes away a space that {count} of your opponents’ pyramids could move to.",
            count,
        ),
        Purpose.DIGS: ngettext(
            "Leaves a gap {count} space from your home, which only medium pyramids can jump.",
            "Leaves a gap {count} spaces from your home, which only medium pyramids can jump.",
            count,
        ),
        Purpose.FREES: ngettext(
            "Makes room: your pyramids get {count} more move to choose from.",
            "Makes room: your pyramids get {count} more moves to choose from.",
            count,
        ),
    }[purpose]


@lru_cache(maxsize=2)  # the notice and the reason are about the same one
def merit(position: Position[State], action: str) -> Merit:
    """The most pressing thing that an action does."""
    ply = facts.ply_of(position, action)
    stages = (_of_ending, _of_homes, _of_capture, _of_raids, _of_defence, _of_attack)
    found = next((merit for stage in stages for merit in stage(ply)), None)
    return found or (_of_removal(ply) if ply.verb == "remove" else _of_quiet_move(ply))


def _of_ending(ply: Ply) -> Iterator[Merit]:
    after = ply.endings[0]
    if after.won:
        home = ply.to & ply.before.threatened_homes if ply.verb == "move" else 0
        yield Merit(Purpose.TAKES_HOME, spaces=home) if home else Merit(Purpose.STRANDS)
    if after.drawn:
        yield Merit(Purpose.DRAWS)
    if facts.wins_in_two(ply):
        yield Merit(Purpose.SURE_WIN)


def _of_homes(ply: Ply) -> Iterator[Merit]:
    before, after, state = ply.before, ply.endings[0], ply.before.state
    if before.home_open and not after.home_open:
        yield Merit(
            Purpose.SAVES_HOME, size_on(state, largest(state, state.threats_to(state.seat)))
        )
    if before.rival_homes_open and not after.rival_homes_open:
        yield Merit(Purpose.SAVES_OTHER_HOME)
    if any(ending.state.playing != state.playing for ending in ply.endings):
        yield Merit(Purpose.PUTS_OUT)


def _new_threat(ply: Ply) -> int:
    homes = (ending.threatened_homes & ~ply.before.threatened_homes for ending in ply.endings)
    # A threat that needs one particular removal is left for the hint on that removal.
    found = list(filter(None, homes))
    return next(each(found[0])) if 2 * len(found) > len(ply.endings) else 0


def _of_capture(ply: Ply) -> Iterator[Merit]:
    if not ply.victim:
        return
    if all(ending.at_risk & ply.to for ending in ply.endings):
        yield Merit(Purpose.TRADES, ply.victim)
    if home := _new_threat(ply):
        yield Merit(Purpose.CAPTURES_AND_THREATENS, ply.victim, home)
    yield Merit(Purpose.CAPTURES, ply.victim)


def _of_raids(ply: Ply) -> Iterator[Merit]:
    before, after = ply.before, ply.endings[0]
    if home := _new_threat(ply):
        yield Merit(Purpose.THREATENS, spaces=home)
    calm = not (before.home_open or after.home_open)
    pressed = calm and facts.faces_raid(before.state, before.seat)
    if pressed and facts.faces_raid(after.state, after.seat) is False:
        yield Merit(Purpose.HEADS_OFF)


def _of_defence(ply: Ply) -> Iterator[Merit]:
    before, after = ply.before, ply.endings[0]
    if ply.verb == "promote":
        yield Merit(Purpose.PROMOTES, size_on(before.state, ply.origin))
    for space in sorted(each(before.at_risk), key=lambda space: -size_on(before.state, space)):
        size, now = size_on(before.state, space), ply.moved(space)
        if not after.at_risk & now:
            yield Merit(Purpose.SHIELDS if now == space else Purpose.ESCAPES, size)
        elif now == space and after.backed_up(space) and not before.backed_up(space):
            yield Merit(Purpose.BACKS_UP, size)


def _of_attack(ply: Ply) -> Iterator[Merit]:
    state, prey = ply.before.state, ply.endings[0].prey & ~ply.before.prey
    if prey:
        first = largest(state, prey)
        if prey != first:
            yield Merit(Purpose.FORKS, spaces=first | largest(state, prey ^ first))
        yield Merit(Purpose.ATTACKS, size_on(state, first), first)


def _of_removal(ply: Ply) -> Merit:
    state, own = ply.before.state, ply.before.own
    users = [origin for origin, ends in state.reaches().items() if ends & ply.to and origin & ~own]
    if users:
        return Merit(Purpose.HINDERS, figure=len(users))
    return Merit(
        Purpose.DIGS, figure=state.board.grid.distance(ply.to, state.board.home(state.seat))
    )


def _of_quiet_move(ply: Ply) -> Merit:
    before, after, state = ply.before, ply.endings[0], ply.before.state
    size, distance = size_on(state, ply.origin), state.board.grid.distance
    if after.at_risk & ply.to:
        return Merit(Purpose.STANDS_UP if after.backed_up(ply.to) else Purpose.OFFERS, size)
    spaces, goal = facts.way_to_go(state, ply.to)
    if spaces < facts.way_to_go(state, ply.origin)[0]:
        return Merit(Purpose.ADVANCES, size, goal, spaces)
    home = state.board.home(state.seat)
    if distance(ply.to, home) < distance(ply.origin, home):
        return Merit(Purpose.RETURNS, size)
    if (more := after.moves() - before.moves()) > 0:
        return Merit(Purpose.FREES, size, figure=more)
    return Merit(Purpose.WAITS, size)
