"""The obvious other action, and what an action costs against the best one.

A cost is claimed only if no sound removal after the action would avoid it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.flag import facts
from game.bots.flag.facts import Ply, Standpoint, Wording, largest, size_on, worded
from game.bots.flag.ground import attackers
from game.core.hexes import each
from game.core.language import Phrase
from game.core.machine import Position
from game.rules.flag import turns
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State

FEW_ENDINGS = 3
"""With more removals to choose from, it takes too long to show that each of them loses."""

_MOVING: dict[str, Wording] = {
    # Translators: in these, {origin}, {to} and {space} are spaces, such as e4.
    "win": Phrase("Moving {origin} to {to} misses a chance to win at once."),
    "draw": Phrase("Moving {origin} to {to} ends the game in a draw."),
    "home": Phrase("Moving {origin} to {to} leaves your home open to be taken."),
    "other home": Phrase(
        "Moving {origin} to {to} leaves one opponent able to take the other’s home."
    ),
    "sure win": Phrase("Moving {origin} to {to} misses a sure win on your next turn."),
    "raid": Phrase("Moving {origin} to {to} allows an attack on your home that you cannot stop."),
    "taken back": {
        SMALL: Phrase(
            "Moving {origin} to {to} captures, but your small pyramid can be captured back."
        ),
        MEDIUM: Phrase(
            "Moving {origin} to {to} captures, but your medium pyramid can be captured back."
        ),
        LARGE: Phrase(
            "Moving {origin} to {to} captures, but your large pyramid can be captured back."
        ),
    },
    "walks in": {
        SMALL: Phrase("Moving {origin} to {to} puts your small pyramid where it can be captured."),
        MEDIUM: Phrase(
            "Moving {origin} to {to} puts your medium pyramid where it can be captured."
        ),
        LARGE: Phrase("Moving {origin} to {to} puts your large pyramid where it can be captured."),
    },
    "stray": {
        SMALL: Phrase("Moving {origin} to {to} puts your small pyramid in danger, with no backup."),
        MEDIUM: Phrase(
            "Moving {origin} to {to} puts your medium pyramid in danger, with no backup."
        ),
        LARGE: Phrase("Moving {origin} to {to} puts your large pyramid in danger, with no backup."),
    },
    "left": {
        SMALL: Phrase(
            "Moving {origin} to {to} leaves your small pyramid on {space} to be captured."
        ),
        MEDIUM: Phrase(
            "Moving {origin} to {to} leaves your medium pyramid on {space} to be captured."
        ),
        LARGE: Phrase(
            "Moving {origin} to {to} leaves your large pyramid on {space} to be captured."
        ),
    },
    "alone": {
        SMALL: Phrase(
            "Moving {origin} to {to} leaves your small pyramid on {space} attacked, with no backup."
        ),
        MEDIUM: Phrase(
            "Moving {origin} to {to} leaves your medium pyramid on {space} attacked, "
            "with no backup."
        ),
        LARGE: Phrase(
            "Moving {origin} to {to} leaves your large pyramid on {space} attacked, with no backup."
        ),
    },
    "capture": {
        SMALL: Phrase("Moving {origin} to {to} misses a chance to capture a small pyramid."),
        MEDIUM: Phrase("Moving {origin} to {to} misses a chance to capture a medium pyramid."),
        LARGE: Phrase("Moving {origin} to {to} misses a chance to capture a large pyramid."),
    },
    "no draw": Phrase("Moving {origin} to {to} misses a chance to draw the game."),
    "threat": Phrase("Moving {origin} to {to} misses a chance to threaten a home."),
    "attack": {
        SMALL: Phrase("Moving {origin} to {to} misses a chance to attack a small pyramid."),
        MEDIUM: Phrase("Moving {origin} to {to} misses a chance to attack a medium pyramid."),
        LARGE: Phrase("Moving {origin} to {to} misses a chance to attack a large pyramid."),
    },
    "exposes": Phrase("Moving {origin} to {to} lets an opponent threaten your home next turn."),
    "fork": Phrase("Moving {origin} to {to} lets an opponent attack two more of your pyramids."),
    "loose": {
        SMALL: Phrase(
            "Moving {origin} to {to} takes the backup from your small pyramid on {space}."
        ),
        MEDIUM: Phrase(
            "Moving {origin} to {to} takes the backup from your medium pyramid on {space}."
        ),
        LARGE: Phrase(
            "Moving {origin} to {to} takes the backup from your large pyramid on {space}."
        ),
    },
    "no medium": Phrase("Moving {origin} to {to} leaves you with no medium pyramid to jump with."),
    "slow": Phrase("Moving {origin} to {to} brings that pyramid no nearer to an opponent’s home."),
    "cramped": Phrase("Moving {origin} to {to} leaves your pyramids fewer moves to choose from."),
}
_REMOVING: dict[str, Wording] = {
    # Translators: in these, {to} is the space that is removed from the board.
    "win": Phrase("Removing {to} misses a chance to win at once."),
    "home": Phrase("Removing {to} leaves your home open to be taken."),
    "other home": Phrase("Removing {to} leaves one opponent able to take the other’s home."),
    "sure win": Phrase("Removing {to} misses a sure win on your next turn."),
    "raid": Phrase("Removing {to} allows an attack on your home that you cannot stop."),
    "left": {
        SMALL: Phrase("Removing {to} leaves your small pyramid on {space} to be captured."),
        MEDIUM: Phrase("Removing {to} leaves your medium pyramid on {space} to be captured."),
        LARGE: Phrase("Removing {to} leaves your large pyramid on {space} to be captured."),
    },
    "alone": {
        SMALL: Phrase(
            "Removing {to} leaves your small pyramid on {space} attacked, with no backup."
        ),
        MEDIUM: Phrase(
            "Removing {to} leaves your medium pyramid on {space} attacked, with no backup."
        ),
        LARGE: Phrase(
            "Removing {to} leaves your large pyramid on {space} attacked, with no backup."
        ),
    },
    "threat": Phrase("Removing {to} misses a chance to threaten a home."),
    "attack": {
        SMALL: Phrase("Removing {to} misses a chance to attack a small pyramid."),
        MEDIUM: Phrase("Removing {to} misses a chance to attack a medium pyramid."),
        LARGE: Phrase("Removing {to} misses a chance to attack a large pyramid."),
    },
    "exposes": Phrase("Removing {to} lets an opponent threaten your home next turn."),
    "fork": Phrase("Removing {to} lets an opponent attack two more of your pyramids."),
    "cramped": Phrase("Removing {to} leaves your pyramids fewer moves to choose from."),
    "roomy": Phrase("Removing {to} blocks fewer of your opponents’ moves than you could."),
    "far": Phrase("Removing {to} makes a gap nearer to an opponent’s home than to your own."),
}
_PROMOTING: dict[str, Wording] = {
    # Translators: in these, {to} is the space of the pyramid that is made a medium one.
    "win": Phrase("Promoting {to} misses a chance to win at once."),
    "draw": Phrase("Promoting {to} ends the game in a draw."),
    "home": Phrase("Promoting {to} leaves your home open to be taken."),
    "other home": Phrase("Promoting {to} leaves one opponent able to take the other’s home."),
    "sure win": Phrase("Promoting {to} misses a sure win on your next turn."),
    "raid": Phrase("Promoting {to} allows an attack on your home that you cannot stop."),
    "walks in": Phrase("Promoting {to} makes a medium pyramid that can be captured at once."),
    "left": {
        SMALL: Phrase("Promoting {to} leaves your small pyramid on {space} to be captured."),
        MEDIUM: Phrase("Promoting {to} leaves your medium pyramid on {space} to be captured."),
        LARGE: Phrase("Promoting {to} leaves your large pyramid on {space} to be captured."),
    },
    "capture": {
        SMALL: Phrase("Promoting {to} misses a chance to capture a small pyramid."),
        MEDIUM: Phrase("Promoting {to} misses a chance to capture a medium pyramid."),
        LARGE: Phrase("Promoting {to} misses a chance to capture a large pyramid."),
    },
    "threat": Phrase("Promoting {to} misses a chance to threaten a home."),
    "large": Phrase("Promoting {to} uses up a large pyramid, which can walk three steps."),
    "attack": {
        SMALL: Phrase("Promoting {to} misses a chance to attack a small pyramid."),
        MEDIUM: Phrase("Promoting {to} misses a chance to attack a medium pyramid."),
        LARGE: Phrase("Promoting {to} misses a chance to attack a large pyramid."),
    },
    "cramped": Phrase("Promoting {to} leaves your pyramids fewer moves to choose from."),
}
_SENTENCES = {"move": _MOVING, "remove": _REMOVING, "promote": _PROMOTING}


class Setback(NamedTuple):
    key: str
    size: int = 0
    space: int = 0


def tempting(position: Position[State], best: str) -> str | None:
    """The biggest capture, or else the longest advance."""
    state = position.state
    others = [action for action in position.legal() if action != best]
    return max(others, key=lambda action: _lure(state, action), default=None)


def _lure(state: State, action: str) -> tuple[int, ...]:
    verb, spaces = turns.parse(state.board.grid, action)
    size, (to_go, _home) = size_on(state, spaces[-1]), facts.way_to_go(state, spaces[-1])
    if verb == "move":
        return not to_go, size, facts.way_to_go(state, spaces[0])[0] - to_go, -to_go
    # A beginner promotes the foremost small pyramid, and digs beside an opponent's home.
    return False, 0, -size, -to_go


def drawback(position: Position[State], action: str, best: str) -> str:
    """Empty if nothing plain tells the two apart."""
    played, better = facts.ply_of(position, action), facts.ply_of(position, best)
    if action == best or played.endings[0].won or _end_alike(played, better):
        return ""
    names, sentences = position.state.board.grid.names, _SENTENCES[played.verb]
    for stage in (_of_game, _of_raids, _of_pyramids, _of_chances, _of_footing):
        for key, size, space in stage(played, better):
            if key in sentences:
                return worded(sentences[key], size).format(
                    origin=names[played.origin], to=names[played.to], space=names.get(space)
                )
    return ""


def _end_alike(played: Ply, better: Ply) -> bool:
    """Whether both draw or both lose, so that nothing else matters."""
    mine, other = played.endings[0], better.endings[0]
    lost = mine.home_open and other.home_open and len(mine.state.playing) == 2
    return lost or (mine.drawn and other.drawn)


def _of_game(played: Ply, better: Ply) -> Iterator[Setback]:
    mine, other = played.endings[0], better.endings[0]
    if other.won:
        yield Setback("win")
    if mine.drawn and not other.drawn:
        yield Setback("draw")
    if mine.home_open and not other.home_open:
        yield Setback("home")
    if mine.rival_homes_open and not other.rival_homes_open:
        yield Setback("other home")


def _of_raids(played: Ply, better: Ply) -> Iterator[Setback]:
    if facts.wins_in_two(better) and facts.wins_in_two(played) is False:
        yield Setback("sure win")
    if played.endings[FEW_ENDINGS:] or better.endings[0].home_open:
        return
    lost = all(facts.faces_raid(end.state, end.seat) for end in played.endings)
    ways_out = sorted(better.endings, key=_worst_loss)[:FEW_ENDINGS]
    if lost and any(facts.faces_raid(end.state, end.seat) is False for end in ways_out):
        yield Setback("raid")


def _loss(ending: Standpoint, space: int) -> int:
    """In pips, less those of the smallest captor if it could be captured back."""
    state, size = ending.state, size_on(ending.state, space)
    if not ending.backed_up(space):
        return size
    captors = attackers(state, space, state.occupied ^ ending.own)
    return max(0, size - min(size_on(state, captor) for captor in each(captors)))


def _worst_loss(ending: Standpoint) -> int:
    return max((_loss(ending, space) for space in each(ending.at_risk)), default=0)


def _of_pyramids(played: Ply, better: Ply) -> Iterator[Setback]:
    """The dearest first."""
    found = list(_dangers(played, min(better.endings, key=_worst_loss), better))
    if better.victim > played.victim:
        found.append((better.victim - played.victim, Setback("capture", better.victim)))
    for _pips, setback in sorted(found, key=lambda pair: -pair[0]):
        yield setback


def _dangers(played: Ply, other: Standpoint, better: Ply) -> Iterator[tuple[int, Setback]]:
    """The pyramids that are worse off than after the better action, each with its likely loss."""
    first = played.endings[0]
    for start in each(played.before.own):
        space, elsewhere = played.moved(start), better.moved(start)
        if not all(ending.at_risk & space for ending in played.endings):
            continue
        alone = not any(ending.backed_up(space) for ending in played.endings)
        spared = not other.at_risk & elsewhere
        if not (spared or (alone and other.backed_up(elsewhere))):
            continue
        size, loss = size_on(first.state, space), _loss(first, space)
        if space != played.to:
            yield loss, Setback("left" if spared else "alone", size, space)
        elif not _risks_as_much(other, better.to, size, loss):
            stray = alone and played.verb == "move"
            key = "taken back" if played.victim else "stray" if stray else "walks in"
            yield loss, Setback(key, size)


def _risks_as_much(ending: Standpoint, space: int, size: int, loss: int) -> bool:
    """It would puzzle a player to be warned of a risk that the advice takes too."""
    risked = bool(ending.at_risk & space)
    return risked and (_loss(ending, space), size_on(ending.state, space)) >= (loss, size)


def _of_chances(played: Ply, better: Ply) -> Iterator[Setback]:
    state = played.before.state
    if better.endings[0].drawn and not played.endings[0].drawn:
        yield Setback("no draw")
    threatens = any(ending.threatened_homes for ending in played.endings)
    if not threatens and any(ending.threatened_homes for ending in better.endings):
        yield Setback("threat")
    shrinks = [
        ply.verb == "promote" and size_on(state, ply.to) == LARGE for ply in (played, better)
    ]
    if shrinks == [True, False]:
        yield Setback("large")
    prey = better.endings[0].prey & ~played.to
    for ending in played.endings:
        prey &= ~ending.prey
    # Once a large pyramid is attacked, it is no fault to leave another alone.
    size = size_on(state, largest(state, prey)) if prey else 0
    if size > played.victim and not any(e.prey & state.sizes[size - 1] for e in played.endings):
        yield Setback("attack", size)


def _of_footing(played: Ply, better: Ply) -> Iterator[Setback]:
    mine, other = played.endings[0], better.endings[0]
    if played.victim or mine.drawn or other.drawn:
        yield from _of_backup(played, better)
        return
    if facts.home_in_range(mine) and not facts.home_in_range(other):
        yield Setback("exposes")
    if _can_be_forked(mine) and not _can_be_forked(other):
        yield Setback("fork")
    yield from _of_backup(played, better)
    if better.verb == "promote" and played.verb == "move":
        yield Setback("no medium")
    if _advances(better) and not _advances(played):
        yield Setback("slow")
    if mine.moves() < other.moves():
        yield Setback("cramped")
    if _rival_moves(mine) > _rival_moves(other):
        yield Setback("roomy")
    if _is_far(played) and not _is_far(better):
        yield Setback("far")


def _can_be_forked(ending: Standpoint) -> bool:
    """Whether the player in turn has a safe move that brings two more pyramids under attack."""
    state = ending.state
    for action in turns.actions(state):
        verb, spaces = turns.parse(state.board.grid, action)
        if verb == "move" and not spaces[1] & state.occupied:
            after = facts.standpoint(turns.act(state, action)[0], ending.seat)
            if (after.at_risk & ~ending.at_risk).bit_count() > 1 and not after.prey & spaces[1]:
                return True
    return False


def _of_backup(played: Ply, better: Ply) -> Iterator[Setback]:
    before = played.before
    if played.endings[0].drawn:
        return
    staying = each(before.own & ~played.origin & ~better.origin)
    for space in sorted(staying, key=lambda space: -size_on(before.state, space)):
        kept = before.backed_up(space) and better.endings[0].backed_up(space)
        if kept and not any(ending.backed_up(space) for ending in played.endings):
            yield Setback("loose", size_on(before.state, space), space)


def _is_far(ply: Ply) -> bool:
    state = ply.before.state
    from_home = state.board.grid.distance(ply.to, state.board.home(state.seat))
    return facts.way_to_go(state, ply.to)[0] < from_home


def _advances(ply: Ply) -> bool:
    state = ply.before.state
    return facts.way_to_go(state, ply.to)[0] < facts.way_to_go(state, ply.origin)[0]


def _rival_moves(ending: Standpoint) -> int:
    reaches = ending.state.reaches()
    return sum(ends.bit_count() for origin, ends in reaches.items() if origin & ~ending.own)
