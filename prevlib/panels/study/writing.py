"""A written answer, which the learner marks against a model answer and a rubric."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import ipywidgets
from markupsafe import Markup

from prevlib import exercises
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.study.answers import AnswerSheet
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.paper import WRITTEN
from prevlib.practice.work import Work, assess, keep_typing, start_again, work_on

FEWEST_WORDS = 5
_TOO_SOON = Markup("<p>Write a sentence or two first. You learn most from the comparison.</p>")


def _tick(point: str) -> ipywidgets.Checkbox:
    # Labels are typeset, so whatever lay between two bare dollar signs would become mathematics.
    return styled(ipywidgets.Checkbox(description=point.replace("$", r"\$"), indent=False), "pv-rubric")


class WritingForm:
    """The model answer and the rubric stay closed until something has been written, or `handed_in`."""

    def __init__(
        self,
        task: exercises.WritingTask,
        changed: Callable[[], None],
        more: Sequence[ipywidgets.Button] = (),
        *,
        handed_in: bool = False,
    ) -> None:
        self.task, self._changed, self._handed_in = task, changed, handed_in
        self._work: Work | None = None
        self._sheet = AnswerSheet(task, self._keep)
        self._ticks = {point: _tick(point) for point in task.rubric}
        for point, tick in self._ticks.items():
            tick.observe(partial(self._ticked, point), "value")
        self._model, self._score = canvas("", "pv-live"), canvas("", "pv-live")
        self._rubric = ipywidgets.VBox(list(self._ticks.values()))
        buttons = [
            button("Compare with a model answer", self._compare, "pv-main"),
            *more,
            button("Start again", self._start_again, "pv-apart"),
        ]
        actions = [] if handed_in else [row(*buttons)]
        self.widget = ipywidgets.VBox([self._sheet.widget, *actions, self._model, self._rubric, self._score])

    def update(self) -> None:
        if (work := work_on(self.task)) == self._work:
            return
        self._work, is_open = work, work.compared or self._handed_in
        self._sheet.show(work.typed, locked=self._handed_in)
        for point, tick in self._ticks.items():
            tick.value = point in work.ticked
        tally = f"Self-assessed: {len(work.ticked)} of {len(self._ticks)} points, kept apart from your marks."
        self._model.value = render("questions/model_answer.html", task=self.task) if is_open else ""
        self._score.value = Markup("<p>{}</p>").format(tally) if is_open else ""
        self._rubric.layout.display = None if is_open else "none"

    def _keep(self, part: str, text: str) -> None:
        keep_typing(self.task, part, text)
        self._changed()

    def _compare(self) -> None:
        if len(work_on(self.task).typed.get(WRITTEN, "").split()) < FEWEST_WORDS:
            self._model.value = _TOO_SOON
        else:
            assess(self.task, {})
            self._changed()

    def _ticked(self, point: str, change: Any) -> None:
        if self._work and change.new != (point in self._work.ticked):
            assess(self.task, {point: change.new})
            self._changed()

    def _start_again(self) -> None:
        start_again(self.task)
        self._changed()


class Writing(LivePanel):
    """The writing task of that id."""

    def __init__(self, name: str, seed: int = 0) -> None:
        self.form = WritingForm(exercises.writing_task(name, seed=seed), self.changed)
        super().__init__(self.form.widget)

    def update(self) -> None:
        self.form.update()

    def still(self) -> Markup:
        return question_text(self.form.task)

    def __repr__(self) -> str:
        return f"{self.form.task.title}\n{self.form.task.text}"
