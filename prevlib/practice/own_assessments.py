"""The points that a learner has given their own writing, as each answer now stands."""

from collections.abc import Sequence
from itertools import takewhile

from prevlib.practice.attempts import remade
from prevlib.practice.work import Work
from prevlib.record.events import Cleared, Essay, Event, QuestionEvent


def _total(history: Sequence[Event], last: Essay) -> tuple[int, int] | None:
    """Edits after the last assessment count, until the question is started again. None for a blank answer."""
    place = history.index(last)
    work = Work.of(
        [*history[:place], *takewhile(lambda event: not isinstance(event, Cleared), history[place:])]
    )
    if not work.typed.get(last.part, "").strip():
        return None
    # Making a question again is slow, and is needed only where some sentence was chosen.
    question = remade(last.question) if any(work.cited.get(last.part, ())) else None
    part = next((part for part in question.written_parts if part.id == last.part), None) if question else None
    if question is None or part is None:
        return len(last.ticked), len(last.rubric)
    return sum(claim.is_earned for claim in work.claims(question, part)), part.marks


def own_assessments(events: Sequence[Event]) -> list[tuple[int, int]]:
    """For each written answer that was assessed, the points given and the points on offer."""
    latest = {(event.subject, event.part): event for event in events if isinstance(event, Essay)}
    histories: dict[str, list[Event]] = {subject: [] for subject, _ in latest}
    for event in events:
        if isinstance(event, QuestionEvent) and event.subject in histories:
            histories[event.subject].append(event)
    totals = (_total(histories[last.subject], last) for last in latest.values())
    return [total for total in totals if total]
