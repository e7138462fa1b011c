"""A question with a box for each part, and a place beside each for its verdict."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets

from prevlib.exercises import Part, Question, Task, Verdict
from prevlib.panels.kit.boxes import Box, Keep, choice_box, line_box, writing_box
from prevlib.panels.kit.panel import canvas, styled
from prevlib.pictures.questions.views import question_text, verdict_line
from prevlib.practice.paper import WRITTEN

_PROMPTS = {"rate": "e.g. 12.34%", "count": "a count", "number": "a number", "formula": "use pi, Se and Sp"}


def _box(part: Part, name: str, keep: Keep) -> Box:
    if part.form == "choice":
        return choice_box(part.label, part.options, keep)
    return line_box(part.label, f"{name}/{part.id}", keep, _PROMPTS[part.form])


class AnswerSheet:
    """It holds no answers of its own: `keep` gets each part as it changes, and `show` fills the boxes."""

    def __init__(self, task: Task, keep: Callable[[str, str], None], paper: str = "") -> None:
        name = f"{paper}/{task.id}/{task.seed}"
        self._parts = task.parts if isinstance(task, Question) else ()
        self._boxes = {part.id: _box(part, name, partial(keep, part.id)) for part in self._parts}
        self._verdicts = {part.id: canvas("", "pv-live") for part in self._parts}
        rows = [
            styled(
                ipywidgets.Box([self._boxes[part.id].widget, self._verdicts[part.id]]),
                "pv-answer",
                f"pv-{part.form}-answer",
            )
            for part in self._parts
        ]
        if not self._parts:
            self._boxes[WRITTEN] = writing_box(name, partial(keep, WRITTEN))
            rows.append(self._boxes[WRITTEN].widget)
        self.widget = ipywidgets.VBox([canvas(question_text(task)), *rows])

    def show(self, answers: Mapping[str, str], *, locked: bool = False) -> None:
        """Put each answer in its box."""
        for part, box in self._boxes.items():
            box.show(answers.get(part, ""))
            box.widget.disabled = locked

    def judge(self, verdicts: Mapping[str, Verdict]) -> None:
        """Put each verdict beside its part, and nothing beside the others."""
        for part in self._parts:
            self._verdicts[part.id].value = (
                verdict_line(part, verdicts[part.id]) if part.id in verdicts else ""
            )
