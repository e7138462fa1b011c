"""A question with a box for each part, and a place beside each for its verdict."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import Part, Question, Verdict
from prevlib.exercises.model.parts import Calculation, Choice
from prevlib.panels.kit import light
from prevlib.panels.kit.boxes import InputBox, KeepTyping, TextBox, choice_box, line_box, writing_box
from prevlib.panels.kit.panel import canvas, styled, swap
from prevlib.pictures.questions.views import question_text, verdict_line

_PROMPTS = {"rate": "e.g. 12.34%", "count": "a count", "number": "a number", "formula": "use pi, Se and Sp"}
_LONG_LABEL = 44

# Takes a part's id, its text, and when that was typed.
KeepPart = Callable[[str, str, int], None]


def _box(part: Part, name: str, keep: KeepTyping) -> InputBox:
    if part.form == "choice":
        return choice_box(part.label, part.options, lambda option: keep(option, 0))
    if part.form == "writing":
        return writing_box(part.label, f"{name}/{part.id}", keep)
    is_area = isinstance(part, Calculation) and part.term.unit == "area"
    return line_box(part.label, f"{name}/{part.id}", keep, "e.g. 0.765" if is_area else _PROMPTS[part.form])


class AnswerSheet:
    """It holds no answers of its own: `keep` gets each part as it changes, and `show` fills the boxes.

    `below` has a widget to follow any part.
    """

    def __init__(
        self,
        question: Question,
        keep: KeepPart,
        paper: str = "",
        below: Mapping[str, ipywidgets.Widget] | None = None,
    ) -> None:
        name = f"{paper}/{question.id}/{question.seed}"
        self._question = question
        self._boxes = {part.id: _box(part, name, partial(keep, part.id)) for part in question.parts}
        self._lines: dict[str, ipywidgets.Box] = {}
        self._verdicts = {part.id: canvas("", "pv-live") for part in question.marked_parts}
        self.widget = light.VBox([canvas(question_text(question)), *self._rows(below or {})])

    def _rows(self, below: Mapping[str, ipywidgets.Widget]) -> Iterator[ipywidgets.Widget]:
        is_long = any(
            len(part.label) > _LONG_LABEL for part in self._question.marked_parts if not part.options
        )
        for part in self._question.parts:
            if part.lead:
                yield canvas(Markup('<p class="pv-lead">{}</p>').format(part.lead))
            box = self._boxes[part.id].widget
            if part.id in self._verdicts:
                looks = "pv-answer", f"pv-{part.form}-answer", *["pv-long-answer"] * is_long
                box = self._lines[part.id] = styled(light.Box([box, self._verdicts[part.id]]), *looks)
            yield from filter(None, [box, below.get(part.id)])

    def put_under(self, part: Part, *widgets: ipywidgets.Widget) -> None:
        """Put these under a marked part's box and verdict, in place of whatever was there."""
        line = self._lines[part.id]
        swap(line, *line.children[:2], *widgets)

    def on_enter(self, enter: KeepPart) -> None:
        """Give a marked part's typing to `enter`, in place of `keep`, when Enter has ended it."""
        for part in self._question.marked_parts:
            if isinstance(box := self._boxes[part.id], TextBox):
                box.on_enter(partial(enter, part.id))

    def show(self, answers: Mapping[str, str], typed_at: Mapping[str, int], *, locked: bool = False) -> None:
        """Put each answer in its box. An option may have been stored in other words."""
        for part in self._question.parts:
            box, answer = self._boxes[part.id], answers.get(part.id, "")
            # Locked first, because an open box keeps any typing that is newer than the record's.
            box.widget.disabled = locked
            if isinstance(box, TextBox):
                box.show(answer, typed_at.get(part.id, 0))
            elif isinstance(part, Choice):
                box.show((answer and part.option_for(answer)) or "")

    def judge(self, verdicts: Mapping[str, Verdict]) -> None:
        """Put each verdict beside its part, and nothing beside the others."""
        for part in self._question.marked_parts:
            self._verdicts[part.id].value = (
                verdict_line(part, verdicts[part.id]) if part.id in verdicts else ""
            )
