"""The game in words: the log, previews and descriptions."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.core.language import Phrase, _, listed, ngettext
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.pirates import events as on
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, Ship, State
from game.ui.paint.fonts import Run, say
from game.ui.table.table import Line, Result, inked, named

KINDS = {
    MERCHANT: (Phrase("A merchant"), "#e9c98a"),
    MAN_O_WAR: (Phrase("A man-o’-war"), "#8fbcff"),
    TYPHOON: (Phrase("A typhoon"), "#a5e8e0"),
}


def tell(setup: Setup, state: State, event: Event) -> Line | None:
    def of_pirate(seat: int, sentence: str, **values: object) -> Line:
        name = named(setup, seat)
        return Line(say(sentence, name=name, bar=state.board.bar, **values), name.colour)

    def of_ship(ship: Ship, sentence: str, **values: object) -> Line:
        kind = _kind(ship.kind)
        return Line(
            say(sentence, ship=kind, point=ship.point, gold=ship.gold, **values), kind.colour
        )

    match event:
        case on.PirateStarted(seat, point):
            return of_pirate(seat, _("{name} starts on point {point}."), point=point)
        case on.RoundBegan(number):
            return Line(_("Round {number}").format(number=number), None)
        case on.ShipTravelled(ship, face) if state.board.holds(event.to):
            return of_ship(
                ship, _("{ship} rolls {face}: from {point} to {to}."), face=face, to=event.to
            )
        case on.ShipTravelled(ship, face):
            return of_ship(ship, _("{ship} on {point} rolls {face} and is gone."), face=face)
        case on.ShipAppeared(ship) if ship.gold:
            return of_ship(ship, _("{ship} appears on {point} with {gold} gold."))
        case on.ShipAppeared(ship):
            return of_ship(ship, _("{ship} appears on {point}."))
        case on.ShipWrecked(ship):
            return of_ship(ship, _("{ship} on {point} is wrecked by the typhoon."))
        case on.MerchantCaptured(ship, seat):
            return of_pirate(seat, _("{name} captures {gold} gold."), gold=ship.gold)
        case on.PirateSunk(seat, _point, hold, int(by)):
            sentence = (
                _("{name} sinks {victim} and takes {gold} gold.")
                if hold
                else _("{name} sinks {victim}.")
            )
            return of_pirate(by, sentence, victim=named(setup, seat), gold=hold)
        case on.PirateSunk(seat, _point, hold, Ship() as by):
            sentence = (
                _("{ship} sinks {name} with {hold} gold aboard.")
                if hold
                else _("{ship} sinks {name}.")
            )
            return of_ship(by, sentence, name=named(setup, seat), hold=hold)
        case on.PirateSunk(seat, _point, hold):
            sentence = (
                _("{name} is sunk with {gold} gold aboard.") if hold else _("{name} is sunk.")
            )
            return of_pirate(seat, sentence, gold=hold)
        case on.WindRolled(rolls):
            each = (
                _("{name} {face}").format(name=setup.player(seat).name, face=face)
                for seat, face in rolls
            )
            return Line(_("For the wind: {rolls}.").format(rolls=", ".join(each)))
        case on.OrderSettled(seats):
            return of_pirate(seats[0], _("{name} has the wind and goes first."))
        case on.DiceThrown(seat, faces):
            return of_pirate(seat, _("{name} rolls {faces}."), faces=listed(faces))
        case on.PirateEntered(seat, point):
            return of_pirate(seat, _("{name} puts to sea on point {point}."), point=point)
        case on.EntryBarred(seat, by):
            sentence = _("{ship} holds point {point}, so {name} stays on the {bar}.")
            return of_ship(by, sentence, name=named(setup, seat), bar=state.board.bar)
        case on.PirateTrapped(seat):
            return of_pirate(seat, _("{name} has a die to play and nowhere to sail."))
        case on.PirateSailed(seat, origin, to):
            return of_pirate(seat, _("{name} sails from {origin} to {to}."), origin=origin, to=to)
        case on.BoreOff(seat, gold=gold):
            sentence = (
                _("{name} bears off and banks {gold} gold.")
                if gold
                else _("{name} bears off with an empty hold.")
            )
            return of_pirate(seat, sentence, gold=gold)
        case GameWon(seat):
            return of_pirate(
                seat, _("{name} wins with {gold} gold!"), gold=state.pirates[seat - 1].chest
            )
    return None


def sighting(ship: Ship) -> str:
    if ship.kind == MERCHANT:
        return _("A merchant with {gold} gold").format(gold=ship.gold)
    return _("A typhoon!") if ship.kind == TYPHOON else _("A man-o’-war!")


def preview(setup: Setup, mover: int, events: Iterable[Event]) -> Iterator[str]:
    """What a move would do, a sentence at a time, from the events that it would cause."""
    events = list(events)
    if gold := sum(each.ship.gold for each in events if isinstance(each, on.MerchantCaptured)):
        yield _("Capture {gold} gold.").format(gold=gold)
    for event in events:
        match event:
            case on.PirateSunk(seat) if seat == mover:
                yield _("The other die is then barred both ways, and you are sunk.")
            case on.PirateSunk(seat, _point, hold):
                sentence = _("Sinks {name} and takes {gold} gold.") if hold else _("Sinks {name}.")
                yield sentence.format(name=setup.player(seat).name, gold=hold)
            case on.BoreOff(gold=0):
                yield _("Bear off with an empty hold. Your turn ends.")
            case on.BoreOff(gold=gold):
                yield _("Bank {gold} gold. Your turn ends.").format(gold=gold)
            case GameWon():
                yield _("You win!")


def describe_point(setup: Setup, state: State, point: int) -> Iterator[str]:
    """Who is on a point, and what they do."""
    for seat in state.seats_on(point):
        yield _("{name} has {gold} gold in the hold.").format(
            name=setup.player(seat).name, gold=state.pirates[seat - 1].hold
        )
    ships = [ship for ship in state.ships if ship.point == point]
    kinds = Counter(ship.kind for ship in ships)
    if count := kinds[MERCHANT]:
        yield ngettext(
            "A merchant with {gold} gold. Stop here to capture it.",
            "{count} merchants with {gold} gold in all. Stop here to capture them.",
            count,
        ).format(count=count, gold=sum(ship.gold for ship in ships))
    if kinds[MAN_O_WAR]:
        yield _("A man-o’-war sinks any pirate it stops on. No pirate may stop here.")
    if kinds[TYPHOON]:
        yield _("A typhoon sinks every ship it stops on. No pirate may stop here.")
    if state.seats_on(point) and state.board.peaceful(point):
        yield _("In the {sea}, pirates share a point in peace.").format(
            sea=state.board.seas[0].name
        )


def result(setup: Setup, moment: Moment[State]) -> Result:
    state, (winner,) = moment.state, moment.position.winners
    events = list(moment.events_back())
    captures = Counter(each.seat for each in events if isinstance(each, on.MerchantCaptured))
    sinkings = [each for each in events if isinstance(each, on.PirateSunk)]
    rivals, wrecks = Counter(each.by for each in sinkings), Counter(each.seat for each in sinkings)
    chests = {seat: pirate.chest for seat, pirate in enumerate(state.pirates, 1)}
    sentence = ngettext(
        "{name} has {gold} gold safe in the chest after {rounds} round.",
        "{name} has {gold} gold safe in the chest after {rounds} rounds.",
        state.round,
    )
    return Result(
        _("{name} wins!").format(name=setup.player(winner).name),
        say(sentence, name=inked(setup, winner), gold=chests[winner], rounds=state.round),
        (_("Chest"), _("Captures"), _("Rivals sunk"), _("Times sunk")),
        [
            (seat, [str(each[seat]) for each in (chests, captures, rivals, wrecks)])
            for seat in sorted(chests, key=lambda seat: -chests[seat])
        ],
    )


def read_out(setup: Setup, state: State) -> Iterator[str]:
    for player, pirate in zip(setup.players, state.pirates, strict=True):
        if pirate.point:
            text = _(
                "{name} is on point {point}, with {hold} in the hold and {chest} in the chest."
            )
        else:
            text = _("{name} is on the {bar}, with {chest} in the chest.")
        yield text.format(name=player.name, bar=state.board.bar, **pirate._asdict())
    for ship in sorted(state.ships, key=lambda ship: ship.point):
        text = (
            _("{ship} is on {point}, with {gold} gold.")
            if ship.gold
            else _("{ship} is on {point}.")
        )
        yield text.format(ship=_kind(ship.kind).text, point=ship.point, gold=ship.gold)


def _kind(kind: str) -> Run:
    name, colour = KINDS[kind]
    return Run(str(name), colour)
