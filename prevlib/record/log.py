"""The append-only log: every writer's events, in the order in which they happened."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from threading import RLock

from prevlib.record.browser import IN_BROWSER, BrowserStore
from prevlib.record.database import Database
from prevlib.record.events import Event, placed_after
from prevlib.record.home import record_path
from prevlib.record.store import Store, StoreError
from prevlib.record.versions import StoredEvent, Upgrader, decode

_IN_ORDER = attrgetter("place")


class Log:
    """Every event of one learner. While the store cannot be used, work goes on in memory."""

    def __init__(self, store: Store) -> None:
        self.store = store
        # A kernel may run a cell and a panel's control at the same moment.
        self._lock = RLock()
        self._unsaved: dict[str, Event] = {}
        self._fault = ""
        self._revision = self._latest = 0
        self._bookmark: object = None
        self._forget()

    def append(self, *events: Event) -> None:
        """Keep the events, after all that is known so far, whatever the clock says."""
        with self._lock:
            self._catch_up()
            for event in events:
                if event.id not in self._events:
                    self._unsaved[event.id] = placed_after(event, self._latest)
                    self._latest = self._unsaved[event.id].place
            self._revision += 1
            with suppress(StoreError):
                self._save()

    def merge(self, events: Iterable[StoredEvent]) -> int:
        """Write the events that the store lacks or cannot read, and count them. On StoreError, write none."""
        with self._lock:
            # Read afresh, since an entry may have been damaged after it was last read.
            self._bookmark = None
            self._catch_up(strict=True)
            self._save()
            missing = {event.id: event for event in events if event.id not in self._events}
            self.store.write(missing.values(), replace=True)
            return len(missing)

    def read(self, subject: str | None = None, *, strict: bool = False) -> list[Event]:
        """The events in order: all, or those of one subject. `strict` raises if the store cannot be read."""
        with self._lock:
            self._catch_up(strict=strict)
            saved = self._events.values() if subject is None else self._by_subject.get(subject, ())
            unsaved = [event for event in self._unsaved.values() if subject in (None, event.subject)]
            return sorted([*saved, *unsaved], key=_IN_ORDER)

    def revision(self) -> int:
        """A number that changes whenever this or any other process adds an event."""
        with self._lock:
            self._catch_up()
            return self._revision

    def warning(self) -> str:
        """What a learner should be told about the record, or an empty string."""
        with self._lock:
            try:
                if self._unsaved:
                    fault = self._fault
                else:
                    self.store.check()
                    self._catch_up(strict=True)
                    fault = ""
            except StoreError as error:
                fault = str(error)
            if fault:
                return f"{fault} You can still practise, but new work lasts only until you close this page."
            if self._unreadable:
                return (
                    f"Your progress record ({self.store.place}) is partly damaged. Entries that cannot be "
                    f"read are left out: {len(self._unreadable):,} so far. Restore a backup to mend them."
                )
            return ""

    def _save(self) -> None:
        try:
            if self._unsaved:
                self.store.write(self._unsaved.values(), replace=False)
        except StoreError as error:
            self._fault = str(error)
            raise
        self._unsaved = {}
        self._catch_up()

    def _forget(self) -> None:
        self._events: dict[str, Event] = {}
        self._by_subject: dict[str, list[Event]] = {}
        self._unreadable: set[bytes] = set()
        self._upgrader = Upgrader()
        self._latest = max(map(_IN_ORDER, self._unsaved.values()), default=0)

    def _catch_up(self, *, strict: bool = False) -> None:
        try:
            news = self.store.read(self._bookmark)
        except StoreError:
            if strict:
                raise
            return
        self._revision += bool(news.rows or (news.whole and self._events))
        if news.whole:
            self._forget()
        self._bookmark = news.bookmark
        for id, body in news.rows:
            try:
                self._take(decode(body))
                self._unreadable.discard(id)
            except (ValueError, TypeError):
                self._unreadable.add(id)

    def _take(self, stored: StoredEvent) -> None:
        if stored.id in self._events:
            return
        for event in self._upgrader.upgrade(stored):
            self._events[event.id] = event
            self._by_subject.setdefault(event.subject, []).append(event)
            self._latest = max(self._latest, event.place)


@cache
def _log_at(path: Path) -> Log:
    return Log(Database(path))


@cache
def _log_in_browser() -> Log:
    # frontend/src/site/boot.ts gives each kernel this module.
    return Log(BrowserStore(import_module("prevlib_browser").store))


def current_log() -> Log:
    """The learner's own log."""
    return _log_in_browser() if IN_BROWSER else _log_at(record_path())
