"""What the learner predicted at the start of each lesson."""

from prevlib.record.events import Draft, Reference, new_id, now, storable
from prevlib.record.log import current_log


def prediction(lesson: int) -> Reference:
    """How the record names the guess of that lesson."""
    return Reference("prediction", lesson, "", "")


def _guesses(lesson: int) -> list[str]:
    events = current_log().read(prediction(lesson).subject)
    return [event.text for event in events if isinstance(event, Draft)] or [""]


def kept_guess(lesson: int) -> str:
    """The latest guess, or an empty string."""
    return _guesses(lesson)[-1]


def first_guess(lesson: int) -> str:
    return _guesses(lesson)[0]


def keep_guess(lesson: int, text: str) -> None:
    if storable(text) != kept_guess(lesson):
        current_log().append(Draft(new_id(), now(), prediction(lesson), "guess", storable(text)))
