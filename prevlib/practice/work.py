"""The work on one question, as the record has it, and the steps that add to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from prevlib.exercises import Prose, Question, Verdict
from prevlib.exercises.marking.prose import Claim
from prevlib.practice.attempts import essay, reference, submit
from prevlib.practice.outcomes import Outcome, outcomes
from prevlib.record.events import (
    SOLUTION_SEEN,
    Attempt,
    Cleared,
    Draft,
    Essay,
    Event,
    Help,
    QuestionEvent,
    Reference,
    is_overtaken,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log


@dataclass
class Work:
    """What is shown since the last "Start again". `typed_at`, `help_used` and `outcome` cover it all."""

    typed: dict[str, str] = field(default_factory=dict)
    typed_at: dict[str, int] = field(default_factory=dict)
    checked: dict[str, str] = field(default_factory=dict)
    hints: int = 0
    # For each written part whose model answer is open, the sentence pointed to for each point.
    cited: dict[str, tuple[str, ...]] = field(default_factory=dict)
    help_used: int = 0
    outcome: Outcome | None = None

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Work":
        """What one question's events add up to."""
        work, history = cls(), list(events)
        for event in history:
            match event:
                case Cleared():
                    work = cls(typed_at=work.typed_at, help_used=work.help_used)
                case Draft() if not is_overtaken(event.typed_at, latest := work.typed_at.get(event.part, 0)):
                    work.typed[event.part] = event.text
                    work.typed_at[event.part] = event.typed_at or latest
                case Attempt():
                    work.typed |= {part: mark.answer for part, mark in event.marks.items()}
                    work.checked = {part: mark.answer for part, mark in event.marks.items() if mark.answer}
                    work.help_used = max(work.help_used, event.help)
                case Help():
                    work.help_used = max(work.help_used, event.level)
                    work.hints = work.hints if event.level == SOLUTION_SEEN else max(work.hints, event.level)
                case Essay():
                    work.typed[event.part] = event.answer
                    if event.compared:
                        work.cited[event.part] = event.cited
        work.typed = {part: text for part, text in work.typed.items() if text}
        work.outcome = next(iter(outcomes(history)), None)
        return work

    def keep(self, question: Reference, part: str, text: str, typed_at: int) -> None:
        """Add a box's text to the record, unless this work has it already."""
        if storable(text) != self.typed.get(part, "") or typed_at > self.typed_at.get(part, 0):
            current_log().append(Draft(new_id(), now(), question, part, storable(text), typed_at))

    def claims(self, question: Question, part: Prose) -> list[Claim]:
        """Each point of a written part's rubric, and whether the answer as it stands is given it."""
        return question.weigh(part, self.typed.get(part.id, ""), self.cited.get(part.id, ()), self.typed)

    def self_assessed(self, question: Question) -> int:
        """The points earned in all the written parts."""
        return sum(
            claim.is_earned for part in question.written_parts for claim in self.claims(question, part)
        )


def work_on(question: Question) -> Work:
    """The work so far, from every notebook and tab."""
    return Work.of(
        event
        for event in current_log().read(reference(question).subject)
        if isinstance(event, QuestionEvent) and question.answers_to(event.question.fingerprint)
    )


def keep_typing(question: Question, part: str, text: str, typed_at: int = 0) -> None:
    """Keep what stands in one box. It is no attempt until it is checked."""
    work_on(question).keep(reference(question), part, text, typed_at)


def check(question: Question) -> tuple[dict[str, str], dict[str, Verdict]]:
    """What stands in the marked parts, and the verdicts. It is an attempt only if it has changed."""
    work = work_on(question)
    typed = {part.id: work.typed[part.id] for part in question.marked_parts if part.id in work.typed}
    return typed, submit(question, typed, work.help_used) if typed != work.checked else question.mark(typed)


def take_help(question: Question, level: int) -> None:
    """Note that a hint (1, 2) or the solution (3) was opened."""
    work = work_on(question)
    if level > (work.help_used if level == SOLUTION_SEEN else work.hints):
        current_log().append(Help(new_id(), now(), reference(question), level))


def assess(question: Question, part: Prose, change: Mapping[int, str]) -> None:
    """Set a written answer beside the model answer, and cite these sentences for the points so numbered."""
    work = work_on(question)
    cited = tuple(
        change.get(place, claim.sentence) for place, claim in enumerate(work.claims(question, part))
    )
    if cited != work.cited.get(part.id):
        current_log().append(essay(question, part, work.typed, cited))


def start_again(question: Question) -> None:
    """Clear the view. Earlier attempts stay in the record, and still count."""
    work = work_on(question)
    if work.typed or work.checked or work.hints or work.cited:
        current_log().append(Cleared(new_id(), now(), reference(question)))
