"""Events as motion."""

from collections.abc import Sequence
from math import pi, sin

from game.core.grid import Square
from game.core.language import pgettext
from game.core.machine import Event, GameWon
from game.rules.robinson import events as on
from game.rules.robinson.cards import CLIMB, NAMES, WOMEN
from game.rules.robinson.state import State
from game.ui.games.robinson.cards import CardBack
from game.ui.games.robinson.layout import RobinsonLayout
from game.ui.games.robinson.pieces import pirate_key
from game.ui.games.robinson.spots import Held
from game.ui.motion import motions
from game.ui.motion.looks import Label, Picture
from game.ui.motion.motions import Motion
from game.ui.motion.scene import AIRBORNE, Sprite
from game.ui.paint import theme
from game.ui.paint.art import Art
from game.ui.paint.geometry import Point, between, shifted
from game.ui.table.animation import Animation

THROW, ARROWS, SETTING_OFF, STEP = 0.55, 0.75, 0.6, 0.24
"""`SETTING_OFF` is shared by all the pirates, so a march is as short for thirty as for three."""
SHOTS = ("point-blank-shot", "rifle-shot")
THROWN = {
    "coconut-bomb": "coconut",
    "exploding-rock": "boulder",
    "falling-log": "log",
    "gunpowder-trap": "keg",
}
PITS = ("collapsing-bridge", "tiger-pit", "spiked-pit")
EXPLOSIVES = ("coconut-bomb", "exploding-rock", "gunpowder-trap")


