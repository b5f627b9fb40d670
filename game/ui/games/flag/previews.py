"""What an offered action would do, in words."""

from game.core.language import Phrase, _
from game.core.machine import Position
from game.match.setup import Setup
from game.rules.flag import events as on
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State

_CAPTURE = {
    SMALL: Phrase("Capture {owner}’s small pyramid."),
    MEDIUM: Phrase("Capture {owner}’s medium pyramid."),
    LARGE: Phrase("Capture {owner}’s large pyramid."),
}
_PROMOTE = {
    SMALL: Phrase("Make this small pyramid a medium one."),
    LARGE: Phrase("Make this large pyramid a medium one."),
}


def of_action(setup: Setup, position: Position[State], action: str) -> str:
    """What an action would do, where the lit space does not say it all."""
    for event in reversed(position.steps(action)[0].events):
        match event:
            case on.HomeTaken():
                return _("Take the flag and win.")
            case on.GameDrawn():
                return _("This ends the game in a draw.")
            case on.Captured(victim=victim):
                return str(_CAPTURE[victim.size]).format(owner=setup.player(victim.seat).name)
            case on.Promoted(pyramid):
                return str(_PROMOTE[pyramid.size])
    return ""
