"""Small choices that come back on the next visit, such as the values in an explorer."""

from collections.abc import Iterable

from prevlib.record.events import Event, Setting, new_id, now
from prevlib.record.log import current_log

LAST_LESSON = "last lesson"
ROUTE = "route"
EXAM_DATE = "exam date"


def settings(events: Iterable[Event]) -> dict[str, str]:
    """The latest value under each name."""
    return {event.name: event.value for event in events if isinstance(event, Setting)}


def recall(name: str) -> str:
    """The latest value under that name, or an empty string."""
    return settings(current_log().read(Setting.subject_for(name))).get(name, "")


def remember(name: str, value: str) -> None:
    if value != recall(name):
        current_log().append(Setting(new_id(), now(), name, value))
