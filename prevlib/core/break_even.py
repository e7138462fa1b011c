"""When a model and the always-negative rule never change places."""

from fractions import Fraction


def why_no_break_even(sensitivity: Fraction, specificity: Fraction) -> str | None:
    """The reason, if there is one. The formula then gives 0% or 100%, where one class is empty, or 0/0."""
    if sensitivity == 0 and specificity == 1:
        return "the model flags nothing, so it is the baseline, and its precision is undefined"
    if specificity == 1:
        return "the model raises no false alarms, so its precision is 100% and the baseline never beats it"
    if sensitivity == 0:
        return "the model catches nothing, so its precision is 0% and it never beats the baseline"
    return None
