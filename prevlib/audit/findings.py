"""An audit in plain words: what the model does, and the warnings that apply to it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from prevlib.audit.assessment import Assessment
from prevlib.core.errors import quoted
from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined, shown, stated
from prevlib.stats.summary import Summary

# With fewer cases than this in a class, its rate's 95% interval can be more than 20 points wide.
FEW_CASES = 100
# A shift is large when it multiplies or divides the odds of being positive by this much.
LARGE_SHIFT = 2


class Finding(NamedTuple):
    """A warning: a few words to catch the eye, then the evidence."""

    headline: str
    detail: str


def score_text(score: float) -> str:
    """A score or cutoff, without the noise at the end of a float."""
    return f"{score:.12g}".replace("-", "−")


def _cases(number: Fraction | int, noun: str) -> str:
    return f"{int(number):,} {noun}{'' if number == 1 else 's'}"


def _interval(audit: Assessment, summary: Summary, name: str) -> str:
    interval = summary.intervals.get(name)
    return f" ({stated(audit.confidence)} interval {interval})" if interval else ""


def _baseline(matrix: ConfusionMatrix) -> str:
    return "flagging nothing" if matrix.negatives >= matrix.positives else "flagging everything"


def paragraph(audit: Assessment) -> str:
    """What the model does in the sample, and what it would do at the target prevalence."""
    matrix = audit.sample.matrix
    rule = f"At a cutoff of {score_text(audit.cutoff)}, the" if audit.predictions.scores else "The"
    sentences = [
        f"Of {_cases(matrix.n, 'case')}, {matrix.positives} {'is' if matrix.positives == 1 else 'are'} "
        f"{quoted(audit.predictions.positive)}, a prevalence of {matrix.prevalence}."
    ]
    if matrix.positives and matrix.negatives:
        sentences.append(
            f"{rule} model flags {matrix.tp} of those {matrix.positives} (sensitivity {matrix.sensitivity}) "
            f"and clears {matrix.tn} of the other {matrix.negatives} (specificity {matrix.specificity})."
        )
    if matrix.predicted_positives:
        sentences.append(
            f"It is right in {matrix.tp} of its {_cases(matrix.predicted_positives, 'flag')} "
            f"(precision {matrix.precision})."
        )
    sentences.append(
        f"Its accuracy is {matrix.accuracy}, against {matrix.no_information_rate} for {_baseline(matrix)}."
    )
    if audit.target:
        there = audit.target.matrix
        sentences.append(
            f"At a prevalence of {stated(there.prevalence)}, expect accuracy {there.accuracy} and precision "
            f"{there.precision}{_interval(audit, audit.target, 'precision')}."
        )
    return " ".join(sentences)


def _about_the_data(audit: Assessment) -> Iterator[Finding]:
    matrix = audit.sample.matrix
    if dropped := audit.predictions.rows_dropped:
        yield Finding(
            f"{_cases(dropped, 'row')} dropped.",
            f"{'It lacks' if dropped == 1 else 'They lack'} an actual class or a prediction. "
            "If values are not missing at random, every figure here is biased.",
        )
    for size, noun, rate in (
        (matrix.positives, "positive", "sensitivity"),
        (matrix.negatives, "negative", "specificity"),
    ):
        if not size:
            yield Finding(f"No {noun}s.", f"{capital(rate)} cannot be measured without them.")
        elif size < FEW_CASES:
            detail = f"{capital(rate)} rests on {_cases(size, 'case')}{_interval(audit, audit.sample, rate)}."
            yield Finding(f"Few {noun}s.", detail)


def _about_the_direction(audit: Assessment) -> Iterator[Finding]:
    matrix, scores = audit.sample.matrix, audit.predictions.scores
    if scores and not isinstance(scores.auc, Undefined) and scores.auc < Fraction(1, 2):
        yield Finding(
            "The scores look reversed.",
            f"The area under the ROC curve is {shown(scores.auc)}, and guessing gets 0.5. Check that a high "
            f"score is meant to point to {quoted(audit.predictions.positive)}.",
        )
    elif not scores and not isinstance(matrix.youden, Undefined) and matrix.youden < 0:
        yield Finding(
            "The predictions look reversed.",
            "A negative is more likely to be flagged than a positive. Check that the labels are not swapped.",
        )
    if not (matrix.predicted_positives and matrix.predicted_negatives):
        detail = "The model gives every case the same answer."
        if scores:
            low, high = (score_text(float(f"{end:.4g}")) for end in scores.cutoffs[[0, -1]])
            detail = f"The scores run from {low} to {high}: choose a cutoff between them."
        yield Finding(f"{'Everything' if matrix.predicted_positives else 'Nothing'} is flagged.", detail)


def _about_the_baseline(audit: Assessment) -> Iterator[Finding]:
    beaten = {
        place: f"{_baseline(matrix)} scores {matrix.no_information_rate} to the model's {matrix.accuracy}"
        for place, summary in zip(("in this sample", "at the target"), audit.summaries, strict=False)
        if (matrix := summary.matrix).accuracy < matrix.no_information_rate
    }
    if beaten:
        yield Finding(
            f"Accuracy is below the baseline {' and '.join(beaten)}.",
            f"{capital('; at the target, '.join(beaten.values()))}. The model may still be worth using: "
            "judge it by what its two kinds of error cost.",
        )


def _about_the_shift(audit: Assessment) -> Iterator[Finding]:
    here = audit.sample.matrix
    if not audit.target:
        yield Finding(
            "These figures belong to this sample's prevalence.",
            "If the model will be used where positives are rarer or commoner, give a target prevalence.",
        )
        return
    there = audit.target.matrix
    lower, higher = sorted((here.positives * there.negatives, there.positives * here.negatives))
    if higher >= LARGE_SHIFT * lower:
        yield Finding(
            "The shift in prevalence is large.",
            f"From {here.prevalence} to {stated(there.prevalence)}: the sample's accuracy and precision "
            "do not describe the target.",
        )
    yield Finding(
        "The target figures are a projection.",
        "They assume that sensitivity and specificity carry over. A different mix of cases, or a different "
        "way of measuring, can move both.",
    )


def findings(audit: Assessment) -> list[Finding]:
    """The warnings that apply, those that may mean a mistake in the input first."""
    checks = (_about_the_direction, _about_the_data, _about_the_baseline, _about_the_shift)
    return [finding for check in checks for finding in check(audit)]
