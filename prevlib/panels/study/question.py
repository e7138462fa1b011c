"""One question of a lesson."""

import secrets
from functools import partial

import ipywidgets
from markupsafe import Markup

from prevlib import exercises
from prevlib.panels.kit.live import LivePanel, heading
from prevlib.panels.kit.panel import button, swap
from prevlib.panels.study.question_form import QuestionForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.attempts import reference, remade
from prevlib.practice.selection import deal, last_dealt, lesson_place


class Question(LivePanel):
    """The question or case study of that id. A generated one also gets a button that brings new numbers."""

    def __init__(self, name: str, seed: int = 0) -> None:
        self._first = exercises.question(name, seed=seed)
        self._place = lesson_place(name, self._first.seed or 0)
        self._stage = ipywidgets.VBox()
        self._ask(self._first)
        super().__init__(self._stage)

    def update(self) -> None:
        dealt = last_dealt(self._place)
        if dealt and dealt.question != reference(self.form.task) and (task := remade(dealt.question)):
            self._ask(task)
        self.form.update()

    def _deal(self, title: str, task: exercises.Question) -> None:
        deal(self._place, task)
        self._ask(task, title)
        self.changed()

    def _renew(self) -> None:
        self._deal("New numbers", exercises.question(self.form.task.id, secrets.randbelow(10**9)))

    def _ask(self, task: exercises.Question, title: str = "") -> None:
        more = [] if task.seed is None else [button("New numbers", self._renew)]
        if task.id != self._first.id:
            more.append(
                button("Back to the lesson's", partial(self._deal, "The lesson's question", self._first))
            )
        self.form = QuestionForm(task, self.changed, partial(self._deal, "One like it"), more)
        swap(self._stage, *([heading(title, focus=True)] if title else []), self.form.widget)

    def still(self) -> Markup:
        return question_text(self._first) + render("questions/parts.html", parts=self._first.parts)

    def __repr__(self) -> str:
        return f"{self._first.title}\n{self._first.text}"


class Writing(Question):
    """The writing task of that id."""

    def __init__(self, name: str, seed: int = 0) -> None:
        super().__init__(exercises.writing_task(name, seed).id, seed)
