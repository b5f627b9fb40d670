"""A player's panel: counters and points."""

from pygame import FRect

from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.island.state import State
from game.ui.games.island import worth
from game.ui.motion.looks import emblem, portrait
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around, shifted


def paint(
    canvas: Canvas, rect: FRect, setup: Setup, seat: int, state: State, reckoning: bool
) -> None:
    player, pirate = setup.player(seat), state.pirate(seat)
    side = rect.height - 6
    canvas.picture(portrait(player.colour), around((rect.x + 5 + side / 2, rect.centery), side))
    score = str(pirate.score) if reckoning else str(round(worth.standing(state, seat)))
    label = _("Score") if reckoning else _("Points")
    canvas.text(
        score,
        theme.NUMBER.sized(20).tinted(theme.ACCENT),
        (rect.right - 25, rect.centery),
        "centre",
        40,
    )
    written = canvas.text(label, theme.NOTE.sized(14), (rect.right - 48, rect.centery), "right")
    count = pirate.counters.bit_count()
    left = rect.x + side + 12
    if rect.height >= 48:
        counters = ngettext("{count} counter", "{count} counters", count).format(count=count)
        canvas.text(
            player.name,
            theme.HEADING.sized(19),
            (left, rect.centery - 10),
            room=written.x - left - 8,
        )
        canvas.text(counters, theme.NOTE, (left, rect.centery + 12))
        return
    at = written.x - 48, rect.centery
    canvas.disc(at, 8, theme.LIVERIES[player.colour].mid, theme.KEYLINE)
    canvas.picture(emblem(player.colour), around(at, 11))
    canvas.text(str(count), theme.NUMBER.sized(15), shifted(at, 11, 0), room=28)
    canvas.text(player.name, theme.HEADING.sized(17), (left, rect.centery), room=at[0] - left - 14)
