"""What the panels that ask one question after another share."""

from abc import abstractmethod
from itertools import count
from random import Random

import ipywidgets

from prevlib.exercises import Question
from prevlib.panels.kit import light
from prevlib.panels.kit.live import LivePanel, heading
from prevlib.panels.kit.panel import button, canvas, swap
from prevlib.panels.study.question_form import QuestionForm
from prevlib.pictures.markup import render
from prevlib.practice.attempts import remade
from prevlib.practice.selection import deal, last_dealt
from prevlib.practice.standing import current_standing
from prevlib.record.events import Dealt


class Asking(LivePanel):
    """The question last dealt here, above the evidence on its objective."""

    place: str

    def __init__(self, top: ipywidgets.Widget, *below: ipywidgets.Widget) -> None:
        self.form: QuestionForm | None = None
        self._dealt: Dealt | None = None
        self._chance, self._numbers = Random(), count(1)
        self._stage, self._evidence = light.VBox(), canvas()
        super().__init__(top, self._stage, self._evidence, *below)

    @property
    def question(self) -> Question | None:
        return self.form.question if self.form else None

    @abstractmethod
    def _next(self) -> None:
        """Move on from the current question."""

    @abstractmethod
    def _take_up(self, dealt: Dealt, question: Question) -> None:
        """Decide whether to show a question that was dealt on an earlier visit, or in another tab."""

    def _deal(self, question: Question, topic: str, *, focus: bool) -> None:
        deal(self.place, question, topic)
        self._dealt = last_dealt(self.place)
        self._ask(question, focus=focus)
        self.changed()

    def _deal_one_like_it(self, question: Question) -> None:
        self._deal(question, self._dealt.topic if self._dealt else "", focus=True)

    def _ask(self, question: Question, *, focus: bool) -> None:
        onward = [button("Next question", self._next)]
        self.form = QuestionForm(question, self.changed, self._deal_one_like_it, onward)
        self.form.update()
        swap(self._stage, heading(f"Question {next(self._numbers)}", focus=focus), self.form.widget)

    def update(self) -> None:
        if (dealt := last_dealt(self.place)) and dealt != self._dealt:
            self._dealt = dealt
            if question := remade(dealt.question):
                self._take_up(dealt, question)
        if self.form:
            self.form.update()
        found = current_standing().evidence.get(self.question.objective) if self.question else None
        self._evidence.value = render("study/evidence_line.html", evidence=found) if found else ""
