"""Simulated learners of known skill, who do whatever Today tells them. Their records are held in memory."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from prevlib.exercises import kinds, question
from prevlib.practice.itinerary import Itinerary
from prevlib.practice.review import OBJECTIVE
from prevlib.practice.selection import PLANS, mock_paper
from prevlib.practice.standing import Standing
from prevlib.practice.today import PLACE, Activity, Today
from prevlib.record.events import (
    Attempt,
    Dealt,
    Entry,
    Essay,
    HandedIn,
    Mark,
    Reference,
    Setting,
    Started,
    new_id,
)
from prevlib.record.settings import EXAM_DATE, ROUTE

# Mid-morning where the test runs, so that no day's work passes midnight.
FIRST_DAY = datetime(2030, 1, 7, 9).astimezone().astimezone(UTC)
shape_of = cache(question)


@cache
def _paper(plan_title, seed):
    return mock_paper(next(plan for plan in PLANS if plan.title == plan_title), Random(seed))


@dataclass
class Learner:
    """`skill` is the chance of a whole short question being right, and of each mark of a longer one.

    `blind_spot` is an objective on which that chance is 30%. One who `forgets` has only a 30% chance on the
    day's first question on each objective. One who does not write skips every written part.
    """

    skill: float
    seed: int = 0
    blind_spot: str = ""
    forgets: bool = False
    writes: bool = True
    time: datetime = FIRST_DAY
    events: list = field(default_factory=list)
    diary: list = field(default_factory=list)

    def __post_init__(self):
        self.chance, self.last_met, self.papers = Random(self.seed), {}, 0

    @property
    def today(self):
        return Today(Standing(tuple(self.events), self.time))

    def note(self, sort, *fields, **more):
        self.time += timedelta(seconds=10)
        self.events.append(sort(new_id(), self.time, *fields, **more))
        return self.events[-1]

    def choose(self, route, days_to_exam=None):
        self.note(Setting, ROUTE, route)
        if days_to_exam:
            self.note(Setting, EXAM_DATE, str(self.today.standing.day + timedelta(days_to_exam)))
        return self

    def _chance_on(self, objective):
        day = self.time.astimezone().date()
        is_cold = self.forgets and self.last_met.get(objective, day) != day
        self.last_met[objective] = day
        return 0.3 if is_cold or objective == self.blind_spot else self.skill

    def answer(self, task, asked):
        chance, parts = self._chance_on(task.objective), task.marked_parts
        if task.written_parts:
            right = [self.chance.random() < chance for _ in parts]
        else:
            is_right = self.chance.random() < chance
            right = [is_right] + [is_right or self.chance.random() < 0.5 for _ in parts[1:]]
        marks = {
            part.id: Mark("1", "correct" if each else "incorrect", float(each), None)
            for part, each in zip(parts, right, strict=True)
        }
        if marks:
            self.note(Attempt, asked, "", "", {}, marks, 0)
        for part in task.written_parts if self.writes else ():
            rubric = tuple(point.text for point in part.rubric)
            earned = tuple(point for point in rubric if self.chance.random() < chance)
            # With no fingerprint, the points are taken as the record has them.
            written = Reference(asked.id, asked.seed, "", asked.objective)
            self.note(Essay, written, "", "An answer.", rubric, earned, compared=True, part=part.id)

    def ask(self, id, seed):
        task = shape_of(id)
        self.answer(task, Reference(id, seed, "", task.objective))

    def sit(self, plan, paper=None):
        self.papers += 1
        items = (paper or _paper(plan.title, self.papers)).items
        asked = [
            Reference(
                each.question.id, each.question.seed, each.question.fingerprint, each.question.objective
            )
            for each in items
        ]
        entries = tuple(Entry(each, False, str(item.points)) for each, item in zip(asked, items, strict=True))
        start = self.note(Started, "mock", plan.title, plan.minutes, entries, "", "")
        self.note(HandedIn, "mock", start.id)
        for item, each in zip(items, asked, strict=True):
            self.answer(item.question, each)

    def take(self, action, itinerary: Itinerary):
        if action.activity is Activity.LESSON:
            for id in itinerary.next.lesson.questions:
                self.ask(id, shape_of(id).seed)
        elif action.activity is Activity.PLACEMENT:
            for task in itinerary.placement.waiting:
                is_right = self.chance.random() < self._chance_on(task.objective)
                self.note(Setting, f"placement/{task.id}", "right" if is_right else "wrong")
        elif action.plan:
            self.sit(action.plan)
        for skill in action.skills:
            id = (
                self.chance.choice(kinds(skill.removeprefix(OBJECTIVE)))
                if skill.startswith(OBJECTIVE)
                else skill
            )
            seed = self.chance.randrange(1, 10**9)
            self.note(Dealt, Reference(id, seed, "", shape_of(id).objective), PLACE, skill)
            self.ask(id, seed)

    def study(self, days, minutes_a_day=90):
        """Each day, take one action after another until the time is spent or there is nothing more to do."""
        for _ in range(days):
            morning, spent = self.time, 0
            while spent < minutes_a_day:
                today = self.today
                action = today.action
                refuses = action.activity is Activity.WRITING and not self.writes
                if refuses or action.activity in (Activity.REST, Activity.SUMMARY):
                    break
                self.diary.append((today.standing.day, action))
                self.take(action, today.itinerary)
                spent += action.minutes
            self.time = morning + timedelta(days=1)
        return self
