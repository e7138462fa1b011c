"""An audit in plain words: what the model does, and the warnings that apply to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prevlib.audit.assessment import Assessment
from prevlib.audit.doubts.settling import LABELS, Assumption, Remedy
from prevlib.audit.roles import ROLES
from prevlib.audit.wording import counted, score_range, score_text
from prevlib.core.errors import quoted
from prevlib.core.glossary import capital
from prevlib.core.matrix import ConfusionMatrix
from prevlib.core.values import stated
from prevlib.stats.summary import Summary

# With fewer cases than this in a class, its rate's 95% interval can be more than 20 points wide.
FEW_CASES = 100
# A shift is large when it multiplies or divides the odds of being positive by this much.
LARGE_SHIFT = 2


class Caution(NamedTuple):
    """A warning: a few words to catch the eye, then the evidence."""

    headline: str
    detail: str


def _interval(audit: Assessment, summary: Summary, name: str) -> str:
    interval = summary.intervals.get(name)
    return f" ({stated(audit.confidence)} interval {interval})" if interval else ""


def baseline(matrix: ConfusionMatrix) -> str:
    return "flagging nothing" if matrix.negatives >= matrix.positives else "flagging everything"


def paragraph(audit: Assessment) -> str:
    """What the model does in the sample, and what it would do at the target prevalence."""
    if audit.doubts:
        return "The figures below take the data as they stand. Do not quote them until the doubt is settled."
    matrix = audit.sample.matrix
    rule = f"At a cutoff of {score_text(audit.cutoff)}, the" if audit.predictions.scores else "The"
    weighted = audit.predictions.weighted
    everyone = f"a total weight of {matrix.n}" if weighted else counted(matrix.n, "case")
    flags = (
        f"{matrix.predicted_positives} flagged" if weighted else counted(matrix.predicted_positives, "flag")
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


def _about_the_rows(audit: Assessment) -> Iterator[Caution]:
    predictions, notes = audit.predictions, audit.predictions.notes
    if notes.total_rows:
        yield Caution(
            "Totals left out.", f"{_rows(notes.total_rows)}, at the foot of the table, held no case."
        )
    if notes.header_rows:
        yield Caution("Repeated header left out.", f"{_rows(notes.header_rows)} held the column names again.")
    if dropped := predictions.rows_dropped:
        names = predictions.columns.names
        *most, last = (quoted(name) for role, name in names.items() if ROLES[role].holds != "segments")
        yield Caution(
            f"{counted(dropped, 'case' if 'count' in names else 'row')} dropped.",
            f"{'It lacks' if dropped == 1 else 'They lack'} a value in {', '.join(most)} or {last}. "
            "The figures describe the rest.",
        )


def _about_the_sample(audit: Assessment) -> Iterator[Caution]:
    predictions = audit.predictions
    sizes = predictions.class_sizes
    for size, noun, rate in zip(sizes, ("positive", "negative"), ("sensitivity", "specificity"), strict=True):
        if not size:
            yield Caution(f"No {noun}s.", f"{capital(rate)} cannot be measured without them.")
        elif size < FEW_CASES:
            detail = (
                f"{capital(rate)} rests on {counted(size, 'case')}{_interval(audit, audit.sample, rate)}."
            )
            yield Caution(f"Few {noun}s.", detail)
    if predictions.weighted:
        remedy = Remedy("If a row stands for that many like cases", "count", predictions.columns.weight or "")
        yield Caution(
            "Weighted measures have no intervals.",
            "An exact interval or a test counts independent cases, and a sum of weights is no such count. "
            + remedy.worded(audit.interface).removesuffix(".")
            + " instead.",
        )


def _about_the_cutoff(audit: Assessment) -> Iterator[Caution]:
    matrix, scores = audit.sample.matrix, audit.predictions.scores
    if not (matrix.predicted_positives and matrix.predicted_negatives):
        detail = "The model gives every case the same answer."
        if scores:
            detail = f"The scores run {score_range(scores)}: choose a cutoff between them."
        yield Caution(f"{'Everything' if matrix.predicted_positives else 'Nothing'} is flagged.", detail)


def _about_the_baseline(audit: Assessment) -> Iterator[Caution]:
    beaten = {
        place: f"{baseline(matrix)} scores {matrix.no_information_rate} to the model's {matrix.accuracy}"
        for place, summary in zip(("in this sample", "at the target"), audit.summaries, strict=False)
        if (matrix := summary.matrix).accuracy < matrix.no_information_rate
    }
    if beaten:
        yield Caution(
            f"Accuracy is below the baseline {' and '.join(beaten)}.",
            f"{capital('; at the target, '.join(beaten.values()))}. The model may still be worth using: "
            "judge it by what its two kinds of error cost.",
        )


def _about_the_shift(audit: Assessment) -> Iterator[Caution]:
    here = audit.sample.matrix
    if not audit.target:
        yield Caution(
            "These figures belong to this sample's prevalence.",
            "If the model will be used where positives are rarer or commoner, give a target prevalence.",
        )
        return
    there = audit.target.matrix
    lower, higher = sorted((here.positives * there.negatives, there.positives * here.negatives))
    if higher >= LARGE_SHIFT * lower:
        yield Caution(
            "The shift in prevalence is large.",
            f"From {here.prevalence} to {stated(there.prevalence)}: the sample's accuracy and precision "
            "do not describe the target.",
        )
    yield Caution(
        "The target figures are a projection.",
        "They assume that sensitivity and specificity carry over. A different mix of cases, or a different "
        "way of measuring, can move both.",
    )


def _about_the_segments(audit: Assessment) -> Iterator[Caution]:
    if unsteady := [each.rate for each in audit.steadiness if each.steady is False]:
        yield Caution(
            f"{capital(' and '.join(unsteady))} {'is' if len(unsteady) == 1 else 'are'} not steady.",
            f"The segments of {quoted(audit.predictions.columns.by)} differ by more than chance, so these "
            "figures may not carry over to a population with another mix of them.",
        )


def findings(audit: Assessment) -> list[Caution]:
    """The warnings that apply. Those that judge the model wait until no doubt is left."""
    checks = [_about_the_cutoff, _about_the_rows]
    if not audit.doubts:
        checks += [_about_the_sample, _about_the_segments, _about_the_baseline, _about_the_shift]
    return [finding for check in checks for finding in check(audit)]


def source_line(audit: Assessment) -> str:
    """Where the predictions came from, and what the audit was told to assume."""
    assumed = "".join(f" Assumed: {LABELS[each].lower()}." for each in Assumption if each in audit.assumed)
    return f"{audit.predictions.source}.{assumed}"
