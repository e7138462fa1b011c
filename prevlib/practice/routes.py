"""The routes through the course. Each is a list of steps: lessons, practice and mock papers."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from prevlib.exercises import OBJECTIVES, Objective
from prevlib.practice.course import BY_NAME, BY_NUMBER, LAST_CORE_LESSON, LESSONS, PRACTICE, Lesson
from prevlib.practice.placement import Placement, questions
from prevlib.practice.selection import FULL_PAPER, SHORT_PAPER, Plan
from prevlib.practice.timing import MINUTES_A_QUESTION, lesson_minutes, question_minutes
from prevlib.record.settings import ROUTE

_ONE_HOUR = (1, 2, 3)
_FOR_THE_EXAM = (1, 2, 3, 4, 5, 8, 12, 13)


@dataclass(frozen=True)
class LessonStep:
    lesson: Lesson
    minutes: int
    is_short: bool = False

    @property
    def title(self) -> str:
        return f"Lesson {self.lesson.number}: {self.lesson.title}"


@dataclass(frozen=True)
class PracticeStep:
    """One question with new numbers on each objective that these lessons teach."""

    lessons: tuple[int, ...]

    @property
    def objectives(self) -> tuple[Objective, ...]:
        return _taught_in(self.lessons)

    @property
    def title(self) -> str:
        first, last = self.lessons[0], self.lessons[-1]
        if len(self.lessons) == last - first + 1:
            return f"Practice on lessons {first} to {last}"
        return "Practice on the later lessons"

    @property
    def minutes(self) -> int:
        return MINUTES_A_QUESTION * len(self.objectives)


@dataclass(frozen=True)
class MockStep:
    """The first, second or third paper of a plan."""

    plan: Plan
    number: int = 1

    @property
    def title(self) -> str:
        return f"{('Mock', 'Second mock', 'Third mock')[self.number - 1]}: {self.plan.title}"

    @property
    def minutes(self) -> int:
        return self.plan.minutes


@dataclass(frozen=True)
class PlacementStep:
    title = "Placement questions"

    @property
    def minutes(self) -> int:
        return question_minutes(question for _, question in questions())


Step = LessonStep | PracticeStep | MockStep | PlacementStep


def _taught_in(lessons: Collection[int]) -> tuple[Objective, ...]:
    return tuple(each for each in OBJECTIVES.values() if BY_NAME[each.lesson].number in lessons)


def _lessons_then_practice(lessons: Collection[int], skipped: Collection[int]) -> Iterable[Step]:
    """A lesson that is skipped is still practised, so a lucky answer in the placement is found out."""
    read = (BY_NUMBER[number] for number in lessons if number not in skipped)
    yield from (LessonStep(lesson, lesson.minutes or 0) for lesson in read)
    yield PracticeStep(tuple(lessons))


def _in_two_parts(lessons: Collection[int], *between: Step, skipped: Collection[int] = ()) -> list[Step]:
    core = [number for number in lessons if number <= LAST_CORE_LESSON]
    further = [number for number in lessons if number > LAST_CORE_LESSON]
    return [*_lessons_then_practice(core, skipped), *between, *_lessons_then_practice(further, skipped)]


def _in_order() -> list[Step]:
    lessons = [lesson.number for lesson in LESSONS if lesson is not PRACTICE]
    return [*_in_two_parts(lessons, MockStep(SHORT_PAPER)), MockStep(FULL_PAPER)]


@cache
def _one_hour() -> list[Step]:
    short = (BY_NUMBER[number].shortened() for number in _ONE_HOUR)
    return [LessonStep(lesson, lesson_minutes(lesson), is_short=True) for lesson in short]


def _for_the_exam() -> list[Step]:
    return [*_in_two_parts(_FOR_THE_EXAM), *(MockStep(FULL_PAPER, number) for number in (1, 2, 3))]


def _placed(placement: Placement, weak: Iterable[Objective]) -> list[Step]:
    if placement.waiting:
        return [PlacementStep()]
    skipped = placement.known - {BY_NAME[objective.lesson].number for objective in weak}
    return [PlacementStep(), *_in_two_parts(_FOR_THE_EXAM, skipped=skipped), MockStep(FULL_PAPER)]


@dataclass(frozen=True)
class Route:
    """`id` is what the record keeps. `objectives` are those on which its learner's readiness is judged."""

    id: str
    title: str
    summary: str
    objectives: tuple[Objective, ...]


_EVERY_OBJECTIVE, _EXAM_OBJECTIVES = tuple(OBJECTIVES.values()), _taught_in(_FOR_THE_EXAM)
IN_ORDER = Route("in-order", "Every lesson", "the whole course, in order", _EVERY_OBJECTIVE)
ONE_HOUR = Route("hour", "One hour", "the main idea, with three questions", _EXAM_OBJECTIVES)
PLACE_ME = Route("placed", "Place me", "a short test, then only the lessons you need", _EXAM_OBJECTIVES)
FOR_THE_EXAM = Route("exam", "For the exam", "what matters most, then mock exams", _EXAM_OBJECTIVES)
ROUTES = (IN_ORDER, ONE_HOUR, PLACE_ME, FOR_THE_EXAM)


def chosen_route(settings: Mapping[str, str]) -> Route:
    return next((route for route in ROUTES if route.id == settings.get(ROUTE)), IN_ORDER)


def steps(settings: Mapping[str, str], weak: Callable[[], Iterable[Objective]] = tuple) -> list[Step]:
    """The chosen route's steps. A lesson that the placement skipped returns if its objective is `weak`."""
    route = chosen_route(settings)
    if route is PLACE_ME:
        return _placed(Placement.of(settings), weak())
    if route is ONE_HOUR:
        return _one_hour()
    return _for_the_exam() if route is FOR_THE_EXAM else _in_order()


def step_after(lesson: Lesson, route: Sequence[Step]) -> Step | None:
    """The step after a lesson, or None at the end. A lesson off the route leads to the next one on it."""
    places = [(place, step.lesson.number) for place, step in enumerate(route) if isinstance(step, LessonStep)]
    own = [place + 1 for place, number in places if number == lesson.number]
    later = [place for place, number in places if number > lesson.number]
    return next((route[place] for place in own or later if place < len(route)), None)
