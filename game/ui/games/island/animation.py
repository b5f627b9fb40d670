"""Events as motion."""

from game.core.grid import Square
from game.core.language import _
from game.core.machine import Event, GameWon
from game.rules.island import events as on
from game.rules.island.cards import PURPLE
from game.rules.island.state import State
from game.ui.games.island import pieces, reckoning, skirmish, words
from game.ui.games.island.cards import CardBack, card_face
from game.ui.games.island.layout import IslandLayout
from game.ui.games.island.map import territory
from game.ui.games.island.pieces import CHEST, icon
from game.ui.games.island.spots import LOCKER, Pile
from game.ui.motion import motions
from game.ui.motion.looks import Label, Picture
from game.ui.motion.scene import AIRBORNE, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import Point, shifted
from game.ui.table.animation import Animation

THROW, DROP, FLOOD = 0.55, 0.22, 0.6


class IslandAnimation(Animation[State, IslandLayout]):
    def play(self, event: Event) -> None:
        layout = self.layout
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
                self._announce(words.pass_notice(self.setup, event), 1.5)
            case on.CounterPlaced(seat, square):
                self._spread(seat, square)
            case on.ChestOpened(chest=chest):
                end = self.clip.after[CHEST]
                start = (
                    layout.squares.centre(chest)
                    if isinstance(chest, Square)
                    else layout.chest_slots[chest].center
                )
                self.clip.move(CHEST, motions.glide(end._replace(at=start, zoom=0.2), end), 0, 0.3)
                self.clip.cue("chest", 0)
            case on.CardFound(seat, name):
                self._find(seat, name)
            case on.Salvaged(seat, kind, count):
                self._carry(
                    kind, count, layout.cell(Pile(LOCKER, kind)).center, layout.home_of(seat, kind)
                )
            case on.PileProtected(seat, kind):
                self._carry(PURPLE, 1, layout.slots[PURPLE].center, layout.home_of(seat, kind))
            case on.CannonFired(cannon=cannon, victim=victim, target=target):
                self._fire(cannon, layout.home_of(victim, target))
            case on.CardsTaken(seat, victim, name, count):
                self._carry(name, count, layout.home_of(victim, name), layout.home_of(seat, name))
            case on.PileDiscarded(seat, kind, count):
                self._carry(kind, count, layout.home_of(seat, kind), layout.home_of(LOCKER, kind))
            case on.IslandFilled():
                self._announce(_("The island is full!"), 1.3)
                self.clip.cue("bell", self.time)
            case on.LegacyWon(seat):
                self.clip.cue("coins", self.time)
                self._announce(
                    _("{name} wins Davy Jones’ Legacy").format(name=self.setup.player(seat).name),
                    1.5,
                )
            case on.KindScored():
                reckoning.animate(self.clip, layout, self.moment.state, event)
            case on.KindUnclaimed():
                self.clip.last_until(0.2)
            case GameWon():
                self.clip.cue("victory", 0)
                coin = Sprite(Picture(Art("common/coin")), (0, 0), 1.5)
                self.clip.last_until(self.fountain(coin, layout.water))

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

    def _find(self, seat: int, name: str) -> None:
        chest = self.clip.before[CHEST]
        shown = Sprite(
            card_face(self.layout.board.cards, name),
            shifted(chest.at, 0, -150),
            1.15,
            z=AIRBORNE + 1,
        )
        rising = motions.glide(shown._replace(at=chest.at, zoom=0.3), shown)
        self.clip.move("card", motions.turning_over(rising, CardBack()), 0, 0.3)
        self.clip.cue("card", 0)
        flight = motions.glide(shown, shown._replace(at=self.layout.home_of(seat, name), zoom=0.18))
        self.clip.move("card", flight, 0.58, 0.27)

    def _carry(self, name: str, count: int, origin: Point, target: Point) -> None:
        self.clip.cue("card", self.time)
        for i in range(min(count, 8)):
            start = Sprite(Picture(icon(name)), shifted(origin, -17, -17), 0.7)
            flight = motions.arc(start, start._replace(at=shifted(target, -17, -17)), 34)
            self.clip.last_until(self.clip.effect(flight, self.time + 0.06 * i, 0.4))

    def _fire(self, cannon: str, target: Point) -> None:
        muzzle = self.layout.slots[cannon].center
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
        label = Sprite(Label(text, theme.KEYLINE), self.layout.water.center, 1.5)
        self.clip.last_until(self.clip.effect(motions.flash(label), self.time, seconds))
