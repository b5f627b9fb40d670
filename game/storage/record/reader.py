"""Reading a save, of any format, and checking every action against the rules."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from game.core import boards, document, positions
from game.core.document import FileError, Node
from game.core.language import _, ngettext
from game.core.levels import SPELLINGS
from game.core.machine import IllegalAction
from game.core.rulebook import LARGEST_HEAD_START, Rulebook, check_players
from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import (
    COLOURS,
    DAY,
    LONGEST_NAME,
    REAL_DICE,
    STOP,
    Errand,
    Player,
    Setup,
    is_id,
)
from game.rules import GAMES
from game.storage.label import LONGEST_TITLE, SaveLabel
from game.storage.record import help_keys, limits

_KEYS = ["sandbar", "game", "started", "finished", "players", "seed", "take-backs", "real-dice"]
_OPTIONAL_KEYS = [
    *("id", "played", "practice", "title", "computers", "head-starts", "errand", *help_keys.KEYS),
    *("options", "board", "start", "length", "actions"),  # not needed to list the game
]


class NewerFormat(FileError):
    pass


class Summary(NamedTuple):
    """What the head of a file says, which is enough to list it."""

    rules: Rulebook[Any]
    title: str
    players: tuple[Player, ...]
    finished: bool
    played: datetime
    practice: bool
    errand: Errand | None


class Loaded(NamedTuple):
    match: Match
    label: SaveLabel
    fault: FileError | None
    """The first bad action. The match then holds the game up to there."""


class _Document(NamedTuple):
    root: Node
    damage: FileError | None
    unended: int
    """The number of the line that has no line end, and so may have been cut short."""


def peek(path: Path) -> Summary:
    text = document.read_text(path, limits.MAX_BYTES)
    # The app writes the two long keys last. Leaving them unread makes this ten times as quick.
    head, *rest = re.split(r"\n(?:board|start):", text, maxsplit=1)
    if rest and re.findall(r"\n(\w+)", rest[0]) == ["actions"]:
        with suppress(FileError):
            return _summary(_fields(document.parse(head, str(path))))
    return _summary(_fields(_document(text, str(path)).root))


def load(path: Path) -> Loaded:
    return parse(document.read_text(path, limits.MAX_BYTES), str(path))


def parse(text: str, source: str) -> Loaded:
    """A bad head raises `FileError`."""
    root, damage, unended = _document(text, source)
    fields = _fields(root)
    summary = _summary(fields)
    setup = _setup(root, fields, summary)
    length = root.field("length").number(0, limits.MAX_ACTIONS)
    actions = [node for node in root.field("actions").items() if node.value]
    now, fault = _replay(Moment(setup.opening()), actions, unended)
    if damage and not fault:
        cause = _("Action {number}, or what follows it, cannot be read. {reason}")
        fault = FileError(
            source, damage.line, cause.format(number=now.played + 1, reason=damage.cause)
        )
    if now.played < length and not fault:
        cause = ngettext(
            "The file breaks off after {played} of its {length} action.",
            "The file breaks off after {played} of its {length} actions.",
            length,
        )
        fault = FileError(source, None, cause.format(played=now.played, length=length))
    seats = len(setup.players)
    computers = fields["computers"].pairs() if "computers" in fields else ()
    levels = {seat.number(1, seats): SPELLINGS[level.word(SPELLINGS)] for seat, level in computers}
    match = Match(setup, now, levels, help_keys.read(fields, now, levels, seats))
    return Loaded(match, _label(fields, summary, match), fault)


def _document(text: str, source: str) -> _Document:
    """The whole document or, if it is garbled among the actions, what is above the garbled line."""
    lines = document.tidy(text).split("\n")
    too_long = _("The game has more than {limit} actions.").format(limit=limits.MAX_ACTIONS)
    most = limits.MAX_ACTIONS + limits.MOST_HEAD_VALUES
    if len(lines) > most:
        raise FileError(source, None, too_long)
    try:
        root, damage = document.parse(text, source, most), None
    except FileError as error:
        try:
            above = "\n".join(lines[: (error.line or 1) - 1])
            root, damage = document.parse(above, source, most), error
            _check_format(root)
        except NewerFormat:
            raise
        except FileError:
            raise error from None
        if root.pairs()[-1][0].keyword() != "actions" or not _is_whole(root):
            raise
    _check_format(root)
    actions = root.field("actions").items()
    if len(actions) > limits.MAX_ACTIONS:
        raise FileError(source, None, too_long)
    among_actions = lines[actions[0].line : actions[-1].line] if actions else []
    if sum(map(len, lines)) - sum(map(len, among_actions)) > limits.MOST_HEAD_CHARACTERS:
        cause = _("The set-up is larger than the limit of {limit} characters.")
        raise FileError(source, None, cause.format(limit=limits.MOST_HEAD_CHARACTERS))
    return _Document(root, damage, len(lines))


def _is_whole(root: Node) -> bool:
    keys = {key.keyword() for key, _value in root.pairs()}
    return keys >= set(_KEYS) and bool(keys & {"board", "start"})


def _check_format(root: Node) -> None:
    if (version := root.field("sandbar").number(1, 999_999_999)) > limits.FORMAT:
        cause = _("This game was saved in format {format}, which needs a newer Sandbar.")
        raise NewerFormat(root.source, None, cause.format(format=version))


def _fields(root: Node) -> dict[str, Node]:
    _check_format(root)
    return root.fields(_KEYS, _OPTIONAL_KEYS)


def _summary(fields: dict[str, Node]) -> Summary:
    rules, players = GAMES[fields["game"].word(GAMES)], list[Player]()
    for node in fields["players"].items():
        player = node.fields(["name", "colour"], ["person", "face"])
        free = [colour for colour in COLOURS if colour not in (each.colour for each in players)]
        if not free:
            raise node.error(_("There are more players than colours."))
        person = _id(player["person"]) if "person" in player else ""
        face = player["face"].keyword()[:LONGEST_NAME] if "face" in player else ""
        name, colour = player["name"].typed(LONGEST_NAME), player["colour"].word(free)
        players.append(Player(name, colour, person, face))
    title = fields["title"].typed(LONGEST_TITLE) if "title" in fields else ""
    played = _date(fields.get("played", fields["started"]))
    practice = "practice" in fields and fields["practice"].yes()
    errand = _errand(fields["errand"]) if "errand" in fields else None
    return Summary(rules, title, tuple(players), fields["finished"].yes(), played, practice, errand)


def _errand(node: Node) -> Errand | None:
    if not node.pairs():
        return None
    if DAY in node.fields([], [DAY, STOP, "turns"]):
        return Errand(DAY, str(_date(node.fields([DAY])[DAY]).date()))
    fields = node.fields([STOP], ["turns"])
    if not re.fullmatch("[a-z][a-z0-9-]{0,39}", name := fields[STOP].keyword()):
        raise fields[STOP].error(_("A stop’s name has only letters, digits and hyphens."))
    turns = fields["turns"].number(1, limits.LARGEST_COUNT) if "turns" in fields else 0
    return Errand(STOP, name, turns)


def _label(fields: dict[str, Node], summary: Summary, match: Match) -> SaveLabel:
    started, setup = _date(fields["started"]), match.setup
    # Format 1 has no id. This is the key that its game has in `logbook.json`.
    players = [(player.name, player.colour) for player in setup.players]
    facts = setup.rules.name, setup.board.name, setup.seed, players, str(started)
    id = (
        _id(fields["id"]) if "id" in fields else sha256(json.dumps(facts).encode()).hexdigest()[:16]
    )
    lost_its_end = summary.finished and not match.over
    return SaveLabel(id, started, summary.played, summary.title, summary.practice or lost_its_end)


def _id(node: Node) -> str:
    if not is_id(node.keyword()):
        raise node.error(_("The id must be 16 digits and letters from a to f."))
    return node.keyword()


def _setup(root: Node, fields: dict[str, Node], summary: Summary) -> Setup:
    rules, seed = summary.rules, _seed(fields["seed"])
    if "start" in fields:
        if twice := fields.get("board") or fields.get("options"):
            raise twice.error(_("The position under “start” has its own board and options."))
        setup = Setup.at(positions.read(rules, fields["start"]), seed)
        seats = setup.seats[-1:]
    else:
        board = boards.read(rules, root.field("board"))
        options = positions.read_options(rules.options, root.field("options"))
        setup, seats = Setup(rules, board, summary.players, options, seed), board.seats
    try:
        check_players(len(summary.players), seats, boards.translated(setup.board.name))
    except ValueError as error:
        raise fields["players"].error(str(error)) from None
    return replace(
        setup,
        players=summary.players,
        take_backs=fields["take-backs"].yes(),
        real_dice=fields["real-dice"].word(REAL_DICE),
        head_starts=_head_starts(fields, setup),
        errand=summary.errand,
    )


def _head_starts(fields: dict[str, Node], setup: Setup) -> dict[int, int]:
    pairs = fields["head-starts"].pairs() if "head-starts" in fields else []
    if pairs and not setup.rules.head_starts:
        raise fields["head-starts"].error(_("This game has no head starts."))
    if pairs and not setup.start:
        raise fields["head-starts"].error(_("A head start needs its position, under “start”."))
    seats = len(setup.players)
    return {seat.number(1, seats): step.number(1, LARGEST_HEAD_START) for seat, step in pairs}


def _seed(node: Node) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{limits.LONGEST_SEED}}}", node.keyword()):
        cause = _("The seed must be a whole number, not “{value}”.")
        raise node.error(cause.format(value=document.excerpt(node.text())))
    return int(node.keyword())


def _date(node: Node) -> datetime:
    text = node.keyword().upper()
    try:
        return datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError:
        cause = _("“{value}” is not a date such as 2027-01-31 18:30:00.")
        raise node.error(cause.format(value=document.excerpt(node.text()))) from None


def _replay(
    moment: Moment[Any], actions: list[Node], unended: int
) -> tuple[Moment[Any], FileError | None]:
    for number, node in enumerate(actions, 1):
        action = node.keyword() if isinstance(node.value, str) and node.value.strip() else "…"
        if node.line == unended and _may_be_cut(moment, action):
            cause = _("The file breaks off in action {number}, “{action}”.")
            return moment, node.error(cause.format(number=number, action=action))
        try:
            moment = moment.after(action)
        except IllegalAction as error:
            cause = _("Action {number}, “{action}”, is not legal. {reason}")
            shown = document.excerpt(action)
            return moment, node.error(cause.format(number=number, action=shown, reason=error))
    return moment, None


def _may_be_cut(moment: Moment[Any], action: str) -> bool:
    """Whether it is the start of another, as `die 1` is of `die 10`."""
    return any(each != action and each.startswith(action) for each in moment.position.legal())
