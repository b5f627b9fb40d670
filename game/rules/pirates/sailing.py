"""A pirate's turn: entering from the bar, sailing, and bearing off."""

import re

from game.core.dice import DieCast, face_of
from game.core.language import _, alternatives, ngettext
from game.core.machine import Event, GameWon, Outcome
from game.rules.pirates import events as on
from game.rules.pirates.encounters import pirate_stops, sink
from game.rules.pirates.state import SAND_BAR, TYPHOON, Pirate, State


def start(state: State, action: str) -> Outcome[State]:
    events: list[Event] = [on.PirateStarted(state.seat, face_of(action))]
    state = pirate_stops(state, face_of(action), events)
    if state.seat == len(state.pirates):
        return state, [*events, on.FleetReady()]
    return state._replace(seat=state.seat + 1), events


def rolls(state: State) -> list[str]:
    return ["roll"]


def roll_refusal(state: State, action: str) -> str:
    if state.mover.point == SAND_BAR:
        return _("Throw the die first: it names the point where you put to sea.")
    return _("Throw the dice first: they say how far you sail.")


def take_dice(state: State, action: str) -> Outcome[State]:
    return state, [on.DieTaken() if state.mover.point == SAND_BAR else on.DiceTaken()]


def enter(state: State, action: str) -> Outcome[State]:
    point = face_of(action)
    events: list[Event] = [on.DiceThrown(state.seat, (point,))]
    if hunter := state.hunter_on(point):
        return state, [*events, on.EntryBarred(state.seat, hunter)]
    events.append(on.PirateEntered(state.seat, point))
    return pirate_stops(state, point, events), events


def throw(state: State, action: str) -> Outcome[State]:
    dice = (*state.dice, face_of(action))
    event = on.DiceThrown(state.seat, dice) if len(dice) == 2 else DieCast(dice[0])
    return state._replace(dice=dice), [event]


def look_out(state: State) -> Outcome[State]:
    """Before each move: is there a die left, and anywhere to go with it?"""
    if not state.dice:
        return state, [on.DiceSpent()]
    if courses(state):
        return state, [on.CourseOpen()]
    events: list[Event] = [on.PirateTrapped(state.seat, state.dice[0])]
    return sink(state._replace(dice=()), state.seat, None, events), events


def courses(state: State) -> list[int]:
    """The legal moves, as signed distances."""
    here = state.mover.point
    barred = {ship.point for ship in state.ships if ship.hunts}
    possible = [
        course
        for face in sorted(set(state.dice))
        for course in (face, -face)
        if here + course not in barred
    ]

    def strands_a_die(course: int) -> bool:
        there = here + course
        return state.board.holds(there) and any(
            there + face in barred and there - face in barred for face in _left(state, course)
        )

    return [course for course in possible if not strands_a_die(course)] or possible


def sail_action(course: int) -> str:
    return f"sail {course:+}"


def sails(state: State) -> list[str]:
    return [sail_action(course) for course in courses(state)]


def sail(state: State, action: str) -> Outcome[State]:
    course, seat, pirate = int(action.removeprefix("sail ")), state.seat, state.mover
    to = pirate.point + course
    if state.board.holds(to):
        events: list[Event] = [on.PirateSailed(seat, pirate.point, to)]
        return pirate_stops(state._replace(dice=_left(state, course)), to, events), events
    events = [on.BoreOff(seat, pirate.point, to, pirate.hold)]
    state = state._replace(dice=()).with_pirate_moved(
        seat, Pirate(chest=pirate.chest + pirate.hold)
    )
    if state.mover.chest >= state.goal:
        return state._replace(winners=(seat,)), [*events, GameWon(seat)]
    return state, events


def sail_refusal(state: State, action: str) -> str:
    faces = alternatives(sorted(set(state.dice)))
    if not re.fullmatch(r"sail [+-][1-9][0-9]?", action):
        # Translators: {faces} is “3”, or “2 or 3”.
        return ngettext(
            "You must sail {faces} point, in either direction.",
            "You must sail {faces} points, in either direction.",
            max(state.dice, default=0),
        ).format(faces=faces)
    course = int(action.removeprefix("sail "))
    to = state.mover.point + course
    if abs(course) not in state.dice:
        if not state.board.holds(to):
            # Translators: {distance} and {faces} are numbers on dice.
            message = _("Bearing off there takes {distance} or more, and you can sail {faces}.")
        elif len(state.dice) == 2 and abs(course) == sum(state.dice):
            message = _("Each die is a move of its own: sail {faces} first, then sail again.")
        else:
            message = ngettext(
                "Point {point} is {distance} away, and you must sail exactly {faces}.",
                "Point {point} is {distance} away, and you must sail exactly {faces}.",
                abs(course),
            )
        to_edge = state.mover.point if course < 0 else state.board.last + 1 - state.mover.point
        return message.format(point=to, distance=min(abs(course), to_edge), faces=faces)
    if hunter := state.hunter_on(to):
        if hunter.kind == TYPHOON:
            message = _("A typhoon rages on point {point}. You may pass it, but never stop there.")
        else:
            message = _("A man-o’-war holds point {point}. You may pass it, but never stop there.")
        return message.format(point=to)
    # Translators: {face} is the number on the other die.
    return _(
        "You must use both dice if you can, and from point {point} the {face} is barred both ways."
    ).format(point=to, face=_left(state, course)[0])


def _left(state: State, course: int) -> tuple[int, ...]:
    """The dice that remain after a move."""
    used = state.dice.index(abs(course))
    return state.dice[:used] + state.dice[used + 1 :]
