"""The lessons' worked cases, as settings for a panel's controls."""

from prevlib.core.inputs import Number
from prevlib.panels.kit.controls import Control, Dial, PrevalenceDial, RateDial, SizeDial, Words

Case = dict[str, Number]

FRAUD: Case = {"n": 1000, "prevalence": "4%", "sensitivity": "75%", "specificity": "90%"}
SCREENING: Case = {"n": 8000, "prevalence": "0.5%", "sensitivity": "75%", "specificity": "99%"}
MONITORING: Case = {"n": 5000, "prevalence": "2%", "sensitivity": "80%", "specificity": "90%"}
NIGHT: Case = {"n": 960, "prevalence": "90%", "sensitivity": "97%", "specificity": "25%"}
# For a panel that moves between the cases, and so has a control that names the positive class.
NAMED_CASES: dict[str, Case] = {
    "Fraud model": FRAUD | {"positive": "fraud"},
    "Screening": SCREENING | {"positive": "disease"},
    "Monitoring": MONITORING | {"positive": "failure"},
}


def case_dials(case: Case) -> dict[str, Dial]:
    """A dial for each of the case's settings."""
    dials: dict[str, Dial] = {}
    if "n" in case:
        dials["n"] = SizeDial("Cases", case["n"])
    if "prevalence" in case:
        dials["prevalence"] = PrevalenceDial("Prevalence", case["prevalence"])
    return dials | {name: RateDial(name.capitalize(), case[name]) for name in ("sensitivity", "specificity")}


def named_case_controls(name: str) -> dict[str, Control]:
    """A box for the positive class of one of `NAMED_CASES`, and the case's dials."""
    case = NAMED_CASES[name]
    return {"positive": Words("Positive class", str(case["positive"])), **case_dials(case)}


def rates_of(case: Case) -> Case:
    """The case without its size."""
    return {name: value for name, value in case.items() if name != "n"}


def classifier_of(case: Case) -> Case:
    """The case's sensitivity and specificity alone."""
    return {name: case[name] for name in ("sensitivity", "specificity")}
