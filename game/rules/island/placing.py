"""Throwing, placing and enclosing."""

from game.core.dice import DieCast, face_of
from game.core.grid import Square, square_in
from game.core.language import _, alternatives, ngettext
from game.core.machine import Event, Outcome
from game.rules.island import events as on
from game.rules.island import locker
from game.rules.island.state import State


def within_reach(state: State) -> int:
    """The empty squares on which the player in turn could land or advance, whatever the dice."""
    terrain = state.board.terrain
    return (terrain.anchorages | terrain.neighbours(state.mover.counters)) & state.empty


def steps_in_words(count: float) -> str:
    """The way to a chest, which is infinite if there is none."""
    return ngettext("{count} step", "{count} steps", int(min(count, 99))).format(count=count)


def is_cut_off(state: State) -> bool:
    terrain = state.board.terrain
    return not terrain.flood(within_reach(state), state.empty) & terrain.chests


def throw(state: State, action: str) -> Outcome[State]:
    cast = (*state.cast, face_of(action))
    if len(cast) == 1:
        return state._replace(cast=cast), [DieCast(cast[0])]
    cut_off = is_cut_off(state)
    state = state._replace(cast=(), dice=cast, cut_off=cut_off, may_throw=cast[0] == cast[1])
    return state, [on.DiceThrown(state.seat, cast, cut_off)]


def numbers(state: State) -> list[int]:
    """The numbers that the dice allow."""
    dice = state.dice
    adds = state.cut_off and len(dice) == 2 and dice[0] == dice[1] and sum(dice) <= 6
    return sorted({*dice, sum(dice)} if adds else set(dice))


def playable(state: State) -> int:
    numbered = state.board.terrain.numbered
    return within_reach(state) & sum(numbered[number - 1] for number in numbers(state))


def survey(state: State) -> Outcome[State]:
    if playable(state):
        return state, [on.SquareOpen()]
    return state._replace(dice=(), cut_off=False), [on.DiceLost(state.seat, state.dice)]


def placings(state: State) -> list[str]:
    return [f"place {square}" for square in state.board.terrain.squares(playable(state))]


def enclosed(state: State, placed: int) -> int:
    """The squares that a counter would enclose: those that no anchorage or rival can get at."""
    terrain, empty = state.board.terrain, state.empty & ~placed
    rivals = terrain.land & ~state.empty & ~state.mover.counters
    return empty & ~terrain.flood(terrain.anchorages | terrain.neighbours(rivals), empty)


def place(state: State, action: str) -> Outcome[State]:
    terrain, square, seat, mover = state.board.terrain, square_in(action), state.seat, state.mover
    placed = terrain.bit(square)
    area = enclosed(state, placed)
    won = tuple(terrain.squares((placed | area) & terrain.chests))
    events: list[Event] = [
        on.CounterPlaced(seat, square, not placed & terrain.neighbours(mover.counters))
    ]
    if area:
        events.append(on.AreaEnclosed(seat, tuple(terrain.squares(area))))
    if won:
        events.append(on.ChestsWon(seat, won))
    empty = state.empty & ~(placed | area)
    state = state.with_pirate(seat, mover._replace(counters=mover.counters | placed | area))
    dice = _dice_left(state, terrain.number(square)) if empty else ()
    return state._replace(
        empty=empty,
        won=won,
        dice=dice,
        cut_off=bool(dice),
        may_throw=state.may_throw and bool(empty),
    ), events


def _dice_left(state: State, number: int) -> tuple[int, ...]:
    if not state.cut_off or number not in state.dice:
        return ()
    used = state.dice.index(number)
    return state.dice[:used] + state.dice[used + 1 :]


def place_refusal(state: State, action: str) -> str:
    verb, _space, name = action.partition(" ")
    square, terrain = state.board.grid.find(name), state.board.terrain
    allowed = alternatives(numbers(state))
    if verb in locker.VERBS:
        return _("The Locker cannot be used between a throw and its placing.")
    if verb != "place" or square is None:
        return _("You must place a counter on a square that shows {numbers}.").format(
            numbers=allowed
        )
    if not terrain.number(square):
        return _("Counters go on land, never on the sea or a lake.")
    if not terrain.bit(square) & state.empty:
        return _("There is already a counter on {square}.").format(square=square)
    if terrain.number(square) not in numbers(state):
        # Translators: {numbers} is what the dice allow, such as “3 or 5”.
        return _("That square shows {number}, and you need {numbers}.").format(
            number=terrain.number(square), numbers=allowed
        )
    return _out_of_reach(state, square)


def _out_of_reach(state: State, square: Square) -> str:
    own = list(state.board.terrain.squares(state.mover.counters))
    if not own:
        return _("Your first counter must land on an anchorage.")
    if any(square.gap(each) == 1 for each in own):
        return _("A river lies between that square and your counter.")
    return _("A counter must land on an anchorage, or share a side with one of your own.")
