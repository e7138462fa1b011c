"""Endless practice, and review of what is due."""

from collections.abc import Sequence
from random import Random

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import OBJECTIVES, Question, WritingTask, kinds, question, writing_tasks
from prevlib.panels.live import TURN, LivePanel, heading, swap
from prevlib.panels.panel import button, canvas, row, styled
from prevlib.panels.question import QuestionForm
from prevlib.panels.writing import WritingForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions import question_text
from prevlib.practice.drawing import CORE, endless, for_review, left_off_at
from prevlib.practice.standing import current_standing
from prevlib.progress.events import now

TOPICS: dict[str, Sequence[str]] = {
    "Mixed: lessons 1 to 7": [kind for objective in CORE for kind in kinds(objective)],
    "Mixed: lessons 1 to 9": kinds(),
    **{objective.title: kinds(objective.id) for objective in OBJECTIVES.values()},
    "Written answers": writing_tasks(),
}


class _Asking(LivePanel):
    """One question after another, above the mastery of the current question's objective."""

    def __init__(self, top: ipywidgets.Widget) -> None:
        self.task: Question | WritingTask | None = None
        self._chance = Random()
        self._stage, self._mastery = ipywidgets.VBox(), canvas()
        super().__init__(top, self._stage, self._mastery)

    def _ask(self, task: Question | WritingTask, onward: ipywidgets.Button, *, focus: bool) -> None:
        with TURN:
            self.task = task
            form = (
                QuestionForm(task, [onward], self.tick)
                if isinstance(task, Question)
                else WritingForm(task, [onward])
            )
            swap(self._stage, heading(OBJECTIVES[task.objective].title, focus=focus), form.widget)
            self.tick()

    def update(self) -> None:
        objective = self.task.objective if isinstance(self.task, Question) else None
        found = [mastery for mastery in current_standing().mastery if mastery.objective.id == objective]
        self._mastery.value = render("mastery_line.html", mastery=found[0]) if found else ""


class Practice(_Asking):
    """New questions without end, on one objective or mixed. It opens where the learner left off."""

    def __init__(self) -> None:
        self._topic = styled(ipywidgets.Dropdown(description="Topic", options=list(TOPICS)), "pv-topic")
        super().__init__(self._topic)
        self._topic.observe(self._change_topic, "value")
        self._questions = endless(TOPICS[self._topic.value], self._chance)
        self._opening = left_off_at() or question(kinds()[0], seed=1)
        self._ask(self._opening, button("Next question", self._next), focus=False)

    def _change_topic(self, _: object) -> None:
        self._questions = endless(TOPICS[self._topic.value], self._chance)
        self._next(focus=False)

    def _next(self, focus: bool = True) -> None:
        self._ask(next(self._questions), button("Next question", self._next), focus=focus)

    def still(self) -> Markup:
        return question_text(self._opening)

    def __repr__(self) -> str:
        return f"{self._opening.title}\n{self._opening.text}"


class Review(_Asking):
    """A new question on each skill that is due."""

    def __init__(self) -> None:
        self._skill = ""
        self._status = canvas("", "pv-live")
        self._start = button("Start review", self._next, "pv-main")
        super().__init__(row(self._status, self._start))

    def _next(self) -> None:
        due = current_standing().due(now())
        if due:
            # The one after the last keeps a skipped skill from coming straight back.
            self._skill = due[(due.index(self._skill) + 1) % len(due) if self._skill in due else 0]
            self._ask(for_review(self._skill, self._chance), button("Next question", self._next), focus=True)
            return
        with TURN:
            self.task = None
            swap(self._stage, heading("Review finished", focus=True))
            self.tick()

    def update(self) -> None:
        super().update()
        due = current_standing().due(now())
        self._status.value = self.still()
        self._start.layout.display = None if due and not self.task else "none"
        if due and not self.task:
            swap(self._stage)

    def still(self) -> Markup:
        return render("due.html", standing=current_standing(), now=now())

    def __repr__(self) -> str:
        return self.still().striptags()
