"""Every paper and written answer in a record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from prevlib.exercises import CATALOGUE, Question, Verdict, case_studies, writing_tasks
from prevlib.practice.attempts import remade
from prevlib.practice.work import Work
from prevlib.record.events import Attempt, Cleared, Draft, Essay, Event, Help, QuestionEvent, Started


@dataclass(frozen=True)
class PastEssay:
    """One go at a written question, as it was left. `question` is None if it is no longer asked."""

    id: str
    time: datetime
    place: int
    question: Question | None
    text: str
    work: Work
    # Whether it is the go that the question still shows, with no "Start again" since.
    is_current: bool

    @property
    def title(self) -> str:
        return self.question.title if self.question else "A written answer"

    @property
    def answers(self) -> list[str]:
        ids = [part.id for part in self.question.written_parts] if self.question else list(self.work.typed)
        return [self.work.typed.get(id, "") for id in ids]

    @property
    def verdicts(self) -> dict[str, Verdict]:
        """Those of the figures and choices that were checked, and have not been changed since."""
        checked, typed = self.work.checked, self.work.typed
        verdicts = self.question.mark(checked) if self.question and checked else {}
        return {id: verdict for id, verdict in verdicts.items() if checked.get(id, "") == typed.get(id)}

    @property
    def is_unfinished(self) -> bool:
        """Whether it can be carried on, and has a part still to check or to compare."""
        if not (self.question and self.is_current):
            return False
        return not {part.id for part in self.question.parts} <= {*self.work.checked, *self.work.cited}


def label(work: Started | PastEssay) -> str:
    """When it was begun, its title, and whose it is."""
    when = work.time.astimezone()
    whose = f", {work.candidate}" if isinstance(work, Started) and work.candidate else ""
    return f"{when.day} {when:%b %Y, %H:%M} · {work.title}{whose}"


def essays(events: Sequence[Event]) -> Iterator[PastEssay]:
    """The written work outside papers. Each "Start again" begins a new PastEssay."""
    in_papers = {entry.question for event in events if isinstance(event, Started) for entry in event.entries}
    by_question: dict[str, list[Attempt | Help | Essay | Draft | Cleared]] = {}
    with_writing = {*writing_tasks(), *case_studies()}
    for event in events:
        if not isinstance(event, QuestionEvent) or event.question in in_papers:
            continue
        if isinstance(event, Essay) or CATALOGUE.current(event.question.id) in with_writing:
            by_question.setdefault(event.subject, []).append(event)
    for history in by_question.values():
        question = remade(history[-1].question)
        text = (
            question.text
            if question
            else next((each.text for each in history if isinstance(each, Essay)), "")
        )
        for _, (first, *rest) in groupby(history, lambda event: isinstance(event, Cleared)):
            go = [first, *rest]
            work = Work.of(go)
            if "".join(work.typed.values()).strip():
                yield PastEssay(
                    first.id, first.time, first.place, question, text, work, go[-1] is history[-1]
                )


def past_work(events: Sequence[Event]) -> list[Started | PastEssay]:
    """The papers and written answers, the one begun last first."""
    works: list[Started | PastEssay] = [event for event in events if isinstance(event, Started)]
    return sorted([*works, *essays(events)], key=lambda work: -work.place)
