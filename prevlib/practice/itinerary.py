"""The chosen route as it stands: what is done, what is next, and the day for each step."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import ceil

from prevlib.exercises import CATALOGUE, Objective, kinds
from prevlib.practice.course import LESSONS, PRACTICE, Lesson
from prevlib.practice.journey import Journey, journey
from prevlib.practice.mock_results import MockResult
from prevlib.practice.placement import Placement, questions
from prevlib.practice.routes import (
    FOR_THE_EXAM,
    FULL_PAPER,
    IN_ORDER,
    PLACE_ME,
    LessonStep,
    MockStep,
    PracticeStep,
    Route,
    Step,
    chosen_route,
    steps,
)
from prevlib.practice.schedule import exam_date, mock_days, study_days
from prevlib.practice.selection import PLANS, Plan
from prevlib.practice.standing import Standing

# In minutes.
LONG_DAY = 120


@dataclass(frozen=True)
class Stage:
    """A step, with how many of its questions or papers are `finished`, and its `day` if it has one."""

    step: Step
    finished: int
    total: int
    day: date | None = None

    @property
    def is_done(self) -> bool:
        return self.finished >= self.total

    @property
    def minutes_left(self) -> int:
        return ceil(self.step.minutes * (self.total - self.finished) / self.total)

    @property
    def lesson(self) -> Lesson | None:
        return self.step.lesson if isinstance(self.step, LessonStep) else None

    @property
    def is_full_mock(self) -> bool:
        return isinstance(self.step, MockStep) and self.step.plan == FULL_PAPER


@dataclass(frozen=True)
class Itinerary:
    standing: Standing

    @property
    def route(self) -> Route:
        return chosen_route(self.standing.settings)

    @cached_property
    def journey(self) -> Journey:
        return journey(self.standing.events)

    @cached_property
    def placement(self) -> Placement:
        return Placement.of(self.standing.settings)

    @property
    def exam(self) -> date | None:
        """The date of the exam, if one was given and it is still to come."""
        day = exam_date(self.standing.settings)
        return day if day and day > self.standing.day else None

    def unpractised(self, objectives: Collection[Objective]) -> list[Objective]:
        """Those with no graded question on new numbers. A lesson's own question has seed 0, or none."""
        return [objective for objective in objectives if objective.id not in self._practised]

    @cached_property
    def _practised(self) -> set[str]:
        asked = {
            (each.question.id, each.question.objective)
            for each in self.standing.outcomes
            if each.question.seed
        }
        short = set(kinds())
        return {objective for id, objective in asked if CATALOGUE.current(id) in short}

    def _sat(self, plan: Plan) -> list[MockResult]:
        """A longer paper stands in for a shorter one."""
        titles = {each.title for each in PLANS[PLANS.index(plan) :]}
        return [result for result in self.standing.mocks if result.start.title in titles]

    def _stage(self, step: Step) -> Stage:
        match step:
            case LessonStep(lesson):
                return Stage(step, len(self.journey.finished & {*lesson.questions}), len({*lesson.questions}))
            case PracticeStep(objectives=objectives):
                return Stage(step, len(objectives) - len(self.unpractised(objectives)), len(objectives))
            case MockStep(plan, number):
                return Stage(step, int(len(self._sat(plan)) >= number), 1)
            case _:
                return Stage(step, len(questions()) - len(self.placement.waiting), len(questions()))

    @cached_property
    def _dated(self) -> tuple[list[Stage], int | None]:
        stages = [self._stage(step) for step in steps(self.standing.settings, self.standing.weak_objectives)]
        mocks = [stage for stage in stages if stage.is_full_mock and not stage.is_done]
        work = [stage for stage in stages if not (stage.is_full_mock or stage.is_done)]
        today, exam = self.standing.day, self.exam
        by, pace = (
            study_days([each.minutes_left for each in work], len(mocks), today, exam) if exam else ([], None)
        )
        previous = max((min(result.day, today) for result in self._sat(FULL_PAPER)), default=None)
        on = mock_days(len(mocks), by[-1] if by else today, previous, exam)
        days = dict(zip(map(id, work), by, strict=False)) | dict(zip(map(id, mocks), on, strict=False))
        no_room = set(map(id, mocks[len(on) :]))
        return [replace(stage, day=days.get(id(stage))) for stage in stages if id(stage) not in no_room], pace

    @property
    def stages(self) -> list[Stage]:
        """Every step of the route, but for any mock that there is no day for before the exam."""
        return self._dated[0]

    @property
    def countdown(self) -> str:
        """How far off the exam is, and the pace that would end the lessons in time for the mocks."""
        if not (exam := exam_date(self.standing.settings)) or exam == self.standing.day:
            return ""
        if exam < self.standing.day:
            return "The exam date that you gave has passed. You can change it in lesson 0."
        days, pace = (exam - self.standing.day).days, self._dated[1]
        text = f"Your exam is {'tomorrow' if days == 1 else f'in {days:,} days'}."
        if pace:
            text += f" The rest of your route needs about {5 * ceil(pace / 5)} minutes a day, plus reviews."
        if pace and pace > LONG_DAY and self.route in (IN_ORDER, FOR_THE_EXAM):
            text += f" That is a lot: the route “{PLACE_ME.title}” may save you some lessons."
        return text

    @property
    def minutes_left(self) -> int:
        return sum(stage.minutes_left for stage in self.stages)

    @property
    def next(self) -> Stage | None:
        """The first step that is not done, counting on from the lesson last opened.

        A full mock waits for all the other steps, and for its day.
        """
        stages, last = self.stages, self.journey.last
        names = [stage.lesson and stage.lesson.name for stage in stages]
        place = names.index(last.name) if last and last.name in names else 0
        waiting = [stage for stage in (*stages[place:], *stages[:place]) if not stage.is_done]
        first = min(waiting, key=lambda stage: stage.is_full_mock, default=None)
        is_early = first and first.is_full_mock and first.day and first.day > self.standing.day
        return None if is_early else first

    @property
    def other_lessons(self) -> list[Stage]:
        """The lessons that the route leaves out."""
        on_route = {stage.lesson.name for stage in self.stages if stage.lesson} | {PRACTICE.name}
        return [
            self._stage(LessonStep(each, each.minutes or 0)) for each in LESSONS if each.name not in on_route
        ]
