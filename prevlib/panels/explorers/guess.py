"""The opening teaser: guess first, then count."""

from fractions import Fraction

from prevlib.core.matrix import Classifier
from prevlib.core.values import stated
from prevlib.panels.kit.controls import RateDial
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.counts.population import frequency_tree
from prevlib.pictures.measures.bars import Bar, bars

TEASER = Classifier(sensitivity="99%", specificity="99%").at(prevalence="0.1%", n=100_000)


class Guess(Explorer):
    """The answer stays out of sight until the button is pressed."""

    def __init__(self) -> None:
        self._revealed = False
        super().__init__({"guess": RateDial("Your guess", "50%")}, actions={"Show the answer": self._reveal})

    def _reveal(self) -> None:
        self._revealed = True
        self.redraw()

    def draw(self, guess: Fraction) -> Scene:
        guessed = {"Your guess": [Bar(guess)]}
        if not self._revealed:
            return Scene([bars(guessed)], "Set your guess, then press Show the answer.")
        return Scene(
            [bars(guessed | {"The answer": [Bar(TEASER.precision)]}), frequency_tree(TEASER, "precision")],
            f"You said {stated(guess)}. Among {TEASER.n} people the test flags {TEASER.tp} who have the "
            f"condition and {TEASER.fp} who do not. So of the {TEASER.predicted_positives} flagged, "
            f"{TEASER.precision} have it.",
        )
