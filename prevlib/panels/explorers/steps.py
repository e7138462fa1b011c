"""Step through a derivation with your own numbers put in."""

from fractions import Fraction

from prevlib import derivations
from prevlib.core.break_even import why_no_break_even
from prevlib.core.errors import InputError, quoted
from prevlib.core.values import Undefined, decimal, percent
from prevlib.derivations.derivation import Derivation, Values, evaluate
from prevlib.derivations.symbols import N, Se, Sp, pi
from prevlib.panels.explorers.cases import MONITORING, NIGHT, SCREENING, case_dials, classifier_of
from prevlib.panels.kit.controls import Control, KDial, Options
from prevlib.panels.kit.explorer import Explorer, Scene
from prevlib.pictures.markup import render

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
    "k": (NIGHT, {"Accuracy with k": "k_form", "Back to the weighted average": "k_form_is_weighted"}),
}


def _outcome(topic: str, derivation: Derivation, values: Values) -> str:
    if topic == "baseline" and (reason := why_no_break_even(values[Se], values[Sp])):
        return f"No break-even point exists: {reason}."
    if topic == "k" and not values[pi]:
        return (
            f"Accuracy: {percent(values[Sp])}, which is Sp, because every case is negative. "
            "With no positives, k is infinite. As k grows, the formula gets closer and closer to Sp."
        )
    value = evaluate(derivation.result, values)
    if isinstance(value, Undefined):
        return f"{derivation.subject}: undefined with these numbers, because {value.reason}."
    if derivation.subject == "Slope":
        points = decimal(value, 6, trim=True)
        return f"When prevalence rises by one percentage point, accuracy changes by {points} points."
    return f"{derivation.subject}: {percent(value)} with these numbers. Every step gives this same answer."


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

    def draw(self, name: str, **settings: Fraction) -> Scene:
        derivation = getattr(derivations, name)()
        self._place = min(max(self._place, 1), len(derivation.steps)) if name == self._name else 1
        self._name = name
        values = {symbol: settings[setting] for setting, symbol in SYMBOLS.items() if setting in settings}
        step = derivation.steps[self._place - 1]
        picture = render(
            "formulas/step.html",
            place=self._place,
            steps=len(derivation.steps),
            reason=step.reason,
            formulas=[derivation.typeset(step), derivation.typeset(step, values)],
        )
        return Scene([picture], _outcome(self._topic, derivation, values))
