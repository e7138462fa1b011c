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
    IN_ORDER,
    ONE_HOUR,
    PLACE_ME,
    LessonStep,
    MockStep,
    PracticeStep,
    Route,
    Step,
    chosen_route,
    steps,
)
from prevlib.practice.schedule import Timetable, exam_date, mock_days, timetable
from prevlib.practice.selection import FULL_PAPER, PLANS, Plan
from prevlib.practice.standing import Standing

# Minutes of study in a day: more than most people manage after work, and more than anyone should plan.
LONG_DAY, IMPOSSIBLE_DAY = 120, 360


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
        """The mocks of that plan, and any longer ones, which count for it too."""
        titles = {each.title for each in PLANS[PLANS.index(plan) :]}
        return [result for result in self.standing.mocks if result.start.title in titles]

    def _stage(self, step: Step) -> Stage:
        match step:
            case LessonStep(lesson) if not lesson.questions:
                return Stage(step, int(lesson.name in self.journey.begun), 1)
            case LessonStep(lesson):
                return Stage(step, len(self.journey.finished & {*lesson.questions}), len({*lesson.questions}))
            case PracticeStep(objectives=objectives):
                return Stage(step, len(objectives) - len(self.unpractised(objectives)), len(objectives))
            case MockStep(plan, number):
                return Stage(step, int(len(self._sat(plan)) >= number), 1)
            case _:
                return Stage(step, len(questions()) - len(self.placement.waiting), len(questions()))

    @cached_property
    def _undated(self) -> list[Stage]:
        return [self._stage(step) for step in steps(self.standing.settings, self.standing.weak_objectives)]

    @property
    def _work_left(self) -> list[Stage]:
        return [stage for stage in self._undated if not (stage.is_full_mock or stage.is_done)]

    @property
    def _mocks_left(self) -> list[Stage]:
        return [stage for stage in self._undated if stage.is_full_mock and not stage.is_done]

    @cached_property
    def _timetable(self) -> Timetable:
        """Empty without an exam date, and for a route that is one sitting or is not yet known."""
        if not self.exam or self.route is ONE_HOUR or (self.route is PLACE_ME and self.placement.waiting):
            return Timetable([], 0)
        minutes = [stage.minutes_left for stage in self._work_left]
        return timetable(minutes, len(self._mocks_left), self.standing.day, self.exam)

    @cached_property
    def stages(self) -> list[Stage]:
        """Every step of the route, with its day. A mock that does not fit before the exam is left out."""
        today, work_days = self.standing.day, self._timetable.days
        previous = max((min(result.day, today) for result in self._sat(FULL_PAPER)), default=None)
        days = mock_days(len(self._mocks_left), max(work_days, default=today), previous, self.exam)
        for_work, for_mocks, stages = iter(work_days), iter(days), []
        for stage in self._undated:
            day = None if stage.is_done else next(for_mocks if stage.is_full_mock else for_work, None)
            if day or stage.is_done or not stage.is_full_mock:
                stages.append(replace(stage, day=day))
        return stages

    @property
    def countdown(self) -> str:
        """How far off the exam is, and the pace that would end the lessons in time for the mocks."""
        if not (exam := exam_date(self.standing.settings)) or exam == self.standing.day:
            return ""
        if exam < self.standing.day:
            return "The exam date that you gave has passed. You can change it on the map."
        days = (exam - self.standing.day).days
        return f"Your exam is {'tomorrow' if days == 1 else f'in {days:,} days'}. {self._pace}".strip()

    @property
    def _pace(self) -> str:
        minutes = self._timetable.minutes_a_day
        if minutes > IMPOSSIBLE_DAY:
            return f"There is not enough time for this route. For the main idea, choose “{ONE_HOUR.title}”."
        text = f"The rest of your route needs about {5 * ceil(minutes / 5)} minutes a day, plus reviews."
        if minutes > LONG_DAY and (
            shorter := {IN_ORDER: FOR_THE_EXAM, FOR_THE_EXAM: PLACE_ME}.get(self.route)
        ):
            text += f" That is a lot. The route “{shorter.title}” may save you some lessons."
        return text if minutes else ""

    def _place_on_route(self) -> int:
        """The index of the lesson last opened, or of the practice after it if the learner went there."""
        stages, last = self.stages, self.journey.last
        names = [stage.lesson and stage.lesson.name for stage in stages]
        if not last or last.name not in names:
            return 0
        place = names.index(last.name)
        practice_follows = any(isinstance(each.step, PracticeStep) for each in stages[place + 1 : place + 2])
        return place + 1 if practice_follows and self.journey.went_to_practice else place

    @cached_property
    def next(self) -> Stage | None:
        """The first step that is not done, counting on from where the learner is.

        A full mock waits for all the other steps, and for its day.
        """
        stages, place = self.stages, self._place_on_route()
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
