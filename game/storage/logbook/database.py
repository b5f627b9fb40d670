"""The logbook's tables."""

import json
import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.progress.amendments import Amendment
from game.progress.attempts import Attempt
from game.progress.facts import GameFacts, SeatFacts
from game.storage import writer
from game.storage.logbook import rows
from game.storage.logbook.rows import Dated, Entry

T = TypeVar("T")
MIGRATIONS = [
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, board TEXT NOT NULL,
        started TEXT NOT NULL, ended TEXT NOT NULL,
        stars INTEGER, options TEXT NOT NULL, from_position INTEGER NOT NULL
    );
    CREATE TABLE seats (
        game_id TEXT NOT NULL REFERENCES games, seat INTEGER NOT NULL,
        name TEXT NOT NULL, colour TEXT NOT NULL, won INTEGER NOT NULL, holders TEXT NOT NULL,
        score INTEGER, hints INTEGER NOT NULL, take_backs INTEGER NOT NULL,
        shared_help INTEGER NOT NULL, tallies TEXT NOT NULL,
        PRIMARY KEY (game_id, seat)
    );
    CREATE TABLE imports (digest TEXT PRIMARY KEY)
    """,
    """
    ALTER TABLE seats ADD COLUMN person TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN feats TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE amendments (
        kind TEXT NOT NULL, id TEXT NOT NULL, made INTEGER NOT NULL, content TEXT NOT NULL,
        PRIMARY KEY (kind, id)
    )
    """,
    """
    CREATE TABLE attempts (
        id TEXT PRIMARY KEY, person TEXT NOT NULL, name TEXT NOT NULL, made TEXT NOT NULL,
        kind TEXT NOT NULL, subject TEXT NOT NULL, figures TEXT NOT NULL, day TEXT NOT NULL,
        detail TEXT NOT NULL
    )
    """,
]
"""`PRAGMA user_version` counts those that have been done. A released one is never changed."""
PATIENCE = 2
"""Seconds to wait for another copy of the app to finish writing."""
_AS_JSON = {"options", "holders", "tallies", "feats", "figures", "detail"}
_GAME_COLUMNS = [name for name in GameFacts._fields if name != "seats"]


class TooNew(Exception):
    pass


@contextmanager
def opened(path: Path, backups: Path) -> Iterator[sqlite3.Connection]:
    """At the newest version."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        while (version := _version(db)) < len(MIGRATIONS):
            if version:
                back_up(db, backups / f"logbook-version-{version}.backup")
            _migrate(db, version)
        if version > len(MIGRATIONS):
            raise TooNew
        yield db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def back_up(db: sqlite3.Connection, path: Path) -> None:
    """Raises `DatabaseError` rather than put a damaged copy in the place of a sound one."""
    with writer.replacing(path) as part, closing(sqlite3.connect(part)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")  # or a kill would leave one behind
        db.execute("BEGIN")  # so that a lock is waited for here, where the wait has a limit
        with db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("database disk image is malformed")
            db.backup(copy)


def insert(db: sqlite3.Connection, entry: Entry) -> bool:
    """Returns whether it is new. If not, the first result under its id stands."""
    table = "attempts" if isinstance(entry, Attempt) else "games"
    if db.execute(f"SELECT 1 FROM {table} WHERE id = ?", [entry.id]).fetchone():
        return False
    if isinstance(entry, Attempt):
        _insert(db, table, entry._asdict())
        return True
    _insert(db, table, {name: getattr(entry, name) for name in _GAME_COLUMNS})
    for number, seat in enumerate(entry.seats, 1):
        _insert(db, "seats", {"game_id": entry.id, "seat": number, **seat._asdict()})
    return True


def ids(db: sqlite3.Connection) -> list[str]:
    """Of every game, oldest first."""
    return [id for (id,) in db.execute("SELECT CAST(id AS TEXT) FROM games ORDER BY ended, rowid")]


def select(
    db: sqlite3.Connection, only: Sequence[str] | None = None
) -> tuple[list[GameFacts], int]:
    """The games, oldest first, and the number of those that are garbled."""

    def read(query: str) -> sqlite3.Cursor:
        if only is None:
            return db.execute(query.format("IS NOT NULL"))
        return db.execute(query.format("IN (SELECT value FROM json_each(?))"), [json.dumps(only)])

    db.execute("BEGIN")
    with db:
        seats, columns = defaultdict(list), ", ".join(SeatFacts._fields)
        query = f"SELECT game_id, {columns} FROM seats WHERE game_id {{}} ORDER BY seat"
        for id, *values in read(query):
            seats[id].append(dict(zip(SeatFacts._fields, values, strict=True)))
        query = f"SELECT {', '.join(_GAME_COLUMNS)} FROM games WHERE id {{}} ORDER BY ended, rowid"
        found = [dict(zip(_GAME_COLUMNS, values, strict=True)) for values in read(query)]
    return _sound(
        found,
        lambda game: rows.facts(_decoded(game) | {"seats": [*map(_decoded, seats[game["id"]])]}),
    )


def attempts(db: sqlite3.Connection) -> tuple[list[Attempt], int]:
    """In the order of their entry, which no clock can upset; and the number that are garbled."""
    stored = db.execute(f"SELECT {', '.join(Attempt._fields)} FROM attempts ORDER BY rowid")
    found = [dict(zip(Attempt._fields, values, strict=True)) for values in stored]
    return _sound(found, lambda row: rows.attempt(_decoded(row)))


def amendments(db: sqlite3.Connection) -> tuple[list[Dated], int]:
    """And the number of those that are garbled."""
    stored = db.execute("SELECT kind, made, content FROM amendments")
    found = [{"kind": kind, "made": made, "content": content} for kind, made, content in stored]
    return _sound(found, lambda row: rows.dated(row | {"content": json.loads(row["content"])}))


def _sound(stored: list[rows.Plain], read: Callable[[rows.Plain], T]) -> tuple[list[T], int]:
    found = []
    for row in stored:
        with suppress(ValueError, TypeError, RecursionError):
            found.append(read(row))
    return found, len(stored) - len(found)


def amend(db: sqlite3.Connection, amendment: Amendment) -> None:
    """It is dated later than the one that it replaces, whatever the clock says."""
    _put(db, Dated(amendment, time.time_ns() // 1_000_000), "max(excluded.made, made + 1)", "1")


def amend_if_later(db: sqlite3.Connection, dated: Dated) -> bool:
    """For one from another computer. Returns whether it is taken."""
    return _put(db, dated, "excluded.made", "excluded.made > made")


def _put(db: sqlite3.Connection, dated: Dated, made: str, condition: str) -> bool:
    row = rows.plain_dated(dated)
    query = f"""
        INSERT INTO amendments VALUES (?, ?, ?, ?) ON CONFLICT (kind, id)
        DO UPDATE SET made = {made}, content = excluded.content WHERE {condition}
    """
    values = row["kind"], dated.amendment.id, dated.made, json.dumps(row["content"])
    return bool(db.execute(query, values).rowcount)


def has_imported(db: sqlite3.Connection, digest: str) -> bool:
    return bool(db.execute("SELECT 1 FROM imports WHERE digest = ?", [digest]).fetchone())


def note_import(db: sqlite3.Connection, digest: str) -> None:
    db.execute("INSERT OR IGNORE INTO imports VALUES (?)", [digest])


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _migrate(db: sqlite3.Connection, version: int) -> None:
    with transaction(db):
        if _version(db) == version:  # or another copy of the app has got there first
            for statement in MIGRATIONS[version].split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version + 1}")


def _insert(db: sqlite3.Connection, table: str, row: rows.Plain) -> None:
    values = [json.dumps(value) if name in _AS_JSON else value for name, value in row.items()]
    db.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", values
    )


def _decoded(row: rows.Plain) -> rows.Plain:
    return row | {name: json.loads(row[name]) for name in _AS_JSON & row.keys()}
