"""The lessons in order, how far the learner is through each, and where to carry on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeGuard

from prevlib.exercises import CATALOGUE
from prevlib.practice.selection import lesson_place
from prevlib.practice.sitting import unfinished_papers
from prevlib.record.events import (
    SOLUTION_SEEN,
    UNTRIED,
    Attempt,
    Dealt,
    Draft,
    Essay,
    Event,
    Help,
    QuestionEvent,
    Reference,
    Setting,
    SittingEvent,
    Started,
    TimeUp,
    new_id,
    now,
    storable,
)
from prevlib.record.log import current_log
from prevlib.record.settings import LAST_LESSON, remember


class Lesson(NamedTuple):
    """`name` is the stem of its notebook, and `asks` the ids of its questions."""

    name: str
    title: str
    minutes: int | None
    asks: str

    @property
    def number(self) -> int:
        return int(self.name[:2])


LESSONS = (
    Lesson("01_why_accuracy_misleads", "Why does accuracy mislead?", 25, "count-1 counts-fractional-2"),
    Lesson(
        "02_prevalence_in_the_formulas",
        "Where does prevalence enter the formulas?",
        35,
        "example-1 formula-accuracy formula-precision",
    ),
    Lesson("03_prevalence_shifts", "What happens when prevalence shifts?", 25, "example-2 case-control-2"),
    Lesson(
        "04_beyond_accuracy",
        "What should you use beside accuracy?",
        30,
        "example-3 which-measure needed-specificity-2",
    ),
    Lesson(
        "05_reporting_under_a_shift",
        "How do you report a result?",
        30,
        "caret-table-2 find-the-flaw keep-or-drop-2",
    ),
    Lesson(
        "06_check_your_understanding",
        "Can you do it unaided?",
        30,
        "check-1 check-2 check-3 check-4 check-5 accuracy-in-words-2",
    ),
    Lesson(
        "07_when_positives_are_the_majority",
        "What if positives are the majority?",
        25,
        "find-the-error k-form-2 swap-positive-2",
    ),
    Lesson(
        "08_cutoffs_and_costs",
        "Where should the cutoff go?",
        50,
        "table-at-cutoff-2 cutoff-by-cost-2 cost-of-errors-2 four-payoffs-2 best-cutoff-2",
    ),
    Lesson(
        "09_resampling_and_uncertainty",
        "How far can you trust the numbers?",
        35,
        "corrected-probability-2 estimate-prevalence-2 report-a-move-2",
    ),
    Lesson(
        "10_audit_your_own_model", "How good is your own model?", 25, "validation-to-target-2 what-follows"
    ),
    Lesson("11_practice_and_mock_exam", "Can you do it under exam conditions?", None, ""),
    Lesson(
        "12_reading_model_output",
        "What is the software telling you?",
        60,
        "caret-printout-2 auc-by-pairs-2 read-roc-2 tree-printout-2 odds-ratios-2 train-and-test-2"
        " leakage remedy-effects gains-and-lift-2",
    ),
    Lesson(
        "13_case_studies",
        "Can you advise the business?",
        150,
        "mark-a-summary fraud-screen-2 lapse-calls-2 two-models-2 oversampled-claims-2",
    ),
)
LAST_OF_THE_CORE = 7
PRACTICE = next(lesson for lesson in LESSONS if not lesson.asks)
ASSIGNMENT = "assignment"
_BY_NAME = {lesson.name: lesson for lesson in LESSONS}


def _prediction(lesson: int) -> Reference:
    return Reference("prediction", lesson, "", "")


def _guesses(lesson: int) -> list[str]:
    events = current_log().read(_prediction(lesson).subject)
    return [event.text for event in events if isinstance(event, Draft)] or [""]


def kept_guess(lesson: int) -> str:
    """What the learner predicted at the start of that lesson, or an empty string."""
    return _guesses(lesson)[-1]


def first_guess(lesson: int) -> str:
    return _guesses(lesson)[0]


def keep_guess(lesson: int, text: str) -> None:
    if storable(text) != kept_guess(lesson):
        current_log().append(Draft(new_id(), now(), _prediction(lesson), "guess", storable(text)))


def note_visit(name: str) -> None:
    """Note that the notebook with that stem was opened, if it is one that "Carry on" can lead to."""
    if name in _BY_NAME or name == ASSIGNMENT:
        remember(LAST_LESSON, name)


class Stage(NamedTuple):
    """How many of a lesson's questions are finished, and whether anything in it has been touched."""

    lesson: Lesson
    finished: int
    begun: bool

    @property
    def questions(self) -> int:
        return len(self.lesson.asks.split())

    @property
    def is_done(self) -> bool:
        return 0 < self.finished == self.questions


