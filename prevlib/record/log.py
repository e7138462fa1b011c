"""The append-only log, in SQLite. A file that cannot be used is left alone, and work goes on in memory."""

import os
import sqlite3
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from operator import attrgetter
from pathlib import Path
from threading import RLock
from typing import Any

from prevlib.core.errors import InputError
from prevlib.record.events import VERSION, Event, decode, encode
from prevlib.record.home import record_path

SECONDS_TO_WAIT_FOR_A_LOCK = 10

_SCHEMA = (
    "CREATE TABLE events (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    " subject TEXT NOT NULL, body TEXT NOT NULL)",
    "CREATE INDEX events_by_subject ON events (subject)",
    f"PRAGMA user_version = {VERSION}",
)
_DAMAGED = (
    "is damaged, and has been left as it is. "
    "Rename that file to start a new record, then restore a backup if you have one."
)
_NEWER = "was written by a newer prevlib, and has been left as it is. Upgrade prevlib to use it."
_BUSY = "is locked by another program. Close that program."


class StoreError(InputError):
    """The file that holds the record cannot be used."""


def _trouble(error: OSError | sqlite3.DatabaseError) -> str:
    """The rest of a sentence about the record, for a failure of the system or of SQLite."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
        return _DAMAGED
    if code == sqlite3.SQLITE_BUSY:
        return _BUSY
    cause = error.strerror if isinstance(error, OSError) else error
    state = "is read-only" if code == sqlite3.SQLITE_READONLY else f"cannot be used ({cause})"
    return f"{state}. Make the file and its folder writable, or set PREVLIB_HOME to another folder."


class Log:
    """Every event of one learner. Each call has its own connection, so any thread or process may call."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = RLock()
        self._unsaved: dict[str, Event] = {}
        self._unreadable: set[int] = set()
        self._fault = ""
        self._sound = False

    def append(self, *events: Event) -> None:
        """Keep the events: on disk, or failing that in memory until the disk will have them."""
        with self._lock, suppress(StoreError):
            for event in events:
                self._unsaved.setdefault(event.id, event)
            self.merge([])

    def merge(self, events: Iterable[Event]) -> int:
        """Write all the events that are new and say how many, or write none and raise StoreError."""
        with self._lock, self._open() as database:
            self._check(database)
            database.execute("BEGIN IMMEDIATE")
            if not self._has_table(database):
                for statement in _SCHEMA:
                    database.execute(statement)
            _insert(database, self._unsaved.values())
            added = _insert(database, events)
            database.execute("COMMIT")
            self._unsaved, self._fault = {}, ""
            return added

    def read(self, subject: str | None = None, *, strict: bool = False) -> list[Event]:
        """The events, oldest first: all, or those of one question or occasion.

        A file that cannot be read gives none, or with `strict` a StoreError.
        """
        where, values = ("", ()) if subject is None else ("WHERE subject = ?", (subject,))
        query = f"SELECT number, body FROM events {where} ORDER BY number"
        with self._lock:
            rows = self._rows(query, values, strict=strict)
            unsaved = [event for event in self._unsaved.values() if subject in (None, event.subject)]
        events = []
        for number, body in rows:
            try:
                events.append(decode(body))
            except (ValueError, TypeError):
                self._unreadable.add(number)
        return sorted(events + unsaved, key=attrgetter("time"))

    def revision(self) -> Hashable:
        """A cheap value that changes whenever this or any other process adds an event."""
        with self._lock:
            return tuple(self._rows("SELECT max(number) FROM events")), len(self._unsaved)

    def warning(self) -> str:
        """What a learner should be told about the record, or an empty string."""
        with self._lock:
            if not self._unsaved and not self._sound:
                self._probe()
        if self._fault:
            return f"{self._fault} You can still practise, but new work lasts only until the kernel stops."
        if self._unreadable:
            return (
                f"Your progress record ({self.path}) is partly damaged. "
                f"Entries that cannot be read are left out: {len(self._unreadable):,} so far."
            )
        return ""

    def _probe(self) -> None:
        self._fault = ""
        if self._exists():
            with suppress(StoreError), self._open() as database:
                self._check(database)
                # Only a write finds out a read-only file or folder. Closing takes this one back.
                database.execute("BEGIN IMMEDIATE")
                database.execute(f"PRAGMA user_version = {VERSION}")

    def _rows(self, query: str, values: Sequence[str] = (), *, strict: bool = False) -> list[Any]:
        if not self._exists():
            return []
        try:
            with self._open() as database:
                return database.execute(query, values).fetchall() if self._has_table(database) else []
        except StoreError:
            if strict:
                raise
            return []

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
            raise self._refusal(_trouble(error)) from error

    def _refusal(self, trouble: str) -> StoreError:
        self._fault, self._sound = f"Your progress record ({self.path}) {trouble}", False
        return StoreError(self._fault)

    def _has_table(self, database: sqlite3.Connection) -> bool:
        """False for an empty file. Anything but that or our own format is refused."""
        # One statement, so that another writer cannot make the table between the two readings.
        rows = database.execute(
            "SELECT user_version, name FROM pragma_user_version LEFT JOIN sqlite_master"
        ).fetchall()
        if rows[0][0] > VERSION:
            raise self._refusal(_NEWER)
        if rows == [(0, None)]:
            return False
        if (VERSION, b"events") not in rows:
            raise self._refusal(_DAMAGED)
        return True

    def _check(self, database: sqlite3.Connection) -> None:
        """Look the whole file over once, since writing to a damaged one could spread the damage."""
        if self._sound or not self._has_table(database):
            return
        if database.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
            raise self._refusal(_DAMAGED)
        self._sound = True


def _insert(database: sqlite3.Connection, events: Iterable[Event]) -> int:
    rows = ((event.id, event.subject, encode(event).decode()) for event in events)
    return database.executemany("INSERT OR IGNORE INTO events VALUES (NULL, ?, ?, ?)", rows).rowcount


_log_at = cache(Log)


def current_log() -> Log:
    """The learner's own log."""
    return _log_at(record_path())
