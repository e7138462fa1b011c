"""Small choices that come back on the next visit, such as the values in an explorer."""

from prevlib.record.events import Setting, new_id, now
from prevlib.record.log import current_log

LAST_LESSON = "last lesson"


def recall(name: str) -> str:
    """The latest value under that name, or an empty string."""
    events = current_log().read(Setting.subject_for(name))
    return next((event.value for event in reversed(events) if isinstance(event, Setting)), "")


def remember(name: str, value: str) -> None:
    if value != recall(name):
        current_log().append(Setting(new_id(), now(), name, value))
