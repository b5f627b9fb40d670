"""After a game: winning chances over time, turning points, and each player's mistakes."""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.bots import findings
from game.bots.tasks import Advice, Assessment
from game.core.language import Phrase, _, labelled, per_cent, pgettext
from game.match.match import Match
from game.match.moment import Moment
from game.play.retry import Retry
from game.play.review import Review
from game.ui import widgets
from game.ui.motion.looks import emblem
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.fonts import Text, plain, say
from game.ui.paint.geometry import Point, around
from game.ui.screens.playing.replay import ReplayScreen
from game.ui.screens.playing.retry import RetryScreen
from game.ui.screens.playing.services import TableServices
from game.ui.system.keys import KeyCommand
from game.ui.table import advice
from game.ui.table.narration import named
from game.ui.table.offers import plays
from game.ui.table.toolbar import SHOW_ME
from game.ui.table.view import View
from game.ui.widgets import Ui
from game.ui.widgets.controls import Control
from game.ui.widgets.layout import FILL, columns, inset, rows

LISTED, ROW = 5, 40
COLUMNS = 44, 52, 80
STORY, VERDICT = theme.BODY.sized(15.5), theme.NOTE.sized(14)
TURNING_POINTS = 0
"""What the list shows when it shows no one seat's decisions."""
FORTUNES = {
    # Translators: how a player's luck has been, in a column headed “Luck”. 8 letters fit.
    -2: Phrase("Awful", "luck"),
    -1: Phrase("Poor", "luck"),
    0: Phrase("Fair", "luck"),
    1: Phrase("Good", "luck"),
    2: Phrase("Great", "luck"),
}
SIZES = 0.06, 0.2
MISTAKES = Phrase("A small slip."), Phrase("A mistake."), Phrase("A big mistake.")


