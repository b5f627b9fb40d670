"""Keeps the standings level with the logbook, without going through all of it every time."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game import progress
from game.core.resources import edition
from game.progress.amendments import Amendments
from game.progress.night import ID_LENGTH
from game.progress.standings import Standings
from game.storage import writer
from game.storage.home import Home
from game.storage.logbook.logbook import Logbook

WORTH_KEEPING = 50
"""Fewer games than this are gone through again sooner than a file is written."""
UNSETTLED = 20
"""The latest games are the likeliest to be struck out, so what is kept stops short of them."""


class Ledger:
    """What it keeps in the cache is used only if it is just what would be worked out again."""

    def __init__(self, home: Home, logbook: Logbook) -> None:
        self.amendments, self.standings = Amendments(), Standings()
        self._home, self._logbook, self._path = home, logbook, home.cache / "standings.json"
        self._count = 0
        """How many of the logbook's games are in the standings."""
        self._basis = b""

    def refresh(self) -> None:
        """Raises `FileError` if the logbook cannot be read."""
        ids = self._logbook.ids()
        self.amendments = Amendments(each.amendment for each in self._logbook.amendments())
        if self._basis != self._basis_of(ids[: self._count]):
            self.standings, self._count = self._recall(ids)
            if len(ids) - UNSETTLED - self._count >= WORTH_KEEPING:
                self._catch_up(ids[: len(ids) - UNSETTLED])
                self._keep()
        elif self._count == len(ids):
            return
        self._catch_up(ids)

    def _catch_up(self, ids: list[str]) -> None:
        self._basis = b""  # in case this fails half way
        for game in self._logbook.games(ids[self._count :]) if ids[self._count :] else ():
            self.standings.add(game, self.amendments)
        self._count, self._basis = len(ids), self._basis_of(ids)

    def _basis_of(self, ids: list[str]) -> bytes:
        """Everything that the standings after these games depend on. A result never changes."""
        amendments = self.amendments
        owners = sorted((id, amendments.owner(id)) for id in amendments.merges)
        marked = [
            (id in amendments.struck) + 2 * (id[:ID_LENGTH] in amendments.nights) for id in ids
        ]
        return sha256(json.dumps([owners, ids]).encode() + bytes(marked)).digest()

    def _recall(self, ids: list[str]) -> tuple[Standings, int]:
        with suppress(OSError, ValueError):
            head, body = self._path.read_bytes().split(b"\n", 1)
            count, seal = head.split()
            if seal == _seal(self._basis_of(ids[: int(count)]), body):
                return Standings.from_plain(json.loads(body)), int(count)
        return Standings(), 0

    def _keep(self) -> None:
        body = json.dumps(self.standings, default=vars, separators=(",", ":")).encode()
        with suppress(OSError):
            writer.write(self._path, b"%d %s\n%s" % (self._count, _seal(self._basis, body), body))


def _seal(basis: bytes, body: bytes) -> bytes:
    formulas = edition(Path(progress.__file__).parent).encode()
    return sha256(formulas + basis + body).hexdigest().encode()
