"""A match as the text of a `.sandbar` file.

The file is YAML: a head, then one action to a line. The actions are read here line by line, which
is many times quicker than a YAML parser and leaves all before a damaged line usable.
"""

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core import boards, document
from game.core.document import FileError, Node
from game.core.language import _
from game.core.levels import LEVELS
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
_ACTIONS = re.compile(r"^actions[ \t]*+:[ \t]*+(\[\])?[ \t]*+(#.*)?$", re.M | re.I)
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
_OPTIONAL_KEYS = ["title", "hints", "computers"]
_NEXT_KEY = re.compile(rf"^({'|'.join([*_KEYS, *_OPTIONAL_KEYS, 'board'])})[ \t]*:", re.M | re.I)
# The largest board must still fit when the set-up and the standard cards are written beside it.
_MOST_HEAD_BYTES, _MOST_HEAD_VALUES = 2 * document.MAX_BYTES, document.MAX_VALUES + 500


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
        "hints": match.hints,
        "computers": "{"
        + ", ".join(f"{s}: {level}" for s, level in sorted(match.levels.items()))
        + "}",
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
    text = document.plain_spaces(document.read_text(path, MAX_BYTES))
    return bool(re.search(r"^sandbar[ \t]*:", text, re.M | re.I))


def peek(path: Path) -> Summary:
    text = document.read_text(path, MAX_BYTES)
    # The board is most of the head, and is last unless somebody has moved the keys about.
    board = _BOARD.search(text)
    if board and not _later_key(text, board.end()):
        with suppress(FileError):
            return _summary(_head(text[: board.start()], str(path)).fields(_KEYS, _OPTIONAL_KEYS))
    return _summary(_split(text, str(path))[0])


def load(path: Path) -> Loaded:
    return parse(document.read_text(path, MAX_BYTES), str(path))


def parse(text: str, source: str) -> Loaded:
    """Checks every action against the rules. A bad head raises `FileError`."""
    fields, first_line, lines = _split(text, source)
    summary = _summary(fields)
    setup = _setup(fields, summary)
    length = fields["length"].number(0, MAX_ACTIONS)
    now, fault = _replay(Moment(setup.opening()), lines, first_line, length, source)
    match = Match(setup, now, fields["taken-back"].number(0, 999_999))
    match.title, match.started = summary.title, _date(fields["started"])
    match.hints = fields["hints"].number(0, 999_999) if "hints" in fields else 0
    for seat, level in fields["computers"].pairs() if "computers" in fields else ():
        match.levels[seat.number(1, len(setup.players))] = level.word(LEVELS)
    return Loaded(match, fault)


def _split(text: str, source: str) -> tuple[dict[str, Node], int, list[str]]:
    """The head's fields, the number of the line that says `actions:`, and the lines from there."""
    text = document.plain_spaces(text)
    marker = _ACTIONS.search(text)
    _check_version(text, source)
    if not marker:
        _head(text, source)
        cause = _("The file has no line “actions:” with its actions below, one to a line.")
        raise FileError(source, None, cause)
    later = _later_key(text, marker.end())
    head, actions = text[: marker.start()], text[marker.end() : later.start() if later else None]
    if actions.count("\n") > MAX_ACTIONS + 1:
        raise FileError(
            source, None, _("The game has more than {limit} actions.").format(limit=MAX_ACTIONS)
        )
    # Blank lines stand in for the actions, so that later keys keep their line numbers.
    rest = "\n" * actions.count("\n") + text[later.start() :] if later else ""
    fields = _head(head + rest, source).fields([*_KEYS, "board"], _OPTIONAL_KEYS)
    return fields, head.count("\n") + 1, actions.split("\n")


def _later_key(text: str, start: int) -> re.Match[str] | None:
    """A key of the head below `start`. Most files have no colon there, and need no search."""
    colon = text.find(":", start)
    return _NEXT_KEY.search(text, max(start, text.rfind("\n", 0, colon))) if colon >= 0 else None


def _check_version(text: str, source: str) -> None:
    # The version is read first, because a newer format may not parse at all.
    version = re.search(r"^sandbar[ \t]*:[ \t]*(\d{1,9})\b", text, re.M | re.I | re.A)
    if version and int(version[1]) > FORMAT:
        cause = _("This game was saved in format {format}, which needs a newer Sandbar.")
        raise NewerFormat(source, None, cause.format(format=version[1]))


def _head(text: str, source: str) -> Node:
    if len(text) > _MOST_HEAD_BYTES:
        cause = _("The set-up is larger than the limit of {limit} bytes.")
        raise FileError(source, None, cause.format(limit=_MOST_HEAD_BYTES))
    root = document.parse(text, source, _MOST_HEAD_VALUES)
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
            _("The seed must be a whole number, not “{value}”.").format(
                value=document.excerpt(seed)
            )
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
    moment: Moment[Any], lines: list[str], first_line: int, length: int, source: str
) -> tuple[Moment[Any], FileError | None]:
    played = 0
    for number, line in enumerate(lines, first_line):
        action = " ".join(line.partition("#")[0].lower().split()).removeprefix("-").strip(" '\"")
        if not action or line.rstrip() in ("---", "..."):
            continue
        if number == first_line + len(lines) - 1 and _may_be_cut(moment, action):
            cause = _("The file breaks off in action {number}, “{action}”.")
            return moment, FileError(source, number, cause.format(number=played + 1, action=action))
        try:
            moment = moment.after(action)
        except IllegalAction as error:
            cause = _("Action {number}, “{action}”, is not legal. {reason}")
            shown = document.excerpt(action)
            return moment, FileError(
                source, number, cause.format(number=played + 1, action=shown, reason=error)
            )
        played += 1
    if played < length:
        cause = _("The file breaks off after {played} of its {length} actions.")
        return moment, FileError(source, None, cause.format(played=played, length=length))
    return moment, None


def _may_be_cut(moment: Moment[Any], action: str) -> bool:
    """Whether a last line with no line end may be the start of another: `die 1` of `die 10`."""
    return any(each != action and each.startswith(action) for each in moment.position.legal())
