"""The course's formulas, each written once.

They use only +, −, × and /, so they take exact fractions, NumPy arrays, SymPy symbols or the terms of a
question, and return the same type. The caller deals with a zero denominator.
"""

from typing import Any, TypeAlias

Numeric: TypeAlias = Any


def class_sizes(n: Numeric, prevalence: Numeric) -> tuple[Numeric, Numeric]:
    """The expected positives and negatives among n cases."""
    return n * prevalence, n * (1 - prevalence)


def cells(
    positives: Numeric, negatives: Numeric, sensitivity: Numeric, specificity: Numeric
) -> tuple[Numeric, Numeric, Numeric, Numeric]:
    """The expected TP, FN, FP and TN."""
    return (
        positives * sensitivity,
        positives * (1 - sensitivity),
        negatives * (1 - specificity),
        negatives * specificity,
    )


def prevalence(positives: Numeric, n: Numeric) -> Numeric:
    return positives / n


def sensitivity(tp: Numeric, positives: Numeric) -> Numeric:
    return tp / positives


def specificity(tn: Numeric, negatives: Numeric) -> Numeric:
    return tn / negatives


def accuracy(tp: Numeric, tn: Numeric, n: Numeric | None) -> Numeric:
    """With no `n`, the cells are already shares of all the cases."""
    return tp + tn if n is None else (tp + tn) / n


def precision(tp: Numeric, predicted_positives: Numeric) -> Numeric:
    return tp / predicted_positives


def npv(tn: Numeric, predicted_negatives: Numeric) -> Numeric:
    return tn / predicted_negatives


def balanced_accuracy(sensitivity: Numeric, specificity: Numeric) -> Numeric:
    return (sensitivity + specificity) / 2


def f1(tp: Numeric, fn: Numeric, fp: Numeric) -> Numeric:
    return (tp + tp) / (tp + tp + fp + fn)


def lift(precision: Numeric, prevalence: Numeric) -> Numeric:
    return precision / prevalence


def weighted_by_class(prevalence: Numeric, for_positives: Numeric, for_negatives: Numeric) -> Numeric:
    """The mean over all cases of a figure that is known for each class, such as the share flagged."""
    return prevalence * for_positives + (1 - prevalence) * for_negatives


def break_even_prevalence(sensitivity: Numeric, false_positive_rate: Numeric) -> Numeric:
    """The prevalence at which a model is as accurate as flagging nothing."""
    return false_positive_rate / (sensitivity + false_positive_rate)


def estimated_prevalence(flagged: Numeric, sensitivity: Numeric, false_positive_rate: Numeric) -> Numeric:
    """The prevalence at which that share of cases is flagged (Rogan and Gladen 1978)."""
    return (flagged - false_positive_rate) / (sensitivity - false_positive_rate)


def cheapest_cutoff(false_alarm: Numeric, miss: Numeric) -> Numeric:
    """The probability from which flagging pays, given what each error costs beyond the right decision."""
    return false_alarm / (false_alarm + miss)


def odds(probability: Numeric) -> Numeric:
    return probability / (1 - probability)


def probability(odds: Numeric) -> Numeric:
    return odds / (1 + odds)


def corrected_odds(model_odds: Numeric, true_odds: Numeric, training_odds: Numeric) -> Numeric:
    """A model's odds, moved from the prevalence of its training data to the true one."""
    return model_odds * (true_odds / training_odds)
