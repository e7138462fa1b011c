"""Mark answers and record them. A damaged record raises no error here: see `Log.warning`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from prevlib.core.errors import InputError, quoted
from prevlib.exercises import CATALOGUE, Prose, Question, Verdict
from prevlib.record.events import (
    SOLUTION_SEEN,
    UNTRIED,
    Attempt,
    Essay,
    Mark,
    Reference,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log


def reference(question: Question) -> Reference:
    """How the record names a question."""
    return Reference(question.id, question.seed, question.fingerprint, question.objective)


@lru_cache(maxsize=256)
def remade(asked: Reference) -> Question | None:
    """The question made again, or None if this version would ask something else."""
    try:
        question = CATALOGUE.question(asked.id, asked.seed)
    except InputError:
        return None
    return question if question.answers_to(asked.fingerprint) else None


def _level(level: int) -> int:
    if level not in range(SOLUTION_SEEN + 1):
        raise InputError(f"help is {quoted(level)}: give 0 for none, 1 or 2 for hints, 3 for the solution.")
    return int(level)


def attempt(
    question: Question, answers: Mapping[str, str], verdicts: Mapping[str, Verdict], help_used: int = 0
) -> Attempt | None:
    """The event for these verdicts, or None if no part could be marked."""
    marks = {
        part: Mark(storable(answers.get(part, "")), verdict.status, float(verdict.credit), verdict.mistake)
        for part, verdict in verdicts.items()
        if any(part == marked.id for marked in question.marked_parts)
    }
    if all(mark.status in UNTRIED for mark in marks.values()):
        return None
    wording = question.text, question.exhibit, dict(question.givens)
    return Attempt(new_id(), now(), reference(question), *wording, marks, _level(help_used))


def essay(question: Question, part: Prose, typed: Mapping[str, str], cited: Sequence[str] = ()) -> Essay:
    """The event for a written answer that is set beside the model answer, with a sentence for each point."""
    text = typed.get(part.id, "")
    claims = question.weigh(part, text, cited, typed)
    return Essay(
        new_id(),
        now(),
        reference(question),
        question.text,
        storable(text),
        rubric=tuple(claim.point for claim in claims),
        ticked=tuple(claim.point for claim in claims if claim.is_earned),
        compared=True,
        part=part.id,
        cited=tuple(claim.sentence for claim in claims),
    )


def submit(question: Question, answers: Mapping[str, str], help_used: int = 0) -> dict[str, Verdict]:
    """Mark the answers, and record one attempt unless every part is blank or unreadable.

    `help_used` is 0 for none, 1 or 2 for hints, and 3 once the solution has been seen.
    """
    verdicts = question.mark(answers)
    if event := attempt(question, answers, verdicts, help_used):
        current_log().append(event)
    return verdicts
