"""The lessons' worked cases, as settings for a panel's controls."""

from collections.abc import Mapping

from prevlib.core.inputs import Number
from prevlib.panels.controls import RateDial

Case = dict[str, Number]

FRAUD: Case = {"n": 1000, "prevalence": "4%", "sensitivity": "75%", "specificity": "90%"}
SCREENING: Case = {"n": 8000, "prevalence": "0.5%", "sensitivity": "75%", "specificity": "99%"}
MONITORING: Case = {"n": 5000, "prevalence": "2%", "sensitivity": "80%", "specificity": "90%"}
NIGHT: Case = {"n": 960, "prevalence": "90%", "sensitivity": "97%", "specificity": "25%"}


def classifier_dials(case: Mapping[str, Number]) -> dict[str, RateDial]:
    """Dials for sensitivity and specificity, set to the case's."""
    return {name: RateDial(name.capitalize(), case[name]) for name in ("sensitivity", "specificity")}


def rates_of(case: Case) -> Case:
    """The case without its size, for a panel that has no dial for one."""
    return {name: value for name, value in case.items() if name != "n"}
