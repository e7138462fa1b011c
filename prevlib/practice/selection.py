"""Which question to ask next: in practice, in review, and on a mock paper."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from prevlib.exercises import CATALOGUE, OBJECTIVES, Question, case_studies, kinds, writing_tasks
from prevlib.practice.attempts import reference, remade
from prevlib.practice.course import BY_NAME, LAST_CORE_LESSON
from prevlib.practice.paper import Item, Paper
from prevlib.practice.review import OBJECTIVE
from prevlib.record.events import SOLUTION_SEEN, Attempt, Dealt, Essay, Help, Started, new_id, now
from prevlib.record.log import current_log

CORE = tuple(id for id, each in OBJECTIVES.items() if BY_NAME[each.lesson].number <= LAST_CORE_LESSON)
# The exam seldom asks for these, so a mock paper draws each a tenth as often as another kind.
SIDELINES = ("k-form-2", "estimate-prevalence-2", "needed-prevalence-2")
# Like the exam, every paper on the whole course has a model to read, a model to choose, and a summary.
GLM, MODEL_CHOICE, SUMMARY = "glm-summary", "choose-a-model", "executive-summary"


class Plan(NamedTuple):
    """The shape of a mock paper: short questions on different objectives, and then one of the `endings`.

    An ending is the ids of the remaining questions. Each ending is equally likely.
    """

    title: str
    contents: str
    minutes: int
    objectives: Sequence[str]
    questions: int
    endings: Sequence[Sequence[str]] = ((),)


def _objective(id: str) -> str:
    return CATALOGUE.listings[id].objective


def _core_endings() -> list[Sequence[str]]:
    """Lessons 1 to 7 have only one case study, so two papers in three have more writing tasks instead."""
    writing = [id for id in writing_tasks() if _objective(id) in CORE]
    studies = [id for id in case_studies() if _objective(id) in CORE]
    with_a_study = _pairs(writing, studies)
    without = [*combinations(writing, 3)]
    return [*with_a_study * len(without), *without * (2 * len(with_a_study))]


def _pairs(writing: Sequence[str], studies: Sequence[str]) -> list[tuple[str, str]]:
    """Each writing task with each case study on another objective."""
    return [(one, study) for one, study in product(writing, studies) if _objective(one) != _objective(study)]


def _whole_course_endings() -> list[Sequence[str]]:
    writing = [id for id in writing_tasks() if id not in (MODEL_CHOICE, SUMMARY)]
    return [(GLM, MODEL_CHOICE, *pair, SUMMARY) for pair in _pairs(writing, case_studies())]


SHORT_PAPER = Plan("Short paper on lessons 1 to 7", "4 short questions", 25, CORE, 4)
CORE_PAPER = Plan(
    "Full paper on lessons 1 to 7",
    "3 short questions, then writing tasks and sometimes a case study",
    60,
    CORE,
    3,
    _core_endings(),
)
FULL_PAPER = Plan(
    "Full paper on the whole course",
    "3 short questions, 2 writing tasks, a case study and an executive summary",
    90,
    tuple(OBJECTIVES),
    2,
    _whole_course_endings(),
)
PLANS = (SHORT_PAPER, CORE_PAPER, FULL_PAPER)


def _fresh(names: Sequence[str], chance: Random) -> Question:
    """One of these, with new numbers."""
    return CATALOGUE.question(chance.choice(names), chance.randrange(10**9))


def endless(names: Sequence[str], chance: Random) -> Iterator[Question]:
    """New questions without end, dealt like cards so that every kind comes up in each round."""
    while True:
        for name in chance.sample(names, len(names)):
            yield _fresh([name], chance)


def for_review(skill: str, chance: Random) -> Question:
    """A new question on a skill. A skill is the id of a kind, or OBJECTIVE and the id of an objective."""
    return _fresh(kinds(skill.removeprefix(OBJECTIVE)) if skill.startswith(OBJECTIVE) else [skill], chance)


def lesson_place(kind: str, seed: int) -> str:
    """What the record calls the panel in which a lesson asks that kind."""
    return f"lesson:{kind}/{seed}"


def last_dealt(place: str) -> Dealt | None:
    """The event that put a question in the panel of that name."""
    return next((event for event in reversed(current_log().read(place)) if isinstance(event, Dealt)), None)


def deal(place: str, question: Question, topic: str = "") -> None:
    """Put a question in the panel of that name, until the next is dealt."""
    current_log().append(Dealt(new_id(), now(), reference(question), place, topic))


def unfinished() -> Question | None:
    """The latest practice question, if it is unfinished and no panel dealt it: `submit` records no panel."""
    names, events = {*kinds(), *writing_tasks()}, current_log().read()
    placed = {event.question for event in events if isinstance(event, Dealt)}
    placed |= {entry.question for event in events if isinstance(event, Started) for entry in event.entries}
    for event in reversed(events):
        if isinstance(event, Attempt | Help | Essay) and CATALOGUE.current(event.question.id) in names:
            # Seed 0 is a lesson's own.
            is_elsewhere = not event.question.seed or event.question in placed
            return None if is_elsewhere or _is_done(event) else remade(event.question)
    return None


def _is_done(event: Attempt | Help | Essay) -> bool:
    if isinstance(event, Attempt):
        return all(mark.credit == 1 for mark in event.marks.values())
    return event.level == SOLUTION_SEEN if isinstance(event, Help) else bool(event.ticked)


def _exam_weighted(objective: str) -> list[str]:
    return [id for id in kinds(objective) if id != GLM for _ in range(1 if id in SIDELINES else 10)]


def _short_questions(objectives: Sequence[str], number: int, chance: Random) -> list[Question]:
    chosen = chance.sample(objectives, number)
    return [_fresh(_exam_weighted(each), chance) for each in objectives if each in chosen]


def mock_paper(
    plan: Plan,
    chance: Random,
    *,
    timed: bool = True,
    taught: Collection[str] = OBJECTIVES,
    seen_studies: Collection[str] = (),
) -> Paper:
    """A new paper, with a mark for each marked part and each point of a rubric.

    Its short questions are on the `taught` objectives. It has none of the `seen_studies`, if it can avoid
    them. No question has more than half of its marks.
    """
    endings = [ending for ending in plan.endings if not {*ending} & {*seen_studies}] or plan.endings
    ending = [_fresh([id], chance) for id in chance.choice(endings)]
    objectives = [each for each in plan.objectives if each in taught]
    while True:
        questions = _short_questions(objectives, plan.questions, chance) + ending
        marks = [each.marks for each in questions]
        if 2 * max(marks) <= sum(marks):
            items = tuple(Item(each, Fraction(each.marks)) for each in questions)
            return Paper(plan.title, items, plan.minutes if timed else None)
