"""What the learner predicted at the start of each lesson."""

from prevlib.practice.work import Work
from prevlib.record.events import Draft, Reference
from prevlib.record.log import current_log

_PART = "guess"


def prediction(lesson: int) -> Reference:
    """How the record names the guess of that lesson."""
    return Reference("prediction", lesson, "", "")


def _drafts(lesson: int) -> list[Draft]:
    return [event for event in current_log().read(prediction(lesson).subject) if isinstance(event, Draft)]


def kept_guess(lesson: int) -> tuple[str, int]:
    """The latest guess or an empty string, and when it was typed."""
    work = Work.of(_drafts(lesson))
    return work.typed.get(_PART, ""), work.typed_at.get(_PART, 0)


def first_guess(lesson: int) -> str:
    return next((draft.text for draft in _drafts(lesson)), "")


def keep_guess(lesson: int, text: str, typed_at: int = 0) -> None:
    Work.of(_drafts(lesson)).keep(prediction(lesson), _PART, text, typed_at)
