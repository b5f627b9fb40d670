"""What an offered action would do, in words."""

from collections.abc import Sequence

from game.core.language import _
from game.core.machine import Event
from game.match.setup import Setup
from game.rules.flag import events as on
from game.ui.games.flag.words import KINDS


def of_events(setup: Setup, events: Sequence[Event]) -> str:
    """What an action would do, where the lit space does not say it all."""
    for event in reversed(events):
        match event:
            case on.HomeTaken():
                return _("Take the flag and win.")
            case on.GameDrawn():
                return _("This ends the game in a draw.")
            case on.Captured(victim=victim):
                return _("Capture {owner}’s {pyramid}.").format(
                    owner=setup.player(victim.seat).name, pyramid=KINDS[victim.size]
                )
            case on.Promoted(pyramid):
                return _("Make this {pyramid} a medium one.").format(pyramid=KINDS[pyramid.size])
    return ""
