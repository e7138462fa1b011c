"""Writing tasks: the figures and the decision as marked parts, and then the reasons in sentences."""

from prevlib.exercises.bank.prompts import (
    accuracy_in_words,
    choose_a_model,
    compare_vendors,
    executive_summary,
    explain_auc,
    explain_false_alarms,
    explain_overfitting,
    explain_resampling,
    justify_a_cutoff,
    keep_or_drop,
    report_a_move,
    spend_a_budget,
)

__all__ = [
    "accuracy_in_words",
    "choose_a_model",
    "compare_vendors",
    "executive_summary",
    "explain_auc",
    "explain_false_alarms",
    "explain_overfitting",
    "explain_resampling",
    "justify_a_cutoff",
    "keep_or_drop",
    "report_a_move",
    "spend_a_budget",
]
