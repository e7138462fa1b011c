"""A download link that holds the whole record, and a button that restores one."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from markupsafe import Markup

from prevlib.core.errors import InputError
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas, row
from prevlib.panels.kit.transfer import download_link, upload_button
from prevlib.pictures.markup import render
from prevlib.record.backup import pack, unpack
from prevlib.record.edition import current_edition
from prevlib.record.events import Attempt, Draft, Essay, Event, Started, now
from prevlib.record.log import Log, current_log

_RESCUE = Markup("<p>Some of your record has gone. Keep this copy from just before: {}</p>")
_TOO_LARGE = "Restore it in a terminal instead, with: prevlib progress import FILE"


class _Copy(NamedTuple):
    events: int
    link: Markup


def _contents(events: Sequence[Event]) -> str:
    """All that a record holds, in a learner's terms."""
    essays = {event.subject for event in events if isinstance(event, Essay)}
    attempts = [event.subject for event in events if isinstance(event, Attempt)]
    papers = [event.occasion for event in events if isinstance(event, Started)]
    drafts = {event.subject for event in events if isinstance(event, Draft)} - essays - set(attempts)
    amounts = {
        ("attempt", "attempts"): len(attempts),
        ("written answer", "written answers"): len(essays),
        ("mock paper", "mock papers"): papers.count("mock"),
        ("assignment", "assignments"): papers.count("assignment"),
        ("draft or guess", "drafts or guesses"): len(drafts),
    }
    counted = [f"{amount:,} {nouns[amount > 1]}" for nouns, amount in amounts.items() if amount]
    return ", ".join(counted) or "no answers yet"


@lru_cache(maxsize=1)
def _copy(log: Log, revision: int) -> _Copy:
    events = log.read()
    if not events:
        return _Copy(0, Markup("Nothing to download yet."))
    label = f"Download my progress ({_contents(events)})"
    name = f"prevlib-progress-{now():%Y-%m-%d}.jsonl.gz"
    return _Copy(len(events), download_link(label, name, pack(events), "application/gzip"))


class Backup(LivePanel):
    """The link follows work in every notebook, and needs no kernel once it is on the page."""

    def __init__(self) -> None:
        self._shown = _Copy(0, Markup())
        self._link, self._rescue, self._outcome = canvas(), canvas("", "pv-live"), canvas("", "pv-live")
        restore = upload_button("Restore from a backup", self._restore, _TOO_LARGE)
        advice = canvas(Markup("<p>{}</p>").format(current_edition().value))
        leaving = canvas(render("study/leaving.html", edition=current_edition()))
        super().__init__(advice, row(self._link, restore), self._rescue, self._outcome, leaving)

    def update(self) -> None:
        log = current_log()
        earlier, self._shown = self._shown, _copy(log, log.revision())
        # A record only grows. If it has shrunk, the link on the page may be the last good copy.
        if self._shown.events < earlier.events and not self._rescue.value:
            self._rescue.value = _RESCUE.format(earlier.link)
        self._link.value = self._shown.link

    def _restore(self, contents: bytes, name: str) -> None:
        try:
            added = current_log().merge(unpack(BytesIO(contents), name))
        except InputError as problem:
            self._outcome.value = render("common/notice.html", text=str(problem))
            return
        self._outcome.value = render("study/restored.html", name=name, added=added)
        self.changed()

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))

    def __repr__(self) -> str:
        return "A link that downloads your progress, and a button that restores it."
