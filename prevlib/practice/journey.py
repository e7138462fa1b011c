"""Which of the lessons' questions are finished, and where the learner last was."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeGuard

from prevlib.exercises import CATALOGUE
from prevlib.practice.course import BY_NAME, LESSONS, PRACTICE, Lesson
from prevlib.practice.guesses import prediction
from prevlib.practice.selection import lesson_place
from prevlib.practice.sitting import unfinished_papers
from prevlib.record.events import (
    SOLUTION_SEEN,
    UNTRIED,
    Attempt,
    Dealt,
    Essay,
    Event,
    Help,
    QuestionEvent,
    Setting,
    SittingEvent,
    Started,
    TimeUp,
)
from prevlib.record.settings import LAST_LESSON, ROUTE, remember

ASSIGNMENT = "assignment"


def note_visit(name: str) -> None:
    """Note that the notebook with that stem was opened, if it is one that "Carry on" can lead to."""
    if name in BY_NAME or name == ASSIGNMENT:
        remember(LAST_LESSON, name)


@dataclass(frozen=True)
class Journey:
    """How far the learner has come through the lessons.

    `finished` has the ids of the lessons' questions that are done, and `begun` the names of the lessons that
    were opened. `last` is the lesson last opened or worked on since the route was chosen. `went_to_practice`
    says whether the practice page was opened after it. `paper` is the one of the `unfinished` papers that the
    learner was last working on, if they have done nothing else since.
    """

    finished: frozenset[str]
    begun: frozenset[str]
    last: Lesson | None
    went_to_practice: bool
    paper: Started | None
    unfinished: tuple[Started, ...]


def journey(events: Sequence[Event]) -> Journey:
    """Where a record stands. A question counts for a lesson only with numbers that the lesson gave."""
    asked = {id: lesson for lesson in LESSONS for id in lesson.questions}
    # Older copies of a lesson still ask the kinds that have since been retired.
    asked |= {id: asked[CATALOGUE.current(id)] for id in CATALOGUE.listings if CATALOGUE.current(id) in asked}
    owners = {f"{id}/{seed}": lesson for id, lesson in asked.items() for seed in (None, 0)}
    owners |= {prediction(lesson.number).subject: lesson for lesson in LESSONS}
    finished, begun, last, went_to_practice = set(), set(), None, False
    for event in events:
        lesson = None
        if isinstance(event, Dealt) and event.asked_in == lesson_place(event.question.id, 0):
            lesson = owners.setdefault(event.question.subject, asked.get(event.question.id, PRACTICE))
        elif isinstance(event, QuestionEvent):
            lesson = owners.get(event.subject)
            if lesson and _finishes(event):
                finished.add(CATALOGUE.current(event.question.id))
        elif _is_visit(event):
            lesson = BY_NAME.get(event.value)
        elif isinstance(event, Setting) and event.name == ROUTE:
            last = None
        if lesson is PRACTICE:
            went_to_practice = True
        elif lesson:
            begun.add(lesson.name)
            last, went_to_practice = lesson, False
    unfinished = tuple(unfinished_papers(events))
    step = next((event for event in reversed(events) if _is_an_act(event)), None)
    paper = _paper_in_hand(step, unfinished)
    return Journey(frozenset(finished), frozenset(begun), last, went_to_practice, paper, unfinished)


def _is_visit(event: Event | None) -> TypeGuard[Setting]:
    return isinstance(event, Setting) and event.name == LAST_LESSON


def _is_an_act(event: Event) -> bool:
    """Whether the learner opened a page or did some work, as opposed to changing a setting."""
    return _is_visit(event) or not isinstance(event, Setting | TimeUp)


def _finishes(event: QuestionEvent) -> bool:
    """Whether every part has been tried, rightly or not, or the answer has been read."""
    if isinstance(event, Attempt):
        return all(mark.status not in UNTRIED for mark in event.marks.values())
    if isinstance(event, Essay):
        return event.compared
    return isinstance(event, Help) and event.level == SOLUTION_SEEN


def _paper_in_hand(last: Event | None, unfinished: Sequence[Started]) -> Started | None:
    """The unfinished paper that the learner last worked on or went back to, if that was their last step."""
    for paper in unfinished:
        if _is_visit(last):
            if last.value == (ASSIGNMENT if paper.occasion == "assignment" else PRACTICE.name):
                return paper
        elif last == paper or (isinstance(last, SittingEvent) and last.sitting == paper.id):
            return paper
    return None