class RobinsonAnimation(Animation[State, RobinsonLayout]):
    def play(self, event: Event) -> None:
        match event:
            case on.MemberPlaced():
                self.clip.cue("move", 0)
            case on.PiratesRolled():
                self._throw()
            case on.MarchBegan() if self.moment.step and self.moment.step.action is None:
                self.clip.last_until(ARROWS)  # nobody has had time to read them yet
            case on.ClimbPlayed(_pirate, square):
                self.time = self._put_down(CLIMB, "discard", square)
                self.clip.last_until(self.time)
            case on.PirateMarched():
                self._march(event)
            case on.MemberCaptured(member, square):
                self._capture(member, square)
            case on.MemberMoved(member, path):
                walk = self._walk(self.clip.before[member], self.clip.after[member], path)
                self.clip.travel(member, walk, STEP * (len(path) - 1) + 0.06)
                self.clip.cue("move", self.clip.length)
            case on.DeckShuffled():
                self._shuffle()
            case on.CardDrawn():
                self._draw()
            case on.PirateDrivenOff():
                self._attack(event)
            case on.CardDiscarded(name):
                self.clip.last_until(self._put_down(name, "discard"))
            case on.SiegeLost():
                self.clip.cue("defeat", self.clip.length)
            case GameWon():
                self.clip.cue("victory", self.time)
                self.fountain(Sprite(Picture(Art("common/star")), (0, 0), 0.6), self.layout.land)

    # Pirates

    def _throw(self) -> None:
        self.clip.cue("dice", THROW / 5)
        for number in self.moment.state.marchers:
            pirate = self.clip.after[pirate_key(number)]
            self.clip.move(pirate_key(number), _rolling(pirate), 0, THROW)

    def _march(self, event: on.PirateMarched) -> None:
        marches = [each for each in self.moment.events if isinstance(each, on.PirateMarched)]
        key, start = pirate_key(event.pirate), SETTING_OFF * marches.index(event) / len(marches)
        pirate = self.clip.before[key]
        walk = self._walk(pirate, self.clip.after[key]._replace(tags=pirate.tags), event.path)
        self.time = self.clip.move(key, walk, start, STEP * (len(event.path) - 1))
        if event == marches[0]:
            self.clip.cue("march", start)

    def _walk(self, start: Sprite, end: Sprite, path: Sequence[Square]) -> Motion:
        glide = motions.glide(start, end, [self.layout.footing(square) for square in path[1:-1]])

        def pose(t: float) -> Sprite:
            sprite, stride = glide(t), sin(t * pi * 2 * (len(path) - 1))
            return sprite._replace(at=shifted(sprite.at, 0, -abs(stride) * 5), angle=stride * 4)

        return pose

    def _capture(self, member: str, square: Square) -> None:
        captive = self.clip.before[member]
        carried = captive._replace(at=(captive.at[0], self.layout.land.y + 50), alpha=0, angle=80)
        self.clip.move(member, motions.arc(captive, carried, 20), self.time, 0.7)
        self._prop("common/blast", square, 0.3)
        self.clip.cue("blow", self.time)
        if member in WOMEN:
            text = pgettext("female", "{name} is captured!")
        else:
            text = pgettext("male", "{name} is captured!")
        label = Label(text.format(name=NAMES[member]), theme.BAD)
        at = self.layout.land.centerx, self.layout.squares.centre(square)[1] - self.layout.side
        self.clip.effect(motions.flash(Sprite(label, at, 1.2), 12), self.time, 1.6)

    # Cards

    def _small(self, card: Sprite, at: Point) -> Sprite:
        return card._replace(at=at, zoom=0.22)

    def _shuffle(self) -> None:
        self.clip.cue("shuffle", 0)
        back = Sprite(CardBack(), self.layout.pile_place("discard"), 0.25)
        for i in range(6):
            flight = motions.arc(
                back, back._replace(at=self.layout.pile_place("deck"), angle=180), 36
            )
            self.clip.last_until(self.clip.effect(flight, i * 0.05, 0.3))

    def _draw(self) -> None:
        key = next(each for each in self.clip.after if each not in self.clip.before)
        card = self.clip.after[key]
        flight = motions.arc(self._small(card, self.layout.pile_place("deck")), card, 20)
        self.clip.move(key, motions.turning_over(flight, CardBack()), 0, 0.42)
        self.clip.cue("card", 0)

    def _put_down(self, name: str, pile: str, by_way_of: Square | None = None) -> float:
        """The last copy stands for whichever was picked, since the copies are alike."""
        key = max(each for each in self.clip.before if isinstance(each, Held) and each.name == name)
        card = self.clip.before[key]
        self.clip.hide(key, 0)
        self.clip.cue("card", 0)
        via = [self.layout.squares.centre(by_way_of)] if by_way_of else []
        flight = motions.glide(
            card._replace(z=AIRBORNE), self._small(card, self.layout.pile_place(pile)), via
        )
        return self.clip.effect(flight, 0, 0.6 if via else 0.35)

    # Attacks

    def _attack(self, event: on.PirateDrivenOff) -> None:
        name, centre = event.card.name, self.layout.squares.centre
        member, key = self.clip.before[event.member], pirate_key(event.pirate)
        pirate = self.clip.before[key]
        self._put_down(name, "spent" if event.card.single_use else "discard")
        if name in SHOTS:
            self._lunge(event.member, member, pirate.at, -0.06)
            self._shoot(centre(event.origin), centre(event.square))
        elif name in THROWN:
            self._lunge(event.member, member, pirate.at, 0.08)
            self._hurl(THROWN[name], centre(event.origin), centre(event.square))
        elif name not in PITS:
            self._lunge(event.member, member, pirate.at, 0.6)
            self.time = 0.16

        if name in PITS:
            self._prop("robinson/pit", event.square, 1.0, z=-1)
            fall = motions.glide(
                pirate, pirate._replace(zoom=0.15, alpha=0, angle=50, at=centre(event.square))
            )
            self.time = self.clip.move(key, fall, 0.25, 0.45)
            self.clip.cue("blow", self.time)
            self._prop(
                "robinson/tiger" if name == "tiger-pit" else "common/smoke", event.square, 0.5
            )
        else:
            self._prop("common/blast", event.square, 0.35)
            self.clip.cue("cannon" if name in EXPLOSIVES else "blow", self.time)
            sea = pirate._replace(
                at=(pirate.at[0], self.layout.land.y + 24), zoom=0.4, alpha=0.2, angle=400
            )
            self.time = self.clip.move(key, motions.arc(pirate, sea, 30), self.time, 0.5)

    def _lunge(self, key: str, member: Sprite, towards: Point, share: float) -> None:
        def pose(t: float) -> Sprite:
            return member._replace(at=between(member.at, towards, share * sin(pi * t)), z=2)

        self.clip.move(key, pose, 0, 0.32)

    def _shoot(self, origin: Point, target: Point) -> None:
        size = self.layout.side / 64
        smoke = Sprite(Picture(Art("common/smoke")), between(origin, target, 0.25), size * 0.6)
        self.clip.effect(motions.flash(smoke, 10), 0, 0.6)
        self.clip.cue("shot", 0)
        ball = Sprite(Picture(Art("common/blast")), origin, size * 0.25, z=AIRBORNE)
        self.time = self.clip.effect(
            lambda t: ball._replace(at=between(origin, target, t)), 0, 0.18
        )

    def _hurl(self, prop: str, origin: Point, target: Point) -> None:
        thrown = Sprite(Picture(Art(f"robinson/{prop}")), origin, self.layout.side / 100)
        height = self.layout.side * (0.9 if prop == "coconut" else 0.2)
        self.time = self.clip.effect(
            motions.arc(thrown, thrown._replace(at=target, angle=-540), height), 0, 0.45
        )

    def _prop(self, name: str, square: Square, seconds: float, z: float = AIRBORNE) -> None:
        prop = Sprite(
            Picture(Art(name)),
            self.layout.squares.centre(square),
            self.layout.side / 58,
        )
        flash = motions.flash(prop)
        self.clip.effect(lambda t: flash(t)._replace(z=z), self.time, seconds)


def _rolling(pirate: Sprite) -> Motion:
    [die] = pirate.tags
    tumble = motions.tumble(die, shifted(die.at, -20, -10), 0.9, frames=8)
    return lambda t: pirate._replace(tags=(tumble(t),))
