"""A finished game's figures, and the small print under them."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.language import _, labelled, listed, ngettext
from game.match.help import ANYONE
from game.match.match import Match
from game.play.sitting import Sitting
from game.ui.motion.looks import face_of
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.table.narration import Result
from game.ui.widgets.layout import FILL, inset, rows

HEAD, NAME_WIDTH, FIGURE_WIDTH, ICON_WIDTH = 30, 150, 104, 44


def draw_standing(
    canvas: Canvas, rect: FRect, match: Match, result: Result, awards: Sequence[str]
) -> None:
    head, body = rows(rect, [HEAD, FILL])
    widths = [ICON_WIDTH if isinstance(each, Art) else FIGURE_WIDTH for each in result.columns]
    squeeze = min(1, (rect.width - NAME_WIDTH) / max(1, sum(widths)))
    cells = [
        (rect.right - squeeze * (sum(widths[i:]) - width / 2), squeeze * width - 4)
        for i, width in enumerate(widths)
    ]
    caption = theme.CAPTION.tinted(theme.SOFT_INK)
    for (x, width), title in zip(cells, result.columns, strict=True):
        if isinstance(title, Art):
            canvas.picture(title, around((x, head.centery - 2), min(28, width)))
        else:
            canvas.text(title.upper(), caption, (x, head.centery + 3), "centre", width)
    for (seat, figures), row in zip(result.rows, rows(body, len(result.rows), 3), strict=True):
        canvas.box(row, theme.GOLD[:2] if seat in match.position.winners else "#8a6a3424", 7)
        player, face = match.setup.player(seat), row.height - 4
        canvas.picture(
            face_of(match.setup, seat), around((row.x + 5 + face / 2, row.centery), face)
        )
        style = theme.HEADING.sized(min(22, 6 + row.height * 0.4)).tinted(theme.INK)
        room = row.width - face - 14 - squeeze * sum(widths)
        upper, lower = rows(inset(row, face + 12, 2, 8, 2), [row.height * 0.52, FILL])
        canvas.text(player.name, style, upper.midleft, room=room)
        for (x, width), figure in zip(cells, figures, strict=True):
            canvas.text(figure, style, (x, upper.centery), "centre", width)
        praise = theme.BODY.sized(min(18, 3 + row.height * 0.29)).tinted(theme.INK)
        canvas.text(awards[seat - 1], praise, lower.move(0, -1).midleft, room=lower.width)


def in_words(match: Match, result: Result, awards: Sequence[str]) -> Iterator[str]:
    for seat, figures in result.rows:
        yield f"{match.setup.player(seat).name}."
        for title, figure in zip(result.columns, figures, strict=True):
            if isinstance(title, str):
                yield f"{labelled(title, figure)}."
        yield awards[seat - 1]


def small_print(sitting: Sitting) -> list[str]:
    """A line for the help taken and the seed, and one if the game does not count as usual."""
    match, setup = sitting.match, sitting.match.setup
    aids = list(_aids(match))
    # Translators: {aids} lists “2 hints”, “1 take-back” and “a change of player”.
    played = _("Played with {aids}.").format(aids=listed(aids)) if aids else _("Played unaided.")
    # Translators: the number from which all the dice and cards of a game follow.
    seed = _("Seed {seed}.").format(seed=setup.seed)
    lines = [f"{played} {seed}" if setup.rules.calls_for_chance or setup.levels else played]
    if sitting.keeper.save.label.practice:
        lines.append(_("This was practice, so it is not in the logbook."))
    elif sitting.keeper.counted_before:
        lines.append(_("The logbook keeps this game’s first ending."))
    elif not match.help.people_played:
        lines.append(_("No person made a move, so it is not in the logbook."))
    elif setup.from_position:
        lines.append(_("It began from a position, so it is not rated."))
    elif setup.head_starts:
        names = listed(setup.player(seat).name for seat in setup.head_starts)
        lines.append(_("Head start for {names}, which the ratings allow for.").format(names=names))
    return lines


def _aids(match: Match) -> Iterator[str]:
    setup, help = match.setup, match.help
    if count := sum(help.hints.values()):
        # Translators: this only ever follows “Played with”.
        hints = ngettext("{count} hint", "{count} hints", count).format(count=count)
        if ANYONE not in help.hints and len(setup.players) - len(match.levels) > 1:
            names = ", ".join(setup.player(seat).name for seat in sorted(help.hints))
            hints = _("{hints} ({names})").format(hints=hints, names=names)
        yield hints
    if count := sum(help.take_backs.values()):
        # Translators: this only ever follows “Played with”.
        yield ngettext("{count} take-back", "{count} take-backs", count).format(count=count)
    if any(len(holders) > 1 for holders in help.holders.values()):
        # Translators: this only ever follows “Played with”.
        yield _("a change of player")
