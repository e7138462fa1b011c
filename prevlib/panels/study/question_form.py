"""A question being worked, with help in steps."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from random import Random

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import Part, Prose, Question, Verdict, one_like
from prevlib.panels.kit import light
from prevlib.panels.kit.panel import button, canvas, row, styled
from prevlib.panels.study.answers import AnswerSheet
from prevlib.panels.study.own_assessment import OwnAssessment
from prevlib.panels.study.step_boxes import StepBoxes, opened
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import worked_solution
from prevlib.practice.work import Work, assess, check, keep_typing, start_again, take_help, work_on
from prevlib.record.events import SOLUTION_SEEN, UNTRIED

FEWEST_WORDS = 5


def _reveal(widget: ipywidgets.Widget, is_shown: object) -> None:
    widget.layout.display = None if is_shown else "none"


class QuestionForm:
    """An answer sheet with Check, hints and the solution.

    `changed` follows each step, and calls `update`. `ask` puts another question in this one's place.
    """

    def __init__(
        self,
        question: Question,
        changed: Callable[[], None],
        ask: Callable[[Question], None],
        more: Sequence[ipywidgets.Button] = (),
    ) -> None:
        self.question, self._changed, self._ask = question, changed, ask
        self._work = Work()
        # The answers last marked. Unreadable ones are no attempt, so the record may not have them as checked.
        self._marked: dict[str, str] = {}
        self._verdicts: dict[str, Verdict] = {}
        self._solution_open = False
        self._steps: dict[str, StepBoxes] = {}
        # The boxes' text when the steps were last checked. None means: check them at the next redraw.
        self._steps_checked: dict[str, str] | None = None
        self._assessments = [OwnAssessment(question, part, changed) for part in question.written_parts]
        self._not_yet = {part.id: canvas("", "pv-live") for part in question.written_parts}
        self._sheet = AnswerSheet(
            question, self._keep, below={each.part.id: self._under(each) for each in self._assessments}
        )
        self._sheet.on_enter(self._keep_and_check)
        self._score, self._help = canvas("", "pv-live"), canvas("", "pv-live")
        self._hint_button = button("Hint", self._hint)
        self._solution_button = button("Show solution", self._toggle_solution)
        self._again = button("Try one like it", self._try_one_like_it)
        self._clear_button = button("Start again", self._start_again, "pv-apart")
        # What "Start again" took away, if any of it was writing. It can be put back until more is typed.
        self._cleared: dict[str, str] = {}
        _reveal(self._again, False)
        marking = [
            button("Check", self._check, "pv-enter"),
            self._hint_button,
            self._solution_button,
            self._again,
        ]
        buttons = row(
            *(marking if question.marked_parts else ()),
            *more,
            self._clear_button,
        )
        self.widget = styled(light.VBox([self._sheet.widget, buttons, self._score, self._help]), "pv-form")

    def _under(self, assessment: OwnAssessment) -> ipywidgets.VBox:
        compare = button("Compare with a model answer", partial(self._compare, assessment.part))
        return light.VBox([row(compare, self._not_yet[assessment.part.id]), assessment.widget])

    def update(self) -> None:
        if (work := work_on(self.question)) == self._work:
            return
        if work.checked not in (self._work.checked, self._marked):
            self._marked, self._verdicts = (
                work.checked,
                self.question.mark(work.checked) if work.checked else {},
            )
        self._show(work)

    def _show(self, work: Work) -> None:
        self._work = work
        self._sheet.show(work.typed, work.typed_at)
        # A verdict goes as soon as its answer is changed. In a long question, tasks still to come get none.
        verdicts = {part.id: self._verdicts[part.id] for part in self.question.marked_parts if self._verdicts}
        is_long = any(part.lead for part in self.question.parts)
        self._sheet.judge(
            {
                id: verdict
                for id, verdict in verdicts.items()
                if work.typed.get(id) == self._marked.get(id) and (id in self._marked or not is_long)
            }
        )
        self._show_steps(work)
        self._score.value = render(
            "questions/score.html",
            verdicts=[*verdicts.values()],
            outcome=work.outcome,
            has_writing=self._assessments,
        )
        _reveal(self._again, self._mistake() and (not is_long or len(self._marked) == len(verdicts)))
        for assessment in self._assessments:
            if assessment.part.id in work.cited:
                assessment.show(work)
            else:
                assessment.close()
        self._cleared = {} if work.typed else self._cleared
        self._clear_button.description = "Bring my answer back" if self._cleared else "Start again"
        self._hint_button.description = ("Hint", "Second hint", "No more hints")[work.hints]
        self._solution_button.description = "Hide solution" if self._solution_open else "Show solution"
        solution = worked_solution(self.question) if self._solution_open else ""
        self._help.value = render(
            "questions/help.html", hints=self.question.hints[: work.hints], solution=solution
        )

    def _show_steps(self, work: Work) -> None:
        """Offer the steps of each wrong answer that has no diagnosis. Once opened, they stay."""
        if self._steps_checked is None:
            self._steps_checked = work.typed
        for part in self.question.marked_parts:
            verdict = self._verdicts.get(part.id)
            is_dead_end = verdict and verdict.status == "incorrect" and not verdict.mistake
            if (is_dead_end or opened(part) in work.typed) and self.question.steps(part):
                if part.id not in self._steps:
                    start = partial(self._open_steps, part)
                    self._steps[part.id] = StepBoxes(self.question, part, start, self._keep, self._check_step)
                    self._sheet.put_under(part, self._steps[part.id].widget)
                self._steps[part.id].show(work, self._steps_checked)
            elif self._steps.pop(part.id, None):
                self._sheet.put_under(part)

    def _open_steps(self, part: Part) -> None:
        keep_typing(self.question, opened(part), "open")
        take_help(self.question, 1)
        self._redraw()

    def _check_step(self, step: str, text: str, typed_at: int) -> None:
        keep_typing(self.question, step, text, typed_at)
        self._steps_checked = None
        self._redraw()

    def _mistake(self) -> str | None:
        return next(
            (each.mistake for each in self._verdicts.values() if each.mistake and not each.credit), None
        )

    def _redraw(self) -> None:
        self._show(work_on(self.question))
        self._changed()

    def _keep(self, part: str, text: str, typed_at: int) -> None:
        keep_typing(self.question, part, text, typed_at)
        self._changed()

    def _keep_and_check(self, part: str, text: str, typed_at: int) -> None:
        keep_typing(self.question, part, text, typed_at)
        self._check()

    def _check(self) -> None:
        self._marked, self._verdicts = check(self.question)
        self._steps_checked = None
        self._redraw()

    def _compare(self, part: Prose) -> None:
        """The model answer gives away the figures before it, so those are marked first."""
        work, reason = work_on(self.question), ""
        if len(work.typed.get(part.id, "").split()) < FEWEST_WORDS:
            reason = "Write a sentence or two first. You learn most from the comparison."
        elif self.question.marked_parts:
            self._marked, self._verdicts = check(self.question)
            before = takewhile(lambda earlier: earlier is not part, self.question.parts)
            untried = (each for each in before if each.key and self._verdicts[each.id].status in UNTRIED)
            if work.help_used < SOLUTION_SEEN and (blank := next(untried, None)):
                reason = f"Answer “{blank.label}” first: the model answer would give it away."
        self._not_yet[part.id].value = Markup("<p>{}</p>").format(reason) if reason else ""
        if not reason:
            assess(self.question, part, {})
        self._redraw()

    def _try_one_like_it(self) -> None:
        if like := one_like(self.question, self._mistake() or "", Random()):
            self._ask(like)
        else:
            self._score.value += "<p>No other question leaves that mistake open. Try this one again.</p>"
            _reveal(self._again, False)

    def _hint(self) -> None:
        take_help(self.question, min(work_on(self.question).hints + 1, len(self.question.hints)))
        self._changed()

    def _toggle_solution(self) -> None:
        self._solution_open = not self._solution_open
        take_help(self.question, SOLUTION_SEEN)
        self._redraw()

    def _start_again(self) -> None:
        if self._cleared:
            for part, text in self._cleared.items():
                keep_typing(self.question, part, text)
        else:
            typed = work_on(self.question).typed
            self._cleared = typed if any(part.id in typed for part in self.question.written_parts) else {}
            start_again(self.question)
        self._marked, self._verdicts, self._solution_open = {}, {}, False
        self._redraw()
