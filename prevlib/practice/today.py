"""Today: the one thing to do next, and its minutes."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cached_property, lru_cache
from math import ceil
from random import Random

from prevlib.exercises import CATALOGUE, case_studies, writing_tasks
from prevlib.practice.course import PRACTICE
from prevlib.practice.evidence import ObjectiveEvidence, State
from prevlib.practice.itinerary import Itinerary, Stage
from prevlib.practice.journey import ASSIGNMENT
from prevlib.practice.paper import Paper
from prevlib.practice.readiness import Level, Readiness, several
from prevlib.practice.review import OBJECTIVE, day_of
from prevlib.practice.routes import ONE_HOUR, LessonStep, MockStep, PracticeStep
from prevlib.practice.schedule import BETWEEN_MOCKS, DAY, exam_date, review_days
from prevlib.practice.selection import CORE_PAPER, FULL_PAPER, Plan, mock_paper
from prevlib.practice.standing import Standing, current_standing
from prevlib.practice.timing import MINUTES_A_QUESTION, MINUTES_A_WRITING_TASK
from prevlib.record.events import Dealt, Essay, Started

# What the record calls the panel that asks today's questions.
PLACE = "review"
# Once the route is finished, a day's reviews and practice come to no more than this.
QUESTIONS_A_DAY = 8
SUMMARY_MINUTES = 5


class Activity(Enum):
    LESSON = auto()
    PLACEMENT = auto()
    REVIEW = auto()
    PRACTICE = auto()
    WRITING = auto()
    PAPER = auto()
    SUMMARY = auto()
    REST = auto()


@dataclass(frozen=True)
class NextAction:
    """One thing to do. The learner opens a `page`, or Today asks a question on each of the `skills`."""

    activity: Activity
    title: str
    minutes: int
    reason: str = ""
    button: str = ""
    page: str = ""
    skills: tuple[str, ...] = ()
    plan: Plan | None = None

    @property
    def summary(self) -> str:
        return f"Today: {self.title}" + (f" ({several(self.minutes, 'minute')})" if self.minutes else "")


def _questions(activity: Activity, title: str, reason: str, skills: list[str]) -> NextAction:
    button = "Start review" if activity is Activity.REVIEW else "Start practice"
    title = f"{title}: {several(len(skills), 'question')}"
    return NextAction(activity, title, MINUTES_A_QUESTION * len(skills), reason, button, skills=tuple(skills))


def _mock(plan: Plan, title: str) -> NextAction:
    reason = "It is timed, so find a quiet place."
    return NextAction(Activity.PAPER, title, plan.minutes, reason, "Go to the mock", PRACTICE.name, plan=plan)


def _to_practise(evidence: ObjectiveEvidence) -> str:
    return evidence.untried[0] if evidence.untried else OBJECTIVE + evidence.objective.id


@dataclass(frozen=True)
class Today:
    standing: Standing

    @cached_property
    def itinerary(self) -> Itinerary:
        return Itinerary(self.standing)

    @cached_property
    def readiness(self) -> Readiness:
        return Readiness(self.standing)

    @cached_property
    def action(self) -> NextAction:
        return next(self._actions())

    @cached_property
    def mock_plan(self) -> Plan:
        """The paper to offer: the one that is due today, if any."""
        has_sat_one = any(each.start.title == FULL_PAPER.title for each in self.standing.mocks)
        due = (action.plan for action in self._actions() if action.plan)
        return next(due, FULL_PAPER if has_sat_one else CORE_PAPER)

    def new_mock(self, plan: Plan, chance: Random, *, timed: bool = True) -> Paper:
        """A paper on what the learner's route teaches, without the case studies of their latest papers."""
        studies = case_studies()
        latest = self.standing.mocks[1 - len(studies) :]
        seen = {entry.question.id for each in latest for entry in each.start.entries} & {*studies}
        taught = [each.id for each in self.itinerary.route.objectives]
        return mock_paper(plan, chance, timed=timed, taught=taught, seen_studies=seen)

    def _actions(self) -> Iterator[NextAction]:
        """All that could be done, the most pressing first."""
        itinerary = self.itinerary
        if paper := itinerary.journey.paper:
            yield self._carry_on(paper)
        if exam_date(self.standing.settings) == self.standing.day:
            reason = "Your exam is today. Do not start anything new."
            yield NextAction(Activity.SUMMARY, "Read the one-page summary", SUMMARY_MINUTES, reason)
        if itinerary.route is ONE_HOUR and itinerary.next:
            yield self._step(itinerary.next)
        if self.reviews:
            reason = "Skills that you missed, or have not used for some days."
            yield _questions(Activity.REVIEW, "Review", reason, self.reviews)
        if itinerary.route is ONE_HOUR:
            yield self._end_of_the_hour()
        if itinerary.next:
            yield self._step(itinerary.next)
        yield from self._missing_evidence()
        yield self._rest()

    def _carry_on(self, paper: Started) -> NextAction:
        page = ASSIGNMENT if paper.occasion == "assignment" else PRACTICE.name
        used = (self.standing.moment - paper.time).total_seconds() / 60
        minutes = (
            max(ceil(paper.minutes - used), 1)
            if paper.minutes
            else MINUTES_A_WRITING_TASK * len(paper.entries)
        )
        reason = "Its time is up, so hand it in now." if paper.minutes and used >= paper.minutes else ""
        return NextAction(
            Activity.PAPER, f"“{paper.title}” is not yet handed in", minutes, reason, "Carry on", page
        )

    def _step(self, stage: Stage) -> NextAction:
        step, minutes = stage.step, stage.minutes_left
        match step:
            case LessonStep(lesson):
                button = "Carry on" if self.itinerary.journey.begun else "Begin"
                reason = "You can stop at any point: your work is kept." if minutes > 30 else ""
                return NextAction(Activity.LESSON, step.title, minutes, reason, button, lesson.name)
            case PracticeStep(objectives=objectives):
                left = (self.standing.evidence[each.id] for each in self.itinerary.unpractised(objectives))
                reason = "One question on each objective, with numbers that you have not seen."
                return _questions(Activity.PRACTICE, step.title, reason, [*map(_to_practise, left)])
            case MockStep(plan):
                return _mock(plan, step.title)
            case _:
                reason = "Each right answer may let you skip a lesson."
                return NextAction(Activity.PLACEMENT, step.title, minutes, reason, "Start the questions")

    def _end_of_the_hour(self) -> NextAction:
        reason = "The summary has the main points. To learn more, choose another route on the map."
        return NextAction(Activity.SUMMARY, "You have finished the one-hour route", 0, reason)

    @cached_property
    def _asked_today(self) -> int:
        """How many of the questions that Today dealt were graded today."""
        dealt = {
            each.question
            for each in self.standing.events
            if isinstance(each, Dealt) and each.asked_in == PLACE
        }
        return sum(
            each.question in dealt and day_of(each.time) == self.standing.day
            for each in self.standing.outcomes
        )

    @cached_property
    def _last_asked(self) -> dict[str, date]:
        """The day on which each skill was last graded."""
        latest = {(each.question.id, each.question.objective): each.time for each in self.standing.outcomes}
        days: dict[str, date] = {}
        for (id, objective), time in sorted(latest.items(), key=lambda pair: pair[1]):
            days[CATALOGUE.current(id)] = days[OBJECTIVE + objective] = day_of(time)
        return days

    @cached_property
    def review_days(self) -> dict[str, date]:
        """The day of each skill's next review."""
        due = {skill: day_of(time) for skill, time in self.standing.due_dates.items()}
        return review_days(due, self._last_asked, self.standing.day, self._asked_today, self.itinerary.exam)

    @property
    def misses(self) -> list[str]:
        """The skills that were missed today, and not yet put right. They come back tomorrow in any case."""
        due = self.standing.due(self.standing.moment)
        return [skill for skill in due if self._last_asked.get(skill) == self.standing.day]

    @property
    def reviews(self) -> list[str]:
        return [skill for skill, day in self.review_days.items() if day == self.standing.day]

    def _missing_evidence(self) -> Iterator[NextAction]:
        """After the route's own steps: whatever "Am I ready?" still lacks, a little each day."""
        standing, readiness = self.standing, self.readiness
        if skills := self._skills_to_prove()[: max(QUESTIONS_A_DAY - self._asked_today, 0)]:
            reason = "Kinds of question that you have never tried, and objectives to check again."
            yield _questions(Activity.PRACTICE, "Practice", reason, skills)
        essays = [event for event in standing.events if isinstance(event, Essay)]
        wrote_today = any(day_of(each.time) == standing.day for each in essays)
        if readiness.writing.finding is not Level.GOOD and not wrote_today:
            written = {CATALOGUE.current(each.question.id): each.place for each in essays}
            oldest = min(writing_tasks(), key=lambda id: written.get(id, 0))
            reason = "The exam is written. Write an answer, and compare it with a model answer."
            yield NextAction(
                Activity.WRITING,
                "Write one answer",
                MINUTES_A_WRITING_TASK,
                reason,
                "Start writing",
                skills=(oldest,),
            )
        route_has_a_mock = any(not stage.is_done for stage in self.itinerary.stages)
        none_lately = all(standing.day - result.day >= 2 * BETWEEN_MOCKS for result in standing.mocks)
        if not route_has_a_mock and none_lately and readiness.mocks.finding is not Level.GOOD:
            yield _mock(FULL_PAPER, f"Another mock: {FULL_PAPER.title}")

    def _skills_to_prove(self) -> list[str]:
        """Kinds never tried, and then each objective that has not lasted and was not asked today."""
        objectives = self.readiness.objectives
        unproved = [
            each
            for each in sorted(objectives, key=lambda each: each.score)
            if each.state is not State.LASTED
            and each.last_asked
            and day_of(each.last_asked) < self.standing.day
        ]
        untried = [kind for each in objectives for kind in each.untried]
        return untried + [OBJECTIVE + each.objective.id for each in unproved if not each.untried]

    def _rest(self) -> NextAction:
        mocks = [stage.day for stage in self.itinerary.stages if stage.day]
        tomorrow = [self.standing.day + DAY] if self.readiness.finding is not Level.GOOD else []
        day = min([*self.review_days.values(), *mocks, *tomorrow], default=None)
        reason = f"Come back on {day:%A} {day.day} {day:%B}." if day else ""
        return NextAction(Activity.REST, "You have done enough for today", 0, reason)


def today() -> Today:
    """Today for the learner's own record. It is cached until the record or the date changes."""
    return _today_of(current_standing())


_today_of = lru_cache(maxsize=1)(Today)
