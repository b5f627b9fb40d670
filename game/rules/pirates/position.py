"""A position as text. `docs/positions.md` gives the keys."""

from game.core.document import Node
from game.core.language import _
from game.core.machine import OVER
from game.core.positions import (
    LAST_TURN,
    Entries,
    check_winner,
    open_position,
    read_seats,
    unusual,
)
from game.core.rulebook import Terms
from game.rules.pirates import shipping, wind
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, SAND_BAR, TYPHOON, Pirate, Ship, State

MOST_SHIPS, RICHEST_MERCHANT, FULLEST_HOLD = 64, 9, 2500
_IN_A_TURN = ("roll", "enter", "throw", "sail", OVER)
_ONLY_IN = {"order": ("wind", *_IN_A_TURN), "dice": ("wind", "throw", "sail"), "sighted": ["berth"]}
Order = tuple[tuple[int, ...], ...]


def terms(state: State) -> Terms:
    return Terms(state.board, len(state.pirates), {"goal": state.goal, "typhoon": state.typhoons})


def write_state(state: State, phase: str) -> dict[str, object]:
    pirates = {seat: _write_pirate(state, seat) for seat in range(1, len(state.pirates) + 1)}
    ships, previous = [], 0
    for ship in state.ships:
        moved = phase == "travel" and ship not in state.travellers
        values = {"kind": ship.kind, "point": ship.point, "gold": ship.gold, "number": ship.number}
        ships.append(unusual({**values, "moved": moved}, {"number": previous + 1}))
        previous = ship.number
    sighted = state.sighted and unusual({"kind": state.sighted.kind, "gold": state.sighted.gold})
    return unusual(
        {
            "round": state.round,
            "order": _write_order(state.order),
            "dice": list(state.dice),
            "seats": {seat: pirate for seat, pirate in pirates.items() if pirate},
            "ships": ships,
            "sighted": sighted,
        },
        {"round": _usual_round(phase), "order": _write_order(_usual_order(state, phase))},
    )


def _write_pirate(state: State, seat: int) -> dict[str, object]:
    pirate = state.pirates[seat - 1]
    there = state.seats_on(pirate.point)
    arrived = there != sorted(there) and there.index(seat) + 1
    return unusual(
        {"point": pirate.point, "hold": pirate.hold, "chest": pirate.chest, "arrived": arrived}
    )


def _write_order(order: Order) -> list[object]:
    return [list(group) if group[1:] else group[0] for group in order]


def _usual_round(phase: str) -> int:
    return 0 if phase == "set-up" else 1


def _usual_order(state: State, phase: str) -> Order:
    seats = tuple(range(1, len(state.pirates) + 1))
    if phase in _IN_A_TURN:
        return tuple((seat,) for seat in seats[state.seat :])
    return () if phase == "set-up" else (seats,)


def read_state(state: State, phase: str, root: Node) -> State:
    entries = open_position(root, phase, ["round", "seats", "ships"], _ONLY_IN)
    state = state._replace(round=entries.number("round", 0, LAST_TURN, _usual_round(phase)))
    state = _read_ships(state, phase, entries)
    state = _read_pirates(state, phase, entries)
    state = state._replace(order=_read_order(state, phase, entries))
    if phase == "berth":
        sighted = Entries(entries["sighted"], ["kind", "gold"])
        state = state._replace(sighted=_read_ship(state, sighted, state.next_number, 0))
    elif phase == "wind":
        state = state._replace(dice=entries.dice(0, len(wind.tied(state)) - 1))
    elif phase in ("throw", "sail"):
        state = state._replace(dice=entries.dice(0, 1) if phase == "throw" else entries.dice(1, 2))
        if state.mover.point == SAND_BAR:
            cause = _("Seat {seat} is on the bar, so it throws one die to enter, and cannot sail.")
            raise entries.error("phase", cause.format(seat=state.seat))
    elif phase == "enter" and state.mover.point != SAND_BAR:
        cause = _("Seat {seat} is at sea already, so it cannot enter.")
        raise entries.error("phase", cause.format(seat=state.seat))
    _check_ending(state, phase, entries)
    return state


