"""The workbook's formulas, reached by SymPy from the four cells. Each shows itself as typeset steps."""

from prevlib.derivations.decisions import cheapest_cutoff, odds_correction, prevalence_from_flags
from prevlib.derivations.measures import (
    accuracy,
    accuracy_slope,
    break_even,
    k_form,
    k_form_is_weighted,
    npv,
    precision,
    precision_at_break_even,
    precision_slope,
)

__all__ = [
    "accuracy",
    "accuracy_slope",
    "break_even",
    "cheapest_cutoff",
    "k_form",
    "k_form_is_weighted",
    "npv",
    "odds_correction",
    "precision",
    "precision_at_break_even",
    "precision_slope",
    "prevalence_from_flags",
]
