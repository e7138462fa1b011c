"""Which question to ask next: in practice, in review, and on a mock paper."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from prevlib.exercises import CATALOGUE, OBJECTIVES, Question, case_studies, kinds, question, writing_tasks
from prevlib.practice.attempts import reference, remade
from prevlib.practice.paper import Item, Paper
from prevlib.practice.review import OBJECTIVE
from prevlib.record.events import SOLUTION_SEEN, Attempt, Dealt, Essay, Help, Started, new_id, now
from prevlib.record.log import current_log

CORE = tuple(name for name, objective in OBJECTIVES.items() if objective.lesson < "08")
# The exam seldom asks for these, so a mock paper draws each a tenth as often as another kind.
SIDELINES = ("k-form-2", "estimate-prevalence-2", "needed-prevalence-2")
SUMMARY = "executive-summary"


class Plan(NamedTuple):
    """The shape of a mock paper: short questions on different objectives, and then one of the `endings`.

    An ending is the ids of the long questions. Each ending is equally likely.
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
    """Lessons 1 to 7 have one case study, so two papers in three have a pair of writing tasks instead."""
    pairs = [*combinations((id for id in writing_tasks() if _objective(id) in CORE), 2)]
    studies = [(id,) for id in case_studies() if _objective(id) in CORE]
    return [*pairs, *studies * (len(pairs) // 2)]


def _whole_course_endings() -> list[Sequence[str]]:
    """A writing task, a case study on another objective, and the executive summary."""
    return [
        (task, study, SUMMARY)
        for task, study in product(writing_tasks(), case_studies())
        if task != SUMMARY and _objective(task) != _objective(study)
    ]


PLANS = (
    Plan("Short paper on lessons 1 to 7", "4 short questions", 25, CORE, 4),
    Plan(
        "Full paper on lessons 1 to 7",
        "2 short questions, then a case study or 2 writing tasks",
        60,
        CORE,
        2,
        _core_endings(),
    ),
    Plan(
        "Full paper on the whole course",
        "2 short questions, a writing task, a case study and an executive summary",
        90,
        tuple(OBJECTIVES),
        2,
        _whole_course_endings(),
    ),
)


def _fresh(names: Sequence[str], chance: Random) -> Question:
    """One of these, with new numbers."""
    return question(chance.choice(names), chance.randrange(10**9))


def endless(names: Sequence[str], chance: Random) -> Iterator[Question]:
    """New questions without end, dealt like cards so that every kind comes up in each round."""
    while True:
        for name in chance.sample(names, len(names)):
            yield _fresh([name], chance)


def for_review(skill: str, chance: Random) -> Question:
    """A new question on a skill that is due: a kind, or an objective."""
    return _fresh(kinds(skill.removeprefix(OBJECTIVE)) if skill.startswith(OBJECTIVE) else [skill], chance)


def lesson_place(kind: str, seed: int) -> str:
    """What the record calls the panel in which a lesson asks that kind."""
    return f"lesson:{kind}/{seed}"


def last_dealt(place: str) -> Dealt | None:
    """The event that put a question in the panel of that name."""
    return next((event for event in reversed(current_log().read(place)) if isinstance(event, Dealt)), None)


def deal(place: str, task: Question, topic: str = "") -> None:
    """Put a question in the panel of that name, until the next is dealt."""
    current_log().append(Dealt(new_id(), now(), reference(task), place, topic))


def unfinished() -> Question | None:
    """What was last practised with no panel on record, as in version 1, unless it is done."""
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
    return [id for id in kinds(objective) for _ in range(1 if id in SIDELINES else 10)]


def mock_paper(plan: Plan, chance: Random, *, timed: bool = True) -> Paper:
    """A new paper, with a mark for each marked part and each point of a rubric."""
    chosen = chance.sample(plan.objectives, plan.questions)
    tasks = [
        _fresh(_exam_weighted(objective), chance) for objective in plan.objectives if objective in chosen
    ]
    tasks += [_fresh([id], chance) for id in chance.choice(plan.endings)]
    items = tuple(Item(task, Fraction(task.marks)) for task in tasks)
    return Paper(plan.title, items, plan.minutes if timed else None)
