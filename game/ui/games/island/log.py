"""Events as lines of the log."""

from collections import Counter
from collections.abc import Iterator

from game.core.language import _, alternatives, listed, ngettext
from game.core.machine import Event, GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island.cards import GOLD, ROGER, TITLES
from game.rules.island.state import LEGACY, State
from game.ui.games.island.words import owner_of, stake
from game.ui.paint import theme
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Line, named


def tell(setup: Setup, moment: Moment[State]) -> Iterator[Line]:
    for event in moment.events:
        if isinstance(event, on.ChestEmptied):
            yield _haul(setup, moment)
        elif line := _line(setup, moment.state, event):
            yield line


def _of(setup: Setup, seat: int, sentence: str, **values: object) -> Line:
    name = named(setup, seat)
    return Line(say(sentence, name=name, **values), name.colour)


def _kind(name: str) -> Run:
    return Run(str(TITLES[name]), theme.ACCENT)


def _haul(setup: Setup, moment: Moment[State]) -> Line:
    found: list[str] = []
    for event in moment.events_back():
        if isinstance(event, on.ChestOpened):
            break
        if isinstance(event, on.CardFound):
            found.insert(0, event.name)
    cards = (
        _("{kind} × {count}").format(kind=TITLES[name], count=count) if count > 1 else TITLES[name]
        for name, count in Counter(found).items()
    )
    # Translators: {cards} lists titles, such as “Rubies × 2 and Gold cannon”.
    return _of(setup, moment.state.seat, _("{name} finds {cards}."), cards=listed(cards))


def _totals(setup: Setup, throws: on.Throws) -> str:
    # Translators: a player, and the total of their two dice.
    each = _("{name} {total}")
    return ", ".join(each.format(name=setup.player(s).name, total=sum(dice)) for s, dice in throws)


def _line(setup: Setup, state: State, event: Event) -> Line | None:
    match event:
        case on.StartThrown(throws):
            # Translators: the throws that decide who starts, such as “Anne 7, Ben 9”.
            return Line(_("For the start: {totals}.").format(totals=_totals(setup, throws)))
        case on.DiceThrown(seat, faces, cut_off):
            sentence = (
                _("{name} throws {faces}, and may use both.")
                if cut_off
                else _("{name} throws {faces}.")
            )
            return _of(setup, seat, sentence, faces=listed(faces))
        case on.DiceLost(seat, faces):
            # Translators: no square to go to that shows the dice’s {numbers}, such as “3 or 5”.
            sentence = _("{name} passes, with no {numbers} to go to.")
            return _of(setup, seat, sentence, numbers=alternatives(sorted(set(faces))))
        case on.CounterPlaced(seat, square, landing):
            sentence = (
                _("{name} lands on {square}.") if landing else _("{name} advances to {square}.")
            )
            return _of(setup, seat, sentence, square=square)
        case on.AreaEnclosed(seat, squares):
            sentence = ngettext(
                "{name} walls in {count} square.", "{name} walls in {count} squares.", len(squares)
            )
            return _of(setup, seat, sentence, count=len(squares))
        case on.ChestOpened(seat, chest):
            sentence = (
                _("{name} opens Davy Jones’ Legacy.")
                if chest == LEGACY
                else _("{name} opens the chest of {pirate}.")
            )
            return _of(setup, seat, sentence, pirate=owner_of(state, chest))
        case on.Salvaged(seat, kind, count):
            return _of(
                setup,
                seat,
                _("{name} takes {kind} × {count} from the Locker."),
                kind=_kind(kind),
                count=count,
            )
        case on.PileProtected(seat, kind):
            # Translators: their pile of a treasure, whose title is {kind}.
            return _of(setup, seat, _("{name} protects the {kind}."), kind=_kind(kind))
        case on.CannonFired(seat, cannon, victim):
            sentence = (
                _("{name} fires a gold cannon at {victim}.")
                if cannon == GOLD
                else _("{name} fires a purple cannon at {victim}.")
            )
            return _of(setup, seat, sentence, victim=named(setup, victim))
        case on.CardsTaken(seat, victim, name, count):
            sentence = (
                # Translators: here {kind} is always “Jolly Roger”, as you have it.
                _("{name} takes a {kind} from {victim}.")
                if name == ROGER
                else _("{name} takes {kind} × {count} from {victim}.")
            )
            return _of(
                setup, seat, sentence, kind=_kind(name), count=count, victim=named(setup, victim)
            )
        case on.PileDefended(seat, kind):
            return _of(
                setup, seat, _("{name} wins the skirmish and keeps the {kind}."), kind=_kind(kind)
            )
        case on.PileDiscarded(seat, kind, count):
            return _of(
                setup,
                seat,
                _("{name} puts {kind} × {count} in the Locker."),
                kind=_kind(kind),
                count=count,
            )
        case on.SkirmishBegan(contest):
            return Line(" ".join([_("Skirmish!"), stake(contest)]), theme.BAD)
        case on.VolleyFired(throws, hit):
            if not hit:
                return Line(_("{totals}: a tie.").format(totals=_totals(setup, throws)))
            return _of(setup, hit, _("{totals}: a hit for {name}."), totals=_totals(setup, throws))
        case on.IslandFilled():
            return Line(_("The island is full"), None)
        case on.LegacyWon(seat):
            return _of(setup, seat, _("{name} has the most counters, and wins Davy Jones’ Legacy."))
        case on.ReckoningBegan():
            return Line(_("The Final Reckoning"), None)
        case on.KindScored(seat, kind, held, points):
            return _of(
                setup,
                seat,
                ngettext(
                    "{name} scores {points} for {kind} × {held}.",
                    "{name} scores {points} for {kind} × {held}.",
                    points,
                ),
                kind=_kind(kind),
                held=held,
                points=points,
            )
        case on.KindUnclaimed(kind):
            return Line(say(_("Nobody holds {kind}."), kind=_kind(kind)))
        case GameWon(seat):
            points = state.pirate(seat).score
            sentence = ngettext(
                "{name} wins with {points} point!", "{name} wins with {points} points!", points
            )
            return _of(setup, seat, sentence, points=points)
    return None
