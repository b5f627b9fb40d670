"""One person's rank and figures in one game."""

from pygame import FRect

from game.core import boards
from game.core.language import _, ngettext
from game.core.levels import LEVELS
from game.progress.standings import Rank, Standing
from game.rules import GAMES
from game.ui import widgets
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import around
from game.ui.screens.crew import cabin
from game.ui.screens.crew.words import rank_name
from game.ui.screens.playing import honours
from game.ui.widgets import Ui
from game.ui.widgets.layout import FILL, columns, inset, rows
from game.ui.widgets.scrolling import BAR, ScrollingList


def rank_in_words(game: str, standing: Standing) -> str:
    title, rank = GAMES[game].title, standing.rank
    if not standing.played:
        return _("{game}: not played yet.").format(game=title)
    text = (
        # Translators: {rank} and {next} are ranks, such as Cook and Gunner.
        _("{game}: {rank}, {share}% of the way to {next}.") if _next(rank) else _("{game}: {rank}.")
    )
    return text.format(
        game=title, rank=rank_name(rank), share=int(100 * rank.progress), next=_next(rank)
    )


def draw_rank(canvas: Canvas, rect: FRect, game: str, standing: Standing) -> None:
    rank = standing.rank
    badge, words = columns(inset(rect, 10, 8, 14, 10), [60, FILL], 12)
    canvas.picture(Art(f"{game}/badge"), badge)
    title, name, bar = rows(words, [20, FILL, 12], 2)
    canvas.text(str(GAMES[game].title), theme.NOTE, title.midleft, room=title.width)
    if not standing.played:
        canvas.text(
            _("Not played yet"), theme.CHART.tinted(theme.TEXT), name.midleft, room=name.width
        )
    else:
        style = theme.HEADING.sized(25).tinted(theme.ACCENT)
        written = canvas.text(rank_name(rank), style, name.midleft, room=name.width * 0.58)
        # Translators: of ranks. About 22 letters fit, with the rank.
        goal = _("Next: {rank}").format(rank=_next(rank)) if _next(rank) else _("The highest")
        canvas.text(
            goal,
            theme.STRONG.sized(16),
            name.move(0, 2).midright,
            "right",
            name.right - written.right - 6,
        )
    widgets.gauge(canvas, bar, rank.progress if standing.played else None, theme.LINE)


def draw_tiles(canvas: Canvas, rect: FRect, standing: Standing) -> None:
    tiles, note = rows(rect, [FILL, 24], 4)
    figures = (
        # Translators: these four stand over numbers of games. A streak is wins in a row.
        (_("Played"), standing.played, "compass"),
        (_("Won"), standing.won, "chest-open"),
        (_("Streak"), standing.streak, "coin"),
        (_("Best streak"), standing.best_streak, "star"),
    )
    for (label, figure, art), tile in zip(figures, columns(tiles, len(figures), 12), strict=True):
        widgets.panel(canvas, tile)
        canvas.picture(Art(f"common/{art}"), around((tile.x + 42, tile.centery), 54))
        x, room = tile.x + 80, tile.width - 88
        canvas.text(label, theme.NOTE, (x, tile.y + 21), room=room)
        canvas.text(
            str(figure), theme.NUMBER.sized(36).tinted(theme.ACCENT), (x, tile.y + 55), room=room
        )
    if standing.assisted:
        # Translators: the plural goes by {won}. A game is assisted by a hint or a take-back.
        text = ngettext(
            "Assisted: won {won} of {played}. Those games are not rated, and add to no streak.",
            "Assisted: won {won} of {played}. Those games are not rated, and add to no streak.",
            standing.assisted_wins,
        )
        text = text.format(won=standing.assisted_wins, played=standing.assisted)
        canvas.text(text, cabin.CHALK.sized(16), note.center, "centre", note.width)


def draw_stars(ui: Ui, rect: FRect, game: str, standing: Standing, scroll: ScrollingList) -> None:
    """The best on each board, for a game for one."""
    canvas, inside = ui.canvas, cabin.draw_slate(ui.canvas, rect, _("Best stars"))
    titles = [
        *dict.fromkeys([*boards.titles(GAMES[game]), *standing.stars, *standing.assisted_stars])
    ]
    body = inset(inside, 8, right=BAR + 6)
    for index, row in scroll.lay_out(ui, body, len(titles), lambda i: 52, 4):
        title = titles[index]
        unaided, assisted = standing.stars.get(title, 0), standing.assisted_stars.get(title, 0)
        words, stars = columns(row, [FILL, 102], 6)
        name, note = rows(words, 2)
        best = max(unaided, assisted)
        about = _("{count} of 3 stars, assisted") if assisted > unaided else _("{count} of 3 stars")
        canvas.text(
            boards.translated(title),
            cabin.CHALK.sized(18),
            name.move(0, 3).midleft,
            room=name.width,
        )
        canvas.text(about.format(count=best), theme.NOTE, note.move(0, -3).midleft, room=note.width)
        honours.draw_stars(canvas, stars, best)
    scroll.draw_bar(ui, FRect(inside.right - BAR, body.y, BAR, body.height))


def _next(rank: Rank) -> str:
    above = LEVELS[LEVELS.index(rank.level) + 1 :]
    return rank_name(Rank(above[0], 0)) if above else ""
