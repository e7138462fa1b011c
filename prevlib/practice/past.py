"""Every paper and written answer in a record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from prevlib.exercises import CATALOGUE, Question, case_studies, writing_tasks
from prevlib.practice.attempts import remade
from prevlib.practice.work import Work
from prevlib.record.events import Cleared, Draft, Essay, Event, Started


@dataclass(frozen=True)
class PastEssay:
    """One go at a question with writing in it, as it was left. Without a `task`, it is no longer asked."""

    id: str
    time: datetime
    place: int
    task: Question | None
    text: str
    work: Work

    @property
    def title(self) -> str:
        return self.task.title if self.task else "A written answer"

    @property
    def answers(self) -> list[str]:
        ids = [part.id for part in self.task.written_parts] if self.task else list(self.work.typed)
        return [self.work.typed.get(id, "") for id in ids]


def _essays(events: Sequence[Event]) -> Iterator[PastEssay]:
    """Each "Start again" begins another. Those written in a paper are read with their paper."""
    in_papers = {entry.question for event in events if isinstance(event, Started) for entry in event.entries}
    by_task: dict[str, list[Essay | Draft | Cleared]] = {}
    with_writing = {*writing_tasks(), *case_studies()}
    for event in events:
        if not isinstance(event, Essay | Draft | Cleared) or event.question in in_papers:
            continue
        if isinstance(event, Essay) or CATALOGUE.current(event.question.id) in with_writing:
            by_task.setdefault(event.subject, []).append(event)
    for history in by_task.values():
        task = remade(history[-1].question)
        text = task.text if task else next((each.text for each in history if isinstance(each, Essay)), "")
        for _, (first, *rest) in groupby(history, lambda event: isinstance(event, Cleared)):
            essay = PastEssay(first.id, first.time, first.place, task, text, Work.of([first, *rest]))
            if "".join(essay.answers).strip():
                yield essay


def past_work(events: Sequence[Event]) -> list[Started | PastEssay]:
    """The papers and written answers, the one begun last first."""
    works: list[Started | PastEssay] = [event for event in events if isinstance(event, Started)]
    return sorted([*works, *_essays(events)], key=lambda work: -work.place)
