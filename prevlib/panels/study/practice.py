"""Endless practice, and review of what is due."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import count
from random import Random

import ipywidgets
from markupsafe import Markup

from prevlib.exercises import OBJECTIVES, Question, case_studies, kinds, question, writing_tasks
from prevlib.panels.kit import light
from prevlib.panels.kit.live import LivePanel, heading
from prevlib.panels.kit.panel import button, canvas, row, styled, swap
from prevlib.panels.study.question_form import QuestionForm
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.attempts import remade
from prevlib.practice.past import PastEssay, essays, label
from prevlib.practice.selection import CORE, deal, endless, for_review, last_dealt, unfinished
from prevlib.practice.standing import current_standing
from prevlib.practice.work import work_on
from prevlib.record.events import Dealt, now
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


class _Asking(LivePanel):
    """The question last dealt here, above the mastery of its objective."""

    place: str

    def __init__(self, top: ipywidgets.Widget) -> None:
        self.form: QuestionForm | None = None
        self._dealt: Dealt | None = None
        self._chance, self._numbers = Random(), count(1)
        self._stage, self._mastery = light.VBox(), canvas()
        super().__init__(top, self._stage, self._mastery)

    @property
    def task(self) -> Question | None:
        return self.form.task if self.form else None

    @abstractmethod
    def _next(self) -> None:
        """Move on from the current question."""

    @abstractmethod
    def _take_up(self, dealt: Dealt, task: Question) -> None:
        """Meet a question that was dealt on an earlier visit, or in another tab."""

    def _deal(self, task: Question, topic: str, *, focus: bool) -> None:
        deal(self.place, task, topic)
        self._dealt = last_dealt(self.place)
        self._ask(task, focus=focus)
        self.changed()

    def _deal_one_like_it(self, task: Question) -> None:
        self._deal(task, self._dealt.topic if self._dealt else "", focus=True)

    def _ask(self, task: Question, *, focus: bool) -> None:
        onward = [button("Next question", self._next)]
        self.form = QuestionForm(task, self.changed, self._deal_one_like_it, onward)
        self.form.update()
        swap(self._stage, heading(f"Question {next(self._numbers)}", focus=focus), self.form.widget)

    def update(self) -> None:
        if (dealt := last_dealt(self.place)) and dealt != self._dealt:
            self._dealt = dealt
            if task := remade(dealt.question):
                self._take_up(dealt, task)
        if self.form:
            self.form.update()
        objective = self.task.objective if self.task else None
        found = [mastery for mastery in current_standing().mastery if mastery.objective.id == objective]
        self._mastery.value = render("study/mastery_line.html", mastery=found[0]) if found else ""


class Practice(_Asking):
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

    def _take_up(self, dealt: Dealt, task: Question) -> None:
        if dealt.topic in TOPICS and dealt.topic != self._topic:
            self._choose(dealt.topic)
        self._ask(task, focus=False)

    def _change_topic(self, _: object) -> None:
        if self._list.value != self._topic:
            self._choose(self._list.value)
            self._deal(next(self._questions), self._topic, focus=False)

    def _next(self) -> None:
        self._deal(next(self._questions), self._topic, focus=True)

    def update(self) -> None:
        super().update()
        log = current_log()
        others = [each for each in _unfinished_at(log, log.revision()) if each.task != self.task][
            :MOST_OFFERED
        ]
        if [each.id for each in others] != [each.id for each in self._listed]:
            self._listed = others
            buttons = (
                button(f"Carry on: {label(each)}", partial(self._carry_on, each.task), "pv-wraps")
                for each in others
                if each.task
            )
            swap(self._unfinished, *buttons)

    def _carry_on(self, task: Question) -> None:
        self._choose("Case studies" if task.marked_parts else "Written answers")
        self._deal(task, self._topic, focus=True)

    def changed(self) -> None:
        if self.task and not self._dealt:
            deal(self.place, self.task, self._topic)
            self._dealt = last_dealt(self.place)
        super().changed()

    def still(self) -> Markup:
        return question_text(question(kinds()[0]))

    def __repr__(self) -> str:
        return f"Endless practice. Topics: {'; '.join(TOPICS)}."


class Review(_Asking):
    """A new question on each skill that is due."""

    place = "review"

    def __init__(self) -> None:
        self._status = canvas("", "pv-live")
        self._start = button("Start review", self._next, "pv-main")
        super().__init__(row(self._status, self._start))

    def _take_up(self, dealt: Dealt, task: Question) -> None:
        if self.form or not work_on(task).outcome:
            self._ask(task, focus=False)

    def _next(self) -> None:
        due, last = current_standing().due(now()), self._dealt.topic if self._dealt else ""
        if due:
            # The one after the last keeps a skipped skill from coming straight back.
            skill = due[(due.index(last) + 1) % len(due) if last in due else 0]
            self._deal(for_review(skill, self._chance), skill, focus=True)
        else:
            self.form = None
            swap(self._stage, heading("Review finished", focus=True))
            self.tick()

    def update(self) -> None:
        super().update()
        standing = current_standing()
        can_start = standing.due(now()) and not self.form
        self._status.value = render("study/due.html", standing=standing, now=now())
        self._start.layout.display = None if can_start else "none"
        if can_start:
            swap(self._stage)

    def still(self) -> Markup:
        return Markup(self._status.value)

    def __repr__(self) -> str:
        return self.still().striptags()
