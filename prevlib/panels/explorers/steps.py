"""Step through a derivation with your own numbers put in."""

from fractions import Fraction

from markupsafe import Markup

from prevlib import derivations
from prevlib.core.break_even import why_no_break_even
from prevlib.core.errors import InputError, quoted
from prevlib.core.values import Undefined, decimal, percent
from prevlib.derivations.derivation import Derivation, Values, evaluate
from prevlib.derivations.notation import LATEX, MATHML, Notation
from prevlib.derivations.symbols import N, Se, Sp, pi
from prevlib.panels.explorers.cases import MONITORING, NIGHT, SCREENING, case_dials, classifier_of
from prevlib.panels.kit.controls import Control, KDial, Options
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.formulas.working import step_in_numbers

SYMBOLS = {"n": N, "prevalence": pi, "sensitivity": Se, "specificity": Sp}
TOPICS = {
    "measures": (
        SCREENING,
        {
            "Accuracy": "accuracy",
            "Precision": "precision",
            "NPV": "npv",
            "Slope of accuracy": "accuracy_slope",
        },
    ),
    "baseline": (
        classifier_of(MONITORING),
        {"Break-even": "break_even", "Precision of 50%": "precision_at_break_even"},
    ),
    "k": (NIGHT, {"The k form": "k_form", "Back to the weighted average": "k_form_is_weighted"}),
}


def _outcome(topic: str, derivation: Derivation, values: Values) -> str:
    if topic == "baseline" and (reason := why_no_break_even(values[Se], values[Sp])):
        return f"No break-even point exists: {reason}."
    if topic == "k" and not values[pi]:
        return (
            f"Accuracy: {percent(values[Sp])}, which is Sp, because every case is negative. "
            "With no positives k is infinite, and the k form tends to Sp as k grows."
        )
    value = evaluate(derivation.result, values)
    if isinstance(value, Undefined):
        return f"{derivation.subject}: undefined with these numbers, because {value.reason}."
    if derivation.subject == "Slope":
        return f"Each extra point of prevalence changes accuracy by {decimal(value, 6, trim=True)} points."
    return f"{derivation.subject}: {percent(value)} with these numbers, and the same at every step."


class Steps(Explorer):
    """The derivations of one topic: "measures", "baseline" or "k"."""

    also_kept = ("_place", "_name")

    def __init__(self, topic: str = "measures") -> None:
        if topic not in TOPICS:
            raise InputError(f"There is no topic {quoted(topic)}. The topics are {', '.join(TOPICS)}.")
        case, choices = TOPICS[topic]
        self._topic, self._place = topic, 1
        controls: dict[str, Control] = {**case_dials(case)}
        if topic == "k":
            controls["as_k"] = KDial("Ratio k", controls["prevalence"].value)
        controls["name"] = Options("Derive", choices, next(iter(choices.values())))
        self._name = controls["name"].value
        super().__init__(
            controls, actions={"Previous step": lambda: self._move(-1), "Next step": lambda: self._move(1)}
        )
        if topic == "k":
            self.tie("prevalence", "as_k")

    def _move(self, by: int) -> None:
        self._place += by
        self.redraw()

    def draw(self, name: str, notation: Notation = MATHML, **settings: Fraction) -> Scene:
        derivation = getattr(derivations, name)()
        self._place = min(max(self._place, 1), len(derivation.steps)) if name == self._name else 1
        self._name = name
        values = {symbol: settings[setting] for setting, symbol in SYMBOLS.items() if setting in settings}
        picture = step_in_numbers(derivation, self._place, values, notation)
        return Scene([picture], _outcome(self._topic, derivation, values))

    def still(self) -> Markup:
        # An untrusted notebook drops MathML, but typesets LaTeX.
        return self.draw(**self.values(), notation=LATEX).markup()
