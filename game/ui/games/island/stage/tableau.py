"""The stage at rest, at one moment of the Reckoning."""

from collections.abc import Hashable, Iterator
from math import ceil

from game.core.language import _, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.cards import INDEX, TITLES
from game.rules.island.skirmish import HITS_TO_WIN, leaders
from game.rules.island.state import Contest, Stake, State
from game.ui.games.island import awards
from game.ui.games.island.pieces import icon
from game.ui.games.island.skirmish import die_of
from game.ui.games.island.stage import props
from game.ui.games.island.stage.plan import StagePlan
from game.ui.motion.looks import Portrait, face_of
from game.ui.motion.scene import AIRBORNE, Look, Scene, Sprite
from game.ui.paint.art import Art
from game.ui.paint.geometry import Point, shifted

Props = Iterator[tuple[Hashable, Sprite]]
FADED = 0.4


class Tableau:
    def __init__(self, plan: StagePlan, setup: Setup, moment: Moment[State]) -> None:
        self.plan, self._setup, self._moment = plan, setup, moment
        self._state = state = moment.state
        self._awards = awards.so_far(moment)
        self._kind = next(iter(awards.still_to_score(state)), "")
        # As if every tie were won, so that the heaps' scale gives nothing away.
        hopes = dict.fromkeys(state.seats, 0)
        for kind in state.board.cards.ranking():
            for seat in ending.prospects(state, kind):
                hopes[seat] += awards.points_for(state, kind)
        self._top_score = max(1, *hopes.values(), *ending.scores(state).values())

    def scene(self) -> Scene:
        state, plan = self._state, self.plan
        sprites: Scene = {"billing": self.prop(self._billing(), plan.banner, 2)}
        sprites.update(self._tokens())
        for seat in state.seats:
            sprites["captain", seat] = self.captain(seat, state.pirate(seat).score)
        for seat in state.winners:
            sprites["wreath"] = self.prop(props.Wreath(), self.head(seat), 0.5)
            sprites["light", seat] = self._in_tray(props.TrayLight(plan.tray_width), seat, z=0)
        contest = state.contest
        if contest and (self._kind or self._is_fought(contest)):
            sprites.update(self._contest(contest))
        elif not self._kind:
            sprites.update(self._winnings())
        return sprites

    def prop(self, look: Look, at: Point, z: float = 1) -> Sprite:
        return Sprite(look, at, self.plan.scale, AIRBORNE + z)

    def _in_tray(self, look: Look, seat: int, x: float = 0, y: float = 0, z: float = 1) -> Sprite:
        scale = self.plan.scale
        return self.prop(look, shifted(self.plan.trays[seat].center, x * scale, y * scale), z)

    # The captains

    def _coins(self, score: int) -> int:
        return ceil(score / self._top_score * (self.plan.tallest_heap // props.COIN))

    def _height(self, score: int) -> float:
        return self._coins(score) * props.COIN + 41

    def head(self, seat: int) -> Point:
        height = self._height(self._state.pirate(seat).score)
        return shifted(self.plan.foot(seat), 0, -height * self.plan.scale)

    def captain(self, seat: int, score: int) -> Sprite:
        """On a heap as high as the score."""
        heap = props.GoldHeap(self._coins(score), 1 if self.plan.tray_width < 116 else 2)
        height, total = (
            self._height(score),
            props.PointsPill(str(score), seat in self._state.winners),
        )
        tags = (
            Sprite(Portrait(face_of(self._setup, seat)), (0, -height), 0.54, z=1),
            Sprite(total, (0, 30 - height), z=1.5),
        )
        return self.prop(heap, self.plan.foot(seat), 0)._replace(tags=tags)

    # What is at stake

    def _tokens(self) -> Props:
        state = self._state
        for kind, at in zip(state.board.cards.ranking(), self.plan.tokens, strict=True):
            claimed, figure = bool(ending.prospects(state, kind)), state.board.cards.points
            token = props.KindToken(kind, str(figure[INDEX[kind]]), lit=kind == self._kind)
            if award := self._awards.get(kind):
                colour = self._setup.player(award.seat).colour if award.seat else ""
                token = props.KindToken(kind, str(award.points), colour)
            elif not claimed:
                token = props.KindToken(kind, "–")
            yield ("token", kind), self.prop(token, at)._replace(alpha=1 if claimed else FADED)

    def _billing(self) -> props.Billing:
        state, kind, contest = self._state, self._kind, self._state.contest
        for seat in state.winners:
            name = self._setup.player(seat).name
            score = state.pirate(seat).score
            haul = ngettext("The richest haul: {n} point", "The richest haul: {n} points", score)
            title = _("{name} wins!").format(name=name)
            return props.Billing(face_of(self._setup, seat), title, haul.format(n=score))
        tied = contest is not None and len(contest.fighters) > 1
        fight = _("A tie! The first to {count} hits wins.").format(count=HITS_TO_WIN)
        if kind:
            return props.Billing(icon(kind), str(TITLES[kind]), fight if tied else self._verdict())
        if tied:
            return props.Billing(Art("common/chest-open"), _("The game is at stake"), fight)
        note = _("All the treasure is counted.")
        return props.Billing(Art("common/chest-open"), _("And the winner is…"), note)

    def _verdict(self) -> str:
        state = self._state
        if not state.contest:
            return _("Who has the most cards?")
        name = self._setup.player(state.contest.fighters[0]).name
        points = state.board.cards.points[INDEX[self._kind]]
        if bonus := awards.points_for(state, self._kind) - points:
            words = ngettext(
                "{name} scores {points}, and a bonus of {bonus}.",
                "{name} scores {points}, and a bonus of {bonus}.",
                points,
            )
        else:
            words = ngettext("{name} scores {points}.", "{name} scores {points}.", points)
        return words.format(name=name, points=points, bonus=bonus)

    # The trays

    def fan(self, seat: int, count: int) -> Sprite:
        return self._in_tray(props.CardFan(self.plan.tray_width, self._kind, count), seat)

    def _winnings(self) -> Props:
        for seat in self._state.seats:
            if kinds := tuple(kind for kind, award in self._awards.items() if award.seat == seat):
                look = props.Winnings(self.plan.tray_width, kinds)
                yield ("winnings", seat), self._in_tray(look, seat)

    def _tied(self, contest: Contest) -> tuple[int, ...]:
        """Those who led as the contest began, though some may have dropped out."""
        if contest.stake is Stake.GAME:
            return leaders(ending.scores(self._state))
        return leaders(ending.holdings(self._state, contest.kind))

    def _is_fought(self, contest: Contest) -> bool:
        return len(self._tied(contest)) > 1

    def _contest(self, contest: Contest) -> Props:
        throws, hit = self._throws(contest)
        for seat in contest.fighters:
            yield ("light", seat), self._in_tray(props.TrayLight(self.plan.tray_width), seat, z=0)
        for seat in self._state.seats:
            held = self._state.pirate(seat).held(self._kind) if self._kind else 0
            if seat in throws:
                yield from self._throw(seat, throws[seat], seat == hit)
                marks = props.HitMarks(contest.hits.count(seat))
                yield ("hits", seat), self._in_tray(marks, seat, 0, 19)
            elif held:
                alpha = 1 if seat in contest.fighters else FADED
                yield ("cards", seat), self.fan(seat, held)._replace(alpha=alpha)

    def _throws(self, contest: Contest) -> tuple[dict[int, tuple[int, ...]], int]:
        """The dice of the round under way or just ended, and the seat that it gave a hit."""
        for event in self._moment.events:
            if isinstance(event, on.VolleyFired):
                return dict(event.throws), event.hit
        cast = self._state.cast
        if not (cast or contest.hits or contest.stake is Stake.GAME):
            return {}, 0
        return {seat: cast[2 * i : 2 * i + 2] for i, seat in enumerate(contest.fighters)}, 0

    def _throw(self, seat: int, faces: tuple[int, ...], hit: bool) -> Props:
        assert self._state.contest is not None
        place = self._tied(self._state.contest).index(seat)
        spread = min(1.3, self.plan.tray_width / 82)
        for i, face in enumerate(faces):
            die = self._in_tray(die_of(face, place), seat, (i * 25 - 24) * spread, -11)
            yield ("throw", seat, i), die._replace(size=die.size * 0.4 * spread)
        if len(faces) == 2:
            total = props.ThrowTotal(sum(faces), hit)
            yield ("total", seat), self._in_tray(total, seat, 26 * spread, -11)


def overture(plan: StagePlan) -> Scene:
    note = _("For each treasure, only the biggest pile scores.")
    look = props.Overture(_("The Final Reckoning"), note)
    return {"overture": Sprite(look, plan.case.center, plan.scale, AIRBORNE)}