@dataclass(frozen=True)
class Journey:
    """Each lesson's stage, the lesson to open next, and the papers that are waiting to be finished.

    `paper` is the one of those that the learner was last at, if they have been nowhere else since.
    """

    stages: tuple[Stage, ...]
    next: Stage
    paper: Started | None
    unfinished: tuple[Started, ...]
    is_begun: bool


def journey(events: Sequence[Event]) -> Journey:
    """Where a record stands. A question counts for a lesson only with numbers that the lesson gave."""
    asked = {id: lesson for lesson in LESSONS for id in lesson.asks.split()}
    # Older copies of a lesson still ask the kinds that have since been retired.
    asked |= {id: asked[CATALOGUE.current(id)] for id in CATALOGUE.listings if CATALOGUE.current(id) in asked}
    owners = {f"{id}/{seed}": lesson for id, lesson in asked.items() for seed in (None, 0)}
    owners |= {_prediction(lesson.number).subject: lesson for lesson in LESSONS}
    touched: list[Lesson] = []
    for event in events:
        if isinstance(event, Dealt):
            id = event.question.id
            in_its_lesson = id in asked and event.asked_in == lesson_place(id, 0)
            owners.setdefault(event.question.subject, asked[id] if in_its_lesson else PRACTICE)
        if isinstance(event, QuestionEvent | Dealt):
            touched.append(owners.get(event.question.subject, PRACTICE))
    finished = [event.question for event in events if isinstance(event, QuestionEvent) and _finishes(event)]
    done = {
        CATALOGUE.current(each.id) for each in finished if owners.get(each.subject, PRACTICE) is not PRACTICE
    }
    begun = set(touched)
    stages = tuple(Stage(each, len(done & set(each.asks.split())), each in begun) for each in LESSONS)
    unfinished = tuple(unfinished_papers(events))
    last = next((event for event in reversed(events) if _moves_the_learner(event)), None)
    visits = [_BY_NAME[event.value] for event in events if _is_visit(event) and event.value in _BY_NAME]
    onward = _next(stages, touched, visits[-1] if visits else None, just_reading=_is_visit(last))
    return Journey(stages, onward, _paper_in_hand(last, unfinished), unfinished, last is not None)


def _is_visit(event: Event | None) -> TypeGuard[Setting]:
    return isinstance(event, Setting) and event.name == LAST_LESSON


def _moves_the_learner(event: Event) -> bool:
    return _is_visit(event) or not isinstance(event, Setting | TimeUp)


def _finishes(event: QuestionEvent) -> bool:
    """Whether every part has been tried, rightly or not, or the answer has been read."""
    if isinstance(event, Attempt):
        return all(mark.status not in UNTRIED for mark in event.marks.values())
    if isinstance(event, Essay):
        return event.compared or bool(event.ticked)
    return isinstance(event, Help) and event.level == SOLUTION_SEEN


def _next(
    stages: Sequence[Stage], touched: Sequence[Lesson], visited: Lesson | None, *, just_reading: bool
) -> Stage:
    """The lesson last opened or, if the learner has just finished that, the first after it that is not done.

    A record from before version 3 has no visits, so there it is the lesson last worked on.
    """
    if visited and (just_reading or visited is PRACTICE):
        return stages[LESSONS.index(visited)]
    worked_on = next((lesson for lesson in reversed(touched) if lesson is not PRACTICE), LESSONS[0])
    place = LESSONS.index(visited or worked_on)
    waiting = [stage for stage in (*stages[place:], *stages[:place]) if not stage.is_done]
    return min(waiting, key=lambda stage: stage.lesson is PRACTICE)


def _paper_in_hand(last: Event | None, unfinished: Sequence[Started]) -> Started | None:
    """The unfinished paper that the learner last worked on or went back to, if that was their last step."""
    for paper in unfinished:
        if _is_visit(last):
            if last.value == (ASSIGNMENT if paper.occasion == "assignment" else PRACTICE.name):
                return paper
        elif last == paper or (isinstance(last, SittingEvent) and last.sitting == paper.id):
            return paper
    return None
