"""The Reckoning's events as motion."""

from collections.abc import Hashable
from math import ceil

from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.state import Stake, State
from game.ui.games.island.stage import pace, props
from game.ui.games.island.stage.plan import StagePlan
from game.ui.games.island.stage.tableau import Tableau
from game.ui.motion import motions
from game.ui.motion.looks import Picture
from game.ui.motion.motions import Motion
from game.ui.motion.scene import Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint.art import Art
from game.ui.paint.geometry import shifted
from game.ui.table.animation import Animation
from game.ui.table.layout import GameLayout

COIN = Picture(Art("common/coin"))
INSTANT = 1e-6


class StageAnimation(Animation[State, GameLayout]):
    def __init__(self, layout: GameLayout, setup: Setup, moment: Moment[State], clip: Clip) -> None:
        super().__init__(layout, setup, moment, clip)
        self._plan = StagePlan(layout.frame.board, len(setup.players))
        self._moved: set[Hashable] = set()

    def play(self, event: Event) -> None:
        contest = self.moment.state.contest
        for_the_game = contest is not None and contest.stake is Stake.GAME
        match event:
            case on.ReckoningBegan():
                self._open()
            case on.VolleyFired(throws, hit):
                self._throw(throws, hit, pace.ROUND if for_the_game else pace.seconds(self.moment))
            case on.SkirmishBegan() | on.ContestDecided() if contest and not contest.hits:
                if for_the_game:
                    self._cut(self.clip.last_until(pace.SUSPENSE))
                else:
                    self._count(contest.kind, pace.seconds(self.moment))
            case on.KindScored():
                self._score(event, pace.seconds(self.moment))
            case GameWon():
                self._crown()

    def _tableau(self) -> Tableau:
        return Tableau(self._plan, self.setup, self.moment)

    def _move(self, key: Hashable, motion: Motion, start: float, seconds: float = INSTANT) -> None:
        self._moved.add(key)
        self.clip.move(key, motion, start, seconds)

    def _cut(self, time: float) -> None:
        """Whatever has no motion of its own changes at once: a fade would blur so short a step."""
        before, after = self.clip.before, self.clip.after
        for key in (before.keys() | after.keys()) - self._moved:
            if key not in after:
                self.clip.hide(key, time)
            elif before.get(key) != after[key]:
                self.clip.move(key, motions.still(after[key]), time, INSTANT)

    def _open(self) -> None:
        title = self.clip.before["overture"]
        self.clip.cue("bell", 0)
        self._move("overture", motions.glide(title._replace(alpha=0), title), 0, 0.2)
        self._cut(self.clip.last_until(pace.OPENING))

    def _count(self, kind: str, seconds: float) -> None:
        """All lay their cards down together, one at a time, so the largest pile is last to stop."""
        tableau, held = self._tableau(), ending.holdings(self.moment.state, kind)
        most = max(held.values())
        beats = min(most, props.MOST_FANNED)
        beat = seconds * 0.75 / (beats + 1)
        for i in range(1, beats + 1):
            self.clip.cue("card", (i - 0.5) * beat)
            for seat, cards in held.items():
                if cards > most * (i - 1) // beats:
                    fan = tableau.fan(seat, min(cards, most * i // beats))
                    laid = motions.glide(fan._replace(at=shifted(fan.at, 0, -7 * fan.size)), fan)
                    self.clip.move(("cards", seat), laid, (i - 0.5) * beat, beat / 2)
        for seat in filter(held.get, held):
            self._move(
                ("cards", seat), motions.still(self.clip.after["cards", seat]), seconds * 0.8
            )
        self._cut(seconds * 0.8)
        self.clip.last_until(seconds)

    def _throw(self, throws: on.Throws, hit: int, seconds: float) -> None:
        after, landed = self.clip.after, seconds * 0.4
        self.clip.cue("die", 0)
        for seat, _faces in throws:
            for key in (("throw", seat, 0), ("throw", seat, 1)):
                self._move(key, _rolled(after[key]), 0, landed)
            for gone in {("total", seat), ("cards", seat)} & self.clip.before.keys():
                self.clip.hide(gone, 0)
            self._move(("total", seat), motions.still(after["total", seat]), landed)
        if hit:
            self.clip.cue("blow", landed)
            marks = after["hits", hit]
            struck = motions.glide(marks._replace(zoom=1.5), marks)
            self._move(("hits", hit), struck, landed, seconds * 0.3)
        self._cut(landed)
        self.clip.last_until(seconds)

    def _score(self, scored: on.KindScored, seconds: float) -> None:
        """The points fly from the banner to the captain, whose heap grows under them."""
        tableau, scale, seat = self._tableau(), self._plan.scale, scored.seat
        source = shifted(self._plan.banner, (24 - props.BANNER_WIDTH / 2) * scale, 0)
        head, flight = tableau.head(seat), seconds * 0.45
        gain = tableau.prop(props.PointsPill(f"+{scored.points}", True), head, 4)
        gain = gain._replace(at=shifted(head, 0, -34 * scale))
        self._move("gain", motions.glide(gain._replace(at=source, zoom=1.5), gain), 0, flight)
        self.clip.linger(gain, seconds, 0.1)

        coins = min(8, ceil(scored.points / 2))
        for i in range(coins):
            coin = tableau.prop(COIN, source, 3)._replace(size=0.7 * scale)
            end = coin._replace(at=shifted(head, (i * 17 % 40 - 20) * scale, 44 * scale))
            self.clip.effect(motions.arc(coin, end, 24 * scale), i / coins * flight, flight)
        self.clip.cue("coins", flight * 0.8)

        score = self.moment.state.pirate(seat).score

        def rising(t: float) -> Sprite:
            return tableau.captain(seat, score - round(scored.points * (1 - t)))

        self._move(("captain", seat), rising, flight * 0.8, flight)
        token = self.clip.after["token", scored.kind]
        stamped = motions.glide(token._replace(zoom=1.3), token)
        self._move(("token", scored.kind), stamped, flight, flight / 2)
        self._cut(self.clip.last_until(seconds))

    def _crown(self) -> None:
        for key in ("wreath", "billing"):
            self._move(key, motions.appear(self.clip.after[key]), 0, 0.35)
        self._cut(0)
        self.fountain(Sprite(COIN, (0, 0), self._plan.scale), self._plan.cove.inflate(-40, 0))
        self.clip.last_until(pace.CROWNING)


def _rolled(die: Sprite) -> Motion:
    """Picked up and thrown where it lies. Fading in, round after round, it would flicker."""
    tumbling = motions.tumble(die, shifted(die.at, 0, 20 * die.size), 0.5, frames=3)
    return lambda t: tumbling(t)._replace(alpha=1, z=die.z)
