"""Writing a save."""

from functools import lru_cache
from typing import Any

from game.core import boards, document, positions
from game.core.machine import Position
from game.core.options import Value, settle
from game.core.rulebook import Board, Rulebook
from game.match.match import Match
from game.match.setup import Errand, Player
from game.storage.label import SaveLabel
from game.storage.record import help_keys, limits


def write(match: Match, label: SaveLabel) -> str:
    setup, actions = match.setup, match.now.actions()
    start, skipped = _start_of(match)
    changing = {
        "sandbar": limits.FORMAT,
        "game": setup.rules.name,
        "id": label.id,
        "started": label.started.isoformat(" "),
        "played": label.played.isoformat(" ", "milliseconds"),
        "finished": _yes(match.over),
        "practice": _yes(label.practice),
        "length": len(actions) - skipped,
        "seed": setup.seed,
        "take-backs": _yes(setup.take_backs),
        "real-dice": setup.real_dice,
        "computers": help_keys.flow(dict(sorted(match.levels.items()))),
        "head-starts": help_keys.flow(dict(sorted(setup.head_starts.items()))),
        "errand": help_keys.flow(_errand(setup.errand)),
        **help_keys.write(match.help, skipped),
    }
    options = tuple(setup.options.items())
    return "".join(
        [
            *(f"{key}: {value}\n" for key, value in changing.items()),
            _lasting(setup.rules, label.title, setup.players, options, setup.board, start),
            "actions:\n",
            *(f"- {action}\n" for action in actions[skipped:]),
        ]
    )


def _errand(errand: Errand | None) -> dict[str, object]:
    return positions.unusual({errand.kind: errand.name, "turns": errand.turns}) if errand else {}


def _start_of(match: Match) -> tuple[Position[Any] | None, int]:
    """In a game too long for a file, a position stands for the oldest actions."""
    moment, half = match.now, limits.MAX_ACTIONS // 2
    if moment.played <= limits.MAX_ACTIONS:
        return match.setup.start, 0
    skipped = (moment.played // half - 1) * half
    while moment.previous and moment.played > skipped:
        moment = moment.previous
    return moment.position, skipped


@lru_cache(maxsize=4)
def _lasting(
    rules: Rulebook[Any],
    title: str,
    players: tuple[Player, ...],
    options: tuple[tuple[str, Value], ...],
    board: Board,
    start: Position[Any] | None,
) -> str:
    """Kept, because writing YAML takes longer than a frame."""
    data: dict[str, object] = {"title": title} if title else {}
    data["players"] = [positions.unusual(each._asdict(), {"name": None}) for each in players]
    if start:
        data["start"] = positions.write(start)
    else:
        data |= {
            "options": settle(rules.options, dict(options)),
            "board": boards.write(rules, board),
        }
    return document.write(data)


def _yes(truth: bool) -> str:
    return "yes" if truth else "no"
