"""Names and phrases that several texts share."""

from game.core.language import Phrase, _
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import QUIET_TURNS

KINDS = {
    SMALL: Phrase("small pyramid"),
    MEDIUM: Phrase("medium pyramid"),
    LARGE: Phrase("large pyramid"),
}
MOVES = {
    SMALL: Phrase("A small pyramid moves one step."),
    MEDIUM: Phrase(
        "A medium pyramid goes one or two in a line, over any pyramid, or jumps a gap beside it."
    ),
    LARGE: Phrase("A large pyramid walks up to three steps through empty spaces, turning freely."),
}


def why_drawn(agreed: bool) -> str:
    if agreed:
        return _("The players agree to a draw.")
    return _("{count} turns in a row have had no capture.").format(count=QUIET_TURNS)
