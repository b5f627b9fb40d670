"""Events as motion."""

from collections.abc import Hashable
from itertools import takewhile
from math import pi, sin

from game.core.language import _, ngettext
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import TYPHOON, Ship, State
from game.ui.games.pirates import panel, pieces
from game.ui.games.pirates.layout import PiratesLayout
from game.ui.games.pirates.moorings import Mooring
from game.ui.games.pirates.pieces import COIN, Booty, Miniature, pirate_key, ship_key
from game.ui.games.pirates.sea_fight import SeaFight
from game.ui.games.pirates.words import sighting
from game.ui.motion import motions
from game.ui.motion.looks import Die, Label, Picture, Ripple, face_of
from game.ui.motion.motions import Motion
from game.ui.motion.scene import AIRBORNE, Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.geometry import Point, shifted
from game.ui.table.animation import Animation

TRAVEL_SECONDS = 2.0
"""For the whole phase, however many ships there are."""
LONGEST_PASSAGE = 0.55
THROW, LUCK_THROW, SINKING = 0.55, 0.35, 0.9
BEFORE_THE_FIGHT = 0.25
"""Long enough to see where on the chart a sinking is, before it is staged."""


class PiratesAnimation(Animation[State, PiratesLayout]):
    def __init__(
        self, layout: PiratesLayout, setup: Setup, moment: Moment[State], clip: Clip
    ) -> None:
        super().__init__(layout, setup, moment, clip)
        self.latest = dict(clip.before)
        """Each piece where the motions so far have left it."""
        # Travel and Luck go on while coins fly; a player's move waits for them.
        self.waits = not isinstance(moment.events[0], on.ShipTravelled | on.ShipAppeared)
        self.sinkings = [each for each in moment.events if isinstance(each, on.PirateSunk)]

    def play(self, event: Event) -> None:
        match event:
            case on.PirateStarted(seat, point):
                self._throw_away(pieces.thrown_dice(self.layout, [point])[0], 0.45)
                self.clip.cue("die", 0.45 / 5)
                self._put_to_sea(seat)
            case on.ShipTravelled():
                self._travel(event)
            case on.ShipSighted():
                die = self.clip.after["luck"]
                self.clip.move("luck", motions.tumble(die, self._hand(die)), 0, LUCK_THROW)
                self.clip.cue("die", LUCK_THROW / 5)
            case on.ShipAppeared():
                self._appear(event)
            case on.WindRolled(rolls):
                self._wind(rolls)
            case on.DiceThrown(faces=faces):
                self._throw(faces)
            case on.PirateEntered(seat):
                self._put_to_sea(seat)
            case on.EntryBarred(by=hunter):
                self._announce(_("The way is barred!"), self.latest[ship_key(hunter)].at, theme.BAD)
                self.clip.cue("bell", self.time)
                self.clip.last_until(self.time + 0.9)
            case on.PirateTrapped(seat):
                self._announce(_("Nowhere to sail!"), self.latest[pirate_key(seat)].at, theme.BAD)
                self.clip.cue("bell", self.time)
                self.time += 0.8
            case on.PirateSailed(seat, origin, to):
                self._sail(seat, origin, to, self.clip.after[pirate_key(seat)])
            case on.BoreOff():
                self._bear_off(event)
            case on.MerchantCaptured(ship, seat):
                self._capture(ship, seat)
            case on.ShipWrecked(ship):
                self.clip.hide(ship_key(ship), self.time)
                self._go_down(self.latest[ship_key(ship)])
                self.clip.cue("sinking", self.time + 0.1)
            case on.PirateSunk():
                self._sink(event)
            case GameWon():
                self._celebrate()

    # Dice

    def _hand(self, die: Sprite) -> Point:
        return shifted(die.at, -130 * self.layout.unit, 40 * self.layout.unit)

    def _throw_away(self, die: Sprite, seconds: float, linger: float = 0.4) -> None:
        """A die that is in no scene: it tumbles, lies for a while, and fades."""
        self.time = self.clip.effect(motions.tumble(die, self._hand(die)), 0, seconds)
        self.clip.linger(die, self.time, linger)

    def _throw(self, faces: tuple[int, ...]) -> None:
        self.clip.cue("dice", THROW / 5)
        for i, die in enumerate(pieces.thrown_dice(self.layout, faces)):
            if ("die", i) in self.clip.after:
                tumble = motions.tumble(die, self._hand(die), 1.3 + i * 0.35)
                self.clip.move(("die", i), tumble, 0, THROW - 0.1 * i)
            else:
                self._throw_away(die, THROW, 0.7)

    def _wind(self, rolls: tuple[tuple[int, int], ...]) -> None:
        unit, centre = self.layout.unit, self.layout.far_middle
        for i, (seat, face) in enumerate(rolls):
            colour = self.setup.player(seat).colour
            livery = theme.LIVERIES[colour]
            at = shifted(centre, (i - (len(rolls) - 1) / 2) * 58 * unit, 8 * unit)
            captain = Sprite(Picture(face_of(self.setup, seat)), (0, -58), 0.72)
            look = Die(face, body=livery.light, ink=livery.mark, lie=i * 9 % 21 - 10)
            self._throw_away(Sprite(look, at, 0.74 * unit, z=AIRBORNE, tags=(captain,)), 0.4, 0.5)
        self.clip.cue("dice", self.time / 5)
        self.clip.last_until(self.time + 0.5)

    # Ships

    def _travel(self, event: on.ShipTravelled) -> None:
        layout, key = self.layout, ship_key(event.ship)
        moved = takewhile(lambda step: step.before.phase == "travel", self.moment.steps_back())
        fleet = len(list(moved)) + len(self.moment.state.travellers)
        seconds = min(LONGEST_PASSAGE, TRAVEL_SECONDS / fleet)
        start = self.clip.before[key]
        if layout.board.holds(event.to):
            arrived = event.ship._replace(point=event.to)
            end = self.clip.after.get(key) or self._alone(arrived, event.face)
        else:
            end = pieces.ship_sprite(
                layout, event.ship, Mooring(layout.cove(0), layout.ship_size), event.face
            )
        *tags, die = end.tags
        rolling = motions.tumble(die, die.at, 0.8)
        waiting = motions.still(start)

        def roll(t: float) -> Sprite:
            return waiting(t)._replace(tags=(*tags, rolling(t)._replace(zoom=1.5 - 0.5 * t**3)))

        self.clip.move(key, roll, 0, seconds * 0.4)
        self.clip.cue("move", seconds)
        self._make_room(key, seconds * 0.4, seconds * 0.6)
        route = layout.route(start.at, event.ship.point, event.to, end.at)
        self.time = self.clip.move(
            key, _under_sail(start, end, route), seconds * 0.4, seconds * 0.6
        )
        self.latest[key] = end
        if not layout.board.holds(event.to):
            self.clip.effect(motions.vanish(end, 0.6), self.time, 0.6)

    def _alone(self, ship: Ship, rolled: int = 0) -> Sprite:
        """Where a ship stops that is taken at once, and so is in no scene."""
        at = self.layout.along_point(ship.point, 0.62 if self.layout.on_top(ship.point) else 0.4)
        return pieces.ship_sprite(self.layout, ship, Mooring(at, self.layout.ship_size), rolled)

    def _make_room(self, mover: Hashable, start: float, seconds: float) -> None:
        """Other ships shift to their new moorings while one comes or goes, not after it has."""
        busy = {mover, *(pirate_key(each.seat) for each in self.sinkings)}
        for key, old in self.clip.before.items():
            new = self.clip.after.get(key, old)
            shifts = (old.at, old.size) != (new.at, new.size)
            if shifts and key not in busy and not isinstance(old.look, Die):
                self.latest[key] = new._replace(tags=old.tags)
                self.clip.move(key, motions.glide(old, self.latest[key]), start, seconds)

    def _appear(self, event: on.ShipAppeared) -> None:
        key = ship_key(event.ship)
        self._throw_away(
            pieces.luck_dice(self.layout, self.moment.state, 1, event.face)[1], LUCK_THROW, 1
        )
        if first := self.clip.before.get("luck"):
            self.clip.hide("luck", 0)
            self.clip.linger(first, 0, LUCK_THROW + 1)
        self.clip.cue("die", LUCK_THROW / 5)
        ship = self.latest[key] = self.clip.after.get(key) or self._alone(event.ship)
        self._make_room(key, self.time, 0.2)
        self._ripple(ship.at)
        self._announce(sighting(event.ship), ship.at, theme.KEYLINE)
        self.clip.cue("bell", self.time)
        if event.ship.kind == TYPHOON:
            self.clip.move(key, _spinning(motions.appear(ship)), self.time, 0.3)
        else:
            self.clip.move(key, motions.appear(ship), self.time, 0.3)
        self.time += 0.3

    def _put_to_sea(self, seat: int) -> None:
        key = pirate_key(seat)
        end = self.latest[key] = self.clip.after[key]
        start = self.clip.before[key]
        afloat = end._replace(tags=start.tags)
        self.clip.cue("sail", self.time + 0.2)
        self._make_room(key, self.time, 0.3)
        self.time = self.clip.move(key, motions.arc(start, afloat, 30), self.time, 0.4)
        self._ripple(end.at)

    def _sail(self, seat: int, origin: int, to: int, end: Sprite) -> None:
        key = pirate_key(seat)
        start, end = self.clip.before[key], end._replace(tags=self.clip.before[key].tags)
        sailing = _under_sail(start, end, self.layout.route(start.at, origin, to, end.at))
        self.time = self.clip.travel(key, sailing, 0.24 + 0.03 * abs(to - origin))
        self._make_room(key, 0, self.time)
        self.clip.cue("sail", 0)
        self.latest[key] = end

    def _bear_off(self, event: on.BoreOff) -> None:
        key, cove = pirate_key(event.seat), self.layout.cove(self.layout.place(event.to))
        look = Miniature(pieces.pirate_art(self.setup, event.seat, not self.layout.harbours_right))
        docked = self.clip.before[key]._replace(look=look, at=shifted(cove, 0, 16))
        self._sail(event.seat, event.origin, event.to, docked)
        if event.gold:
            chest = panel.chest_place(self.layout.frame.panels[event.seat - 1])
            words = ngettext("{gold} gold banked", "{gold} gold banked", event.gold)
            self._announce(words.format(gold=event.gold), cove, theme.ACCENT, 1.5)
            self.clip.last_until(self._coins(event.gold, cove, chest))
        homewards = motions.arc(docked, self.clip.after[key], 40)
        self.time = self.clip.move(key, homewards, self.time + 0.3 * bool(event.gold), 0.45)

    # Encounters

    def _capture(self, merchant: Ship, seat: int) -> None:
        sprite = self.latest[ship_key(merchant)]
        self.clip.hide(ship_key(merchant), self.time)
        self.clip.effect(motions.vanish(sprite._replace(tags=()), 0.7), self.time, 0.4)
        hold = panel.hold_place(self.layout.frame.panels[seat - 1])
        landed = self._coins(merchant.gold, sprite.at, hold)
        captures = [it for it in self.moment.events if isinstance(it, on.MerchantCaptured)]
        if merchant == captures[0].ship:
            booty = Booty(sum(each.ship.gold for each in captures))
            at = self.latest[pirate_key(seat)].at
            self.clip.effect(motions.flash(Sprite(booty, at, self.layout.lettering)), self.time, 1)
        if self.waits:
            self.clip.last_until(landed)

    def _sink(self, event: on.PirateSunk) -> None:
        key = pirate_key(event.seat)
        self.clip.hide(key, self.time)
        self._go_down(self.latest[key])
        self.clip.move(key, motions.appear(self.clip.after[key]), self.time + SINKING, 0.3)
        if event == self.sinkings[0]:  # those who go down together share the stage
            start = self.time + BEFORE_THE_FIGHT
            SeaFight(self.layout, self.setup, self.sinkings, self.clip, start).play()

    def _go_down(self, wreck: Sprite) -> None:
        look = wreck.look
        assert isinstance(look, Miniature)

        def pose(t: float) -> Sprite:
            sinking = look.but(sunk=0.01 + t * t)
            # It drifts aside, or the ship that sank it would hide it.
            at = shifted(wreck.at, -26 * wreck.size * motions.ease_out(t), 0)
            return wreck._replace(
                look=sinking, at=at, angle=16 * motions.ease_out(t), tags=(), z=-0.5
            )

        self.clip.effect(pose, self.time, SINKING)
        self._ripple(wreck.at)
        self._ripple(wreck.at, SINKING * 0.6)

    # Effects

    def _coins(self, gold: int, source: Point, target: Point) -> float:
        """Returns the time at which the last one lands."""
        count, landed = min(gold, 12), self.time
        for i in range(count):
            start = Sprite(COIN, shifted(source, i * 13 % 21 - 10, i * 7 % 15 - 7), 1.15)
            flight = motions.arc(start, Sprite(COIN, target, 0.8), 40 + i * 17 % 40)
            landed = self.clip.effect(flight, self.time + 0.15 * i / count, 0.4)
        if count:
            self.clip.cue("coins", self.time + 0.35)
        return landed

    def _ripple(self, at: Point, delay: float = 0) -> None:
        ring = Sprite(Ripple(), shifted(at, 0, 5), self.layout.unit, z=-1, zoom=0.4)
        self.clip.effect(motions.vanish(ring, 1.3), self.time + delay, 0.6)

    def _announce(self, text: str, at: Point, colour: str, size: float = 1) -> None:
        water = self.layout.water.inflate(-200 * size, -120)
        stacked = sum(isinstance(each.pose(0).look, Label) for each in self.clip.effects)
        x = min(water.right, max(water.left, at[0]))
        y = at[1] + (70 + 32 * stacked if at[1] < water.centery else -90 - 32 * stacked)
        self.clip.effect(
            motions.flash(Sprite(Label(text, colour), (x, y), size), 10), self.time, 1.4
        )

    def _celebrate(self) -> None:
        self.clip.cue("victory", self.time)
        self.fountain(Sprite(COIN, (0, 0), 1.5), self.layout.water)


def _under_sail(start: Sprite, end: Sprite, route: list[Point]) -> Motion:
    glide = motions.glide(start._replace(z=4), end, route)
    if not isinstance(end.look, Miniature):
        return _spinning(glide)
    return lambda t: glide(t)._replace(angle=5 * sin(2 * pi * t))


def _spinning(motion: Motion) -> Motion:
    return lambda t: motion(t)._replace(angle=-360 * motions.ease(t))
