"""The end of a lesson: where the learner's route goes next."""

from markupsafe import Markup

from prevlib.core.errors import InputError, quoted
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas
from prevlib.pictures.markup import render
from prevlib.practice.course import BY_NUMBER, PRACTICE, START
from prevlib.practice.routes import PLACE_ME, LessonStep, Step, step_after, steps
from prevlib.practice.standing import current_standing
from prevlib.record.settings import ROUTE, recall


def _own_route() -> list[Step]:
    if (route := recall(ROUTE)) != PLACE_ME.id:
        return steps({ROUTE: route})
    # No other route depends on the whole record, which is slow to add up when it is long.
    standing = current_standing()
    return steps(standing.settings, standing.weak_objectives)


class Signpost(LivePanel):
    """A link to the step that follows the lesson of that number."""

    def __init__(self, lesson: int) -> None:
        lessons = {START.number: START} | BY_NUMBER
        if type(lesson) is not int or lesson not in lessons:
            raise InputError(f"The lesson is {quoted(repr(lesson))}: give its number, such as 3.")
        self._lesson, self._picture = lessons[lesson], canvas()
        super().__init__(self._picture)

    def _drawn(self, route: list[Step]) -> Markup:
        own = (
            step for step in route if isinstance(step, LessonStep) and step.lesson.name == self._lesson.name
        )
        return render(
            "study/signpost.html",
            step=step_after(self._lesson, route),
            is_short=any(step.is_short for step in own),
            start=START,
            practice=PRACTICE,
        )

    def update(self) -> None:
        self._picture.value = self._drawn(_own_route())

    def still(self) -> Markup:
        return self._drawn(steps({}))

    def __repr__(self) -> str:
        return self.still().striptags()
