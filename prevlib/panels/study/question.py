"""A marked question, with help in steps."""

import secrets
from collections.abc import Callable, Sequence

import ipywidgets
from markupsafe import Markup

from prevlib import exercises
from prevlib.panels.kit.panel import Panel, button, canvas, row, styled, swap
from prevlib.panels.study.answers import AnswerSheet
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text, worked_solution
from prevlib.practice import attempts
from prevlib.record.events import SOLUTION_SEEN


class QuestionForm:
    """An answer sheet with Check, hints and the solution. It opens on the learner's last answers."""

    def __init__(
        self,
        question: exercises.Question,
        more_buttons: Sequence[ipywidgets.Button] = (),
        on_check: Callable[[], None] = lambda: None,
    ) -> None:
        self.question, self._on_check = question, on_check
        self._help_used = attempts.help_used(question)
        self._hints_shown, self._solution_open = 0, False
        self.sheet = AnswerSheet(question, attempts.last_answers(question))
        self._checked = self.sheet.answers
        self._score, self._help = canvas("", "pv-live"), canvas("", "pv-live")
        self._hint_button = button("Hint", self.hint)
        self._solution_button = button("Show solution", self.toggle_solution)
        buttons = row(
            button("Check", self.check, "pv-enter"), self._hint_button, self._solution_button, *more_buttons
        )
        self.widget = styled(
            ipywidgets.VBox([self.sheet.widget, buttons, self._score, self._help]), "pv-form"
        )
        if any(self._checked.values()):
            self._show(question.mark(self._checked))

    def check(self) -> None:
        """Mark the answers, and record them if they differ from the last ones checked."""
        answers = self.sheet.answers
        is_new, self._checked = answers != self._checked, answers
        self._show(
            attempts.submit(self.question, answers, self._help_used)
            if is_new
            else self.question.mark(answers)
        )
        self._on_check()

    def hint(self) -> None:
        """Show one more hint."""
        self._hints_shown = min(self._hints_shown + 1, len(self.question.hints))
        self._hint_button.description = "Second hint"
        self._hint_button.disabled = self._hints_shown == len(self.question.hints)
        self._helped(self._hints_shown)

    def toggle_solution(self) -> None:
        """Open the worked solution, or close it again."""
        self._solution_open = not self._solution_open
        self._solution_button.description = "Hide solution" if self._solution_open else "Show solution"
        self._helped(SOLUTION_SEEN)

    def _helped(self, level: int) -> None:
        if level > self._help_used:
            self._help_used = level
            attempts.record_help(self.question, level)
        solution = worked_solution(self.question) if self._solution_open else ""
        self._help.value = render(
            "questions/help.html", hints=self.question.hints[: self._hints_shown], solution=solution
        )

    def _show(self, verdicts: dict[str, exercises.Verdict]) -> None:
        self.sheet.show(verdicts)
        self._score.value = render(
            "questions/score.html",
            marks=sum(verdict.credit for verdict in verdicts.values()),
            parts=len(verdicts),
            after_solution=self._help_used >= SOLUTION_SEEN,
            warning=attempts.store_warning(),
        )


class Question(Panel):
    """The question of that id. A generated kind also gets a button that brings new numbers."""

    def __init__(self, name: str, seed: int = 0) -> None:
        super().__init__()
        self._name = name
        generated = name in exercises.kinds()
        self._buttons = [button("New numbers", self._renew)] if generated else []
        self._ask(seed if generated else None)

    def _renew(self) -> None:
        self._ask(secrets.randbelow(10**9))

    def _ask(self, seed: int | None) -> None:
        self.form = QuestionForm(exercises.question(self._name, seed=seed), self._buttons)
        swap(self.widget, self.form.widget)

    def still(self) -> Markup:
        question = self.form.question
        return question_text(question) + render("questions/parts.html", parts=question.parts)

    def __repr__(self) -> str:
        return f"{self.form.question.title}\n{self.form.question.text}"
