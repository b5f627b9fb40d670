"""A match as the text of a `.sandbar` file.

The file is YAML: a head, then one action to a line. The actions are read here line by line, which
is many times quicker than a YAML parser and leaves all before a damaged line usable.
"""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core import boards, document
from game.core.document import FileError, Node
from game.core.language import _
from game.core.machine import IllegalAction
from game.core.options import Option, Value, settle
from game.core.rulebook import Board, Rulebook, check_players
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import COLOURS, LONGEST_NAME, REAL_DICE, Player, Setup
from game.rules import GAMES

FORMAT = 1
SUFFIX = ".sandbar"
MAX_BYTES, MAX_ACTIONS, LONGEST_TITLE = 4_000_000, 100_000, 60
_BOARD = re.compile(r"^board[ \t]*:", re.M | re.I)
_ACTIONS = re.compile(r"^actions[ \t]*:[ \t]*(\[\])?[ \t]*(#.*)?$", re.M | re.I)
_KEYS = [
    "sandbar",
    "game",
    "started",
    "finished",
    "players",
    "options",
    "seed",
    "take-backs",
    "taken-back",
    "real-dice",
    "length",
]


class NewerFormat(FileError):
    pass


class Summary(NamedTuple):
    """What the head of a file says, which is enough to list it."""

    rules: Rulebook[Any]
    title: str
    players: tuple[Player, ...]
    finished: bool


class Loaded(NamedTuple):
    match: Match
    fault: FileError | None
    """The first bad action. The match then holds the game up to there."""


def write(match: Match) -> str:
    setup, actions = match.setup, match.now.actions()
    changing = {
        "sandbar": FORMAT,
        "game": setup.rules.name,
        "started": match.started.isoformat(" "),
        "finished": "yes" if match.position.over else "no",
        "length": len(actions),
        "taken-back": match.take_backs,
        "seed": setup.seed,
        "take-backs": "yes" if setup.take_backs else "no",
        "real-dice": setup.real_dice,
    }
    head = "".join(f"{key}: {value}\n" for key, value in changing.items())
    lasting = _lasting(
        setup.rules, match.title, setup.players, tuple(setup.options.items()), setup.board
    )
    return head + lasting + "actions:\n" + "".join(f"- {action}\n" for action in actions)


@lru_cache(maxsize=4)
def _lasting(
    rules: Rulebook[Any],
    title: str,
    players: tuple[Player, ...],
    options: tuple[tuple[str, Value], ...],
    board: Board,
) -> str:
    """Kept, because writing YAML takes longer than a frame."""
    named = {"title": title} if title else {}
    table = {
        "players": [player._asdict() for player in players],
        "options": settle(rules.options, dict(options)),
    }
    return document.write({**named, **table, "board": boards.write(rules, board)})


def is_record(path: Path) -> bool:
    """Whether a file is a saved game rather than a board, whatever it is called."""
    if path.suffix.lower() == SUFFIX:
        return True
    return bool(re.search(r"^sandbar[ \t]*:", document.read_text(path, MAX_BYTES), re.M | re.I))


def peek(path: Path) -> Summary:
    text = document.read_text(path, MAX_BYTES)
    board = _BOARD.search(text)
    root = _head(text[: board.start()] if board else text, str(path))
    if not board:
        raise FileError(str(path), None, _("The file ends before its board."))
    return _summary(root.fields(_KEYS, ["title"]))


def load(path: Path) -> Loaded:
    return parse(document.read_text(path, MAX_BYTES), str(path))


def parse(text: str, source: str) -> Loaded:
    """Checks every action against the rules. A bad head raises `FileError`."""
    marker = _ACTIONS.search(text)
    head = text[: marker.start()] if marker else text
    root = _head(head, source)
    if not marker:
        raise FileError(source, None, _("The file ends before its actions."))
    if text.count("\n", marker.end()) > MAX_ACTIONS:
        raise FileError(
            source, None, _("The game has more than {limit} actions.").format(limit=MAX_ACTIONS)
        )
    fields = root.fields([*_KEYS, "board"], ["title"])
    summary = _summary(fields)
    setup = _setup(fields, summary)
    lines = enumerate(text[marker.end() :].split("\n"), head.count("\n") + 1)
    now, fault = _replay(
        Moment(setup.opening()), lines, fields["length"].number(0, MAX_ACTIONS), source
    )
    match = Match(setup, now, fields["taken-back"].number(0, 999_999))
    match.title, match.started = summary.title, _date(fields["started"])
    return Loaded(match, fault)


