"""A question with a box for each part, and a place beside each for its verdict."""

from collections.abc import Mapping
from functools import partial

import ipywidgets

from prevlib.exercises import Part, Question, Verdict
from prevlib.panels.kit.panel import canvas, styled
from prevlib.pictures.questions.views import question_text, verdict_line

_PROMPTS = {"rate": "e.g. 12.34%", "count": "a count", "number": "a number", "formula": "use pi, Se and Sp"}


def _entry(part: Part, answer: str) -> ipywidgets.ValueWidget:
    if part.form == "choice":
        chosen = answer if answer in part.options else None
        return ipywidgets.RadioButtons(description=part.label, options=part.options, value=chosen)
    # Sent on Enter or on leaving the box: a value sent with each key could arrive after the click on Check.
    return ipywidgets.Text(
        answer, description=part.label, placeholder=_PROMPTS[part.form], continuous_update=False
    )


class AnswerSheet:
    """A verdict goes as soon as its answer is changed."""

    def __init__(self, question: Question, answers: Mapping[str, str]) -> None:
        self._parts = question.parts
        self.entries = {part.id: _entry(part, answers.get(part.id, "")) for part in question.parts}
        self._verdicts = {part.id: canvas("", "pv-live") for part in question.parts}
        rows = []
        for part in question.parts:
            self.entries[part.id].observe(partial(self._entered, part.id), "value")
            line = ipywidgets.Box([self.entries[part.id], self._verdicts[part.id]])
            rows.append(styled(line, "pv-answer", f"pv-{part.form}-answer"))
        self.widget = ipywidgets.VBox([canvas(question_text(question)), *rows])

    @property
    def answers(self) -> dict[str, str]:
        """What is in each box."""
        return {part: entry.value or "" for part, entry in self.entries.items()}

    def show(self, verdicts: Mapping[str, Verdict]) -> None:
        """Put each verdict beside its part."""
        for part in self._parts:
            self._verdicts[part.id].value = verdict_line(part, verdicts[part.id])

    def _entered(self, part: str, _: object) -> None:
        self._verdicts[part].value = ""
