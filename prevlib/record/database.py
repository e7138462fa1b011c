"""A log of events as an SQLite file. A file that cannot be used is named, and left as it is."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from prevlib.record.events import VERSION, encode
from prevlib.record.store import News, Storable, StoreError

SECONDS_TO_WAIT_FOR_A_LOCK = 10

_SCHEMA = (
    "CREATE TABLE events (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    " subject TEXT NOT NULL, body TEXT NOT NULL)"
)
_NEWER = "was written by a newer prevlib, and has been left as it is. Upgrade prevlib to use it."
_BUSY = "is locked by another program. Close that program."


class Contents(NamedTuple):
    """What a file holds: its name in a message, its version, and the advice when it cannot be used."""

    name: str
    version: int
    if_damaged: str
    if_unwritable: str

    @property
    def damaged(self) -> str:
        return f"is damaged, and has been left as it is. {self.if_damaged}"


RECORD = Contents(
    "Your progress record",
    VERSION,
    "Rename that file to start a new record, then restore a backup if you have one.",
    "Make the file and its folder writable, or set PREVLIB_HOME to another folder.",
)


def _trouble(error: OSError | sqlite3.DatabaseError, contents: Contents) -> str:
    """The rest of a sentence about the file, for a failure of the system or of SQLite."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
        return contents.damaged
    if code == sqlite3.SQLITE_BUSY:
        return _BUSY
    cause = error.strerror if isinstance(error, OSError) else error
    state = "is read-only" if code == sqlite3.SQLITE_READONLY else f"cannot be used ({cause})"
    return f"{state}. {contents.if_unwritable}"


class Database:
    """A Store. Each call has its own connection, so any number of processes may share the file."""

    def __init__(self, path: Path, contents: Contents = RECORD) -> None:
        self.path, self.place, self._contents = path, str(path), contents
        self._sound = False

    def read(self, after: object) -> News:
        if not self._exists():
            return News([], None, whole=True)
        with self._open() as database:
            if not self._version(database):
                return News([], None, whole=True)
            query = "SELECT number, id, body FROM events WHERE number >= ? ORDER BY number"
            # The bookmark is the last row read. If that row has changed, this is another file.
            if isinstance(after, tuple):
                rows = database.execute(query, after[:1]).fetchall()
                if rows[:1] == [after]:
                    return News([row[1:] for row in rows[1:]], rows[-1], whole=False)
            rows = database.execute(query, [0]).fetchall()
            return News([row[1:] for row in rows], rows[-1] if rows else None, whole=True)

    def write(self, events: Iterable[Storable], *, replace: bool) -> None:
        rows = ((event.id, event.subject, encode(event).decode()) for event in events)
        with self._writing() as database:
            verb = "REPLACE" if replace else "IGNORE"
            database.executemany(f"INSERT OR {verb} INTO events VALUES (NULL, ?, ?, ?)", rows)
            database.execute("COMMIT")

    def check(self) -> None:
        if self._exists() and not self._sound:
            # Only a write detects a read-only file or folder. This one is never committed.
            with self._writing() as database:
                database.execute(f"PRAGMA user_version = {self._contents.version}")

    def _exists(self) -> bool:
        # Unlike Path.exists, this does not raise inside a folder that may not be entered.
        return os.path.exists(self.path)  # noqa: PTH110

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        # SQLite's default journal, not WAL, which fails on the network drives that hubs use.
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, timeout=SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None)
            with closing(connection) as database:
                database.text_factory = bytes
                yield database
        except (OSError, sqlite3.DatabaseError) as error:
            raise self._refusal(_trouble(error, self._contents)) from error

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction on a file of today's version. The table is the same in every version."""
        with self._open() as database:
            # The whole file is looked over once, since writing to a damaged one could spread the damage.
            if not self._sound and database.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
                raise self._refusal(self._contents.damaged)
            self._sound = True
            database.execute("BEGIN IMMEDIATE")
            version = self._version(database)
            if not version:
                database.execute(_SCHEMA)
            if version < self._contents.version:
                database.execute(f"PRAGMA user_version = {self._contents.version}")
            yield database

    def _refusal(self, trouble: str) -> StoreError:
        self._sound = False
        return StoreError(f"{self._contents.name} ({self.path}) {trouble}")

    def _version(self, database: sqlite3.Connection) -> int:
        """0 for an empty file. Anything but that or our own format is refused."""
        # One statement, so that another writer cannot make the table between the two readings.
        rows = database.execute(
            "SELECT user_version, name FROM pragma_user_version LEFT JOIN sqlite_master"
        ).fetchall()
        version: int = rows[0][0]
        if version > self._contents.version:
            raise self._refusal(_NEWER)
        if rows != [(0, None)] and (version < 1 or (version, b"events") not in rows):
            raise self._refusal(self._contents.damaged)
        return version
