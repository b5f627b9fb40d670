"""Who has played what, and how it went, in `logbook.json`."""

import hashlib
import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.core.language import _
from game.match.match import Match
from game.storage.home import Home
from game.storage.jsonfile import JsonFile

FORMAT = 1


class Seat(NamedTuple):
    name: str
    colour: str
    level: str
    """Empty for a person."""
    won: bool


class Entry(NamedTuple):
    """One finished game."""

    game: str
    board: str
    started: str
    seats: tuple[Seat, ...]
    assisted: bool
    stars: int | None

    def seats_of(self, name: str) -> list[Seat]:
        return [each for each in self.seats if not each.level and _same(each.name) == _same(name)]

    def won_by(self, name: str) -> bool:
        return any(seat.won for seat in self.seats_of(name))

    @property
    def ending(self) -> object:
        return [seat.won for seat in self.seats], self.stars


class Score(NamedTuple):
    played: int
    won: int


class Page(NamedTuple):
    """One person's games of one kind, oldest first."""

    name: str
    entries: list[Entry]

    def score(self, assisted: bool, against: str | None = None) -> Score:
        """`against` is a level, or is empty for other people. A game counts for each at it."""
        entries = [
            each
            for each in self.entries
            if each.assisted == assisted and (against is None or against in self._rivals(each))
        ]
        return Score(len(entries), sum(each.won_by(self.name) for each in entries))

    def streaks(self) -> tuple[int, int]:
        """The present run of wins, and the longest. An assisted win neither adds nor ends one."""
        run = longest = 0
        for each in self.entries:
            run = run + (not each.assisted) if each.won_by(self.name) else 0
            longest = max(longest, run)
        return run, longest

    def best_stars(self, board: str, assisted: bool) -> int | None:
        entries = (e for e in self.entries if (e.board, e.assisted) == (board, assisted))
        return max((each.stars for each in entries if each.stars is not None), default=None)

    def _rivals(self, entry: Entry) -> set[str]:
        return {seat.level for seat in entry.seats if seat not in entry.seats_of(self.name)}


class Logbook:
    """Never raises for a bad or unwritable file: what went wrong is put in the home's notices."""

    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home, home.logbook, FORMAT, _entries_in)
        self._entries = self._read()

    def enter(self, match: Match, stars: int | None = None) -> None:
        """Enters a finished game, once however often it is shown.

        If it is undone and ends otherwise, the new ending stands and the game counts as assisted.
        """
        setup = match.setup
        if not match.position.over or len(match.levels) == len(setup.players):
            return
        seats = tuple(
            Seat(*setup.player(seat), match.levels.get(seat, ""), seat in match.position.winners)
            for seat in setup.seats
        )
        # Another copy of the app may have entered games since.
        stored = self._read()
        self._entries = stored | {k: v for k, v in self._entries.items() if k not in stored}
        key, started = _key_of(match), match.started.isoformat(" ")
        earlier = self._entries.get(key)
        assisted = bool(match.hints or match.take_backs or earlier)
        entry = Entry(setup.rules.name, setup.board.name, started, seats, assisted, stars)
        if not earlier or earlier.ending != entry.ending:
            self._entries[key] = entry
        if self._entries != stored:
            self._file.write({"games": {k: _plain(each) for k, each in self._entries.items()}})

    def people(self) -> list[Seat]:
        """Each person's latest seat, the last to play first."""
        latest: dict[str, Seat] = {}
        for entry in reversed(self._entries.values()):
            for seat in entry.seats:
                if not seat.level:
                    latest.setdefault(_same(seat.name), seat)
        return list(latest.values())

    def page(self, name: str, game: str) -> Page:
        entries = self._entries.values()
        return Page(name, [each for each in entries if each.game == game and each.seats_of(name)])

    def _read(self) -> dict[str, Entry]:
        values = self._file.read()
        return _entries_in(values) if values else {}


def _same(name: str) -> str:
    return " ".join(name.casefold().split())


def _key_of(match: Match) -> str:
    """Made of what a save keeps and neither play nor renaming changes."""
    setup = match.setup
    facts = setup.rules.name, setup.board.name, setup.seed, setup.players, str(match.started)
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def _plain(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {"seats": [seat._asdict() for seat in entry.seats]}


def _entries_in(values: dict[str, Any]) -> dict[str, Entry]:
    try:
        return {key: _entry(fields) for key, fields in values["games"].items()}
    except (AttributeError, KeyError, TypeError):
        raise ValueError(_("its list of games is garbled")) from None


def _entry(fields: dict[str, Any]) -> Entry:
    entry = Entry(**fields)._replace(seats=tuple(Seat(**seat) for seat in fields["seats"]))
    _expect(entry, str, str, str, tuple, bool, int | None)
    for seat in entry.seats:
        _expect(seat, str, str, str, bool)
    return entry


def _expect(values: Iterable[object], *kinds: Any) -> None:
    if not all(map(isinstance, values, kinds)):
        raise TypeError(values)
