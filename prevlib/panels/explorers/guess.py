"""The opening teaser: guess first, then count."""

from contextlib import suppress
from fractions import Fraction

from prevlib.core.errors import InputError
from prevlib.core.matrix import Classifier
from prevlib.core.values import stated
from prevlib.panels.kit.controls import PercentDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.population import frequency_tree
from prevlib.pictures.measures.bars import Bar, bars
from prevlib.practice.course import first_guess, keep_guess

TEASER = Classifier(sensitivity="99%", specificity="99%").at(prevalence="0.1%", n=100_000)


class Guess(Explorer):
    """The answer stays out of sight until the button is pressed. From then on the guess cannot be changed."""

    def __init__(self) -> None:
        self._dial = PercentDial("Your guess", "50%")
        self._lock()
        super().__init__({"guess": self._dial}, actions={"Show the answer": self._reveal})

    def keep_in(self, lesson: str) -> None:
        """The guess is kept by the button alone."""

    def _lock(self) -> None:
        self._revealed = bool(first := first_guess(0))
        if first:
            self._dial.set(first)
            self._dial.enable(False)

    def _reveal(self) -> None:
        with suppress(InputError):  # The panel already says what is wrong with the box.
            if not first_guess(0):
                keep_guess(0, stated(self._dial.value))
            self._lock()
        self.redraw()

    def draw(self, guess: Fraction) -> Scene:
        guessed = {"Your guess": [Bar(guess)]}
        if not self._revealed:
            return Scene([bars(guessed)], "Set your guess, then press Show the answer.")
        return Scene(
            [bars(guessed | {"The answer": [Bar(TEASER.precision)]}), frequency_tree(TEASER, "precision")],
            f"You said {stated(guess)}. Among {TEASER.n} people the test is positive for {TEASER.tp} who "
            f"have the condition, and for {TEASER.fp} who do not. So only {TEASER.precision} of the "
            f"{TEASER.predicted_positives} people with a positive test have the condition.",
        )
