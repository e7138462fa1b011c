"""The record in the browser edition. frontend/src/site/line-store.ts keeps it in IndexedDB."""

import sys
from collections.abc import Iterable
from typing import Protocol

from prevlib.record.events import encode
from prevlib.record.store import News, Storable, StoreError

IN_BROWSER = sys.platform == "emscripten"


def as_line(event: Storable) -> bytes:
    return b"%b\t%b" % (encode(event.id)[1:-1], encode(event))


class LineStore(Protocol):
    """Lines of text, each an id, a tab and a body. They are in memory at once, and stored a moment later."""

    fault: str

    def since(self, count: int) -> str: ...

    def add(self, lines: str) -> None: ...


class BrowserStore:
    """A Store. If the browser refuses to store events, they stay in the page's memory and `check` raises."""

    place = "in this browser"

    def __init__(self, lines: LineStore) -> None:
        self._lines = lines

    def read(self, after: object) -> News:
        known = after if isinstance(after, int) else 0
        lines = [line.partition(b"\t") for line in self._lines.since(known).encode().splitlines()]
        return News([(id, body) for id, _, body in lines], known + len(lines), whole=after is None)

    def write(self, events: Iterable[Storable], *, replace: bool) -> None:
        # Nothing is overwritten: of the lines with one id, the log takes the first that it can read.
        self._lines.add(b"\n".join(map(as_line, events)).decode())

    def check(self) -> None:
        if self._lines.fault:
            raise StoreError(self._lines.fault)
