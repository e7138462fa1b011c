"""Endless practice, and review of what is due."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import count
from random import Random

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import OBJECTIVES, Question, WritingTask, kinds, question, writing_tasks
from prevlib.panels.kit.live import TURN, LivePanel, heading
from prevlib.panels.kit.panel import button, canvas, row, styled, swap
from prevlib.panels.study.question import QuestionForm
from prevlib.panels.study.writing import WritingForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.selection import CORE, endless, for_review, unfinished
from prevlib.practice.standing import Standing, current_standing
from prevlib.record.events import now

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
        self._chance, self._numbers = Random(), count(1)
        self._stage, self._mastery = ipywidgets.VBox(), canvas()
        super().__init__(top, self._stage, self._mastery)

    @abstractmethod
    def _next(self) -> None:
        """Move on from the current question."""

    def _ask(self, task: Question | WritingTask, *, focus: bool) -> None:
        onward = [button("Next question", self._next)]
        form = (
            QuestionForm(task, onward, self.tick) if isinstance(task, Question) else WritingForm(task, onward)
        )
        with TURN:
            self.task = task
            swap(self._stage, heading(f"Question {next(self._numbers)}", focus=focus), form.widget)
        self.tick()

    def update(self) -> None:
        # Worked out before the lock is taken, so that a long record never holds up another panel.
        standing = current_standing()
        with TURN:
            self._show(standing)

    def _show(self, standing: Standing) -> None:
        objective = self.task.objective if isinstance(self.task, Question) else None
        found = [mastery for mastery in standing.mastery if mastery.objective.id == objective]
        self._mastery.value = render("study/mastery_line.html", mastery=found[0]) if found else ""


class Practice(_Asking):
    """New questions without end, on one objective or mixed. It opens on any that was left unfinished."""

    def __init__(self) -> None:
        self._topic = styled(ipywidgets.Dropdown(description="Topic", options=list(TOPICS)), "pv-topic")
        super().__init__(self._topic)
        self._topic.observe(self._change_topic, "value")
        self._questions = endless(TOPICS[self._topic.value], self._chance)
        self._ask(unfinished() or next(self._questions), focus=False)

    def _change_topic(self, _: object) -> None:
        self._questions = endless(TOPICS[self._topic.value], self._chance)
        self._ask(next(self._questions), focus=False)

    def _next(self) -> None:
        self._ask(next(self._questions), focus=True)

    def still(self) -> Markup:
        return question_text(question(kinds()[0]))

    def __repr__(self) -> str:
        return f"Endless practice. Topics: {'; '.join(TOPICS)}."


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
            self._ask(for_review(self._skill, self._chance), focus=True)
            return
        with TURN:
            self.task = None
            swap(self._stage, heading("Review finished", focus=True))
        self.tick()

    def _show(self, standing: Standing) -> None:
        super()._show(standing)
        can_start = standing.due(now()) and not self.task
        self._status.value = render("study/due.html", standing=standing, now=now())
        self._start.layout.display = None if can_start else "none"
        if can_start:
            swap(self._stage)

    def still(self) -> Markup:
        return Markup(self._status.value)

    def __repr__(self) -> str:
        return self.still().striptags()
