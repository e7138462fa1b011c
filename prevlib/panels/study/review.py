"""Today's next action. When it is a few questions, they are asked here."""

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import Question
from prevlib.panels.kit import light
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.panel import button, canvas, row, swap
from prevlib.panels.study.asking import Asking
from prevlib.panels.study.placement import PlacementForm
from prevlib.pictures.markup import render
from prevlib.practice import placement
from prevlib.practice.course import PRACTICE
from prevlib.practice.selection import for_review
from prevlib.practice.standing import standing
from prevlib.practice.today import PLACE, Activity, Today, today
from prevlib.practice.work import work_on
from prevlib.record.events import Dealt


def _card(day: Today) -> Markup:
    return render("study/today.html", action=day.action, itinerary=day.itinerary, practice=PRACTICE)


def _reveal(widget: ipywidgets.Widget, is_shown: object) -> None:
    widget.layout.display = None if is_shown else "none"


class Review(Asking):
    """One thing to do, and its minutes: a lesson, a review, practice, writing or a mock paper."""

    place = PLACE

    def __init__(self, *below: ipywidgets.Widget) -> None:
        self.placement: PlacementForm | None = None
        self._is_mending = False
        self._shown: Today | None = None
        self._card = canvas("", "pv-live")
        self._start = button("Start", self._begin, "pv-main")
        self._mend = button("Go over today's mistakes", self._begin_mending)
        super().__init__(light.VBox([self._card, row(self._start, self._mend)]), *below)

    def _take_up(self, dealt: Dealt, question: Question) -> None:
        work = work_on(question)
        is_unfinished = not work.outcome or any(part.id not in work.cited for part in question.written_parts)
        if self.form or (is_unfinished and (work.typed or today().action.skills)):
            self._ask(question, focus=False)

    def _begin(self) -> None:
        self._is_mending = False
        if today().action.activity is Activity.PLACEMENT:
            self._place("")
        else:
            self._next()

    def _begin_mending(self) -> None:
        self._is_mending = True
        self._next()

    def _next(self) -> None:
        skills = today().misses if self._is_mending else today().action.skills
        if skills:
            # Take the skill after the one last asked, so that a skipped skill does not come straight back.
            last = self._dealt.topic if self._dealt else ""
            skill = skills[(skills.index(last) + 1) % len(skills) if last in skills else 0]
            self._deal(for_review(skill, self._chance), skill, focus=True)
        else:
            self._end("Those questions are finished. Your next step is above.")

    def _place(self, last_result: str) -> None:
        waiting, total = today().itinerary.placement.waiting, len(placement.questions())
        if waiting:
            self.form, self.placement = None, PlacementForm(waiting[0], self._place)
            title = heading(f"Question {total - len(waiting) + 1} of {total}", focus=True)
            swap(self._stage, canvas(Markup("<p>{}</p>").format(last_result)), title, self.placement.widget)
            self.changed()
        else:
            self._end(f"{last_result} The map now shows your route.")

    def _end(self, message: str) -> None:
        self.form = self.placement = None
        swap(self._stage, *([heading(message, focus=True)] if message else []))
        self.changed()

    def _ask(self, question: Question, *, focus: bool) -> None:
        self.placement = None
        super()._ask(question, focus=focus)

    def update(self) -> None:
        super().update()
        day = today()
        is_placing = day.action.activity is Activity.PLACEMENT
        if self.placement and not (is_placing and self.placement.question in day.itinerary.placement.waiting):
            self.placement = None
            swap(self._stage)
        is_idle = not (self.form or self.placement)
        self._start.description = day.action.button
        _reveal(self._start, is_idle and (day.action.skills or is_placing))
        _reveal(self._mend, is_idle and day.misses and not (day.action.skills or is_placing))
        if day is not self._shown:
            self._shown = day
            self._show(day)

    def _show(self, day: Today) -> None:
        self._card.value = _card(day)

    def still(self) -> Markup:
        return _card(Today(standing([])))

    def __repr__(self) -> str:
        return today().action.summary
