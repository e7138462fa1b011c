"""A download link that holds the whole record, and a button that restores one."""

from collections.abc import Hashable
from functools import lru_cache
from io import BytesIO

from markupsafe import Markup

from prevlib.core.errors import InputError
from prevlib.panels.files import UPLOAD_GUARD, download_link, upload_button
from prevlib.panels.live import LivePanel
from prevlib.panels.panel import canvas, row
from prevlib.pictures.markup import render
from prevlib.progress.backup import pack, unpack
from prevlib.progress.events import Attempt, now
from prevlib.progress.log import Log, current_log

_TOO_LARGE = "Restore it in a terminal instead, with: prevlib progress import FILE"


@lru_cache(maxsize=1)
def _link(log: Log, revision: Hashable) -> Markup:
    events = log.read()
    if not events:
        return Markup("Nothing to download yet.")
    attempts = sum(isinstance(event, Attempt) for event in events)
    label = f"Download my progress ({attempts:,} attempt{'' if attempts == 1 else 's'})"
    return download_link(
        label, f"prevlib-progress-{now():%Y-%m-%d}.jsonl.gz", pack(events), "application/gzip"
    )


class Backup(LivePanel):
    """The link follows work in every notebook, and needs no kernel once it is on the page."""

    def __init__(self) -> None:
        self._link, self._outcome = canvas(), canvas("", "pv-live")
        restore = upload_button("Restore from a backup", self._restore, _TOO_LARGE)
        super().__init__(row(self._link, restore), self._outcome)

    def update(self) -> None:
        log = current_log()
        self._link.value = _link(log, log.revision())

    def _restore(self, contents: bytes, name: str) -> None:
        try:
            added = current_log().merge(unpack(BytesIO(contents), name))
        except InputError as problem:
            self._outcome.value = render("notice.html", text=str(problem))
            return
        self._outcome.value = render("restored.html", name=name, added=added)
        self.tick()

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self)) + UPLOAD_GUARD

    def __repr__(self) -> str:
        return "A link that downloads your progress, and a button that restores it."
