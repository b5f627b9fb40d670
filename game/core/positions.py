"""Positions as text: the keys that all games share, and what each game reads its own with."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from game.core import boards, document
from game.core.document import Complaint, FileError, Node
from game.core.language import _
from game.core.machine import OVER, Automatic, Position, S
from game.core.options import Option, Value, settle
from game.core.rulebook import Board, Rulebook, check_players

FORMAT = 1
END = "of position"
# Quoting can make a board file's names over three times as long, and the state can name each
# square of the largest board twice.
MAX_LENGTH, MAX_VALUES = 4 * document.MAX_BYTES, 15_000
LAST_TURN = 500_000
_SHARED = ("position", "game", "players", "options", "phase", "turn", "seat", "winner", "board")
_END_LINE = re.compile(r"\bend\W+of\s+position\b", re.I)


class Entries:
    """A mapping whose keys may all be left out. Then they have their usual values."""

    def __init__(self, node: Node, keys: Iterable[str]) -> None:
        self._fields = node.fields([], keys)
        self._node = self._fields.get("phase", node)

    def __contains__(self, key: str) -> bool:
        return key in self._fields

    def __getitem__(self, key: str) -> Node:
        if key not in self:
            raise self.error(key, _("The key “{key}” is missing.").format(key=key))
        return self._fields[key]

    def place(self, key: str) -> Node:
        """What to blame for a key's value. If it is left out, that is the phase or the whole."""
        return self._fields.get(key, self._node)

    def error(self, key: str, cause: str) -> FileError:
        return self.place(key).error(cause)

    def complain(self, key: str, cause: str, *places: object, remedy: str = "") -> None:
        self.place(key).complain(cause, *places, remedy=remedy)

    def number(self, key: str, low: int, high: int, usual: int = 0) -> int:
        return self[key].number(low, high) if key in self else usual

    def yes(self, key: str) -> bool:
        return key in self and self[key].yes()

    def items(self, key: str) -> list[Node]:
        return self[key].items() if key in self else []

    def pairs(self, key: str) -> list[tuple[Node, Node]]:
        return self[key].pairs() if key in self else []

    def by_seat(self, key: str, players: int) -> dict[int, Node]:
        pairs = self.pairs(key)
        seats = read_seats([seat for seat, _value in pairs], players)
        return {seat: value for seat, (_key, value) in zip(seats, pairs, strict=True)}

    def dice(self, fewest: int, most: int) -> tuple[int, ...]:
        faces = tuple(each.number(1, 6) for each in self.items("dice"))
        if len(faces) > most:
            cause = _("These are too many dice: there can be at most {limit} here, not {count}.")
            raise self.error("dice", cause.format(limit=most, count=len(faces)))
        if len(faces) < fewest:
            cause = _("These are too few dice: there must be at least {limit} here, not {count}.")
            raise self.error("dice", cause.format(limit=fewest, count=len(faces)))
        return faces


def open_position(
    root: Node, phase: str, always: Iterable[str], only_in: Mapping[str, Collection[str]]
) -> Entries:
    """A game's own keys checked, for its `read_state` to go on from. Some belong to phases."""
    entries = Entries(root, [*_SHARED, *always, *only_in, "end"])
    for key, phases in only_in.items():
        if key in entries and phase not in phases:
            cause = _("The key “{key}” has no place in the phase “{phase}”.")
            raise entries.error(key, cause.format(key=key, phase=phase))
    return entries


def read_seat(node: Node, players: int) -> int:
    name = node.text()
    if not (name.isdecimal() and len(name) < 10 and 1 <= int(name) <= players):
        raise node.error(
            _("There is no seat “{seat}”: the last one is {last}.").format(
                seat=document.excerpt(name), last=players
            )
        )
    return int(name)


def read_seats(nodes: list[Node], players: int) -> tuple[int, ...]:
    check_distinct(nodes, seats := tuple(read_seat(node, players) for node in nodes))
    return seats


def check_distinct(nodes: list[Node], values: Iterable[object]) -> None:
    """`values` are what the nodes were read as."""
    seen = set()
    for node, value in zip(nodes, values, strict=True):
        if value in seen:
            raise node.error(_("“{value}” is listed twice.").format(value=node.text()))
        seen.add(value)


def check_winner(entries: Entries, winner: int, how: str, *places: object) -> None:
    """Holds the text to the seat that has won, or 0. `how` gives the rule for winning."""
    named = int(entries["winner"].text()) if "winner" in entries else 0
    if named and named != winner:
        cause = _("Seat {seat} has not won. {rule}").format(seat=named, rule=how)
        raise entries.error("winner", cause)
    if winner and not named:
        cause = _("Seat {seat} has won. {rule}").format(seat=winner, rule=how)
        remedy = _("So this needs “phase: over” and “winner: {seat}”.").format(seat=winner)
        entries.complain("phase", cause, *places, remedy=remedy)


def unusual(
    values: Mapping[str, object], usual: Mapping[str, object] | None = None
) -> dict[str, object]:
    """The values worth writing. Unless `usual` says otherwise, nothing, none and no are not."""
    known = usual or {}
    return {k: v for k, v in values.items() if (v != known[k] if k in known else v)}


