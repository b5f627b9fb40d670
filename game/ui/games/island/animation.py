"""Events as motion."""

from game.core.grid import Square
from game.core.language import _
from game.core.machine import Event, GameWon
from game.rules.island import events as on
from game.rules.island.cards import PURPLE
from game.rules.island.state import State
from game.ui.games.island import chest, pieces, reckoning, skirmish, words
from game.ui.games.island.cards import Treasure
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory
from game.ui.games.island.pieces import icon
from game.ui.games.island.spots import LOCKER, Pile
from game.ui.games.island.stage.action import StageAnimation
from game.ui.motion import motions
from game.ui.motion.looks import Label, Picture
from game.ui.motion.scene import Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import Point, shifted
from game.ui.table.animation import Animation

THROW, DROP, FLOOD, SETTLE = 0.55, 0.22, 0.6, 0.12


class IslandAnimation(Animation[State, IslandLayout]):
    def play(self, event: Event) -> None:
        layout = self.layout
        if isinstance(event, GameWon):
            self.clip.cue("victory", 0)
        if reckoning.has_begun(self.moment):
            StageAnimation(layout, self.setup, self.moment, self.clip).play(event)
            return
        match event:
            case on.StartThrown(throws) | on.VolleyFired(throws):
                verdict, hit = words.verdict(self.setup, self.moment)
                skirmish.animate(self.clip, layout, throws, verdict, hit)
            case on.DiceThrown(faces=faces):
                self.clip.cue("dice", THROW / 5)
                for i, die in enumerate(pieces.thrown_dice(layout, faces)):
                    self.clip.move(
                        ("die", i),
                        motions.tumble(die, shifted(die.at, -110, -30), 1.2 + 0.3 * i),
                        0,
                        THROW,
                    )
            case on.DiceLost():
                self._announce(words.pass_notice(self.setup, event), 1.1)
            case on.CounterPlaced(seat, square):
                self._spread(seat, square)
            case on.ChestOpened():
                chest.animate_opening(self.clip, layout, self.moment.state, event)
            case on.CardFound(seat, name):
                self._find(seat, name)
            case on.ChestEmptied():
                self._close_chest()
            case on.Salvaged(seat, kind, count):
                self._move_pile(kind, count, LOCKER, seat)
            case on.PileProtected(seat, kind):
                self._carry(PURPLE, 1, layout.cannons[PURPLE].center, self._is(seat, kind))
            case on.CannonFired(cannon=cannon, victim=victim, target=target):
                self._fire(cannon, self._was(victim, target))
            case on.CardsTaken(seat, victim, name, count):
                self._move_pile(name, count, victim, seat)
            case on.PileDiscarded(seat, kind, count):
                self._move_pile(kind, count, seat, LOCKER)
            case on.IslandFilled():
                self._announce(_("The island is full!"), 1.3)
                self.clip.cue("bell", self.time)
            case on.LegacyWon(seat):
                self.clip.cue("coins", self.time)
                self._announce(
                    _("{name} wins Davy Jones’ Legacy").format(name=self.setup.player(seat).name),
                    1.5,
                )

    def _spread(self, seat: int, placed: Square) -> None:
        """The counter drops, and any enclosure floods outwards from it."""
        self._drop(seat, placed, 0)
        self.clip.cue("move", DROP)
        for area in (each for each in self.moment.events if isinstance(each, on.AreaEnclosed)):
            pace = min(0.1, FLOOD / max(map(placed.gap, area.squares)))
            for square in area.squares:
                self._drop(seat, square, DROP / 2 + pace * placed.gap(square))
            for ring in {placed.gap(square) for square in area.squares}:
                self.clip.cue("move", DROP / 2 + pace * ring + DROP)

    def _drop(self, seat: int, square: Square, start: float) -> None:
        """Counters are in no scene: this one stands in until the territory is painted anew."""
        squares = self.layout.squares
        counter = Sprite(
            territory.Counter(self.setup.player(seat).colour),
            squares.centre(square),
            squares.side / 100,
        )
        falling = motions.glide(
            counter._replace(at=shifted(counter.at, 0, -16), zoom=1.7, alpha=0), counter
        )
        self.clip.move(("counter", square), falling, start, DROP)

    def _was(self, seat: int, name: str) -> Point:
        return self.clip.before[Pile(seat, name)].at

    def _is(self, seat: int, name: str) -> Point:
        return self.layout.home_of(seat, name, self.moment.state)

    def _find(self, seat: int, name: str) -> None:
        staged = chest.stage(self.layout, self.setup, self.moment)
        chest.animate_find(self.clip, staged, name, self._is(seat, name))
        # The hoards change as the treasure lands, however long the stage stays after that.
        before, after = self.clip.before, self.clip.after
        for key in after.keys() - staged.keys():
            if (old := before.get(key)) != (new := after[key]):
                change = motions.glide(old, new) if old else motions.appear(new)
                self.clip.move(key, change, chest.TURN + chest.CARRY - SETTLE, SETTLE)

    def _close_chest(self) -> None:
        state = self.moment.state
        gone = chest.animate_closing(self.clip, chest.stage(self.layout, self.setup, self.moment))
        if state.empty and not state.won and (news := words.countdown(state)):
            # It is an aside, so the game goes on beneath it.
            at = shifted(self.layout.water.midtop, 0, 30)
            self.clip.effect(motions.flash(self._notice(news, at)), gone, 1.8)

    def _move_pile(self, name: str, count: int, giver: int, taker: int) -> None:
        if Pile(giver, name) not in self.clip.after:
            self.clip.hide(Pile(giver, name), self.time)
        self._carry(name, count, self._was(giver, name), self._is(taker, name))

    def _carry(self, name: str, count: int, origin: Point, target: Point) -> None:
        self.clip.cue("card", self.time)
        piece = Sprite(Treasure(name), origin, 0.55)
        for i in range(min(count, 8)):
            flight = motions.arc(piece, piece._replace(at=target), 34)
            self.clip.last_until(self.clip.effect(flight, self.time + 0.06 * i, 0.4))

    def _fire(self, cannon: str, target: Point) -> None:
        muzzle = self.layout.cannons[cannon].center
        self.clip.cue("cannon", 0)
        self.clip.effect(
            motions.flash(Sprite(Picture(Art("common/smoke")), muzzle, 0.9), 16), 0, 0.7
        )
        ball = Sprite(Picture(icon("cannonball")), muzzle, 0.8)
        landed = self.clip.effect(motions.arc(ball, ball._replace(at=target), 60), 0, 0.4)
        blast = motions.flash(Sprite(Picture(Art("common/blast")), target, 0.9))
        self.clip.cue("blow", landed)
        self.time = self.clip.last_until(self.clip.effect(blast, landed, 0.3))

    def _announce(self, text: str, seconds: float) -> None:
        notice = self._notice(text, self.layout.water.center)
        self.clip.last_until(self.clip.effect(motions.flash(notice), self.time, seconds))

    def _notice(self, text: str, at: Point) -> Sprite:
        return Sprite(Label(text, theme.KEYLINE), at, min(1.5, self.layout.water.width / 310))
