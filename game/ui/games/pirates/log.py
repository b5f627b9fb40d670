"""Events as lines of the log."""

from collections.abc import Iterator

from game.core.language import _, listed, ngettext
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import Ship, State
from game.ui.games.pirates.words import ship_name
from game.ui.paint.fonts import say
from game.ui.table.narration import Line, named


def tell(setup: Setup, moment: Moment[State]) -> Iterator[Line]:
    return filter(None, (_line(setup, moment.state, event) for event in moment.events))


def _line(setup: Setup, state: State, event: Event) -> Line | None:
    def of_pirate(seat: int, sentence: str, **values: object) -> Line:
        name = named(setup, seat)
        return Line(say(sentence, name=name, **values), name.colour)

    def of_ship(ship: Ship, sentence: str, **values: object) -> Line:
        kind = ship_name(ship.kind)
        return Line(
            say(sentence, ship=kind, point=ship.point, gold=ship.gold, **values), kind.colour
        )

    match event:
        case on.PirateStarted(seat, point):
            return of_pirate(seat, _("{name} starts on point {point}."), point=point)
        case on.RoundBegan(number):
            return Line(_("Round {number}").format(number=number), None)
        case on.ShipTravelled(ship, face) if state.board.holds(event.to):
            # Translators: {ship} is “A merchant”, “A man-o’-war” or “A typhoon”. Keep it first.
            sentence = _("{ship} throws {face}: from {point} to {to}.")
            return of_ship(ship, sentence, face=face, to=event.to)
        case on.ShipTravelled(ship, face):
            return of_ship(ship, _("{ship} on {point} throws {face} and is gone."), face=face)
        case on.ShipAppeared(ship) if ship.gold:
            sentence = ngettext(
                "{ship} appears on {point} with {gold} gold.",
                "{ship} appears on {point} with {gold} gold.",
                ship.gold,
            )
            return of_ship(ship, sentence)
        case on.ShipAppeared(ship):
            return of_ship(ship, _("{ship} appears on {point}."))
        case on.ShipWrecked(ship):
            return of_ship(ship, _("{ship} on {point} is wrecked by the typhoon."))
        case on.MerchantCaptured(ship, seat):
            sentence = ngettext(
                "{name} captures {gold} gold.", "{name} captures {gold} gold.", ship.gold
            )
            return of_pirate(seat, sentence, gold=ship.gold)
        case on.PirateSunk(seat, _point, hold, int(by)):
            sentence = (
                ngettext(
                    "{name} sinks {victim} and takes {gold} gold.",
                    "{name} sinks {victim} and takes {gold} gold.",
                    hold,
                )
                if hold
                else _("{name} sinks {victim}.")
            )
            return of_pirate(by, sentence, victim=named(setup, seat), gold=hold)
        case on.PirateSunk(seat, _point, hold, Ship() as by):
            sentence = (
                ngettext(
                    "{ship} sinks {name} with {hold} gold aboard.",
                    "{ship} sinks {name} with {hold} gold aboard.",
                    hold,
                )
                if hold
                else _("{ship} sinks {name}.")
            )
            return of_ship(by, sentence, name=named(setup, seat), hold=hold)
        case on.PirateSunk(seat, _point, hold):
            sentence = (
                ngettext(
                    "{name} is sunk with {gold} gold aboard.",
                    "{name} is sunk with {gold} gold aboard.",
                    hold,
                )
                if hold
                else _("{name} is sunk.")
            )
            return of_pirate(seat, sentence, gold=hold)
        case on.WindRolled(rolls):
            each = (
                # Translators: a player and the number that they rolled, in a list of {rolls}.
                _("{name} {face}").format(name=setup.player(seat).name, face=face)
                for seat, face in rolls
            )
            return Line(_("For the wind: {rolls}.").format(rolls=", ".join(each)))
        case on.OrderSettled(seats):
            return of_pirate(seats[0], _("{name} has the wind and goes first."))
        case on.DiceThrown(seat, faces):
            return of_pirate(seat, _("{name} throws {faces}."), faces=listed(faces))
        case on.PirateEntered(seat, point):
            return of_pirate(seat, _("{name} puts to sea on point {point}."), point=point)
        case on.EntryBarred(seat, by):
            sentence = _("{ship} holds point {point}, so {name} stays on the bar.")
            return of_ship(by, sentence, name=named(setup, seat))
        case on.PirateTrapped(seat):
            return of_pirate(seat, _("{name} has a die to play and nowhere to sail."))
        case on.PirateSailed(seat, origin, to):
            return of_pirate(seat, _("{name} sails from {origin} to {to}."), origin=origin, to=to)
        case on.BoreOff(seat, gold=gold):
            sentence = (
                ngettext(
                    "{name} bears off and banks {gold} gold.",
                    "{name} bears off and banks {gold} gold.",
                    gold,
                )
                if gold
                else _("{name} bears off with an empty hold.")
            )
            return of_pirate(seat, sentence, gold=gold)
        case GameWon(seat):
            return of_pirate(
                seat, _("{name} wins with {gold} gold!"), gold=state.pirates[seat - 1].chest
            )
    return None
