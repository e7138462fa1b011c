"""What each cell and measure is called, and which cells a proportion counts."""

from typing import NamedTuple

from prevlib.core.matrix import CELLS

CELL_NAMES = {
    "tp": "true positives",
    "fn": "false negatives",
    "fp": "false positives",
    "tn": "true negatives",
}

MEASURE_NAMES = {
    "prevalence": "prevalence",
    "sensitivity": "sensitivity",
    "specificity": "specificity",
    "accuracy": "accuracy",
    "precision": "precision",
    "npv": "NPV",
    "balanced_accuracy": "balanced accuracy",
    "f1": "F1",
    "mcc": "Matthews correlation",
    "kappa": "Cohen's kappa",
    "youden": "Youden's J",
    "no_information_rate": "no-information rate",
    "predicted_positive_rate": "share flagged",
    "lr_positive": "positive likelihood ratio",
    "lr_negative": "negative likelihood ratio",
}


class Proportion(NamedTuple):
    """A measure of the form "these cells, out of those"."""

    counted: tuple[str, ...]
    among: tuple[str, ...]
    out_of_whom: str
    who_counts: str


PROPORTIONS = {
    "prevalence": Proportion(("tp", "fn"), CELLS, "cases", "are actually positive"),
    "sensitivity": Proportion(("tp",), ("tp", "fn"), "actual positives", "are flagged"),
    "specificity": Proportion(("tn",), ("fp", "tn"), "actual negatives", "are cleared"),
    "accuracy": Proportion(("tp", "tn"), CELLS, "cases", "are classified correctly"),
    "precision": Proportion(("tp",), ("tp", "fp"), "flagged cases", "are actually positive"),
    "npv": Proportion(("tn",), ("fn", "tn"), "cleared cases", "are actually negative"),
}


def capital(text: str) -> str:
    """The text with its first letter raised and the rest left alone, so NPV survives."""
    return text[:1].upper() + text[1:]
