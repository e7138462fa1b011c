"""A mock paper or assignment being sat: a clock, one question at a time, and no feedback."""

from collections.abc import Callable, Mapping
from functools import partial

from prevlib.core.values import count
from prevlib.panels.kit import light
from prevlib.panels.kit.boxes import Typing, name_in_page
from prevlib.panels.kit.live import heading
from prevlib.panels.kit.page import listen
from prevlib.panels.kit.panel import button, canvas, row, styled, swap
from prevlib.panels.study.answers import AnswerSheet
from prevlib.pictures.markup import render
from prevlib.practice.sitting import Sitting


class PaperForm:
    """Each part goes to the record as it changes. `changed` follows each step, and calls `update`."""

    def __init__(self, sitting: Sitting, changed: Callable[[], None], *, focus: bool) -> None:
        self.sitting, self._changed = sitting, changed
        self.is_leaving = False
        self._source = sitting.start.source
        self._was_open = sitting.is_open
        # Earlier pages stay alive, because on a slow connection typing can arrive after the click on Next.
        self._pages: dict[int, AnswerSheet] = {}
        self._clock = canvas("", "pv-clock-face")
        self._tabs = [
            button(str(index + 1), partial(self._turn_to, index), "pv-tab")
            for index in range(len(sitting.answers))
        ]
        self._time_up, self._title, self._desk, self._actions = (light.VBox() for _ in range(4))
        self.widget = light.VBox(
            [self._clock, self._time_up, row(*self._tabs), self._title, self._desk, self._actions]
        )
        listen(self.widget, "recovers", self._recover)
        self._turn_to(max((index for index, given in enumerate(sitting.answers) if given), default=0), focus)

    @property
    def is_outdated(self) -> bool:
        """Whether the tutor's file has changed since this form was made."""
        return self.sitting.start.source != self._source

    def update(self) -> None:
        """Show the sitting as the record now has it."""
        self.sitting = sitting = self.sitting.current()
        self._clock.value = render("study/clock.html", start=sitting.start, left=sitting.time_left())
        is_open = sitting.is_open
        if not is_open and not sitting.handed_in and not self._time_up.children:
            notice = heading("Time is up. Your answers are kept as they stand.", focus=self._was_open)
            swap(
                self._time_up, styled(row(notice, button("Hand in", self._hand_in, "pv-main")), "pv-time-up")
            )
            self._offer_actions()
        for index, page in self._pages.items():
            page.show(sitting.answers[index], sitting.typed_at.get(index, {}), locked=not is_open)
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
        return len(self.sitting.paper.items[index].question.parts) - self._filled(index)

    def _keep(self, index: int, part: str, text: str, typed_at: int) -> None:
        self.sitting.answer(index, {part: text}, typed_at)
        self._changed()

    def _recover(self, pending: Mapping[str, Typing]) -> None:
        """Take typing that the page kept and the record lacks, on any question, even after time is up."""
        for index, item in enumerate(self.sitting.paper.items):
            for part in item.question.parts:
                name = name_in_page(
                    f"{self.sitting.start.id}/{item.question.id}/{item.question.seed}/{part.id}"
                )
                if (typing := pending.get(name)) and typing["typed_at"] > self.sitting.last_typed(
                    index, part.id
                ):
                    self.sitting = self.sitting.recover(index, part.id, typing["value"], typing["typed_at"])
                    self._turn_to(index, focus=False)

    def _turn_to(self, index: int, focus: bool = True) -> None:
        item = self.sitting.paper.items[index]
        marks = f"{count(item.points)} mark{'' if item.points == 1 else 's'}"
        if index not in self._pages:
            self._pages[index] = AnswerSheet(item.question, partial(self._keep, index), self.sitting.start.id)
        self._index = index
        self._offer_actions()
        self.update()
        self._desk.children = [self._pages[index].widget]
        swap(self._title, heading(f"Question {index + 1} of {len(self._tabs)} · {marks}", focus=focus))

    def _offer_actions(self) -> None:
        turns = [("Next", self._index + 1, ["pv-main"]), ("Previous", self._index - 1, [])]
        buttons = [
            button(label, partial(self._turn_to, index), *looks)
            for label, index, looks in turns
            if 0 <= index < len(self._tabs)
        ]
        if not self._time_up.children:
            buttons.append(button("Hand in", self._confirm, "pv-apart"))
        swap(self._actions, row(*buttons))

    def _confirm(self) -> None:
        self.update()
        blanks = sum(map(self._blanks, range(len(self._tabs))))
        state = {0: "Nothing is blank", 1: "1 part is blank"}.get(blanks, f"{blanks} parts are blank")
        question = heading(f"{state}. Hand in now? You cannot change it afterwards.", focus=True)
        go_back = button("Not yet", partial(self._turn_to, self._index))
        unread = canvas(render("study/unread.html", result=self.sitting.paper.mark(self.sitting.answers)))
        swap(self._actions, question, unread, row(button("Yes, hand in", self._hand_in, "pv-main"), go_back))

    def _hand_in(self) -> None:
        self.sitting.hand_in()
        self.is_leaving = True
        self._changed()
