"""A marked question, with help in steps."""

import secrets
from collections.abc import Callable, Sequence

import ipywidgets
from markupsafe import Markup

from prevlib import exercises
from prevlib.panels.kit.live import LivePanel, heading
from prevlib.panels.kit.panel import button, canvas, row, styled, swap
from prevlib.panels.study.answers import AnswerSheet
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text, worked_solution
from prevlib.practice.attempts import remade
from prevlib.practice.selection import deal, last_dealt, lesson_place
from prevlib.practice.work import Work, check, keep_typing, start_again, take_help, work_on
from prevlib.record.events import SOLUTION_SEEN


class QuestionForm:
    """An answer sheet with Check, hints and the solution. `changed` follows each step, and calls `update`."""

    def __init__(
        self, task: exercises.Question, changed: Callable[[], None], more: Sequence[ipywidgets.Button] = ()
    ) -> None:
        self.task, self._changed = task, changed
        self._work = Work()
        # The answers last marked. Unreadable ones are no attempt, so the record may not have them as checked.
        self._marked: dict[str, str] = {}
        self._verdicts: dict[str, exercises.Verdict] = {}
        self._solution_open = False
        self._sheet = AnswerSheet(task, self._keep)
        self._score, self._help = canvas("", "pv-live"), canvas("", "pv-live")
        self._hint_button = button("Hint", self._hint)
        self._solution_button = button("Show solution", self._toggle_solution)
        buttons = row(
            button("Check", self._check, "pv-enter"),
            self._hint_button,
            self._solution_button,
            *more,
            button("Start again", self._start_again, "pv-apart"),
        )
        self.widget = styled(
            ipywidgets.VBox([self._sheet.widget, buttons, self._score, self._help]), "pv-form"
        )

    def update(self) -> None:
        if (work := work_on(self.task)) == self._work:
            return
        if work.checked not in (self._work.checked, self._marked):
            self._marked, self._verdicts = work.checked, self.task.mark(work.checked) if work.checked else {}
        self._show(work)

    def _show(self, work: Work) -> None:
        self._work = work
        self._sheet.show(work.typed)
        # A verdict goes as soon as its answer is changed.
        unchanged = [part for part in self._verdicts if work.typed.get(part) == self._marked.get(part)]
        self._sheet.judge({part: self._verdicts[part] for part in unchanged})
        self._score.value = render("questions/score.html", verdicts=self._verdicts, outcome=work.outcome)
        self._show_help(work.hints)

    def _show_help(self, hints: int) -> None:
        self._hint_button.description = ("Hint", "Second hint", "No more hints")[hints]
        self._solution_button.description = "Hide solution" if self._solution_open else "Show solution"
        solution = worked_solution(self.task) if self._solution_open else ""
        self._help.value = render("questions/help.html", hints=self.task.hints[:hints], solution=solution)

    def _redraw(self) -> None:
        self._show(work_on(self.task))
        self._changed()

    def _keep(self, part: str, text: str) -> None:
        keep_typing(self.task, part, text)
        self._changed()

    def _check(self) -> None:
        self._marked, self._verdicts = check(self.task)
        self._redraw()

    def _hint(self) -> None:
        take_help(self.task, min(work_on(self.task).hints + 1, len(self.task.hints)))
        self._changed()

    def _toggle_solution(self) -> None:
        self._solution_open = not self._solution_open
        take_help(self.task, SOLUTION_SEEN)
        self._redraw()

    def _start_again(self) -> None:
        start_again(self.task)
        self._marked, self._verdicts, self._solution_open = {}, {}, False
        self._redraw()


class Question(LivePanel):
    """The question of that id. A generated kind also gets a button that brings new numbers."""

    def __init__(self, name: str, seed: int = 0) -> None:
        self._first = exercises.question(name, seed=seed)
        self._place = lesson_place(name, self._first.seed or 0)
        self._stage = ipywidgets.VBox()
        self._ask(self._first, focus=False)
        super().__init__(self._stage)

    def update(self) -> None:
        dealt = last_dealt(self._place)
        if dealt and dealt.question.seed != self.form.task.seed:
            task = remade(dealt.question)
            if isinstance(task, exercises.Question):
                self._ask(task, focus=False)
        self.form.update()

    def _renew(self) -> None:
        task = exercises.question(self._first.id, secrets.randbelow(10**9))
        deal(self._place, task)
        self._ask(task, focus=True)
        self.changed()

    def _ask(self, task: exercises.Question, *, focus: bool) -> None:
        more = [] if task.seed is None else [button("New numbers", self._renew)]
        self.form = QuestionForm(task, self.changed, more)
        swap(self._stage, *([heading("New numbers", focus=True)] if focus else []), self.form.widget)

    def still(self) -> Markup:
        return question_text(self._first) + render("questions/parts.html", parts=self._first.parts)

    def __repr__(self) -> str:
        return f"{self._first.title}\n{self._first.text}"
