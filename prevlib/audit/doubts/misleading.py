"""What would make true figures mislead. The verdict leads with the reason, and draws no conclusion."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import isnan, sqrt

from prevlib.audit.doubts.settling import Assumption, Doubt, Remedy
from prevlib.audit.predictions import Predictions
from prevlib.audit.wording import area_text, roughly, score_text
from prevlib.core.errors import quoted
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined, count
from prevlib.stats.intervals import critical_value, exact_interval
from prevlib.stats.segments import homogeneity

# Two groups' shares of missing values differ enough to matter from this gap.
_MISSING_GAP = 0.05
# An area below this is called reversed, however few the cases.
_PLAINLY_REVERSED = 0.25
# Scores are far from calibrated when their mean's odds are this many times the prevalence's, or the reverse.
_ODDS_APART = 3

_COMPLETE_ROWS = (Remedy("To judge the complete rows alone", Assumption.MISSING_AT_RANDOM),)


def _is_selective(missing: tuple[float, float], used: tuple[float, float]) -> bool:
    """Whether one of two groups has lost clearly more than the other, or most of the cases are lost."""
    sizes = missing[0] + used[0], missing[1] + used[1]
    if sum(missing) > sum(used):
        return True
    if not all(sizes) or abs(missing[0] / sizes[0] - missing[1] / sizes[1]) < _MISSING_GAP:
        return False
    low, high = exact_interval(round(missing[0]), round(missing[0]) + round(missing[1]), "99%")
    return not low <= sizes[0] / sum(sizes) <= high


def _possible(flagged: Fraction, used: Fraction, missing: float) -> str:
    """A share of a class, if none of its missing cases would be flagged, and if all would."""
    size = float(used) + missing
    return f"anything from {roughly(float(flagged) / size)} to {roughly((float(flagged) + missing) / size)}"


def _at(predictions: Predictions, cutoff: float) -> str:
    return f" at a cutoff of {score_text(cutoff)}" if predictions.scores else ""


def _missing_outputs(predictions: Predictions, matrix: ConfusionMatrix, cutoff: float) -> Iterator[Doubt]:
    notes, label = predictions.notes, quoted(predictions.positive)
    positives, negatives = notes.positives, notes.negatives
    if not _is_selective((positives.dropped, negatives.dropped), (positives.used, negatives.used)):
        return
    reason = (
        f"{positives.dropped:,} of the {positives.dropped + positives.used:,} {label} cases and "
        f"{negatives.dropped:,} of the {negatives.dropped + negatives.used:,} others have no value in "
        f"{' or '.join(map(quoted, notes.incomplete_columns))}"
    )
    ranges = []
    if positives.dropped_amount > 0:
        ranges.append(
            f"catch {_possible(matrix.tp, matrix.positives, positives.dropped_amount)} of the {label} cases"
        )
    if negatives.dropped_amount > 0:
        share = _possible(matrix.fp, matrix.negatives, negatives.dropped_amount)
        ranges.append(f"raise a false alarm on {share} of the others")
    if ranges and not isnan(positives.dropped_amount + negatives.dropped_amount):
        reason += f", so{_at(predictions, cutoff)} the model could {', and '.join(ranges)}"
    yield Doubt(f"{reason}.", _COMPLETE_ROWS, "Fill in the missing values.")


def _missing_classes(predictions: Predictions, matrix: ConfusionMatrix, cutoff: float) -> Iterator[Doubt]:
    """As when only the flagged cases were investigated."""
    if not (unlabelled := predictions.notes.unlabelled):
        return
    cleared = unlabelled.cleared(cutoff if predictions.scores else 1).item()
    flagged = unlabelled.size - cleared
    used = float(matrix.predicted_positives), float(matrix.predicted_negatives)
    # Weights are scaled to cases, so that their unit does not decide the test.
    scale = sum(predictions.class_sizes) / sum(used)
    if not _is_selective((scale * flagged, scale * cleared), (scale * used[0], scale * used[1])):
        return
    reason = (
        f"The actual class is missing for {count(flagged)} of the {count(flagged + used[0])} "
        f"{'weight' if predictions.weighted else 'cases'} flagged{_at(predictions, cutoff)}, and for "
        f"{count(cleared)} of the other {count(cleared + used[1])}"
    )
    if matrix.positives:
        caught, positives = float(matrix.tp), float(matrix.positives)
        low, high = caught / (positives + cleared), (caught + flagged) / (positives + flagged)
        reason += (
            f", so the model could catch anything from {roughly(low)} to {roughly(high)} of the "
            f"{quoted(predictions.positive)} cases"
        )
    yield Doubt(f"{reason}.", _COMPLETE_ROWS, "Fill in the missing classes.")


def _is_reversed(area: Fraction, positives: int, negatives: int) -> bool:
    """Whether an area is further below one half than random scores would put it (Mann and Whitney)."""
    error = sqrt((positives + negatives + 1) / (12 * positives * negatives))
    return area < _PLAINLY_REVERSED or area + critical_value("95%") * error < 0.5


def _reversed_scores(predictions: Predictions) -> Iterator[Doubt]:
    columns, label = predictions.columns, quoted(predictions.positive)
    rival = predictions.comparison.rival if predictions.comparison else None
    found = [
        f"{f'in {quoted(name)} ' if name else ''}({area_text(scores.auc)})"
        for name, scores in ((columns.score, predictions.scores), (columns.versus, rival))
        if scores
        and not isinstance(scores.auc, Undefined)
        and _is_reversed(scores.auc, *predictions.class_sizes)
    ]
    if found:
        yield Doubt(
            f"The scores {' and '.join(found)} look reversed: they are lower for {label} cases than for the "
            "others, and guessing gets an AUC of 0.5.",
            (Remedy("If the model really is worse than guessing", Assumption.NOT_REVERSED),),
            f"Check the positive class, and use scores that are high for {label}: its own probability, or "
            "1 minus the other class's.",
        )


def _reversed_classes(predictions: Predictions, matrix: ConfusionMatrix) -> Iterator[Doubt]:
    if predictions.scores or not all(predictions.class_sizes):
        return
    rates = matrix.tp / matrix.positives, matrix.fp / matrix.negatives
    if rates[0] >= rates[1]:
        return
    groups = [
        (rate * size, Fraction(size)) for rate, size in zip(rates, predictions.class_sizes, strict=True)
    ]
    p_value = homogeneity(groups)
    if (p_value is not None and p_value < 0.05) or (1 + rates[0] - rates[1]) / 2 < _PLAINLY_REVERSED:
        yield Doubt(
            f"The predictions look reversed: they flag {roughly(rates[0])} of the "
            f"{quoted(predictions.positive)} cases, and {roughly(rates[1])} of the others.",
            (Remedy("If the model really is worse than guessing", Assumption.NOT_REVERSED),),
            "Check that the labels are not swapped.",
        )


def _are_far_apart(mean: float, prevalence: float) -> bool:
    lower, higher = sorted((mean * (1 - prevalence), prevalence * (1 - mean)))
    return higher >= _ODDS_APART * lower


def _miscalibrated(predictions: Predictions, target: Fraction | None) -> Iterator[Doubt]:
    scores = predictions.scores
    if not scores or not predictions.calibration or not all(predictions.class_sizes):
        return
    if set(scores.cutoffs.tolist()) <= {0, 1}:
        return
    mean, prevalence = scores.mean(), scores.prevalence
    chance = critical_value("99.9%") * sqrt(
        max(mean * (1 - mean), prevalence * (1 - prevalence)) / sum(predictions.class_sizes)
    )
    if abs(mean - prevalence) <= chance or not _are_far_apart(mean, prevalence):
        return
    # The scores may be right for the population, and the sample drawn with extra positives.
    if target is not None and not _are_far_apart(scores.mean(target), float(target)):
        return
    if mean > prevalence:
        cause = "too high to be probabilities, as after a fit on balanced classes"
        advice = "Correct them to the real prevalence, as lesson 9 shows."
    else:
        cause = "too low to be probabilities for this sample"
        advice = "If the sample was drawn with extra positives, give the real prevalence as the target."
    yield Doubt(
        f"The scores average {roughly(mean)} where {roughly(prevalence)} of the cases are "
        f"{quoted(predictions.positive)}, so they are {cause}.",
        (Remedy("If they are only meant to rank the cases", Assumption.NOT_PROBABILITIES),),
        advice,
    )


def what_would_mislead(
    predictions: Predictions,
    matrix: ConfusionMatrix,
    cutoff: float,
    target: Fraction | None,
    assumed: Collection[Assumption],
) -> list[Doubt]:
    """The doubts that no assumption settles. `matrix` is the table at that cutoff."""
    missing = [*_missing_outputs(predictions, matrix, cutoff), *_missing_classes(predictions, matrix, cutoff)]
    reversals = [*_reversed_scores(predictions), *_reversed_classes(predictions, matrix)]
    doubts = [] if Assumption.MISSING_AT_RANDOM in assumed else missing
    doubts += [] if Assumption.NOT_REVERSED in assumed else reversals
    # Missing or reversed scores would explain a wrong average.
    if doubts or reversals or Assumption.NOT_PROBABILITIES in assumed:
        return doubts
    return list(_miscalibrated(predictions, target))
