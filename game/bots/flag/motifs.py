"""How a forced win begins."""

from game.bots.flag import reasons
from game.bots.flag.ground import attackers, goals, raiders
from game.core.language import Phrase
from game.core.machine import Position
from game.rules.flag import turns
from game.rules.flag.board import MEDIUM
from game.rules.flag.state import State

_SENTENCES = {
    "long jump": Phrase("A medium pyramid jumps in a line, right over the gap: {origin} to {to}."),
    "long walk": Phrase(
        "A large pyramid walks up to three spaces, turning freely: {origin} to {to}."
    ),
    # Translators: after the move from the space {origin} to the space {to}.
    "double threat": Phrase(
        "After {origin} to {to}, two of your pyramids threaten the flag at once."
    ),
    "clear the way": Phrase(
        "The capture on {to} opens an attack on the flag that nothing can stop."
    ),
    "bait": Phrase("Your pyramid on {to} can be captured, but that does not save the flag."),
    "raid": Phrase("Moving {origin} to {to} threatens the flag, and every defence fails."),
    "quiet move": Phrase("Moving {origin} to {to} threatens nothing yet, but leaves no defence."),
}


def motif(position: Position[State], action: str) -> str:
    before = position.state
    seat, after = before.seat, turns.act(before, action)[0]
    origin, to = _ends(before, action)
    if after.winners:
        return "long jump" if origin & before.sizes[MEDIUM - 1] else "long walk"
    threats = raiders(after, seat, goals(after, seat))
    if threats.bit_count() > 1:
        return "double threat"
    if captures(before, action):
        return "clear the way"
    if attackers(after, to, after.occupied ^ after.sides[seat - 1]):
        return "bait"
    return "raid" if threats else "quiet move"


def winning(position: Position[State], action: str) -> str:
    """A win at once is told as if it came from afar, as those in the puzzles do."""
    verb, *spaces = action.split()
    if verb != "move":
        return reasons.reason(position, action)
    return str(_SENTENCES[motif(position, action)]).format(origin=spaces[0], to=spaces[1])


def captures(state: State, action: str) -> bool:
    return bool(_ends(state, action)[1] & (state.occupied ^ state.sides[state.seat - 1]))


def _ends(state: State, action: str) -> tuple[int, int]:
    spaces = turns.parse(state.board.grid, action)[1]
    return spaces[0], spaces[-1]
