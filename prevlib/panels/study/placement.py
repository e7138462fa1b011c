"""The placement questions, one after another."""

from collections.abc import Callable
from functools import partial

from prevlib.exercises import Question
from prevlib.panels.kit import light
from prevlib.panels.kit.panel import button, row, styled
from prevlib.panels.study.answers import AnswerSheet
from prevlib.practice.placement import keep_result
from prevlib.practice.work import keep_typing, work_on
from prevlib.record.events import UNTRIED


class PlacementForm:
    """One question, which takes one answer. `onward` is then given a line on how it went."""

    def __init__(self, question: Question, onward: Callable[[str], None]) -> None:
        self.question, self._onward = question, onward
        self._sheet = AnswerSheet(question, partial(keep_typing, question))
        work = work_on(question)
        self._sheet.show(work.typed, work.typed_at)
        self._sheet.on_enter(self._keep_and_check)
        buttons = row(
            button("Check", self._check, "pv-enter", "pv-main"), button("I do not know", self._give_up)
        )
        self.widget = styled(light.VBox([self._sheet.widget, buttons]), "pv-form")

    def _keep_and_check(self, part: str, text: str, typed_at: int) -> None:
        keep_typing(self.question, part, text, typed_at)
        self._check()

    def _check(self) -> None:
        verdicts = self.question.mark(work_on(self.question).typed)
        (verdict,) = verdicts.values()
        if verdict.status in UNTRIED:
            self._sheet.judge(verdicts)
        elif verdict.credit:
            keep_result(self.question, is_right=True)
            self._onward("Your last answer was right.")
        else:
            self._give_up()

    def _give_up(self) -> None:
        keep_result(self.question, is_right=False)
        self._onward(
            f"The right answer was {self.question.parts[0].key}. Your route will include that lesson."
        )
