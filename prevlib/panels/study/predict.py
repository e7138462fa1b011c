"""A lesson's opening guess, kept to be set beside the answer."""

from typing import ClassVar

from markupsafe import Markup

from prevlib.core.errors import InputError, quoted
from prevlib.panels.kit import light
from prevlib.panels.kit.boxes import line_box
from prevlib.panels.kit.live import LivePanel
from prevlib.panels.kit.panel import canvas, styled
from prevlib.pictures.markup import render
from prevlib.practice.guesses import keep_guess, kept_guess


class Predict(LivePanel):
    """A box for the guess of that lesson or, given the `answer`, the guess and the answer side by side."""

    # The panel that last gave each lesson's answer, so that a guess reaches it at once.
    _answers: ClassVar[dict[int, "Predict"]] = {}

    def __init__(self, lesson: int, answer: str = "") -> None:
        if type(lesson) is not int or lesson < 1:
            raise InputError(f"The lesson is {quoted(repr(lesson))}: give its number, such as 3.")
        self._lesson, self._answer, self._words = lesson, answer, canvas("", "pv-live")
        self._box = None if answer else line_box("Your guess", f"guess/{lesson}", self._keep)
        line = [self._box.widget, self._words] if self._box else [self._words]
        super().__init__(styled(light.Box(line), "pv-answer", "pv-guess"))
        if answer:
            self._answers[lesson] = self

    def _keep(self, text: str, typed_at: int) -> None:
        keep_guess(self._lesson, text, typed_at)
        self.changed()
        self._answers.get(self._lesson, self).tick()

    def update(self) -> None:
        guess, typed_at = kept_guess(self._lesson)
        if self._box:
            self._box.show(guess, typed_at)
        self._words.value = render("study/guess.html", guess=guess, answer=self._answer)

    def still(self) -> Markup:
        return Markup("<p>{}</p>").format(repr(self))

    def __repr__(self) -> str:
        return f"The answer: {self._answer}" if self._answer else "Make your guess before you read on."
