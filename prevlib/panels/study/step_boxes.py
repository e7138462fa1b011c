"""The offer to work a part in steps, and then a box for each step."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import Part, Question
from prevlib.panels.kit import light
from prevlib.panels.kit.boxes import TextBox, line_box
from prevlib.panels.kit.panel import button, canvas, styled, swap
from prevlib.panels.study.answers import KeepPart
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import verdict_line
from prevlib.practice.work import Work


def opened(part: Part) -> str:
    """The id under which the record notes that a part's steps are open."""
    return f"{part.id}/steps"


class StepBoxes:
    """Its boxes are kept like any others, by `keep` and `enter`. `start` is called to open them."""

    def __init__(
        self,
        question: Question,
        part: Part,
        start: Callable[[], None],
        keep: KeepPart,
        enter: KeepPart,
    ) -> None:
        self._question, self._part, self._keep, self._enter = question, part, keep, enter
        self._boxes: dict[str, TextBox] = {}
        self._verdicts: dict[str, ipywidgets.HTML] = {}
        note = canvas(Markup('<p class="pv-quiet">This counts as a hint.</p>'))
        self.widget = styled(light.VBox([button("Work it in steps", start), note]), "pv-in-steps")

    def _open(self) -> None:
        rows = []
        for step in self._question.steps(self._part):
            name = f"/{self._question.id}/{self._question.seed}/{step.id}"
            box = self._boxes[step.id] = line_box(step.label, name, partial(self._keep, step.id))
            box.on_enter(partial(self._enter, step.id))
            verdict = self._verdicts[step.id] = canvas("", "pv-live")
            rows.append(styled(light.Box([box.widget, verdict]), "pv-answer", "pv-long-answer"))
        swap(self.widget, canvas(render("questions/steps.html"), "pv-live"), *rows)

    def show(self, work: Work, checked: Mapping[str, str]) -> None:
        """Fill the boxes, if they are open. A step has a verdict while it holds what was last checked."""
        if opened(self._part) not in work.typed:
            return
        if not self._boxes:
            self._open()
        verdicts = self._question.mark_steps(self._part, checked)
        for step in self._question.steps(self._part):
            self._boxes[step.id].show(work.typed.get(step.id, ""), work.typed_at.get(step.id, 0))
            is_checked = step.id in checked and work.typed.get(step.id) == checked[step.id]
            self._verdicts[step.id].value = (
                verdict_line(step, verdicts[step.id], working=False, is_step=True) if is_checked else ""
            )
