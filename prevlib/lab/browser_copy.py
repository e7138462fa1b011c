"""On Binder, the browser keeps a copy of the record. frontend/src/record/mirror.ts is the other side."""

import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress

from prevlib.record.browser import as_line
from prevlib.record.events import Revised, Started, is_possible, new_id
from prevlib.record.log import Log
from prevlib.record.versions import StoredEvent, decode


def _events(bodies: Iterable[bytes]) -> Iterator[StoredEvent]:
    """Those that can be read. Other repositories' pages share the browser's storage, and may spoil it."""
    for body in bodies:
        with suppress(ValueError, RecursionError):
            if is_possible((event := decode(body)).time):
                yield event


def _holds_a_secret(event: StoredEvent) -> bool:
    """Whether a tutor is trying their own assignment file, which those other pages must not see."""
    try:
        return isinstance(event, Started | Revised) and "secret" in tomllib.loads(event.source)
    except tomllib.TOMLDecodeError:
        return True


class BrowserCopy:
    """The record's lines in the order of their arrival, so that a page can ask for only the new ones."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._lines: list[str] = []
        self._bookmark: object = None
        # Changes whenever the lines start afresh, which makes any count that a page holds meaningless.
        self._series = new_id()

    def exchange(self, lines: Iterable[str], series: str, count: int) -> dict[str, object]:
        """Merge the browser's lines into the record, and give those after the `count` that it has had."""
        if events := list(_events(line.partition("\t")[2].encode(errors="replace") for line in lines)):
            self._log.merge(events)
        news = self._log.store.read(self._bookmark)
        if news.whole and self._lines:
            self._lines, self._series = [], new_id()
        self._bookmark = news.bookmark
        events = list(_events(body for _, body in news.rows))
        self._lines += (as_line(event).decode() for event in events if not _holds_a_secret(event))
        known = count if series == self._series else 0
        return {"series": self._series, "count": len(self._lines), "lines": self._lines[known:]}
