"""Names and phrases that several texts share."""

from game.core.language import Phrase, _, alternatives, ngettext
from game.match.setup import Setup
from game.rules.flag.board import LARGE, MEDIUM, SMALL, names_of
from game.rules.flag.state import QUIET_TURNS, State
from game.ui.games.flag import standing

MOVES = {
    SMALL: Phrase("A small pyramid moves one step."),
    MEDIUM: Phrase(
        "A medium pyramid goes one or two in a line, over any pyramid, or jumps a gap beside it."
    ),
    LARGE: Phrase("A large pyramid walks up to three steps through empty spaces, turning freely."),
}


def any_of(state: State, spaces: int) -> str:
    return alternatives(names_of(state.board, spaces))


def who_is_ahead(setup: Setup, state: State) -> str:
    """Empty if nobody is, or once there is a winner."""
    found = standing.advantage(state)
    if not found or state.winners:
        return ""
    return ngettext(
        "{name} is ahead by {count} pyramid.", "{name} is ahead by {count} pyramids.", found.margin
    ).format(name=setup.player(found.seat).name, count=found.margin)


def why_drawn(agreed: bool) -> str:
    if agreed:
        return _("The players agree to a draw.")
    return _("{count} turns in a row have had no capture.").format(count=QUIET_TURNS)
