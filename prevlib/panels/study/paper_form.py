"""A mock paper or assignment being sat: a clock, one question at a time, and no feedback."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from math import ceil

import ipywidgets
from markupsafe import Markup

from prevlib.core.values import count
from prevlib.exercises import Question, WritingTask
from prevlib.panels.kit.live import TURN, LivePanel, heading
from prevlib.panels.kit.panel import button, canvas, row, swap
from prevlib.panels.study.answers import AnswerSheet
from prevlib.panels.study.writing import writing_box
from prevlib.pictures.markup import render
from prevlib.pictures.questions.views import question_text
from prevlib.practice.paper import WRITTEN
from prevlib.practice.sitting import Sitting


class _Page:
    """One item and its boxes. They send each key, so half an answer outlives the clock and the kernel."""

    def __init__(self, task: Question | WritingTask, answers: Mapping[str, str]) -> None:
        if isinstance(task, Question):
            sheet = AnswerSheet(task, answers)
            self.entries, self.widget = sheet.entries, sheet.widget
        else:
            self.entries = {WRITTEN: writing_box(answers.get(WRITTEN, ""))}
            self.widget = ipywidgets.VBox([canvas(question_text(task)), self.entries[WRITTEN]])
        for entry in self.entries.values():
            if entry.has_trait("continuous_update"):
                entry.continuous_update = True

    @property
    def answers(self) -> dict[str, str]:
        return {part: entry.value or "" for part, entry in self.entries.items()}

    def lock(self) -> None:
        for entry in self.entries.values():
            entry.disabled = True


class PaperForm:
    """What is typed is saved at each tick, on turning the page, and at hand-in."""

    def __init__(self, sitting: Sitting, on_hand_in: Callable[[Sitting], None], *, focus: bool) -> None:
        self.sitting, self._on_hand_in = sitting, on_hand_in
        self._index = 0
        # A page is kept once turned: on a slow connection its last keys can arrive after the click on Next.
        self._pages: dict[int, _Page] = {}
        self._clock, self._time_up = canvas(), canvas("", "pv-live")
        self._tabs = [
            button(str(index + 1), partial(self._turn_to, index), "pv-tab")
            for index in range(len(sitting.answers))
        ]
        self._title, self._desk, self._actions = (ipywidgets.VBox() for _ in range(3))
        self.widget = ipywidgets.VBox(
            [self._clock, row(*self._tabs), self._time_up, self._title, self._desk, self._actions]
        )
        self._turn_to(max((index for index, given in enumerate(sitting.answers) if given), default=0), focus)

    def update(self) -> None:
        """Save, move the clock, and take no more answers once time is up."""
        self._save()
        left = self.sitting.time_left()
        minutes = None if left is None else ceil(left / timedelta(minutes=1))
        self._clock.value = render("study/clock.html", start=self.sitting.start, minutes=minutes)
        if minutes == 0:
            self._time_up.value = render("common/notice.html", text="Time is up. Hand in your answers.")
            for page in self._pages.values():
                page.lock()
        self._mark_tabs()

    def _mark_tabs(self) -> None:
        for index, tab in enumerate(self._tabs):
            looks = {
                "begun": self._filled(index),
                "answered": not self._blanks(index),
                "current": index == self._index,
            }
            for look, applies in looks.items():
                (tab.add_class if applies else tab.remove_class)(f"pv-tab-{look}")

    def _filled(self, index: int) -> int:
        return sum(bool(text.strip()) for text in self.sitting.answers[index].values())

    def _blanks(self, index: int) -> int:
        return len(self.sitting.paper.items[index].part_ids) - self._filled(index)

    def _save(self) -> None:
        for index, page in self._pages.items():
            self.sitting = self.sitting.answer(index, page.answers)

    def _turn_to(self, index: int, focus: bool = True) -> None:
        item = self.sitting.paper.items[index]
        marks = f"{count(item.points)} mark{'' if item.points == 1 else 's'}"
        with TURN:
            if index not in self._pages:
                self._pages[index] = _Page(item.task, self.sitting.answers[index])
            self._index, self._desk.children = index, [self._pages[index].widget]
            swap(self._title, heading(f"Question {index + 1} of {len(self._tabs)} · {marks}", focus=focus))
            self._offer_actions()
            self.update()

    def _offer_actions(self) -> None:
        turns = [("Next", self._index + 1, ["pv-main"]), ("Previous", self._index - 1, [])]
        buttons = [
            button(label, partial(self._turn_to, index), *looks)
            for label, index, looks in turns
            if 0 <= index < len(self._tabs)
        ]
        swap(self._actions, row(*buttons, button("Hand in", self._confirm, "pv-apart")))

    def _confirm(self) -> None:
        with TURN:
            self.update()
            blanks = sum(map(self._blanks, range(len(self._tabs))))
            state = {0: "Nothing is blank", 1: "1 part is blank"}.get(blanks, f"{blanks} parts are blank")
            question = heading(f"{state}. Hand in now? You cannot change it afterwards.", focus=True)
            go_back = button("Not yet", partial(self._turn_to, self._index))
            unread = canvas(render("study/unread.html", result=self.sitting.paper.mark(self.sitting.answers)))
            choices = row(button("Yes, hand in", self._hand_in, "pv-main"), go_back)
            swap(self._actions, question, unread, choices)

    def _hand_in(self) -> None:
        with TURN:
            self._save()
            self._on_hand_in(self.sitting.hand_in())


class PaperPanel(LivePanel):
    """A panel that shows one screen at a time: before a paper, the paper itself, or after it."""

    def __init__(self) -> None:
        self.form: PaperForm | None = None
        self._screen = ipywidgets.VBox()
        super().__init__(self._screen)

    @abstractmethod
    def finished(self, sitting: Sitting, focus: bool = True) -> None:
        """Show the screen that follows hand-in."""

    def open(self, sitting: Sitting, focus: bool = True) -> None:
        """Show the sitting as it stands."""
        if sitting.handed_in:
            self.finished(sitting, focus)
        else:
            form = PaperForm(sitting, self.finished, focus=focus)
            self.show(form.widget, form=form)

    def show(self, *children: ipywidgets.Widget, form: PaperForm | None = None) -> None:
        with TURN:
            self.update()
            self.form = form
            swap(self._screen, *children)

    def update(self) -> None:
        with TURN:
            if self.form:
                self.form.update()

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))