def write(position: Position[Any]) -> dict[str, object]:
    rules: Rulebook[Any] = position.rules
    state, phase = position.state, position.phase
    board, players, options = rules.terms_of(position)
    shared = {
        "position": FORMAT,
        "game": rules.name,
        "players": players,
        "options": unusual(options, settle(rules.options, None)),
        "phase": phase,
        "turn": state.turn,
        "seat": state.seat,
        "winner": position.winners[0] if position.winners else None,
    }
    return {
        **unusual(shared, {"turn": _usual_turn(rules, phase), "seat": 1}),
        **rules.write_state(state, phase),
        "board": boards.write(rules, board),
        "end": END,
    }


def to_text(position: Position[Any]) -> str:
    return document.write(write(position))


def parse(text: object, source: str, complaints: list[Complaint] | None = None) -> Node:
    """A position's text as a document. Its limits are wider than a board file's."""
    if not isinstance(text, str):
        raise ValueError(_("A position is text, not {kind}.").format(kind=type(text).__name__))
    if len(text) > MAX_LENGTH:
        cause = _("The text is longer than the limit of {limit} characters.")
        raise FileError(source, None, cause.format(limit=MAX_LENGTH))
    if not text.strip():
        raise FileError(source, None, _("The text is empty."))
    try:
        return document.parse(text, source, MAX_VALUES, complaints)
    except FileError:
        # A cut within brackets or quotes would otherwise be blamed on the YAML.
        text = document.tidy(text)
        if _END_LINE.search(text):
            raise
        raise FileError(source, text.rstrip().count("\n") + 1, _cut_off()) from None


def game_of(root: Node) -> Node:
    """The name of the game, once it is plain that this is a whole position that can be read."""
    top = {key: pair[1] for key, pair in root.value.items()} if isinstance(root.value, dict) else {}
    version = top.get("position")
    if version and version.value and version.number(1, 999_999) > FORMAT:
        raise version.error(
            _("This position is in format {format}, which needs a newer Sandbar.").format(
                format=version.text()
            )
        )
    if top and not version:
        raise root.error(_("This is not a position, or its first line, “position: 1”, is cut off."))
    if not (version and "end" in top and top["end"].value and top["end"].text().lower() == END):
        line = max(node.line for node in (root, *top.values()))
        raise FileError(root.source, line, _cut_off())
    version.number(1, FORMAT)
    return root.field("game")


def _cut_off() -> str:
    return _("This is cut off, or is not a position: its last line must be “end: of position”.")


def read(rules: Rulebook[S], root: Node) -> Position[S]:
    """Raises `FileError` unless play could rest in the position, however it came about."""
    game_of(root).word([rules.name])
    # Which other keys there may be is for the game to say.
    top = {key.keyword(): value for key, value in root.pairs()}
    board = _read_board(rules, root.field("board"))
    players = board.seats[0]
    if "players" in top:
        players = top["players"].number(0, 999)
        try:
            check_players(players, board.seats, boards.translated(board.name))
        except ValueError as error:
            raise top["players"].error(str(error)) from None
    options = read_options(rules.options, top["options"]) if "options" in top else {}
    resting = resting_phases(rules)
    phase = top["phase"].word([*resting, OVER]) if "phase" in top else resting[0]
    if "winner" in top and phase != OVER:
        raise top["winner"].error(_("There is no winner until the phase is “over”."))
    opening: Any = rules.opening(board, players, settle(rules.options, options))
    begun = opening._replace(
        turn=top["turn"].number(0, LAST_TURN) if "turn" in top else _usual_turn(rules, phase),
        seat=read_seat(top["seat"], players) if "seat" in top else 1,
        winners=(read_seat(top["winner"], players),) if "winner" in top else (),
    )
    position = Position(rules, phase, rules.read_state(begun, phase, root))
    if not (position.over or position.legal()):
        cause = _("For the player in turn, no action is possible.")
        remedy = _("Play cannot rest in the phase “{phase}” here.").format(phase=phase)
        top.get("phase", root).complain(cause, remedy=remedy)
    return position


def resting_phases(rules: Rulebook[Any]) -> list[str]:
    """Their names are part of the format."""
    return [name for name, row in rules.phases.items() if not isinstance(row, Automatic)]


def read_options(options: Iterable[Option], node: Node) -> dict[str, Value]:
    """The options that a mapping gives."""
    known = {option.name: option for option in options}
    if not known and node.pairs():
        raise node.error(_("This game has no options."))
    return {name: _read_value(known[name], value) for name, value in node.fields([], known).items()}


def _read_value(option: Option, node: Node) -> Value:
    if isinstance(option.choices, range):
        return node.number(option.choices[0], option.choices[-1])
    if isinstance(option.default, bool):
        return node.yes()
    return node.word([str(choice) for choice in option.choices])


def _read_board(rules: Rulebook[Any], node: Node) -> Board:
    """A whole board, or a bundled one's name. Never a path: a position opens no file."""
    if isinstance(node.value, str):
        return boards.choose(rules, node.word(boards.bundled(rules)), None)
    return boards.read(rules, node)


def _usual_turn(rules: Rulebook[Any], phase: str) -> int:
    """The first row of a table comes before the first turn."""
    return 0 if phase == next(iter(rules.phases)) else 1
