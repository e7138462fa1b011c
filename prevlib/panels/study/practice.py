"""Endless practice."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import CATALOGUE, OBJECTIVES, Question, case_studies, kinds, writing_tasks
from prevlib.panels.kit import light
from prevlib.panels.kit.panel import button, row, styled, swap
from prevlib.panels.study.asking import Asking
from prevlib.pictures.questions.views import question_text
from prevlib.practice.past import PastEssay, essays, label
from prevlib.practice.selection import CORE, deal, endless, last_dealt, unfinished
from prevlib.record.events import Dealt
from prevlib.record.log import Log, current_log

TOPICS: dict[str, Sequence[str]] = {
    "Mixed: lessons 1 to 7": [kind for objective in CORE for kind in kinds(objective)],
    "Mixed: the whole course": kinds(),
    **{objective.title: kinds(objective.id) for objective in OBJECTIVES.values()},
    "Written answers": writing_tasks(),
    "Case studies": case_studies(),
}
# "Read again" lists the rest.
MOST_OFFERED = 3


@lru_cache(maxsize=1)
def _unfinished_at(log: Log, revision: int) -> list[PastEssay]:
    """The half-worked studies and written answers that practice has dealt, the latest first."""
    dealt = {event.question for event in log.read(Practice.place) if isinstance(event, Dealt)}
    long = {each.subject for each in dealt if each.id in {*case_studies(), *writing_tasks()}}
    begun = essays([event for subject in long for event in log.read(subject)])
    return sorted((each for each in begun if each.is_unfinished), key=lambda each: -each.place)


class Practice(Asking):
    """New questions without end, on one objective or mixed. It opens where it was left."""

    place = "practice"

    def __init__(self) -> None:
        self._list = styled(ipywidgets.Dropdown(description="Topic", options=list(TOPICS)), "pv-topic")
        self._choose(self._list.value)
        self._list.observe(self._change_topic, "value")
        self._unfinished, self._listed = row(), list[PastEssay]()
        super().__init__(light.VBox([self._list, self._unfinished]))
        if not self.form:
            # Opening records nothing, so the first question of all must be the same on every visit.
            self._ask(unfinished() or next(endless(kinds()[:1], Random(0))), focus=False)
            self.tick()

    def _choose(self, topic: str) -> None:
        self._topic, self._questions = topic, endless(TOPICS[topic], Random())
        self._list.value = topic

    def _take_up(self, dealt: Dealt, question: Question) -> None:
        if dealt.topic in TOPICS and dealt.topic != self._topic:
            self._choose(dealt.topic)
        self._ask(question, focus=False)

    def _change_topic(self, _: object) -> None:
        if self._list.value != self._topic:
            self._choose(self._list.value)
            self._deal(next(self._questions), self._topic, focus=False)

    def _next(self) -> None:
        self._deal(next(self._questions), self._topic, focus=True)

    def update(self) -> None:
        super().update()
        log = current_log()
        others = [each for each in _unfinished_at(log, log.revision()) if each.question != self.question][
            :MOST_OFFERED
        ]
        if [each.id for each in others] != [each.id for each in self._listed]:
            self._listed = others
            buttons = (
                button(f"Carry on: {label(each)}", partial(self._carry_on, each.question), "pv-wraps")
                for each in others
                if each.question
            )
            swap(self._unfinished, *buttons)

    def _carry_on(self, question: Question) -> None:
        self._choose("Case studies" if question.marked_parts else "Written answers")
        self._deal(question, self._topic, focus=True)

    def changed(self) -> None:
        if self.question and not self._dealt:
            deal(self.place, self.question, self._topic)
            self._dealt = last_dealt(self.place)
        super().changed()

    def still(self) -> Markup:
        return question_text(CATALOGUE.question(kinds()[0], 0))

    def __repr__(self) -> str:
        return f"Endless practice. Topics: {'; '.join(TOPICS)}."
