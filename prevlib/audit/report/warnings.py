"""An audit in plain words: what the model does, and the warnings that apply to it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from prevlib.audit.assessment import Assessment
from prevlib.audit.predictions import option
from prevlib.core.errors import quoted
from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import Undefined, percent, shown, stated
from prevlib.stats.beta import share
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


def baseline(matrix: ConfusionMatrix) -> str:
    return "flagging nothing" if matrix.negatives >= matrix.positives else "flagging everything"


def paragraph(audit: Assessment) -> str:
    """What the model does in the sample, and what it would do at the target prevalence."""
    matrix = audit.sample.matrix
    rule = f"At a cutoff of {score_text(audit.cutoff)}, the" if audit.predictions.scores else "The"
    weighted = audit.predictions.weighted
    everyone = f"a total weight of {matrix.n}" if weighted else _cases(matrix.n, "case")
    flags = (
        f"{matrix.predicted_positives} flagged" if weighted else _cases(matrix.predicted_positives, "flag")
    )
    sentences = [
        f"Of {everyone}, {matrix.positives} {'is' if matrix.positives == 1 or weighted else 'are'} "
        f"{quoted(audit.predictions.positive)}, a prevalence of {matrix.prevalence}."
    ]
    if matrix.positives and matrix.negatives:
        sentences.append(
            f"{rule} model flags {matrix.tp} of those {matrix.positives} (sensitivity {matrix.sensitivity}) "
            f"and clears {matrix.tn} of the other {matrix.negatives} (specificity {matrix.specificity})."
        )
    if matrix.predicted_positives:
        sentences.append(f"It is right in {matrix.tp} of its {flags} (precision {matrix.precision}).")
    sentences.append(
        f"Its accuracy is {matrix.accuracy}, against {matrix.no_information_rate} for {baseline(matrix)}."
    )
    if audit.target:
        there = audit.target.matrix
        sentences.append(
            f"At a prevalence of {stated(there.prevalence)}, expect accuracy {there.accuracy} and precision "
            f"{there.precision}{_interval(audit, audit.target, 'precision')}."
        )
    return " ".join(sentences)


def _rows(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - 3:,} more" if len(numbers) > 3 else ""
    return f"Row{'s' * (len(numbers) > 1)} {', '.join(f'{number:,}' for number in numbers[:3])}{more}"


def _about_the_reading(audit: Assessment) -> Iterator[Finding]:
    if unused := audit.predictions.remarks.unused:
        column, kind = unused
        meaning = "how many cases the row stands for" if kind == "count" else "how much the case matters"
        yield Finding(
            f"Column {quoted(column)} looks like a {kind}, and was not used.",
            f"Each row was taken as one case. If it says {meaning}, give it as {option(kind)}.",
        )


def _about_the_scale(audit: Assessment) -> Iterator[Finding]:
    scores = audit.predictions.scores
    if not scores or audit.cutoff_chosen or 0 <= scores.cutoffs[0] <= scores.cutoffs[-1] <= 1:
        return
    yield Finding(
        "The scores are not probabilities.",
        f"They run {_span(audit)}, and were cut at 0.5 because no cutoff was given. They may be log-odds: "
        f"then this cutoff means a probability of {percent(share(audit.cutoff), 1)}, and a cutoff of 0 means "
        "50%. Whatever their scale, give a cutoff on it.",
    )


def _span(audit: Assessment) -> str:
    ends = audit.predictions.scores.cutoffs[[0, -1]].tolist() if audit.predictions.scores else ()
    written = ([score_text(float(f"{end:.{digits}g}")) for end in ends] for digits in range(4, 13))
    low, high = next((pair for pair in written if pair[0] != pair[1]), [score_text(end) for end in ends])
    return f"from {low} to {high}"


def _about_the_rows(audit: Assessment) -> Iterator[Finding]:
    predictions, remarks = audit.predictions, audit.predictions.remarks
    if remarks.totals:
        yield Finding("Totals left out.", f"{_rows(remarks.totals)}, at the foot of the table, held no case.")
    if remarks.headers:
        yield Finding("Repeated header left out.", f"{_rows(remarks.headers)} held the column names again.")
    if dropped := predictions.rows_dropped:
        columns = predictions.columns
        needs = {"a second score": columns.versus, "a count": columns.count, "a weight": columns.weight}
        *lacks, last = "an actual class", "a prediction", *(need for need, name in needs.items() if name)
        yield Finding(
            f"{_cases(dropped, 'case' if columns.count else 'row')} dropped.",
            f"{'It lacks' if dropped == 1 else 'They lack'} {', '.join(lacks)} or {last}. "
            "If values are not missing at random, every figure here is biased.",
        )


def _about_the_sample(audit: Assessment) -> Iterator[Finding]:
    predictions, matrix = audit.predictions, audit.sample.matrix
    sizes = (
        predictions.remarks.seen if predictions.weighted else map(int, (matrix.positives, matrix.negatives))
    )
    for size, noun, rate in zip(sizes, ("positive", "negative"), ("sensitivity", "specificity"), strict=True):
        if not size:
            yield Finding(f"No {noun}s.", f"{capital(rate)} cannot be measured without them.")
        elif size < FEW_CASES:
            detail = f"{capital(rate)} rests on {_cases(size, 'case')}{_interval(audit, audit.sample, rate)}."
            yield Finding(f"Few {noun}s.", detail)
    if predictions.weighted:
        yield Finding(
            "Weighted measures have no intervals.",
            "An exact interval or a test counts independent cases, and a sum of weights is no such count. If "
            f"a row stands for that many like cases, give the column as {option('count')}.",
        )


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
            detail = f"The scores run {_span(audit)}: choose a cutoff between them."
        yield Finding(f"{'Everything' if matrix.predicted_positives else 'Nothing'} is flagged.", detail)


def _about_the_baseline(audit: Assessment) -> Iterator[Finding]:
    beaten = {
        place: f"{baseline(matrix)} scores {matrix.no_information_rate} to the model's {matrix.accuracy}"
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


def _about_the_segments(audit: Assessment) -> Iterator[Finding]:
    if unsteady := [each.rate for each in audit.steadiness if each.steady is False]:
        yield Finding(
            f"{capital(' and '.join(unsteady))} {'is' if len(unsteady) == 1 else 'are'} not steady.",
            f"The segments of {quoted(audit.predictions.columns.by)} differ by more than chance, so these "
            "figures may not carry over to a population with another mix of them.",
        )


def doubts(audit: Assessment) -> Iterator[Finding]:
    """The warnings that may mean a mistake in the input."""
    return (
        each
        for check in (_about_the_reading, _about_the_direction, _about_the_scale)
        for each in check(audit)
    )


def findings(audit: Assessment) -> list[Finding]:
    """The warnings that apply, with any doubts first."""
    checks = (
        doubts,
        _about_the_rows,
        _about_the_sample,
        _about_the_segments,
        _about_the_baseline,
        _about_the_shift,
    )
    return [finding for check in checks for finding in check(audit)]
