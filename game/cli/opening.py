"""Opening the window. A plain start imports nothing else of the command line."""

from pathlib import Path

from game.core import language
from game.core.language import _
from game.match.match import Match


def open_window(opening: Match | Path | None) -> None:
    from game.ui import launch  # pygame is loaded only when it is needed
    from game.ui.system import window

    speak_as_the_system_does()
    try:
        launch.run(opening)
    except launch.Failure as failure:
        message = _("The window has had to close.\n{report}")
        raise ValueError(message.format(report=failure)) from None
    except window.NoDisplay:
        raise ValueError(_("There is no display to open a window on.")) from None


def speak_as_the_system_does() -> None:
    """For what goes wrong before the settings are read, which a built app shows in a box."""
    from game.ui.system import languages

    language.use(languages.of_system())
