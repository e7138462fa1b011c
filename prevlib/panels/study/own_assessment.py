"""A written part, which its writer assesses against a model answer and a rubric."""

from collections.abc import Callable
from functools import partial
from textwrap import shorten

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import Prose, Question
from prevlib.exercises.marking.prose import WHOLE_ANSWER, jargon, sentences
from prevlib.panels.kit.boxes import ListBox
from prevlib.panels.kit.panel import canvas, styled, swap
from prevlib.pictures.markup import render
from prevlib.practice.work import Work, assess

_MOST_SENTENCES = 60


class OwnAssessment:
    """Empty until it is shown some work. A point is claimed by choosing the sentence that earns it."""

    def __init__(self, question: Question, part: Prose, changed: Callable[[], None]) -> None:
        self.question, self.part, self._changed = question, part, changed
        self._rows: list[tuple[ListBox, ipywidgets.HTML]] = []
        self.widget = styled(ipywidgets.VBox(), "pv-assessment")

    def close(self) -> None:
        self._rows = []
        swap(self.widget)

    def _open(self) -> None:
        self._model, self._tally = canvas("", "pv-live"), canvas("", "pv-live")
        self._rows, rows = [], []
        for place, point in enumerate(self.part.rubric):
            asks = "Does your answer make" if point.is_style else "Which of your sentences makes"
            box = ListBox(f"{asks} point {place + 1}?", partial(self._cite, place))
            note = canvas("", "pv-live")
            self._rows.append((box, note))
            examples = canvas(render("questions/point.html", point=point, number=place + 1))
            rows += [examples, styled(box.widget, "pv-claim"), note]
        swap(self.widget, self._model, *rows, self._tally)

    def show(self, work: Work) -> None:
        """Set the answer as it stands beside the model answer."""
        if not self._rows:
            self._open()
        answer, claims = work.typed.get(self.part.id, ""), work.claims(self.question, self.part)
        self._model.value = render(
            "questions/model_answer.html",
            part=self.part,
            strays=self.question.stray_figures(self.part, answer, work.typed),
            jargon=jargon(self.part, answer),
        )
        own = sentences(answer)[:_MOST_SENTENCES]
        for (box, note), point, claim in zip(self._rows, self.part.rubric, claims, strict=True):
            offered = dict.fromkeys(
                filter(None, [*([WHOLE_ANSWER] if point.is_style else own), claim.sentence])
            )
            none = "It does not" if point.is_style else "None of them"
            box.offer([(none, ""), *((shorten(each, 140), each) for each in offered)], claim.sentence)
            note.value = render("questions/claim.html", claim=claim, is_whole=claim.sentence == WHOLE_ANSWER)
        tally = "<p><b>Your own assessment: {} of {} points.</b> It is kept apart from your marks.</p>"
        self._tally.value = Markup(tally).format(sum(claim.is_earned for claim in claims), len(claims))

    def _cite(self, place: int, sentence: str) -> None:
        assess(self.question, self.part, {place: sentence})
        self._changed()
