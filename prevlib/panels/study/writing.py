"""A written answer, which the learner marks against a model answer and a rubric."""

from collections.abc import Sequence

import ipywidgets
from markupsafe import Markup

from prevlib import exercises
from prevlib.panels.kit.panel import Panel, button, canvas, row, styled
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice import attempts

FEWEST_WORDS = 5


def writing_box(text: str) -> ipywidgets.Textarea:
    """A box for a few sentences."""
    return styled(
        ipywidgets.Textarea(text, description="Your answer", rows=6, continuous_update=False), "pv-writing"
    )


def _tick(point: str, ticked: bool) -> ipywidgets.Checkbox:
    # Labels are typeset, so whatever lay between two bare dollar signs would become mathematics.
    box = ipywidgets.Checkbox(ticked, description=point.replace("$", r"\$"), indent=False)
    return styled(box, "pv-rubric")


class WritingForm:
    """The model answer and the rubric stay closed until something has been written."""

    def __init__(self, task: exercises.WritingTask, more_buttons: Sequence[ipywidgets.Button] = ()) -> None:
        self.task = task
        text, ticked = attempts.last_writing(task)
        self.box = writing_box(text)
        self.ticks = [_tick(point, point in ticked) for point in task.rubric]
        self._model, self._score = canvas("", "pv-live"), canvas("", "pv-live")
        self._rubric = ipywidgets.VBox()
        compare = button("Compare with a model answer", self.compare, "pv-main")
        self.widget = ipywidgets.VBox(
            [
                canvas(question_text(task)),
                self.box,
                row(compare, *more_buttons),
                self._model,
                self._rubric,
                self._score,
            ]
        )
        for control in (self.box, *self.ticks):
            control.observe(lambda _: self._record(), "value")

    def compare(self) -> None:
        """Open the model answer and the rubric."""
        if len(self.box.value.split()) < FEWEST_WORDS:
            self._model.value = "<p>Write a sentence or two first. You learn most from the comparison.</p>"
            return
        self._model.value = render("questions/model_answer.html", task=self.task)
        self._rubric.children = self.ticks

    def _record(self) -> None:
        ticked = [point for point, tick in zip(self.task.rubric, self.ticks, strict=True) if tick.value]
        attempts.record_writing(self.task, self.box.value, ticked)
        tally = f"Self-assessed: {len(ticked)} of {len(self.ticks)} points, kept apart from your marks."
        lines = [tally if self._rubric.children else "", attempts.store_warning()]
        self._score.value = Markup().join(Markup("<p>{}</p>").format(line) for line in lines if line)


class Writing(Panel):
    """The writing task of that id."""

    def __init__(self, name: str, seed: int = 0) -> None:
        self.form = WritingForm(exercises.writing_task(name, seed=seed))
        super().__init__(self.form.widget)

    def still(self) -> Markup:
        return question_text(self.form.task)

    def __repr__(self) -> str:
        return f"{self.form.task.title}\n{self.form.task.text}"