class ReviewScreen(ReplayScreen):
    def __init__(
        self,
        services: TableServices,
        match: Match,
        review: Review,
        play_on: Callable[[Moment[Any]], object],
    ) -> None:
        super().__init__(services, match, None, play_on)
        self._review, self._seat = review, TURNING_POINTS
        self._answered: int | None = None
        """The stop whose better move is on show."""

    @property
    def summary(self) -> str:
        """Its figures are not in yet."""
        return ". ".join([_("Review"), self.place]) + "."

    @property
    def review(self) -> list[Assessment]:
        return self._review.assessments

    @property
    def _better(self) -> Advice | None:
        return next((each.better for each in self.review[self.index : self.index + 1]), None)

    def key(self, command: KeyCommand) -> None:
        if command is KeyCommand.HINT:
            self._answer()
        else:
            super().key(command)

    def _answer(self) -> None:
        self._answered = None if self._answered == self.index else self.index
        self.services.speech.say(" ".join(self._verdict()), interrupt=True)

    def _news(self) -> Iterator[str]:
        yield from super()._news()
        for here in () if self.playing else self.review[self.index : self.index + 1]:
            chances = zip(self.match.setup.players, here.chances, strict=True)
            listing = ", ".join(f"{player.name} {_percent(share)}" for player, share in chances)
            yield labelled(_("Chances of winning"), listing) + "."
        yield from self._verdict()

    def _verdict(self) -> Iterator[str]:
        """What `_draw_mistake` shows, to be spoken."""
        if not (better := self._better):
            return
        if self._answered == self.index:
            yield _("The captain’s advice") + "."
            yield advice.in_words(self.table, self.stops[self.index], better.action)
            yield better.reason
        else:
            yield plain(self._story(self.index, False))
            yield str(MISTAKES[bisect(SIZES, self.review[self.index].cost)])
            yield advice.fault_in(better)

    def _try_again(self, retry: Retry) -> None:
        self.playing = False
        self.services.stack.push(RetryScreen(self.services, retry))

    def update(self, seconds: float) -> bool:
        known, fresh = self._better, self._review.collect()
        if fresh and self._review.complete and self.index == 0:
            self._open_at_the_lesson()
        if fresh and not (known or self._untold):  # the review has only now got this far
            self.services.speech.say(" ".join(self._verdict()))
        return super().update(seconds) or fresh

    def _open_at_the_lesson(self) -> None:
        """A lone person's worst mistake, or else the moment on which the game turned."""
        people = [seat for seat in self.match.setup.seats if seat not in self.match.levels]
        if len(people) == 1 and (slips := findings.mistakes(self.review, people[0])):
            self._seat = people[0]
            self.step_to(self.review.index(slips[0]))
        elif swings := findings.turning_points(self.review, 1):
            self.step_to(self.review.index(swings[0].before))

    def _after(self, index: int) -> list[Moment[Any]]:
        """The moments from a stop to the next."""
        return self.stops[min(index + 1, len(self.stops) - 1)].since(self.stops[index])

    def _story(self, index: int, by_luck: bool) -> Text:
        """The log's line for the move made at a stop, or for the luck that came after it."""
        stop, narration = self.stops[index], self.table.narration
        told = [
            [line for line in narration.tell(each) if line.colour] for each in self._after(index)
        ]
        if not (by_luck or any(told[:1])):  # ending a phase leaves no line, so name its button
            action = self.match.now.actions()[stop.played]
            for choice in narration.prompt(View(stop, live=True)).choices:
                if plays(choice.command, action):
                    name = named(self.match.setup, stop.position.state.seat)
                    return say(_("{name} chooses “{button}”."), name=name, button=choice.label)
        steps = [lines for lines in told if lines]
        # A step that takes several lines to tell is one in which something came of the dice.
        return (max(reversed(steps), key=len) if by_luck else steps[0])[-1].text if steps else ""

    def closed(self) -> None:
        self._review.stop()

    def draw_rest(self, ui: Ui, view: View[Any]) -> None:
        canvas = ui.canvas
        # First, so that pieces which fly to the players' panels go under the side.
        with canvas.unwritten():
            self.draw_play(ui, view)
        figures, listed = self._draw_side(canvas)
        seats = len(self.match.setup.players)
        tall = min(ROW, (figures.height - 110) / seats)
        heading, chart, _place, players = rows(figures, [24, FILL, 26, 14 + seats * tall])
        widgets.heading(canvas, _("Chances of winning"), inset(heading, bottom=6))
        self._draw_chart(ui, chart)
        self._draw_players(ui, players)
        self._draw_list(ui, listed)
        if (better := self._better) and not self.timeline.busy:
            self._draw_mistake(canvas, better)

    def _draw_mistake(self, canvas: Canvas, better: Advice) -> None:
        """The better move is kept back until it is asked for, so that it can still be found."""
        table, stop = self.table, self.stops[self.index]
        if self._answered == self.index:
            action, words, colour = better.action, better.reason, advice.COLOUR
        else:
            action, colour = self.match.now.actions()[stop.played], theme.BAD
            words = advice.fault_in(better)
        advice.draw_move(canvas, table, stop, action, words, colour)

    def draw_buttons(self, ui: Ui, row: FRect) -> None:
        if not self._better:
            super().draw_buttons(ui, row)
            return
        again, show, close = columns(row, [FILL, FILL, row.width * 0.27], 6)
        if retry := self._review.retry(self.index):
            begin = partial(self._try_again, retry)
            tip = _("Puts you back at this moment to find a better move, as practice.")
            widgets.button(ui, "try again", again, _("Try again"), begin, "main", tip=tip)
        else:
            show = show.union(again)
        widgets.button(ui, "hint", show, _("Show me"), self._answer, icon="hint", tip=str(SHOW_ME))
        self.draw_back(ui, close)

    def _draw_side(self, canvas: Canvas) -> list[FRect]:
        """Returns the room for the chart and the players, and that for the list."""
        layout, seats = self.table.layout, len(self.match.setup.players)
        first, rest = layout.panels[0], layout.prompt.copy()
        rest.height = layout.log.bottom - rest.y
        if first.right < rest.x:  # in a tall window they lie side by side
            parts = [FRect(first.topleft, (first.width, rest.bottom - first.y)), rest]
            for part in parts:
                widgets.panel(canvas, part)
            return [part.inflate(-24, -20) for part in parts]
        side = first.union(rest)
        widgets.panel(canvas, side)
        figures = min(196 + seats * (ROW if seats <= 4 else 30), side.height - 116)
        return rows(side.inflate(-24, -20), [figures, FILL], 6)

    def _draw_chart(self, ui: Ui, rect: FRect) -> None:
        canvas, last = ui.canvas, max(1, len(self.stops) - 1)
        widgets.well(canvas, rect)
        plot = inset(rect, 38, 9, 8, 9)
        for share in (0, 0.5, 1):
            at = plot.x - 5, plot.bottom - share * plot.height
            canvas.text(_percent(share), theme.NOTE.sized(12), at, "right")
        canvas.box(around(plot.center, plot.width, 1), theme.LINE)
        canvas.layer(
            ("chances", self.match.now, len(self.review)), rect, partial(self._paint_curves, plot)
        )
        canvas.box(
            around((plot.x + plot.width * self.index / last, plot.centery), 2, rect.height),
            theme.ACCENT,
        )
        slide = partial(self.slide, plot)
        ui.controls.add(Control("chart", rect, repeats=True, press=slide, drag=slide))

        below = around((rect.centerx, rect.bottom + 14), rect.width, 8)
        if self._review.failed:
            canvas.text(
                _("The review could not be finished."),
                theme.NOTE.tinted(theme.BAD),
                below.center,
                "centre",
                below.width,
            )
        elif not self._review.complete:
            canvas.box(below, theme.WELL, 4, theme.LINE)
            canvas.box(
                FRect(below.topleft, (max(8, below.width * len(self.review) / len(self.stops)), 8)),
                theme.GOLD,
                4,
            )
        else:
            canvas.text(self.place, theme.NOTE, below.center, "centre", below.width)

    def _paint_curves(self, plot: FRect, canvas: Canvas) -> None:
        last = max(1, len(self.stops) - 1)
        for seat, player in enumerate(self.match.setup.players if self.review[1:] else ()):
            points: list[Point] = [
                (plot.x + plot.width * i / last, plot.bottom - plot.height * each.chances[seat])
                for i, each in enumerate(self.review)
            ]
            livery = theme.LIVERIES[player.colour]
            canvas.line(points, livery.text, 1.8)
            peak = min(points, key=lambda point: point[1])
            canvas.disc(peak, 7, livery.mid, livery.text)
            canvas.picture(emblem(player.colour), around(peak, 10))

    def _draw_players(self, ui: Ui, rect: FRect) -> None:
        """Each row is a button for that player's decisions."""
        canvas, setup = ui.canvas, self.match.setup
        lucky = bool(setup.rules.calls_for_chance)
        xs = rect.right - (156 if lucky else 110), rect.right - 106, rect.right - 40
        titles = (
            # Translators: heads the column of the chances of winning at this move. 6 letters fit.
            pgettext("review", "Now"),
            # Translators: heads a column. 7 letters fit.
            pgettext("review", "Luck") if lucky else "",
            # Translators: heads a column. 13 letters fit.
            _("Good moves"),
        )
        for x, title, room in zip(xs, titles, COLUMNS, strict=True):
            canvas.text(title.upper(), theme.CAPTION.sized(11), (x, rect.y + 6), "centre", room)
        cells = rows(inset(rect, top=16), len(setup.players), 2)
        for seat, (player, row) in enumerate(zip(setup.players, cells, strict=True), 1):
            tip = _(
                "The chance of winning now, how kind the dice and cards were, and how many of the "
                "player’s choices were no mistake. Click for the mistakes."
            )
            here = self.review[self.index : self.index + 1]
            good, chosen = findings.good_moves(self.review, seat)
            figures = (
                "".join(_percent(each.chances[seat - 1]) for each in here),
                str(FORTUNES[findings.fortune(self.review, seat)]) if lucky else "",
                _("{good} of {all}").format(good=good, all=chosen),
            )
            control = Control(("seat", seat), row, partial(self._list, seat), tip)
            if ui.controls.focus == control.key:
                # The figures change until the review is complete, and each change is spoken.
                told = zip((_("Chances of winning"), *titles[1:]), figures, strict=True)
                said = (f"{title}: {n}." for title, n in told if n and self._review.complete)
                control.label = " ".join([f"{player.name}.", *said])
            hovered = widgets.clickable(ui, control)
            canvas.box(
                row,
                theme.RAISED if hovered else theme.WELL,
                7,
                theme.ACCENT if seat == self._seat else None,
            )
            canvas.picture(
                emblem(player.colour)._replace(tint=theme.LIVERIES[player.colour].text),
                around((row.x + 15, row.centery), 17),
            )
            canvas.text(
                (named(setup, seat),),
                theme.STRONG,
                (row.x + 29, row.centery),
                room=xs[0] - row.x - 50,
            )
            for x, figure, room in zip(xs, figures, COLUMNS, strict=True):
                canvas.text(figure, theme.NUMBER.sized(15), (x, row.centery), "centre", room)

    def _draw_list(self, ui: Ui, rect: FRect) -> None:
        tabs = {TURNING_POINTS: _("Turning points"), self._seat or 1: _("Mistakes")}
        strip, body = rows(rect, [40, FILL], 6)
        widgets.choice(ui, "list", strip, tabs, self._seat, self._list)
        entries = list(self._entries(min(LISTED, int(body.height // (ROW + 2)))))
        if self._review.complete and not entries:
            ui.canvas.text(
                _("Nothing stands out."),
                theme.NOTE,
                (rect.centerx, rect.y + 70),
                "centre",
                rect.width,
            )
        for place, row in enumerate(rows(body, [ROW] * len(entries), 2)):
            index, story, verdict = entries[place]
            go, label = partial(self.step_to, index), f"{plain(story)} {plain(verdict)}"
            hovered = widgets.clickable(ui, Control(("finding", place), row, go, label=label))
            ui.canvas.box(
                row,
                theme.RAISED if hovered else "#ffffff0c",
                7,
                theme.ACCENT if index == self.index else None,
            )
            for words, style, y in ((story, STORY, row.y + 12), (verdict, VERDICT, row.y + 29)):
                ui.canvas.text(words, style, (row.x + 8, y), room=row.width - 16)

    def _entries(self, most: int) -> Iterator[tuple[int, Text, Text]]:
        """Each one's stop, what happened, and what came of it."""
        if self._seat != TURNING_POINTS:
            for slip in findings.mistakes(self.review, self._seat)[:most]:
                index, size = self.review.index(slip), bisect(SIZES, slip.cost)
                yield index, self._story(index, False), str(MISTAKES[size])
            return
        for swing in findings.turning_points(self.review, most):
            index, seat = self.review.index(swing.before), swing.seat
            if swing.by_luck:
                # Translators: {before} and {after} are chances of winning, such as 40%.
                text = _("By luck, {name} goes from {before} to {after}.")
            elif swing.before.better:
                text, seat = (
                    _("A mistake: {name} goes from {before} to {after}."),
                    swing.before.seat,
                )
            else:
                text = _("{name}’s chance goes from {before} to {after}.")
            before, after = (_percent(each.chances[seat - 1]) for each in swing[:2])
            verdict = say(text, name=named(self.match.setup, seat), before=before, after=after)
            yield index, self._story(index, swing.by_luck), verdict

    def _list(self, seat: int) -> None:
        self._seat = seat


def _percent(share: float) -> str:
    """Only the impossible is 0%, and only the sure 100%."""
    whole = round(share * 100)
    return per_cent(min(max(whole, 1), 99) if 0 < share < 1 else whole)
