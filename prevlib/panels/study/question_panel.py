"""One question of a lesson."""

import secrets
from functools import partial

from markupsafe import Markup

from prevlib import exercises
from prevlib.exercises import CATALOGUE
from prevlib.panels.kit import light
from prevlib.panels.kit.live import LivePanel, heading
from prevlib.panels.kit.panel import button, swap
from prevlib.panels.study.question_form import QuestionForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.attempts import reference, remade
from prevlib.practice.selection import deal, last_dealt, lesson_place
from prevlib.practice.work import Work, work_on


class Question(LivePanel):
    """The question or case study of that id. A generated one also gets a button that brings new numbers."""

    def __init__(self, name: str, seed: int = 0) -> None:
        self._first = exercises.question(name, seed=seed)
        self._place = lesson_place(name, self._first.seed or 0)
        self._retired = [exercises.question(old, seed=seed) for old in CATALOGUE.predecessors(name)]
        self._stage = light.VBox()
        self._ask(self._first)
        super().__init__(self._stage)

    def update(self) -> None:
        if (question := self._last_worked()) and reference(question) != reference(self.form.question):
            self._ask(question)
        self.form.update()

    def _last_worked(self) -> exercises.Question | None:
        """What the learner left in this panel, even on a kind that has since been retired."""
        for first in (self._first, *self._retired):
            if dealt := last_dealt(lesson_place(first.id, first.seed or 0)):
                return remade(dealt.question)
            if work_on(first) != Work():
                return first
        return None

    def _deal(self, title: str, question: exercises.Question) -> None:
        deal(self._place, question)
        self._ask(question, title)
        self.changed()

    def _renew(self) -> None:
        kind = CATALOGUE.current(self.form.question.id)
        self._deal("New numbers", exercises.question(kind, secrets.randbelow(10**9)))

    def _ask(self, question: exercises.Question, title: str = "") -> None:
        more = [] if question.seed is None else [button("New numbers", self._renew)]
        if question.id != self._first.id:
            more.append(
                button("Back to the lesson's", partial(self._deal, "The lesson's question", self._first))
            )
        self.form = QuestionForm(question, self.changed, partial(self._deal, "One like it"), more)
        swap(self._stage, *([heading(title, focus=True)] if title else []), self.form.widget)

    def still(self) -> Markup:
        return question_text(self._first) + render("questions/parts.html", parts=self._first.parts)

    def __repr__(self) -> str:
        return f"{self._first.title}\n{self._first.text}"


class Writing(Question):
    """The writing task of that id."""

    def __init__(self, name: str, seed: int = 0) -> None:
        super().__init__(exercises.writing_task(name, seed).id, seed)
