"""The map of the course."""

from functools import lru_cache

from markupsafe import Markup

from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas
from prevlib.pictures.markup import render
from prevlib.practice.course import LAST_OF_THE_CORE, LESSONS, PRACTICE, Journey, journey
from prevlib.practice.standing import current_standing
from prevlib.record.events import now
from prevlib.record.log import Log, current_log


@lru_cache(maxsize=1)
def _journey_at(log: Log, revision: int) -> Journey:
    return journey(log.read())


def _map(so_far: Journey, due: int) -> Markup:
    return render("study/course.html", journey=so_far, due=due, practice=PRACTICE, core=LAST_OF_THE_CORE)


class Course(LivePanel):
    """Every lesson, with what is done, what is due, and where to carry on."""

    def __init__(self) -> None:
        self._picture = canvas()
        super().__init__(self._picture)

    def update(self) -> None:
        log = current_log()
        self._picture.value = _map(_journey_at(log, log.revision()), len(current_standing().due(now())))

    def still(self) -> Markup:
        return _map(journey([]), 0)

    def __repr__(self) -> str:
        return "\n".join(f"{lesson.number}. {lesson.title}" for lesson in LESSONS)
