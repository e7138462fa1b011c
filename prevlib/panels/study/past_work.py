"""Earlier papers and written answers, to read again."""

from functools import partial

import ipywidgets
from markupsafe import Markup

from prevlib.classroom import reopen
from prevlib.core.errors import InputError
from prevlib.exercises import Question
from prevlib.panels.kit import light
from prevlib.panels.kit.live import LivePanel, heading
from prevlib.panels.kit.panel import button, canvas, row, styled, swap
from prevlib.panels.study.marked_paper import MarkedPaper
from prevlib.panels.study.question_form import QuestionForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text, verdict_line
from prevlib.practice.past import PastEssay, label, past_work
from prevlib.record.events import Started
from prevlib.record.log import current_log


class PastWork(LivePanel):
    """A list of every paper and written answer, the latest first, above the one that is chosen."""

    def __init__(self) -> None:
        self._revision, self._listing = -1, False
        self._works: dict[str, Started | PastEssay] = {}
        self._live: MarkedPaper | QuestionForm | None = None
        self._list = styled(ipywidgets.Dropdown(description="Read again"), "pv-topic", "pv-long")
        self._list.observe(lambda _: None if self._listing else self._open(), "value")
        self._desk = light.VBox()
        super().__init__(self._list, self._desk)

    def update(self) -> None:
        if (revision := current_log().revision()) == self._revision:
            return
        self._revision, self._works = revision, {work.id: work for work in past_work(current_log().read())}
        first = "Choose…" if self._works else "No papers or written answers yet"
        options = ((first, None), *((label(work), id) for id, work in self._works.items()))
        if options != self._list.options:
            chosen, self._listing = self._list.value, True
            self._list.options = options
            self._list.value = chosen if chosen in self._works else None
            self._list.index = self._list.index or 0
            self._listing = False
        if self._live:
            self._live.update()

    def _open(self) -> None:
        work, self._live = self._works.get(self._list.value), None
        try:
            swap(self._desk, *(self._shown(work) if work else ()))
        except InputError as problem:
            swap(self._desk, canvas(render("common/notice.html", text=str(problem))))

    def _shown(self, work: Started | PastEssay) -> list[ipywidgets.Widget]:
        if isinstance(work, PastEssay):
            shown = render("study/past_essay.html", essay=work, question_text=question_text)
            if work.question and work.question.marked_parts:
                shown += render("study/past_figures.html", essay=work, verdict_line=verdict_line)
            if not (work.question and work.is_current):
                return [canvas(shown)]
            return [row(button("Carry on with this", partial(self._carry_on, work.question))), canvas(shown)]
        sitting = reopen(work)
        if sitting.handed_in and work.occasion == "mock":
            self._live = MarkedPaper(sitting, self.changed)
            return [self._live.widget]
        return [canvas(render("study/past_paper.html", sitting=sitting, question_text=question_text))]

    def _carry_on(self, question: Question) -> None:
        self._live = QuestionForm(question, self.changed, self._carry_on)
        self._live.update()
        swap(self._desk, heading("As you left it", focus=True), self._live.widget)

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))

    def __repr__(self) -> str:
        return "Your earlier papers and written answers, to read again."
