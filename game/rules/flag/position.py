"""A position as text. `docs/positions.md` gives the keys."""

from game.core.document import Node
from game.core.language import _
from game.core.machine import OVER
from game.core.positions import (
    Entries,
    check_winner,
    open_position,
    read_seat,
    read_seats,
    unusual,
)
from game.core.rulebook import Terms
from game.rules.flag.board import SIZES, Board, SpaceReader, names_of
from game.rules.flag.state import QUIET_TURNS, Pyramid, State

_KEYS = ("quiet-turns", "out", "removed", "seats", "captures")
_SIZE_NAMES = {size: name for name, size in SIZES.items()}


def terms(state: State) -> Terms:
    promotion = "forced" if state.must_promote else "optional"
    return Terms(state.board, len(state.sides), {"promotion": promotion})


def write_state(state: State, phase: str) -> dict[str, object]:
    board, seats = state.board, range(1, len(state.sides) + 1)
    out = tuple(seat for seat in seats if state.is_out(seat))
    sides = {}
    for seat in seats:
        pyramids = tuple(state.pyramids(seat, size) for size in SIZES.values())
        if pyramids != _usual_pyramids(board, seat, out):
            named = zip(SIZES, pyramids, strict=True)
            sides[seat] = unusual({size: names_of(board, spaces) for size, spaces in named})
    return unusual(
        {
            "quiet-turns": state.quiet,
            "out": list(out),
            "removed": names_of(board, board.grid.whole & ~state.spaces & ~_gone(board, out)),
            "seats": sides,
            "captures": [
                {"by": captor, "from": pyramid.seat, "size": _SIZE_NAMES[pyramid.size]}
                for captor, pyramid in state.captures
            ],
        }
    )


def _usual_pyramids(board: Board, seat: int, out: tuple[int, ...]) -> tuple[int, ...]:
    return (0,) * len(SIZES) if seat in out else board.starts[seat - 1].pyramids


def _gone(board: Board, out: tuple[int, ...]) -> int:
    """The spaces that need no mention. A home goes with its seat, unless that ends the game."""
    play_on = len(board.starts) - len(out) > 1
    return board.removed | (sum(map(board.home, out)) if play_on else 0)


def read_state(state: State, phase: str, root: Node) -> State:
    entries, players = open_position(root, phase, _KEYS, {}), len(state.sides)
    out = read_seats(entries.items("out"), players)
    if len(out) == players:
        raise entries.error("out", _("The last player left wins, so not all can be out."))
    if state.seat in out and phase != OVER:
        cause = _("Seat {seat} is out, so it cannot be in turn.")
        raise entries.error("out", cause.format(seat=state.seat))
    state = _read_spaces(state, entries, out)._replace(
        playing=tuple(seat for seat in state.playing if seat not in out),
        quiet=entries.number("quiet-turns", 0, QUIET_TURNS),
        captures=tuple(_read_capture(node, players) for node in entries.items("captures")),
    )
    if len(state.captures) + state.occupied.bit_count() > len(state.board.grid.names):
        raise entries.error("captures", _("The board never had room for so many pyramids."))
    if phase == "remove" and (state.quiet or not state.sides[state.seat - 1]):
        cause = _("A space is removed only just after a capture by the seat in turn.")
        raise entries.error("quiet-turns", cause)
    _check_ending(state, phase, entries)
    return state


def _read_spaces(state: State, entries: Entries, out: tuple[int, ...]) -> State:
    board, reader = state.board, SpaceReader(state.board.grid)
    for node in entries.items("removed"):
        reader.remove(node)
        if reader.removed & board.homes & ~sum(map(board.home, out)):
            cause = _("Space {space} is a home, and a home cannot be removed.")
            raise node.error(cause.format(space=node.text()))
    reader.removed |= _gone(board, out)
    given, armies = entries.by_seat("seats", len(state.sides)), []
    for seat in range(1, len(state.sides) + 1):
        if seat in given:
            pyramids = reader.pyramids(given[seat].fields([], SIZES))
        else:
            # As if the text listed them, so that whatever is in their way is reported.
            place = entries.place("seats" if given else "removed")
            pyramids = tuple(
                sum(reader.pyramid(Node(place.source, place.line, name)) for name in names)
                for names in (names_of(board, each) for each in _usual_pyramids(board, seat, out))
            )
        if seat in out and any(pyramids) and reader.removed & board.home(seat):
            cause = _("Seat {seat} is out, so its pyramids have left the board.")
            raise given[seat].error(cause.format(seat=seat))
        armies.append(pyramids)
    return state._replace(
        spaces=board.grid.whole ^ reader.removed,
        sides=tuple(map(sum, armies)),
        sizes=tuple(map(sum, zip(*armies, strict=True))),
    )


def _read_capture(node: Node, players: int) -> tuple[int, Pyramid]:
    fields = node.fields(["by", "from", "size"])
    captor, owner = read_seat(fields["by"], players), read_seat(fields["from"], players)
    if captor == owner:
        raise node.error(_("Nobody captures their own pyramid."))
    return captor, Pyramid(owner, SIZES[fields["size"].word(SIZES)])


def _check_ending(state: State, phase: str, entries: Entries) -> None:
    board = state.board
    rule = _("The winner has a pyramid on an opponent’s home, or is the last player left.")
    raiders = [s for s, side in enumerate(state.sides, 1) if side & board.homes & ~board.home(s)]
    winners = {*raiders, *(() if state.playing[1:] else state.playing)}
    if len(winners) > 1:
        # Translators: {rule} is a whole sentence.
        raise entries.error("seats", _("Only one seat can have won. {rule}").format(rule=rule))
    # With no winner the game may still be over, since the players can agree to a draw.
    taken = sum(state.sides[seat - 1] & board.homes & ~board.home(seat) for seat in raiders)
    check_winner(entries, max(winners, default=0), rule, *names_of(board, taken))
    if state.quiet == QUIET_TURNS and phase != OVER:
        # Translators: “over” is a word of the file, and stays in English.
        cause = _("After {count} turns with no capture the game is a draw, so the phase is “over”.")
        raise entries.error("quiet-turns", cause.format(count=QUIET_TURNS))
