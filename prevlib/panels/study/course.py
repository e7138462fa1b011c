"""The map of the course."""

from datetime import date
from typing import Any

import ipywidgets
from ipywidgets.widgets.trait_types import Date, date_serialization
from markupsafe import Markup

from prevlib.panels.kit import light
from prevlib.panels.kit.boxes import choice_box
from prevlib.panels.kit.panel import canvas, styled
from prevlib.panels.study.review import Review
from prevlib.pictures.markup import render
from prevlib.practice.course import LESSONS, PRACTICE
from prevlib.practice.itinerary import Itinerary
from prevlib.practice.routes import FOR_THE_EXAM, IN_ORDER, ROUTES, LessonStep, Route, steps
from prevlib.practice.schedule import exam_date
from prevlib.practice.standing import standing
from prevlib.practice.today import Today
from prevlib.record.settings import EXAM_DATE, ROUTE, remember

# A browser reports the year 2027 as 2, 20 and 202 while it is being typed.
_EARLIEST_YEAR = 1000


class _DatePicker(light.Light, ipywidgets.DatePicker):  # type: ignore[misc]
    # The kernel must not send the value back: that would overwrite a date that is still being typed.
    value = Date(None, allow_none=True).tag(sync=True, echo_update=False, **date_serialization)


def _label(route: Route) -> str:
    if route not in (IN_ORDER, FOR_THE_EXAM):
        return f"{route.title}: {route.summary}"
    minutes = sum(step.minutes for step in steps({ROUTE: route.id}) if isinstance(step, LessonStep))
    return f"{route.title}: {route.summary} ({minutes / 60:.0f} hours of lessons)"


_LABELS = {route: _label(route) for route in ROUTES}


def _map(itinerary: Itinerary) -> Markup:
    return render("study/course.html", itinerary=itinerary, practice=PRACTICE)


class Course(Review):
    """Today's next action, the choice of a route and an exam date, and the map of that route."""

    def __init__(self) -> None:
        self._route = choice_box("Your route", [*_LABELS.values()], self._choose)
        self._date = styled(_DatePicker(description="Exam date (optional)"), "pv-topic")
        self._date.observe(self._keep_date, "value")
        self._kept_date: date | None = None
        self._map = canvas()
        super().__init__(
            styled(self._route.widget, "pv-choice", "pv-wide", "pv-stacked"), self._date, self._map
        )

    def _choose(self, label: str) -> None:
        remember(ROUTE, next(route.id for route in ROUTES if _LABELS[route] == label))
        self._end("")

    def _keep_date(self, change: Any) -> None:
        if change.new != self._kept_date and (not change.new or change.new.year >= _EARLIEST_YEAR):
            self._kept_date = change.new
            remember(EXAM_DATE, change.new.isoformat() if change.new else "")
            self.changed()

    def _show(self, day: Today) -> None:
        super()._show(day)
        self._route.show(_LABELS[day.itinerary.route])
        if (exam := exam_date(day.standing.settings)) != self._kept_date:
            self._kept_date = exam
            self._date.value = exam
        self._map.value = _map(day.itinerary)

    def still(self) -> Markup:
        return super().still() + _map(Itinerary(standing([])))

    def __repr__(self) -> str:
        return "\n".join(f"{lesson.number}. {lesson.title}" for lesson in LESSONS)