def _head(text: str, source: str) -> Node:
    # The version is read first, because a newer format may not parse at all.
    version = re.search(r"^sandbar[ \t]*:[ \t]*(\d{1,9})\b", text, re.M | re.I | re.A)
    if version and int(version[1]) > FORMAT:
        cause = _("This game was saved in format {format}, which needs a newer Sandbar.")
        raise NewerFormat(source, None, cause.format(format=version[1]))
    if len(text) > 2 * document.MAX_BYTES:
        cause = _("The set-up is larger than the limit of {limit} bytes.")
        raise FileError(source, None, cause.format(limit=2 * document.MAX_BYTES))
    root = document.parse(text, source)
    root.field("sandbar").number(1, FORMAT)
    return root


def _summary(fields: dict[str, Node]) -> Summary:
    rules, players = GAMES[fields["game"].word(GAMES)], list[Player]()
    for node in fields["players"].items():
        player = node.fields(["name", "colour"])
        free = [colour for colour in COLOURS if colour not in (each.colour for each in players)]
        if not free:
            raise node.error(_("There are more players than colours."))
        players.append(Player(player["name"].typed(LONGEST_NAME), player["colour"].word(free)))
    title = fields["title"].typed(LONGEST_TITLE) if "title" in fields else ""
    return Summary(rules, title, tuple(players), fields["finished"].yes())


def _setup(fields: dict[str, Node], summary: Summary) -> Setup:
    rules = summary.rules
    board = boards.read(rules, fields["board"])
    try:
        check_players(len(summary.players), board.seats, board.name)
    except ValueError as error:
        raise fields["players"].error(str(error)) from None
    chosen = fields["options"].fields([], [option.name for option in rules.options])
    options = {
        each.name: _value(each, chosen[each.name]) for each in rules.options if each.name in chosen
    }
    seed = fields["seed"].text()
    if not re.fullmatch(r"-?[0-9]{1,400}", seed):
        raise fields["seed"].error(
            _("The seed must be a whole number, not “{value}”.").format(value=seed)
        )
    return Setup(
        rules,
        board,
        summary.players,
        options,
        int(seed),
        fields["take-backs"].yes(),
        fields["real-dice"].word(REAL_DICE),
    )


def _value(option: Option, node: Node) -> Value:
    if isinstance(option.choices, range):
        return node.number(option.choices[0], option.choices[-1])
    return (
        node.yes()
        if isinstance(option.default, bool)
        else node.word(list(map(str, option.choices)))
    )


def _date(node: Node) -> datetime:
    try:
        return datetime.fromisoformat(node.text())
    except ValueError:
        raise node.error(
            _("“{value}” is not a date such as 2027-01-31 18:30:00.").format(value=node.value)
        ) from None


def _replay(
    moment: Moment[Any], lines: Iterable[tuple[int, str]], length: int, source: str
) -> tuple[Moment[Any], FileError | None]:
    played = 0
    for number, line in lines:
        action = " ".join(line.partition("#")[0].lower().split()).removeprefix("-").strip()
        if not action:
            continue
        try:
            moment = moment.after(action)
        except IllegalAction as error:
            cause = _("Action {number}, “{action}”, is not legal. {reason}")
            shown = "".join(each if each.isprintable() else "?" for each in action[:60])
            return moment, FileError(
                source, number, cause.format(number=played + 1, action=shown, reason=error)
            )
        played += 1
    if played < length:
        cause = _("The file breaks off after {played} of its {length} actions.")
        return moment, FileError(source, None, cause.format(played=played, length=length))
    return moment, None
