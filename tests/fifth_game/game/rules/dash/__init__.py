"""Dash: throw a die, then run that far or creep one step. The first to the end wins."""

from typing import NamedTuple

from game.core import boards, positions
from game.core.dice import face_of, in_turn, one_die
from game.core.language import Phrase, _
from game.core.machine import OVER, Chance, Decision, Event, GameWon
from game.core.rulebook import Rulebook, Terms
from game.core.scoring import Scoring


class Board(NamedTuple):
    name: str
    about: str
    length: int
    seats: range = range(2, 5)


class State(NamedTuple):
    board: Board
    places: tuple[int, ...]
    seat: int = 1
    turn: int = 0
    die: int = 0
    winners: tuple[int, ...] = ()

    def snapshot(self):
        return {"places": list(self.places)}


class DieTaken(Event):
    pass


class DieThrown(Event):
    face: int


class Advanced(Event):
    seat: int
    steps: int


def throw(state, action):
    return state._replace(die=face_of(action)), [DieThrown(face_of(action))]


def advance(state, action):
    seat, steps, places = state.seat, state.die if action == "run" else 1, list(state.places)
    places[seat - 1] = min(state.board.length, places[seat - 1] + steps)
    state = state._replace(places=tuple(places), die=0)
    if places[seat - 1] == state.board.length:
        return state._replace(winners=(seat,)), [Advanced(seat, steps), GameWon(seat)]
    return state._replace(seat=seat % len(places) + 1, turn=state.turn + 1), [Advanced(seat, steps)]


def read_board(root):
    name, about, fields = boards.open_board(root, ["length"])
    return Board(name, about, fields["length"].number(5, 30))


def read_state(state, phase, root):
    entries = positions.open_position(root, phase, ["places"], {"dice": ["move"]})
    given, seats = entries.by_seat("places", len(state.places)), range(1, len(state.places) + 1)
    places = tuple(given[s].number(0, state.board.length) if s in given else 0 for s in seats)
    winner = next((seat for seat in seats if places[seat - 1] == state.board.length), 0)
    positions.check_winner(entries, winner, _("The winner stands at the end."))
    return state._replace(places=places, die=sum(entries.dice(phase == "move", 1)))


def write_state(state, phase):
    places = {seat: place for seat, place in enumerate(state.places, 1) if place}
    return positions.unusual({"places": places, "dice": [state.die] * bool(state.die)})


RULES = Rulebook(
    name="dash",
    module=__name__,
    title=Phrase("Dash"),
    blurb=Phrase("Race along the beach."),
    length=Phrase("1 min"),
    seats=range(2, 5),
    options=(),
    standard_board=lambda players: "beach",
    read_board=read_board,
    write_board=lambda board: {"length": board.length},
    opening=lambda board, players, options: State(board, (0,) * players),
    terms=lambda state: Terms(state.board, len(state.places), {}),
    read_state=read_state,
    write_state=write_state,
    to_text=positions.to_text,
    phases={
        "roll": Decision(
            lambda state: ["roll"],
            lambda state, action: (state, [DieTaken()]),
            lambda state, action: _("First throw the die."),
            {DieTaken: "throw"},
        ),
        "throw": Chance(one_die, throw, {DieThrown: "move"}, in_turn),
        "move": Decision(
            lambda state: ["creep", "run"] if state.die > 1 else ["creep"],
            advance,
            lambda state, action: _("You may run as far as the die shows, or creep one step."),
            {Advanced: "roll", GameWon: OVER},
        ),
    },
    scoring=Scoring(
        lambda state, seat: state.places[seat - 1],
        lambda event: [(event.seat, "moves", 1)] if isinstance(event, Advanced) else [],
    ),
    stages={Phrase("Throw"): ("roll", "throw"), Phrase("Move"): ("move",)},
    calls_for_chance=("roll",),
)