def _read_ships(state: State, phase: str, entries: Entries) -> State:
    nodes = entries.items("ships")
    if len(nodes) > MOST_SHIPS:
        cause = _("There is room for {limit} ships, not {count}.")
        raise entries.error("ships", cause.format(limit=MOST_SHIPS, count=len(nodes)))
    ships: list[Ship] = []
    waiting = []
    for node in nodes:
        fields = Entries(node, ["kind", "point", "gold", "number", "moved"])
        least = ships[-1].number + 1 if ships else 1
        number = fields.number("number", least, max(least, LAST_TURN), least)
        ship = _read_ship(state, fields, number, fields["point"].number(1, state.board.last))
        if phase == "set-up" and ship.hunts and ship.point <= 6:
            raise node.error(_("Points 1 to 6 must be safe while the pirates roll to start there."))
        if not fields.yes("moved"):
            waiting.append(ship)
        elif phase != "travel":
            # Translators: “travel”, “luck”, “typhoon” and “phase: roll” are typed, and stay
            # English.
            raise fields.error("moved", _("A ship is marked as moved only in the phase “travel”."))
        ships.append(ship)
    if phase == "travel" and not waiting:
        raise entries.error("phase", _("No ship is left to travel, so the phase would be “luck”."))
    travellers = shipping.in_travel_order(waiting) if phase == "travel" else ()
    return state._replace(ships=tuple(ships), travellers=travellers)


def _read_ship(state: State, fields: Entries, number: int, point: int) -> Ship:
    kind = fields["kind"].word((MERCHANT, MAN_O_WAR, TYPHOON))
    if kind == TYPHOON and not state.typhoons:
        fields.complain("kind", _("There are typhoons only with the option “typhoon”."), point)
    if kind == MERCHANT:
        return Ship(number, kind, point, fields["gold"].number(1, RICHEST_MERCHANT))
    if fields.number("gold", 0, RICHEST_MERCHANT):
        raise fields.error("gold", _("Only a merchant carries gold."))
    return Ship(number, kind, point)


def _read_pirates(state: State, phase: str, entries: Entries) -> State:
    players, queue = len(state.pirates), []
    for seat, node in entries.by_seat("seats", players).items():
        fields = Entries(node, ["point", "hold", "chest", "arrived"])
        pirate = Pirate(
            fields.number("point", SAND_BAR, state.board.last),
            fields.number("hold", 0, FULLEST_HOLD),
            fields.number("chest", 0, state.goal + FULLEST_HOLD),
        )
        # Whoever is not said to have arrived first comes after those who are, in seat order.
        queue.append((fields.number("arrived", 1, players, players + 1), seat, pirate, node))
    for _arrived, seat, pirate, node in sorted(queue, key=lambda each: each[:2]):
        if cause := _misplaced(state, phase, seat, pirate):
            node.complain(cause.format(seat=seat, point=pirate.point), pirate.point)
        earlier = len(state.seats_on(pirate.point)) if pirate.point != SAND_BAR else 0
        state = state.with_pirate(seat, pirate._replace(arrival=earlier))
    return state


def _misplaced(state: State, phase: str, seat: int, pirate: Pirate) -> str:
    """Why a pirate cannot join what is on the board. Empty if it can."""
    if pirate.point == SAND_BAR:
        return _("Seat {seat} is on the bar, so its hold is empty.") if pirate.hold else ""
    if phase == "set-up" and seat >= state.seat:
        return _(
            "Seat {seat} has still to roll for its starting point, so it is not at sea. "
            "For a later moment, give a phase, such as “phase: roll”."
        )
    if state.hunter_on(pirate.point):
        return _("Seat {seat} would have been sunk by what shares point {point} with it.")
    if any(ship.point == pirate.point for ship in state.ships):
        return _("Seat {seat} would have captured the merchant on point {point}.")
    if state.seats_on(pirate.point) and not state.board.peaceful(pirate.point):
        return _("Two pirates are on point {point}, and they share one only in the first sea.")
    return ""


def _read_order(state: State, phase: str, entries: Entries) -> Order:
    if "order" not in entries:
        return _usual_order(state, phase)
    groups = [
        each.items() if isinstance(each.value, list) else [each] for each in entries.items("order")
    ]
    seats = read_seats([node for group in groups for node in group], len(state.pirates))
    unplaced = iter(seats)
    order = tuple(tuple(sorted(next(unplaced) for _node in group)) for group in groups if group)
    tied = len(order) < len(seats)
    if phase == "wind" and not (tied and len(seats) == len(state.pirates)):
        cause = _("While the Wind is rolled, the order names every seat, and some are tied in [].")
        raise entries.error("order", cause)
    if phase != "wind" and (tied or state.seat in seats):
        cause = _("The order names the seats that play after seat {seat}, with no ties.")
        raise entries.error("order", cause.format(seat=state.seat))
    return order


def _check_ending(state: State, phase: str, entries: Entries) -> None:
    rule = _("The first with {goal} gold in the chest wins.").format(goal=state.goal)
    rich = [seat for seat, pirate in enumerate(state.pirates, 1) if pirate.chest >= state.goal]
    if rich[1:]:
        # Translators: {rule} is a whole sentence.
        raise entries.error("seats", _("Only one seat can have won. {rule}").format(rule=rule))
    check_winner(entries, rich[0] if rich else 0, rule)
    if phase == OVER and not rich:
        raise entries.error("phase", _("The game is not over. {rule}").format(rule=rule))
