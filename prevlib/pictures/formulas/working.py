"""One step of a derivation, in symbols and again in numbers."""

from markupsafe import Markup

from prevlib.derivations.derivation import Derivation, Values
from prevlib.derivations.notation import Notation
from prevlib.pictures.markup import render


def step_in_numbers(derivation: Derivation, place: int, values: Values, notation: Notation) -> Markup:
    """The step at that place, counted from 1."""
    step = derivation.steps[place - 1]
    formulas = [Markup(derivation.written(step, notation, given)) for given in (None, values)]
    return render(
        "formulas/step.html", place=place, steps=len(derivation.steps), reason=step.reason, formulas=formulas
    )
