"""The gradebook: an append-only log of all that is known about one assignment."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from time import time_ns
from typing import Any, TypeVar

from msgspec import structs

from prevlib.classroom.assignment.student_names import file_stem, student_key
from prevlib.classroom.gradebook.events import VERSION, CellEntry, Event, Opened, decode
from prevlib.core.errors import InputError, quoted
from prevlib.record.database import Contents, Database
from prevlib.record.events import new_id
from prevlib.record.store import Store, StoreError

SUFFIX = ".gradebook"

_CONTENTS = Contents(
    "The gradebook",
    VERSION,
    "Put an earlier copy in its place. The workbooks among your results still hold your marks.",
    "Make the file and its folder writable.",
)
_Kind = TypeVar("_Kind", bound=Event)


def _order(event: Event) -> tuple[int, str]:
    return event.place, event.id


class Gradebook:
    """Marks are derived from it, and never kept in it. Each change is stored at once, or raises.

    Whatever the tutor says goes in a named cell. An entry replaces those that its author had seen, so a cell
    holds two values only where two people, or two workbooks, changed it unaware of each other.
    """

    def __init__(self, store: Store, title: str = "") -> None:
        """The title is needed only for a new one, of which nothing is stored until something is added."""
        self.store, self.title, self._events = store, title, dict[str, Event]()
        self._cells: dict[str, list[CellEntry]] = {}
        self._by_kind: dict[type, list[Any]] = {}
        self._bookmark: object = None
        self.refresh()

    def refresh(self) -> None:
        """Take in whatever another tab or program has stored meanwhile."""
        news = self.store.read(self._bookmark)
        try:
            events = [decode(body) for _, body in news.rows]
        except (ValueError, TypeError):
            raise StoreError(f"{_CONTENTS.name} ({self.store.place}) {_CONTENTS.damaged}") from None
        self._bookmark = news.bookmark
        if any(event.id not in self for event in events):
            self._take(events)

    def _take(self, events: Iterable[Event]) -> None:
        known = {event.id: event for event in events} | self._events
        self._events = {event.id: event for event in sorted(known.values(), key=_order)}
        self._by_kind = {}
        for event in self._events.values():
            self._by_kind.setdefault(type(event), []).append(event)
        entries = self.all(CellEntry)
        replaced = {id for entry in entries for id in entry.replaces}
        self.title = next((each.title for each in reversed(self.all(Opened))), self.title)
        self._cells = {}
        for entry in entries:
            if entry.id not in replaced:
                self._cells.setdefault(entry.cell, []).append(entry)

    @property
    def revision(self) -> int:
        """A number that grows with each change."""
        return len(self._events)

    @property
    def last_changed(self) -> int:
        """In microseconds since 1970."""
        return next((event.place for event in reversed(self._events.values())), 0)

    def __contains__(self, id: str) -> bool:
        return id in self._events

    def all(self, kind: type[_Kind]) -> list[_Kind]:
        """The events of that kind, oldest first."""
        return list(self._by_kind.get(kind, ()))

    def add(self, *events: Event) -> None:
        """Keep all of those that are new, or none."""
        new = list({event.id: event for event in events if event.id not in self}.values())
        if not new:
            return
        if not self._events:
            new.insert(0, Opened(id=new_id(), title=self.title))
        first = max(time_ns() // 1000, self.last_changed + 1)
        placed = [structs.replace(event, place=place) for place, event in enumerate(new, first)]
        self.store.write(placed, replace=False)
        self._take(placed)

    def rename(self, title: str) -> None:
        """For an assignment that has not been given out yet."""
        if title != self.title:
            self.title = title
            self.add(Opened(id=new_id(), title=title))

    def merge(self, other: "Gradebook") -> int:
        """Take in all that another gradebook of this assignment knows, and say how much was new."""
        if student_key(other.title) != student_key(self.title):
            raise InputError(
                f"{other.store.place} is for {quoted(other.title, 80)}, which is another assignment."
            )
        if new := [event for id, event in other._events.items() if id not in self]:
            self.store.write(new, replace=False)
            self._take(new)
        return len(new)

    def values(self, cell: str) -> tuple[str, ...]:
        """What the cell holds: nothing, one value, or several that disagree."""
        entries = self._cells.get(cell)
        return tuple(dict.fromkeys(each.value for each in entries if each.value)) if entries else ()

    def latest(self, cell: str) -> str:
        """For a setting, where the last word counts."""
        return self._cells[cell][-1].value if cell in self._cells else ""

    def cells(self, prefix: str) -> Iterator[str]:
        """Each that was ever entered, and begins so."""
        return (cell for cell in self._cells if cell.startswith(prefix))

    def entry(self, cell: str, value: str, seen: Collection[str] | None = None) -> CellEntry:
        """An event that replaces the values that were `seen`, or else whatever the cell holds."""
        current = (each for each in self._cells.get(cell, ()) if seen is None or each.value in (*seen, ""))
        return CellEntry(id=new_id(), cell=cell, value=value, replaces=tuple(each.id for each in current))

    def enter(self, values: Mapping[str, str]) -> None:
        """Put each value in its cell. An empty one clears it."""
        changed = (cell for cell, value in values.items() if self.values(cell) != ((value,) if value else ()))
        self.add(*(self.entry(cell, values[cell]) for cell in changed))


def open_gradebook(path: Path, title: str = "") -> Gradebook:
    return Gradebook(Database(path, _CONTENTS), title)


def gradebook_in(folder: Path, title: str) -> Gradebook:
    """The folder's gradebook for that title, under any name, with other markers' copies merged in."""
    usual = folder / f"{file_stem(title) or 'assignment'}{SUFFIX}"
    paths = sorted(
        (path for path in folder.glob(f"*{SUFFIX}") if path.name[0] != "."),
        key=lambda path: (path != usual, path),
    )
    books = [book for book in map(open_gradebook, paths) if student_key(book.title) == student_key(title)]
    if not books:
        is_taken = bool(open_gradebook(usual).title)
        return open_gradebook(usual.with_stem(f"{usual.stem}-{new_id()[:4]}") if is_taken else usual, title)
    for other in books[1:]:
        # One that began elsewhere could be a student's doing, and is merged only when the tutor names it.
        if any(each.id in books[0] for each in other.all(Opened)):
            books[0].merge(other)
    return books[0]
